"""Refuses values that are always true, where an assert would take them for a verdict."""

import asyncio
from types import CoroutineType
from typing import TypeVar

from merit.core.errors import JudgeError, MeritError
from merit.core.runtime.running import current_test
from merit.predicates.custom import Predicate
from merit.predicates.recorded import AsyncPredicate, SyncPredicate, never_awaited

T = TypeVar("T")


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


def judgeable(value: T) -> T:
    if type(value) is bool:
        return value
    if isinstance(value, asyncio.Future):
        raise MeritError("a task is always true, so it checks nothing; add `await`")
    # As `asyncio.gather(..., return_exceptions=True)` gives it.
    if isinstance(value, JudgeError):
        raise value
    return evaluated(value)
