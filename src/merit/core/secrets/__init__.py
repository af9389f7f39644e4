"""Keeps keys and passwords out of everything that Merit prints or stores."""
