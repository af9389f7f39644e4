"""The state of a run in progress: the running test, its events, its clock and its threads."""
