"""Turns a run's records into text, files and pages."""
