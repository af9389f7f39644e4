"""follows_policy: checks by code the rules that code can check, and judges the rest by meaning."""

from merit.judges.local.policy.judging import exact_findings, judge_policy

__all__ = ["exact_findings", "judge_policy"]
