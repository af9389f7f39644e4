"""Rules that are judged by meaning."""
