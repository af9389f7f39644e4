"""Rewrites asserts, runs them, and explains those that fail."""
