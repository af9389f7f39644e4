"""The items of `follows_policy`: the rules that code has settled, and those that are left for a judge."""

from dataclasses import replace

from merit.core.errors import BeyondJudgeError
from merit.core.records.findings import Item
from merit.core.records.question import Question, reference_parts
from merit.core.records.verdicts import UNCHECKED, Evidence, Offsets
from merit.text.limits import check_size
from merit.text.rules.answer import Answer
from merit.text.rules.grammar import read_rule
from merit.text.rules.splitting import full_rule, governs, split_rules

MAX_ANSWER_CHARACTERS = 1_000_000
MAX_POLICY_CHARACTERS = 200_000
# Under `strict`, a rule that holds with a lower probability is in doubt, and so at fault.
_STRICT_THRESHOLD = 0.75


def rules_to_check(question: Question) -> list[Item | Evidence]:
    check_size(question.actual, MAX_ANSWER_CHARACTERS)
    rules = all_rules(question)
    if not rules:
        raise BeyondJudgeError(nothing_to_check("it holds only headings, roles and examples"))
    answer = Answer(question)
    return [_settled(rule, answer) or rule for rule in rules]


def all_rules(question: Question) -> list[Item]:
    check_size(question.reference, MAX_POLICY_CHARACTERS)
    return [rule for offset, text in reference_parts(question) for rule in split_rules(text, offset)]


def nothing_to_check(reason: str) -> str:
    return f'follows_policy can check nothing in this policy: {reason}. Add a rule, such as "Be polite".'


def _settled(rule: Item, answer: Answer) -> Evidence | None:
    reading = read_rule(full_rule(rule))
    if not reading or not reading.certain:
        return None
    outcome = reading.run(answer)
    if outcome.probability is None:
        return None
    return rule_finding(rule, outcome.probability, answer.strict, outcome.span, outcome.note)


def rule_finding(
    rule: Item, probability: float | None, strict: bool, span: Offsets | None, note: str
) -> Evidence:
    """The evidence on a rule that holds with that probability. None means that it could not be checked."""
    if governs(rule.context):
        note = f'read as "{full_rule(rule)}": {note}'
    if probability is None:
        finding = rule.finding(UNCHECKED, 0.5, span, note)
        return replace(finding, score=0.3, at_fault=True) if strict else finding
    if probability < 0.5:
        return rule.finding("broken", float(probability), span, note)
    if strict and probability < _STRICT_THRESHOLD:
        return rule.finding("doubtful", probability - (_STRICT_THRESHOLD - 0.5), span, note)
    return rule.finding("followed", float(probability), span, note)
