"""Refuses values that are true whatever they stand for, where an assert would take them for a verdict."""

import asyncio
import sys
import traceback
from collections import deque
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import Future
from itertools import islice
from types import AsyncGeneratorType, CoroutineType, FrameType, GeneratorType
from typing import Any, TypeVar

from merit.core.errors import JudgeError, MeritError
from merit.core.records.verdicts import PredicateResult
from merit.core.runtime.paths import is_merits
from merit.core.runtime.running import current_test
from merit.predicates.custom import Predicate
from merit.predicates.recorded import AsyncPredicate, SyncPredicate, never_awaited
from merit.runner.assertions.verdict_links import are_verdicts
from merit.runner.outcomes.early_exits import Failed

T = TypeVar("T")

_CONTAINERS: tuple[type, ...] = (
    list,
    tuple,
    set,
    frozenset,
    dict,
    deque,
    type({}.values()),
    type({}.items()),
)
# A container's first items tell what it holds.
_MOST_LOOKED_AT = 100


def require(condition: object, message: str | None = None) -> None:
    """An assert that stops the test, where going on would waste calls. It adds no record to a metric.

    Args:
        condition: What has to be true.
        message: What the failure says.

    Raises:
        MeritError: `condition` is always true, as a task, a generator or a list of verdicts is.

    Example: `require(answer, "the bot said nothing")`.
    """
    if not asserted(condition):
        raise Failed("a required condition does not hold" if message is None else message)


def asserted(value: T) -> T:
    """For a whole condition. The statement that holds it is two calls up."""
    if isinstance(value, _CONTAINERS):
        _refuse_verdicts(value, sys._getframe(2))
        return value
    return judgeable(value)


def each_asserted(function: object, items: Any) -> object:
    """For the argument of `all` or `any`, unless that name means something else here."""
    if function is not all and function is not any:
        return items
    statement = sys._getframe(1)

    def checked(item: T) -> T:
        if isinstance(item, _CONTAINERS):
            _refuse_verdicts(item, statement)
        # `asyncio.gather(..., return_exceptions=True)` gives an exception in place of a verdict.
        if function is all and isinstance(item, BaseException) and _left_a_check(item):
            raise item
        return judgeable(item)

    return map(checked, items)


def judgeable(value: T) -> T:
    """For an operand of `not`, where a list may well be empty."""
    if type(value) is bool:
        return value
    if isinstance(value, asyncio.Future):
        raise MeritError("a task is always true, so it checks nothing; add `await`")
    if isinstance(value, Future):
        raise MeritError("a future is always true, so it checks nothing; add `.result()`")
    if _is_lazy(value):
        kind = type(value).__name__
        raise MeritError(f"a lazy `{kind}` is always true; put it in `all(...)`, `any(...)` or `list(...)`")
    if isinstance(value, JudgeError):
        raise value
    return evaluated(value)


def evaluated(value: T) -> T:
    """For an operand of `and` or `or`, where a task or an exception may stand for itself."""
    if isinstance(value, CoroutineType):
        if test := current_test.get():
            test.unawaited.pop(value, None)
        value.close()
        raise MeritError(never_awaited(value.__qualname__))
    if isinstance(value, AsyncPredicate | SyncPredicate | Predicate):
        raise MeritError("a predicate is always true until it is called, so it checks nothing")
    return value


def _is_lazy(value: object) -> bool:
    """A file, a cursor or a stream is an iterator too, but an assert on one asks whether it is there."""
    if isinstance(value, GeneratorType | AsyncGeneratorType):
        return True
    is_more = ("__bool__", "__len__", "close", "aclose")
    return isinstance(value, Iterator | AsyncIterator) and not any(hasattr(value, name) for name in is_more)


def _left_a_check(error: BaseException) -> bool:
    frames = (frame for frame, _ in traceback.walk_tb(error.__traceback__))
    return isinstance(error, AssertionError) or any(is_merits(frame.f_code.co_filename) for frame in frames)


def _refuse_verdicts(container: Any, statement: FrameType) -> None:
    """Texts beside the verdicts, as in `(ok, "message")`, and pairs of them in a list, change nothing."""
    items = _first_items(container)
    items = [part for item in items for part in (_first_items(item) if type(item) is tuple else [item])]
    answers = [item for item in items if not isinstance(item, str)]
    if not answers or not all(isinstance(item, bool | PredicateResult | BaseException) for item in answers):
        return
    bools = [item for item in answers if isinstance(item, bool)]
    test = current_test.get()
    if any(isinstance(item, PredicateResult | JudgeError) for item in answers) or (
        bools and test and are_verdicts(bools, test, statement.f_code.co_filename, statement.f_lineno)
    ):
        kind = type(container).__name__
        raise MeritError(f"a {kind} of verdicts is true whatever they are; assert each, or use `all(...)`")


def _first_items(container: Any) -> list[object]:
    return list(islice(container.values() if isinstance(container, dict) else container, _MOST_LOOKED_AT))
