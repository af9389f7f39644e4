"""Measures a judge on labelled rows, and fits the local judge's thresholds to them."""
