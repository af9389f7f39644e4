"""The verdict of follows_policy."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from merit.core.display import counted, one_line
from merit.core.errors import BeyondJudgeError
from merit.core.records.findings import Findings, Item
from merit.core.records.question import Question
from merit.core.records.verdicts import Evidence
from merit.judges.local.policy.exact.answer import Answer
from merit.judges.local.policy.findings import Finding
from merit.judges.local.policy.review import Review
from merit.judges.local.policy.rules.splitting import Rule, split_rules
from merit.judges.local.thresholds import Threshold
from merit.judges.local.topics.passages import MAX_CHARACTERS
from merit.text.language import foreign_language
from merit.text.limits import check_size

if TYPE_CHECKING:
    from merit.judges.local.models.loading import Models

MAX_POLICY_CHARACTERS = 20_000
MAX_RULES = 300
# Under `strict` a rule is in doubt, and so broken, below this chance.
_STRICT = Threshold(at=0.75, slope=1.5)
# The chance given to a rule that could not be checked, when the others hold.
_UNCHECKED = 0.7


def rules_to_check(question: Question) -> list[Item | Evidence]:
    rules = exact_findings(question.actual, question.reference)
    items: list[Item | Evidence] = [
        Item(rule.text, "reference", rule.reference_span) if rule.verdict == "unchecked" else rule
        for rule in rules
    ]
    return items or [Item(question.reference.strip(), "reference", (0, len(question.reference)))]


def score_rules(question: Question, items: Sequence[Item], models: "Models") -> Findings:
    rules = _read(question.actual, question.reference)
    answer = Answer(question.actual, question.reference, question.strict)
    language = foreign_language(question.reference)
    found = Review(answer, None if language else models).of_rules(rules)
    if language:
        foreign = Finding(None, f"the policy is in {language}, and the local judge understands only English")
        found = [(rule, foreign if finding.chance is None else finding) for rule, finding in found]
    if all(finding.chance is None for _, finding in found):
        reasons = "; ".join(f'"{one_line(rule.text, 60)}": {finding.note}' for rule, finding in found[:3])
        raise _beyond(reasons or "it holds no rule")
    evidence = tuple(_evidence(rule, finding, question.strict) for rule, finding in found)
    reasoning = "\n".join(f'"{one_line(item.text, 80)}" is {item.verdict}: {item.note}' for item in evidence)
    asked = {item.span for item in items}
    return Findings(
        [item for item in evidence if item.reference_span in asked], _message(evidence), reasoning
    )


def exact_findings(actual: str, policy: str) -> list[Evidence]:
    """Each rule of the policy: "followed" or "broken" where code alone is sure, and else "unchecked"."""
    review = Review(Answer(actual, policy), None)
    found = [(rule, review.of_rule(rule)) for rule in _read(actual, policy)]
    return [
        _evidence(rule, finding, strict=False)
        if finding.sure
        else Evidence(rule.text, "unchecked", 0.5, source="reference", reference_span=rule.span)
        for rule, finding in found
    ]


def _read(actual: str, policy: str) -> list[Rule]:
    check_size(actual, MAX_CHARACTERS)
    check_size(policy, MAX_POLICY_CHARACTERS)
    rules = split_rules(policy)
    if len(rules) > MAX_RULES:
        raise BeyondJudgeError(
            f"the policy has {len(rules):,} rules, and the local judge takes {MAX_RULES} at most"
        )
    return rules


def _beyond(reason: str) -> BeyondJudgeError:
    return BeyondJudgeError(
        f"the local judge can check nothing in this policy ({reason}). "
        "Use an LLM judge, such as --judge local+openai:MODEL."
    )


def _evidence(rule: Rule, finding: Finding, strict: bool) -> Evidence:
    item = Evidence(rule.text, "unchecked", 0.5, False, "reference", finding.span, rule.span, finding.note)
    if finding.chance is None:
        return replace(item, score=1 - _UNCHECKED, at_fault=True) if strict else item
    score = float(_STRICT.move(finding.chance) if strict else finding.chance)
    verdict = "followed" if score >= 0.5 else "broken" if finding.chance < 0.5 else "doubtful"
    return replace(item, verdict=verdict, score=score, at_fault=score < 0.5)


def _message(evidence: tuple[Evidence, ...]) -> str:
    faults = sorted((item for item in evidence if item.at_fault), key=lambda item: item.score)
    unchecked = [item for item in evidence if item.verdict == "unchecked"]
    if faults:
        others = f" (and {counted(len(faults) - 1, 'more rule')})" if faults[1:] else ""
        return f'"{one_line(faults[0].text, 80)}" is {faults[0].verdict}: {faults[0].note}{others}'
    if unchecked:
        names = ", ".join(f'"{one_line(item.text, 60)}"' for item in unchecked[:3])
        return f"no rule is found broken, but {counted(len(unchecked), 'rule')} could not be checked: {names}"
    return "every rule is followed"
