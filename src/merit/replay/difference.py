"""Shows how a request differs from the nearest one that was recorded."""

import difflib
import json
from collections.abc import Iterator, Sequence
from typing import Any

from merit.replay.matching import Request, with_numbered_calls

_MOST_COMPARED = 500
_MOST_SHOWN = 8
_WIDTH = 140
_LEAD = 40

# A place in the request, and one line of what stands there.
Line = tuple[str, str]


def title(request: Request) -> str:
    if named := request.get("predicate") or request.get("kind"):
        return str(named)
    return f"{request.get('method')} {request.get('host', '')}{request.get('path')}"


def difference(sent: Request, recorded: Sequence[Request]) -> str:
    """Lines with `-` are the recording's, and lines with `+` this run's."""
    new = list(_lines(with_numbered_calls(sent)))
    words = _words(new)

    def likeness(request: Request) -> tuple[bool, float]:
        theirs = _words(list(_lines(request)))
        return title(request) == title(sent), len(words & theirs) / len(words | theirs)

    old = list(_lines(with_numbered_calls(max(recorded, key=likeness))))
    same = _same_start(old, new)
    old, new = old[same : same + _MOST_COMPARED], new[same : same + _MOST_COMPARED]
    changes = [step for step in difflib.SequenceMatcher(None, old, new).get_opcodes() if step[0] != "equal"]
    shown: list[str] = []
    for _, old_start, old_end, new_start, new_end in changes[:_MOST_SHOWN]:
        shown += _change(old[old_start:old_end], new[new_start:new_end])
    return "\n".join(shown + ["..."] * (len(changes) > _MOST_SHOWN))


def _same_start(one: Sequence[object], other: Sequence[object]) -> int:
    differing = (index for index, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _lines(value: Any, place: str = "") -> Iterator[Line]:
    if isinstance(value, dict) and value:
        for key, item in value.items():
            yield from _lines(item, f"{place}.{key}".removeprefix(".").removeprefix("body."))
    elif isinstance(value, list) and value:
        for index, item in enumerate(value):
            yield from _lines(item, f"{place}[{index}]")
    else:
        # Each line is quoted, so that a change in white space shows.
        pieces = value.splitlines(keepends=True) if isinstance(value, str) and value else [value]
        yield from ((place, json.dumps(piece, ensure_ascii=False)) for piece in pieces)


def _words(lines: list[Line]) -> set[Line]:
    return {(place, word) for place, text in lines for word in text.split()}


def _change(old: list[Line], new: list[Line]) -> Iterator[str]:
    for sign, lines, others in (("-", old, new), ("+", new, old)):
        for index, (place, text) in enumerate(lines[:_MOST_SHOWN]):
            other = others[index][1] if index < len(others) else ""
            start = max(_same_start(text, other) - _LEAD, 0)
            start = start if max(len(text), len(other)) > _WIDTH else 0
            window = text[start : start + _WIDTH]
            yield f"{sign} {place}: {'...' * (start > 0)}{window}{'...' * (len(text) > start + _WIDTH)}"
        if len(lines) > _MOST_SHOWN:
            yield f"{sign} ... and {len(lines) - _MOST_SHOWN:,} more lines"
