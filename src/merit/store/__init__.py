"""Keeps runs in SQLite, one result at a time."""
