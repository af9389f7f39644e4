"""follows_policy: checks by code the rules that code can check, and judges the rest by meaning."""
