"""Runs the user's code on the event loop or in threads, under time limits."""
