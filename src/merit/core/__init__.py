"""Records, events, errors, what decorators declare, and the running test's context."""
