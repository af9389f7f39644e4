"""Turns the differences between two outlines into a verdict."""

import math
from collections.abc import Collection, Mapping, Sequence

from merit.core.errors import JudgeError
from merit.core.records.findings import Findings, Item
from merit.core.records.question import Question
from merit.core.records.verdicts import Evidence
from merit.core.weights import load_weights
from merit.judges.local.layout.comparison import describe, differences
from merit.judges.local.layout.outline import Outline, outline_of
from merit.judges.local.layout.parts import Difference
from merit.judges.pipeline import with_weakest_at
from merit.text.limits import check_size

MAX_CHARACTERS = 1_000_000
_SHOWN = 8


def match_probability(faults: Collection[str], weights: Mapping[str, float]) -> float:
    """A weight is the probability of a match despite that kind of difference, however often it occurs."""
    return weights["none"] * math.prod(weights[fault] for fault in sorted(set(faults)))


def compare_layouts(question: Question) -> tuple[Outline, list[Difference]]:
    """The reference's outline, and how `actual` departs from it. Like differences are listed once."""
    for text in (question.actual, question.reference):
        check_size(text, MAX_CHARACTERS)
    reference = outline_of(question.reference)
    if not reference.parts:
        raise JudgeError("matches_writing_layout: `reference` is empty, so there is no layout to match")
    found: dict[object, Difference] = {}
    for difference in differences(outline_of(question.actual), reference):
        found.setdefault((difference.fault, difference.expected, difference.found), difference)
    return reference, list(found.values())


def strict_differences(question: Question) -> list[Evidence]:
    findings = score_layout(question, (), None)
    return list(findings.evidence) if any(item.at_fault for item in findings.evidence) else []


def score_layout(question: Question, traits: Sequence[Item], models: object) -> Findings:
    reference, found = compare_layouts(question)
    weights = load_weights(__package__)["strict" if question.strict else "lenient"]
    score = match_probability([difference.fault for difference in found], weights)
    passed = score >= 0.5
    found.sort(key=lambda difference: weights[difference.fault])
    # Where no one difference is grave enough, they fail together.
    grave = 0.5 if found and weights[found[0].fault] < 0.5 else 1.0
    evidence = tuple(
        _evidence(difference, weights[difference.fault], not passed and weights[difference.fault] < grave)
        for difference in found[:_SHOWN]
    )
    outline = describe(reference.parts)
    message = f"the layouts agree: {outline}" if passed else f"the layouts differ: {_in_words(found[0])}"
    diff = [
        f"{sign} {side}" for d in found[:_SHOWN] for sign, side in (("-", d.expected), ("+", d.found)) if side
    ]
    heading = "Differences that do not count" if passed else "Differences"
    more = [f"and {len(found) - _SHOWN:,} more"] if len(found) > _SHOWN else []
    reasoning = [f"The reference's outline: {outline}."]
    reasoning += (
        [f"{heading} (- reference, + actual):", *diff, *more] if found else ["`actual` has the same."]
    )
    evidence = evidence or (Evidence(outline, "same", score, source="reference"),)
    return Findings(with_weakest_at(score, evidence), message, "\n".join(reasoning))


def _in_words(difference: Difference) -> str:
    if difference.expected and difference.found:
        return f"expected {difference.expected}, found {difference.found}"
    return f"missing {difference.expected}" if difference.expected else f"extra {difference.found}"


def _evidence(difference: Difference, score: float, at_fault: bool) -> Evidence:
    sides = (("-", difference.expected), ("+", difference.found))
    verdict = "missing" if not difference.found else "changed" if difference.expected else "extra"
    return Evidence(
        "  ".join(f"{sign} {side}" for sign, side in sides if side),
        verdict if at_fault else "tolerated",
        score,
        at_fault,
        "actual" if difference.found else "reference",
        difference.actual_span,
        difference.reference_span,
    )
