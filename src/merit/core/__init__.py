"""What every layer shares: records, the state of a run, secrets and errors."""
