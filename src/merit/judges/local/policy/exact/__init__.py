"""Rules that code can check: counts, wordings, openings and endings, formats."""
