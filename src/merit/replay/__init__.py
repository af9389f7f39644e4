"""Record and replay of model calls and verdicts."""
