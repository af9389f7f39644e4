"""Decides each rule: by code as far as that goes, and then by meaning."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from merit.judges.local.policy.exact.answer import Answer
from merit.judges.local.policy.exact.reading import ExactRule, read_exact
from merit.judges.local.policy.findings import Finding, best, worst
from merit.judges.local.policy.meaning.demands import Demand, read_demand
from merit.judges.local.policy.meaning.predicates import listed
from merit.judges.local.policy.meaning.search import Search
from merit.judges.local.policy.rules.grammar import any_of, pattern
from merit.judges.local.policy.rules.splitting import Condition, Rule
from merit.judges.local.topics.passages import Passages

if TYPE_CHECKING:
    from merit.judges.local.models.loading import Models

_INSISTS = pattern(rf"{any_of('modals', 'at_most', 'at_least')}|\b(?:sure|ensure)\b")
_ABOUT_OTHERS = pattern(listed("others"))
# Words that the exact grammar did not understand might have changed the rule.
_PARTLY_BROKEN, _PARTLY_FOLLOWED = 0.05, 0.95


class Review:
    """With no `models`, whatever needs meaning stays unchecked."""

    def __init__(self, answer: Answer, models: "Models | None") -> None:
        self._answer, self._models = answer, models

    @cached_property
    def _search(self) -> Search | None:
        return Search(Passages(self._answer.text, self._models)) if self._models else None

    def of_rules(self, rules: Sequence[Rule]) -> list[tuple[Rule, Finding]]:
        """In a policy that sets a task, the sentences that describe the task are judged as one."""
        if not self._search or not any(map(_sets_a_task, rules)):
            return [(rule, self.of_rule(rule)) for rule in rules]
        found = [(rule, self.of_rule(rule)) for rule in rules if _stands_alone(rule)]
        checked = [rule for rule, finding in found if finding.chance is not None]
        if task := [
            rule for rule in rules if not _stands_alone(rule) or (_sets_a_task(rule) and not checked)
        ]:
            whole = Rule((". ".join(rule.text for rule in task),), (task[0].span[0], task[-1].span[1]))
            found.append((whole, self._search.judge(Demand("framing" if checked else "task", whole.text))))
        return sorted(found, key=lambda pair: pair[0].span)

    def of_rule(self, rule: Rule) -> Finding:
        finding = best([self._of_clause(option) for option in rule.options])
        if not rule.condition or (finding.chance or 0) >= 0.5:
            return finding
        applies = self._applies(rule.condition)
        if applies.chance is None:
            return Finding(None, f"{finding.note}, and the answer does not show whether the rule applies")
        if applies.chance < 0.5:
            return Finding(1 - applies.chance, f"it does not apply: {applies.note}")
        if finding.chance is None:
            return finding
        chance = max(1 - applies.chance, finding.chance)
        return Finding(chance, f"{applies.note}, but {finding.note}", finding.span or applies.span)

    def _applies(self, condition: Condition) -> Finding:
        holds = self._of_clause(condition.clause, is_condition=True)
        # The answer may show what the user said or felt, but its silence shows nothing.
        if _ABOUT_OTHERS.match(condition.clause) and (holds.chance or 0) < 0.5:
            return Finding(None, "")
        return holds.opposite() if condition.unless else holds

    def _of_clause(self, clause: str, is_condition: bool = False) -> Finding:
        exact = _exact_part(clause, is_condition)
        if not exact:
            return self._by_meaning(clause, is_condition)
        finding = exact.run(self._answer)
        if finding.chance is None or not exact.rest:
            return finding
        if exact.narrowed and exact.forbids:
            return finding if finding.chance >= 0.5 else self._by_meaning(clause, is_condition)
        if finding.chance < 0.5:
            return replace(finding, chance=max(finding.chance, _PARTLY_BROKEN))
        if (rest := self._of_rest(clause, exact)) and rest.chance is not None:
            return worst([finding, rest])
        note = f"{finding.note}; the rest of the rule is not checked"
        return Finding(min(finding.chance, _PARTLY_FOLLOWED), note, finding.span)

    def _of_rest(self, clause: str, exact: ExactRule) -> Finding | None:
        """The finding on "apologise" in "apologise in one sentence", if the rest can stand by itself."""
        demand = read_demand(clause if exact.narrowed else exact.rest)
        stands = demand.kind == "concept" or (
            exact.detachable and demand.kind in ("topic", "statement", "act")
        )
        return self._search.judge(demand) if self._search and stands and not exact.forbids else None

    def _by_meaning(self, clause: str, is_condition: bool) -> Finding:
        if not self._search:
            return Finding(None, "it needs a model")
        return self._search.judge(read_demand(clause, is_condition))


def _exact_part(clause: str, is_condition: bool = False) -> ExactRule | None:
    """Background such as "the game has four characters" counts nothing in the answer."""
    exact = read_exact(clause)
    if exact and exact.rest and not _INSISTS.search(clause):
        return None if read_demand(clause, is_condition).kind == "context" else exact
    return exact


def _sets_a_task(rule: Rule) -> bool:
    clause = rule.options[0]
    exact = read_exact(clause)
    return (not exact or bool(exact.rest)) and read_demand(clause).kind == "task"


def _stands_alone(rule: Rule) -> bool:
    """Whether a sentence beside a task is a rule of its own, and no part of the task's description."""
    clause = rule.options[0]
    if _exact_part(clause):
        return True
    demand = read_demand(clause)
    if demand.kind in ("topic", "statement"):
        return demand.forbidden or any(verb in clause.lower() for verb in ("mention", "include"))
    return demand.kind in ("concept", "brevity") or (demand.forbidden and demand.kind == "act")
