"""Calls to a judge's server: connections, pacing, retries, and the predicate API."""
