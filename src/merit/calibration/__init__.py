"""Measures a judge on labelled rows, and fits the local judge's cuts to them."""
