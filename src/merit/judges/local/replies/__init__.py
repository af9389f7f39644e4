"""Tells what a reply does: whether it answers the question, and whether it refuses."""
