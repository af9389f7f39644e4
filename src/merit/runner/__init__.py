"""Collects tests, rewrites their asserts, resolves resources, and runs one test."""
