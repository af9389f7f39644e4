"""What empty input means. A definition picks its rule here, and the rule holds for every judge."""

from collections.abc import Sequence

from merit.core.records.question import Question
from merit.core.records.verdicts import Evidence, PredicateResult


def ask_anyway(question: Question) -> None:
    """For a predicate that an empty text may well satisfy, as it does "use no emoji"."""


def false_if_actual_is_empty(question: Question) -> PredicateResult | None:
    if question.actual.strip():
        return None
    return settled(False, "`actual` is empty")


def settled(passed: bool, why: str, evidence: Sequence[Evidence] = ()) -> PredicateResult:
    return PredicateResult(passed, message=why, reasoning=why, evidence=tuple(evidence))
