"""How a test can end, and the `Failure` that says why."""
