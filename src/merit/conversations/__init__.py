"""Conversations with an agent: running them, reading them from logs, and checking their tool calls."""
