"""Fits the weights that ship with the local judge. `python -m training --help` says how."""
