"""Test AI systems the way pytest tests code."""
