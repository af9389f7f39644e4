"""Narrows a policy to the rules that one judge left in doubt, so that the next is paid for no others."""

from collections.abc import Sequence
from dataclasses import replace

from merit.core.records.question import CHUNK_BREAK, Question, definition_for
from merit.core.records.verdicts import UNCHECKED, Evidence, PredicateResult


def sure_findings(question: Question, result: PredicateResult, threshold: float) -> list[Evidence]:
    """The findings that need no second opinion. Empty unless there are others that do."""
    if not definition_for(question).separable:
        return []
    sure = [
        item
        for item in result.evidence
        if item.reference_span and item.verdict != UNCHECKED and not item.at_fault and item.score >= threshold
    ]
    return sure if len(sure) < len(result.evidence) else []


def without(question: Question, findings: Sequence[Evidence]) -> Question:
    """The question with those rules blanked out. All else keeps its span and its heading."""
    if not question.chunks:
        return replace(question, reference=_blanked(question.reference, findings))
    chunks = tuple(
        replace(chunk, text=_blanked(chunk.text, [item for item in findings if item.chunk == chunk.id]))
        for chunk in question.chunks
    )
    return replace(question, reference=CHUNK_BREAK.join(chunk.text for chunk in chunks), chunks=chunks)


def _blanked(text: str, findings: Sequence[Evidence]) -> str:
    characters = list(text)
    for item in findings:
        start, end = item.reference_span or (0, 0)
        characters[start:end] = " " * (end - start)
    return "".join(characters)


def merged(question: Question, second: PredicateResult, sure: Sequence[Evidence]) -> PredicateResult:
    """The second judge's verdict, with the findings that it was spared."""
    if not sure:
        return second
    places = {chunk.id: place for place, chunk in enumerate(question.chunks)}

    def place(item: Evidence) -> tuple[int, int]:
        return 0 if item.chunk is None else places.get(item.chunk, 0), (item.reference_span or (0, 0))[0]

    weakest = min(item.score for item in sure)
    return replace(
        second,
        score=min(second.score, weakest),
        confidence=min(second.confidence, weakest) if second.passed else second.confidence,
        evidence=tuple(sorted([*sure, *second.evidence], key=place)),
    )
