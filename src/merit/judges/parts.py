"""Judges a predicate that is built from others, as `matches_facts` is."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from merit.core.definitions import definition_of
from merit.core.records.question import Question, definition_for
from merit.core.records.verdicts import Evidence, PredicateResult

T = TypeVar("T")


async def together(calls: Iterable[Awaitable[T]]) -> list[T]:
    """The results in order. The first error cancels the other calls, which would be paid for in vain."""
    tasks = [asyncio.ensure_future(call) for call in calls]
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


async def ask_parts(
    question: Question, ask: Callable[[Question], Awaitable[PredicateResult]]
) -> PredicateResult:
    names = definition_for(question).parts
    results = await together(ask(replace(question, predicate=name)) for name in names)
    return combine_parts(dict(zip(names, results, strict=True)))


def combine_parts(results: Mapping[str, PredicateResult]) -> PredicateResult:
    """True when no part finds fault. The first that does gives the message."""
    objections = []
    in_order = []
    for name, result in results.items():
        negated = definition_of(name).negated
        in_order.append(1 - result.score if negated else result.score)
        if result.passed == negated:
            objections.append(result)
    if objections:
        # One right objection is enough, and objections mostly share a cause.
        confidence = max(result.confidence for result in objections)
    else:
        # The parts rest on the same claims, so their doubts do not multiply.
        confidence = min(result.confidence for result in results.values())
    reasons = dict.fromkeys(result.reasoning for result in objections or results.values() if result.reasoning)
    judges = dict.fromkeys(result.judge for result in results.values() if result.judge)
    return PredicateResult(
        passed=not objections,
        score=min(in_order),
        confidence=confidence,
        message=objections[0].message if objections else "the texts match",
        reasoning=" ".join(reasons) or None,
        evidence=_one_for_each_item(item for result in results.values() for item in result.evidence),
        judge="+".join(judges) or None,
    )


def _one_for_each_item(evidence: Iterable[Evidence]) -> tuple[Evidence, ...]:
    """Of two findings on an item, the first that finds fault stands, or else the last."""
    kept: dict[object, Evidence] = {}
    for item in evidence:
        place = item.actual_span if item.source == "actual" else (item.chunk, item.reference_span)
        key = (item.source, item.text, place)
        if key not in kept or not kept[key].at_fault:
            kept[key] = item
    return tuple(kept.values())
