"""matches_writing_style: compares the voice, formality and sentence habits of two texts."""
