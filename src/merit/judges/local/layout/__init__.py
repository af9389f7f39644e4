"""matches_writing_layout: compares the outlines of two texts, and needs no model."""
