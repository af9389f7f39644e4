"""Gives a request the form in which it is stored and compared."""

import json
import re
from collections.abc import Iterable
from typing import Any

from merit.capture.exchange import without_keys
from merit.core.errors import UsageError
from merit.core.secrets.masking import mask

Request = dict[str, Any]

_AS_THEY_ARE = ("method", "predicate", "kind", "body_sha256")
_CALL_ID_FIELDS = ("tool_call_id", "tool_use_id", "toolUseId", "call_id")
# What stands beside `name` in a tool's call or result.
_CALL_FIELDS = frozenset({"args", "arguments", "input", "response"})
_IGNORED = "<ignored>"
_MONTH = (
    "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
    "|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)"
)
_WEEKDAY = (
    "(?:(?:Mon(?:day)?|Tue(?:sday)?|Wed(?:nesday)?|Thu(?:rsday)?|Fri(?:day)?|Sat(?:urday)?|Sun(?:day)?),? )?"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_TIME = r"\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AP]M\b|Z|[+-]\d\d:?\d\d)?"
_NAMED = {
    "date": rf"\b{_WEEKDAY}(?:\d{{4}}-\d\d-\d\d(?:[T ]{_TIME})?|\d\d?[/.]\d\d?[/.]\d{{4}}"
    rf"|{_MONTH} {_DAY},? \d{{4}}|{_DAY} {_MONTH},? \d{{4}})(?!\d)",
    "time": rf"\b{_TIME}",
    "uuid": r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}|(?<![0-9a-zA-Z])[0-9a-f]{32}\b",
}
# A key's length differs between the machine that records and the one that replays.
_MASKED = re.compile(r"\*{7,}")


class Matcher:
    """`ignore` holds regular expressions, or the names `date`, `time` and `uuid`."""

    def __init__(self, ignore: Iterable[str]) -> None:
        # A date may end in a time, so the named patterns go in their own order.
        names = {entry: entry.lower().removesuffix("s") for entry in ignore}
        own = [entry for entry, name in names.items() if name not in _NAMED]
        named = [pattern for name, pattern in _NAMED.items() if name in names.values()]
        self._patterns = list(map(_compiled, own + named))

    def canonical(self, value: Any) -> Any:
        """`value` without secrets, and with a mark in place of whatever is ignored."""
        return _canonical(value, self._patterns)

    def request(self, request: Request) -> Request:
        """A question for a judge loses only its secrets: any word of it may decide the verdict."""
        patterns = [] if "predicate" in request else self._patterns
        if isinstance(path := request.get("path"), str):
            request = request | {"path": without_keys(path)}
        return {
            key: value if key in _AS_THEY_ARE else _canonical(value, patterns)
            for key, value in request.items()
        }

    def ignored_in(self, text: str) -> set[str]:
        return {match[0] for pattern in self._patterns for match in pattern.finditer(text)}


def _canonical(value: Any, patterns: list[re.Pattern[str]]) -> Any:
    if isinstance(value, dict):
        return {key: _canonical(item, patterns) for key, item in sorted(value.items())}
    if isinstance(value, list):
        return [_canonical(item, patterns) for item in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str):
        return value
    text = _MASKED.sub("******", mask(value))
    for pattern in patterns:
        text = _IGNORED.join(pattern.sub(_IGNORED, piece) for piece in text.split(_IGNORED))
    return text


def key_of(request: Request) -> str:
    return json.dumps(with_numbered_calls(request), sort_keys=True)


def with_numbered_calls(request: Request) -> Request:
    """Frameworks make up a random id for a tool call that came without one, so only its place counts."""
    numbers: dict[str, int] = {}

    def numbered(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(numbered, value))
        if not isinstance(value, dict):
            return value
        is_call = "function" in value or ("name" in value and not _CALL_FIELDS.isdisjoint(value))
        result = {}
        for key, item in value.items():
            if isinstance(item, str) and (key in _CALL_ID_FIELDS or (key == "id" and is_call)):
                result[key] = f"<tool call {numbers.setdefault(item, len(numbers) + 1)}>"
            else:
                # Inside a tool's arguments or result, an id is data.
                result[key] = item if is_call and key in _CALL_FIELDS else numbered(item)
        return result

    # A request to a listed host is no model's, and its ids are data.
    return request if "host" in request else dict(numbered(request))


def _compiled(pattern: str) -> re.Pattern[str]:
    try:
        compiled = re.compile(pattern)
    except re.error as error:
        raise UsageError(
            f"`replay-ignore` has {pattern!r}, which is not a regular expression ({error}) "
            f"nor one of {', '.join(_NAMED)}"
        ) from None
    if compiled.fullmatch(""):
        raise UsageError(f"`replay-ignore` has {pattern!r}, which matches empty text and so every place")
    return compiled
