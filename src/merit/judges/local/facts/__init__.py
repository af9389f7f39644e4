"""The predicates on facts: find evidence for each claim, ask the models, and weigh what they say."""

from merit.judges.local.facts.judging import judge_facts

__all__ = ["judge_facts"]
