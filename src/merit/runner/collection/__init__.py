"""Finds test files, imports them, and turns their functions into selected tests."""
