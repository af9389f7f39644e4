"""Splits a question into parts that are asked together."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from merit.core.records.question import PredicateName, Question
from merit.core.records.verdicts import PredicateResult
from merit.judges.matching import combine_match

T = TypeVar("T")

_MATCH_PARTS: tuple[PredicateName, ...] = ("has_facts", "has_unsupported_facts", "has_conflicting_facts")


async def together(calls: Iterable[Awaitable[T]]) -> list[T]:
    """The results in order. The first error cancels the other calls, which would be paid for in vain."""
    tasks = [asyncio.ensure_future(call) for call in calls]
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


async def match_by_parts(
    question: Question, ask: Callable[[Question], Awaitable[PredicateResult]]
) -> PredicateResult:
    """`matches_facts`, from what `ask` says to the three other predicates on facts."""
    parts = await together(ask(replace(question, predicate=name)) for name in _MATCH_PARTS)
    judges = dict.fromkeys(part.judge for part in parts if part.judge)
    return replace(combine_match(*parts), judge="+".join(judges) or None)
