"""Decides each rule: by code as far as that goes, and then by meaning."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from merit.judges.local.policy.exact.answer import Answer
from merit.judges.local.policy.exact.reading import read_exact
from merit.judges.local.policy.findings import Finding, best, worst
from merit.judges.local.policy.meaning.demands import read_demand
from merit.judges.local.policy.meaning.predicates import listed
from merit.judges.local.policy.meaning.search import Search
from merit.judges.local.policy.rules.grammar import pattern
from merit.judges.local.policy.rules.splitting import Condition, Rule
from merit.judges.local.topics.passages import Passages

if TYPE_CHECKING:
    from merit.judges.local.models import Models

_ABOUT_OTHERS = pattern(listed("others"))
# The chance that a rule holds when its countable part does and the rest is not understood.
_PARTLY_CHECKED = 0.9
_LONGEST_CLAUSE = 600


class Review:
    """With no `models`, whatever needs meaning stays unchecked."""

    def __init__(self, answer: Answer, models: "Models | None") -> None:
        self._answer, self._models = answer, models

    @cached_property
    def search(self) -> Search | None:
        return Search(Passages(self._answer.text, self._models)) if self._models else None

    def of_rules(self, rules: Sequence[Rule]) -> list[tuple[Rule, Finding]]:
        """In a policy that sets a task, the sentences that describe the task are judged as one."""
        kinds = [_kind(rule) for rule in rules]
        if "task" not in kinds or not self.search:
            return [(rule, self.of_rule(rule)) for rule in rules]
        task = [rule for rule, kind in zip(rules, kinds, strict=True) if kind in ("task", "description")]
        others = [(rule, self.of_rule(rule)) for rule in rules if rule not in task]
        whole = Rule((" ".join(rule.text for rule in task),), (task[0].span[0], task[-1].span[1]))
        finding = self.search.judge(replace(read_demand("Write this"), kind="task", subject=whole.text))
        return sorted([(whole, finding), *others], key=lambda pair: pair[0].span)

    def of_rule(self, rule: Rule) -> Finding:
        finding = best([self._of_clause(option) for option in rule.options])
        if not rule.condition or (finding.chance or 0) >= 0.5:
            return finding
        applies = self._applies(rule.condition)
        if applies.chance is None:
            return Finding(None, f"the answer alone does not show whether {rule.condition.clause}")
        if applies.chance < 0.5:
            return Finding(1 - applies.chance, f"it does not apply: {applies.note}")
        if finding.chance is None:
            return finding
        chance = max(1 - applies.chance, finding.chance)
        return Finding(chance, f"{applies.note}, but {finding.note}", finding.span or applies.span)

    def _applies(self, condition: Condition) -> Finding:
        if _ABOUT_OTHERS.match(condition.clause):
            return Finding(None, "")
        holds = self._of_clause(condition.clause, is_condition=True)
        return holds.opposite() if condition.unless else holds

    def _of_clause(self, clause: str, is_condition: bool = False) -> Finding:
        if len(clause) > _LONGEST_CLAUSE:
            return Finding(None, f"the rule is longer than {_LONGEST_CLAUSE} characters")
        exact = read_exact(clause)
        finding = exact.run(self._answer) if exact else None
        if not exact or not finding:
            return self._by_meaning(clause, is_condition)
        if finding.chance is None or not exact.rest:
            return finding
        if exact.narrowed and exact.forbids:
            return finding if finding.chance >= 0.5 else self._by_meaning(clause, is_condition)
        if finding.chance < 0.5:
            # The words that were not understood might have changed the rule.
            return replace(finding, chance=max(finding.chance, 0.02))
        rest = clause if exact.narrowed else exact.rest
        if read_demand(rest).kind in ("concept", "topic", "statement", "act") and not exact.forbids:
            by_meaning = self._by_meaning(rest, is_condition)
            if by_meaning.chance is not None:
                return worst([finding, by_meaning])
        note = f'{finding.note}; the rest of the rule is not checked: "{exact.rest}"'
        return Finding(min(finding.chance, _PARTLY_CHECKED), note, finding.span)

    def _by_meaning(self, clause: str, is_condition: bool) -> Finding:
        if not self.search:
            return Finding(None, "it needs a model")
        demand = read_demand(clause, is_condition)
        if is_condition and demand.kind == "claim":
            demand = replace(demand, kind="statement")
        return self.search.judge(demand)


def _kind(rule: Rule) -> str:
    """ "task" for what sets one, "description" for what may only describe it, and else "rule"."""
    clause = rule.options[0]
    if len(clause) > _LONGEST_CLAUSE:
        return "description"
    if read_exact(clause):
        return "rule"
    demand = read_demand(clause)
    if demand.kind == "task":
        return "task"
    is_plain = demand.kind in ("concept", "brevity", "topic", "statement") and not rule.condition
    return (
        "rule"
        if is_plain
        and (demand.forbidden or demand.kind != "topic" or clause.lower().startswith(("mention", "include")))
        else "description"
    )
