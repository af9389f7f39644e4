"""matches_writing_style: compares the voice, formality and sentence habits of two texts."""

from merit.judges.local.style.verdict import judge_style

__all__ = ["judge_style"]
