"""Fetches, builds and runs the models of the local judge. `loading.Models` is the way in."""
