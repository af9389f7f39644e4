"""Keeps verdicts, so that no question is paid for twice."""
