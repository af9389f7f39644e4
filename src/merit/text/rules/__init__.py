"""Reads a policy for every judge: splits it into rules, and settles those that code can count or match."""
