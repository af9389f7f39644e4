"""Frozen data that the layers pass to each other, and its form as JSON."""
