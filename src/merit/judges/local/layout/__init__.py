"""matches_writing_layout: compares the outlines of two texts, and needs no model."""

from merit.judges.local.layout.verdict import judge_layout

__all__ = ["judge_layout"]
