"""What makes two calls the same call."""

import hashlib
import json
import weakref
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from pathlib import PurePath
from re import Pattern
from types import CodeType, FunctionType, MethodType

from merit.core.records.question import Question
from merit.core.records.verdicts import Judge
from merit.core.version import VERSION

_DEPTH = 5
_PLAIN = str | bytes | int | float | Enum | PurePath | None
_portraits: dict[int, str] = {}


def key_of(judge: Judge, question: Question, reasoning: bool) -> bytes | None:
    """None for a judge that declines the cache, with `fingerprint = None`."""
    kind = type(judge)
    fingerprint = getattr(judge, "fingerprint", "")
    if fingerprint is None:
        return None
    if not fingerprint and not kind.__module__.startswith("merit."):
        fingerprint = _first_portrait(kind) + _first_portrait(judge)
    who = (VERSION, kind.__module__, kind.__qualname__, judge.name, str(fingerprint), reasoning)
    what = (question.predicate, question.actual, question.reference, question.strict)
    return hashlib.sha256(json.dumps((who, what)).encode()).digest()


def _first_portrait(subject: object) -> str:
    """A digest of a user's class or object as first seen, so that a count of calls does not change it."""
    if id(subject) in _portraits:
        return _portraits[id(subject)]
    parts = [dict(vars(base)) for base in subject.__mro__[:-1]] if isinstance(subject, type) else subject
    portrait = hashlib.sha256(ascii(_describe(parts, _DEPTH)).encode()).hexdigest()
    if hasattr(subject, "__weakref__"):
        _portraits[id(subject)] = portrait
        weakref.finalize(subject, _portraits.pop, id(subject), None)
    return portrait


def _describe(value: object, depth: int) -> object:
    """Data and code, spelled the same in every process: no addresses, and no order that hashing sets."""
    if isinstance(value, _PLAIN):
        return value
    if isinstance(value, type):
        return value.__qualname__
    return type(value).__qualname__, [_describe(part, depth - 1) for part in _parts(value)] if depth else ()


def _parts(value: object) -> list[object]:
    match value:
        case list() | tuple():
            return list(value)
        case set() | frozenset():
            return [*sorted(ascii(item) for item in value if isinstance(item, _PLAIN))]
        case dict():
            return [part for item in list(value.items()) for part in item]
        case Pattern():
            return [value.pattern, value.flags]
        case CodeType():
            return [value.co_code, *value.co_names, *value.co_consts]
        case FunctionType():
            return [*_parts(value.__code__), value.__defaults__, value.__kwdefaults__, *_named_by(value)]
        case MethodType() | staticmethod() | classmethod():
            return _parts(value.__func__)
        case property():
            return _parts(value.fget)
    slots = {name: getattr(value, name, None) for name in getattr(type(value), "__slots__", ())}
    return _parts({**slots, **getattr(value, "__dict__", {})})


def _named_by(function: FunctionType) -> Iterator[object]:
    """What the function takes from its closure and its module: a prompt, a cut, a helper."""
    for cell in function.__closure__ or ():
        with suppress(ValueError):
            yield cell.cell_contents
    for name in function.__code__.co_names:
        value = function.__globals__.get(name)
        is_helper = isinstance(value, FunctionType) and value.__module__ == function.__module__
        # A global that is no constant may be a count of calls, or a list of them.
        if is_helper or isinstance(value, str) or (name.isupper() and isinstance(value, float | tuple)):
            yield value
