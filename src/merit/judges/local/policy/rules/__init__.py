"""Reads a policy as a list of rules."""
