"""The version, kept apart so that reading it needs no package metadata."""

VERSION = "0.2.0"
