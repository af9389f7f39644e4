"""Reads the vendors' HTTP protocols. Each module turns one protocol's JSON into the same few records."""
