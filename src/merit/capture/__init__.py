"""Sees the application's HTTP requests, whichever client makes them. Tracing and replay listen here."""
