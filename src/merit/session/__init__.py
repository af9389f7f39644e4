"""The one place that wires the runner, the store and the reports together."""
