"""Blocks that change what the asserts inside them do."""

from merit.scoring.recording import metrics

__all__ = ["metrics"]
