"""Stores a long conversation once. Each turn's request repeats all earlier turns, so a file would grow with
the square of their number. A call that `continues` an earlier one holds only its new items.
"""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from merit.replay.matching import Request

# A shorter beginning is written out, so that most requests read whole.
_SHORTEST_SHARED = 6
_HISTORY_FIELDS = ("conversation", "messages", "contents", "input")

Call = dict[str, Any]


def _history(request: Request) -> tuple[str, list[Any]]:
    holder = request.get("body", request)
    for name in _HISTORY_FIELDS if isinstance(holder, dict) else ():
        if isinstance(holder.get(name), list):
            return name, holder[name]
    return "", []


def _with_history(request: Request, name: str, items: list[Any]) -> Request:
    if "body" in request:
        return request | {"body": request["body"] | {name: items}}
    return request | {name: items}


def shortened(calls: Iterable[Call]) -> Iterator[Call]:
    # A trie. From a beginning's number and the next item, the longer beginning's number and its first call.
    beginnings: dict[tuple[int, str], tuple[int, int]] = {}
    for number, call in enumerate(calls, 1):
        name, items = _history(call["request"])
        beginning = shared = earlier = 0
        for count, item in enumerate(items, 1):
            step = beginning, json.dumps(item)
            beginning, first_call = beginnings.setdefault(step, (len(beginnings) + 1, number))
            if first_call != number:
                shared, earlier = count, first_call
        if shared < _SHORTEST_SHARED:
            yield call
        else:
            request = _with_history(call["request"], name, items[shared:])
            yield {"continues": {"call": earlier, "items": shared}, **call, "request": request}


def restored(request: Request, continues: object, earlier: list[Request]) -> Request:
    """Raises `ValueError` if `continues` does not fit the requests before this one."""
    name, items = _history(request)
    match continues:
        case {"call": int(call), "items": int(shared)} if name and 0 < call <= len(earlier):
            beginning = _history(earlier[call - 1])[1][:shared]
            if len(beginning) == shared:
                return _with_history(request, name, beginning + items)
    raise ValueError(f"call {len(earlier) + 1} continues one that is not there")
