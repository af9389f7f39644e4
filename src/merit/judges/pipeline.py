"""How every verdict is made: list the items, have a judge score them, and combine the findings."""

from collections.abc import Sequence
from dataclasses import replace

from merit.core.display import counted, one_line
from merit.core.errors import BeyondJudgeError
from merit.core.records.findings import Findings, Item
from merit.core.records.question import Question, definition_for
from merit.core.records.verdicts import UNCHECKED, Evidence, PredicateResult
from merit.core.secrets.masking import mask

# The probability that all is well with a text in which there was no item to check.
_NOTHING_TO_CHECK = 0.95
# A pass that leaves an item unchecked is a guess, and is escalated like one.
_UNCHECKED_CONFIDENCE = 0.7
_MOST_QUOTED = 3


def list_items(question: Question, judge: str, limit: int) -> tuple[list[Item], list[Evidence]]:
    """The items that the judge has to score, and the findings on those that code has settled."""
    definition = definition_for(question)
    listed = definition.items(question) if definition.items else ()
    if len(listed) > limit:
        raise BeyondJudgeError(
            f"{question.predicate} has {counted(len(listed), definition.noun)} to check, and {judge} takes "
            f"{limit:,} at most; pass the part that matters, or judge it in pieces"
        )
    open_items = [item for item in listed if isinstance(item, Item)]
    return open_items, [item for item in listed if isinstance(item, Evidence)]


def combine(question: Question, findings: Findings, settled: Sequence[Evidence] = ()) -> PredicateResult:
    """The verdict. Raises `BeyondJudgeError` if there were items and none of them could be checked."""
    definition = definition_for(question)
    evidence = list(findings.evidence)
    if settled:
        evidence = sorted([*settled, *evidence], key=_place) if evidence else list(settled)
    scores = [item.score for item in evidence if item.at_fault or item.verdict != UNCHECKED]
    if evidence and not scores:
        reasons = "; ".join(f'"{one_line(item.text, 60)}": {item.note}' for item in evidence[:_MOST_QUOTED])
        raise BeyondJudgeError(
            f"{question.predicate}: the judge can check no {definition.noun} here ({reasons}). "
            "Use an LLM judge, such as --judge local+openai:MODEL."
        )
    in_order = definition.combine(scores) if scores else _NOTHING_TO_CHECK
    holds = in_order >= 0.5
    confidence = max(in_order, 1 - in_order)
    if holds:
        evidence = [replace(item, at_fault=False) if item.at_fault else item for item in evidence]
        if len(scores) < len(evidence):
            confidence = min(confidence, _UNCHECKED_CONFIDENCE)
    return PredicateResult(
        passed=holds != definition.negated,
        score=round(1 - in_order, 12) if definition.negated else in_order,
        confidence=confidence,
        message=findings.message or _message(definition.noun, evidence),
        reasoning=findings.reasoning or _reasoning(question, definition.noun, evidence),
        evidence=tuple(evidence),
    )


def with_weakest_at(score: float, evidence: Sequence[Evidence]) -> list[Evidence]:
    """For a scorer that judges its items together: the weakest takes that score, and none is below it."""
    weakest = min(evidence, key=lambda item: item.score)
    return [replace(item, score=score if item is weakest else max(item.score, score)) for item in evidence]


def _place(item: Evidence) -> int:
    span = item.actual_span if item.source == "actual" else item.reference_span
    return span[0] if span else 0


def _faults(evidence: Sequence[Evidence]) -> list[Evidence]:
    return sorted((item for item in evidence if item.at_fault), key=lambda item: item.score)


def _message(noun: str, evidence: Sequence[Evidence]) -> str:
    if faults := _faults(evidence):
        more = f" (and {len(faults) - 1} more)" if len(faults) > 1 else ""
        return f'{faults[0].verdict}: "{one_line(mask(faults[0].text))}"{more}'
    if not evidence:
        return f"`actual` has no {noun} to check"
    unchecked = sum(item.verdict == UNCHECKED for item in evidence)
    message = f"{counted(len(evidence) - unchecked, noun)} checked, and none is at fault"
    return f"{message}; {unchecked:,} could not be checked" if unchecked else message


def _reasoning(question: Question, noun: str, evidence: Sequence[Evidence]) -> str:
    if faults := _faults(evidence):
        details = (f"{item.verdict.title()}: {_quoted(question, item)}" for item in faults[:_MOST_QUOTED])
        return f"At fault: {len(faults)} of {counted(len(evidence), noun)}. {' '.join(details)}"
    if not evidence:
        return f"{_message(noun, evidence)}."
    weakest = min(evidence, key=lambda item: item.score)
    return f"{_message(noun, evidence)}. The least certain is {_quoted(question, weakest)}"


def _quoted(question: Question, item: Evidence) -> str:
    if item.source == "actual":
        name, text, span = "reference", question.reference, item.reference_span
    else:
        name, text, span = "actual", question.actual, item.actual_span
    quoted = f'"{one_line(mask(item.text))}"'
    if span:
        quoted += f', where `{name}` has "{one_line(mask(text[slice(*span)]))}"'
    return f"{quoted} ({item.note})." if item.note else f"{quoted}."
