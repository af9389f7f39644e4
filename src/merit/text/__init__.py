"""Reads prose, Markdown, HTML and records into claims and passages, with offsets into the original."""
