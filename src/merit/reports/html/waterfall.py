"""Turns a test's spans into the rows of a waterfall."""

import json
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any


@dataclass(frozen=True, slots=True)
class _Span:
    id: str
    parent: str
    start: float
    row: dict[str, Any]


def waterfall(lines: Iterable[str]) -> list[dict[str, Any]]:
    """Each span under its parent, in order of start. Times are seconds since the first span began."""
    spans = []
    for line in lines:
        # A file from elsewhere may hold anything here, and the rest of its report is still of use.
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
            spans.append(_read(json.loads(line)))
    spans.sort(key=lambda span: span.start)
    known = {span.id for span in spans}
    children: defaultdict[str | None, list[_Span]] = defaultdict(list)
    for span in spans:
        children[span.parent if span.parent in known else None].append(span)
    rows, waiting = [], [(span, 0) for span in reversed(children[None])]
    while waiting:
        span, depth = waiting.pop()
        rows.append(span.row | {"depth": depth, "start": round(span.start - spans[0].start, 6)})
        waiting += [(child, depth + 1) for child in reversed(children.pop(span.id, []))]
    return rows


def _read(data: Any) -> _Span:
    start, end = (datetime.fromisoformat(data[name]).timestamp() for name in ("start_time", "end_time"))
    attributes = data["attributes"] or {}
    facts = [("error", data["status"]["description"])] if data["status"].get("description") else []
    facts += attributes.items()
    for event in data["events"]:
        facts += [("event", event["name"]), *(event["attributes"] or {}).items()]
    row = {
        "name": str(data["name"]),
        "seconds": round(end - start, 6),
        "kind": "error" if data["status"]["status_code"] == "ERROR" else _kind(attributes),
        "facts": [(name, _text(value)) for name, value in facts],
    }
    return _Span(str(data["context"]["span_id"]), str(data["parent_id"]), start, row)


def _kind(attributes: dict[str, Any]) -> str:
    return "llm" if "llm.model" in attributes else "sut" if "merit.sut" in attributes else "step"


def _text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
