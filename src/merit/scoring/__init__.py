"""Metrics, groups that hold by quorum, and the comparison of two runs."""
