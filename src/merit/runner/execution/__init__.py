"""Runs the selected tests with their resources, and then the gates."""
