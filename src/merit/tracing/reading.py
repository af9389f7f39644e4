"""Reads a trace file back, keeping of each span only what a tree shows."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from merit.core.errors import UsageError

# A span of 128 attributes, each at its longest and all in escapes, is shorter.
_LONGEST_LINE = 64 * 2**20


@dataclass(frozen=True, slots=True)
class SpanLine:
    trace: str
    id: str
    parent: str | None
    name: str
    start: float
    seconds: float
    test: str | None
    tags: tuple[str, ...]
    model: str | None
    tokens: tuple[int, int] | None
    cost: float
    replayed: bool
    error: str | None


@dataclass(slots=True)
class TraceLines:
    """`traces` are in the order in which they began. `damaged` has the numbers of lines that are no span."""

    traces: list[list[SpanLine]] = field(default_factory=list)
    damaged: list[int] = field(default_factory=list)
    cut_short: bool = False


def read_traces(path: Path) -> TraceLines:
    found, by_trace = TraceLines(), defaultdict(list)
    try:
        with path.open(encoding="utf-8-sig") as file:
            for number, line in enumerate(iter(lambda: file.readline(_LONGEST_LINE), ""), 1):
                if len(line) == _LONGEST_LINE:
                    raise ValueError(f"line {number} is over the limit of {_LONGEST_LINE >> 20} MB")
                if span := _span(line):
                    by_trace[span.trace].append(span)
                elif line.startswith("{") and not line.endswith("\n"):
                    found.cut_short = True
                elif line.strip():
                    found.damaged.append(number)
    except FileNotFoundError:
        raise UsageError(f"there is no trace file {path}; `merit test --trace` writes one") from None
    except (OSError, ValueError) as error:
        raise UsageError(f"cannot read {path} as a UTF-8 trace file: {error}") from None
    if found.damaged and not by_trace:
        raise UsageError(f"{path} is not a trace file: line {found.damaged[0]} is not a span in JSON")
    found.traces = sorted(by_trace.values(), key=lambda spans: min(span.start for span in spans))
    return found


def _span(line: str) -> SpanLine | None:
    try:
        data = json.loads(line)
        attributes, status = data.get("attributes") or {}, data.get("status") or {}
        start, end = (datetime.fromisoformat(data[key]).timestamp() for key in ("start_time", "end_time"))
        read, written = (_number(attributes, f"gen_ai.usage.{kind}_tokens") for kind in ("input", "output"))
        error = status.get("description") or attributes.get("error.type") or ""
        return SpanLine(
            trace=str(data["context"]["trace_id"]),
            id=str(data["context"]["span_id"]),
            parent=_text(data.get("parent_id")),
            name=str(data["name"]),
            start=start,
            seconds=end - start,
            test=_text(attributes.get("merit.test.id")),
            tags=tuple(map(str, attributes.get("merit.test.tags", ()))),
            model=_text(attributes.get("llm.model")),
            tokens=(int(read), int(written)) if (read or written) and "llm.model" in attributes else None,
            cost=_number(attributes, "merit.cost"),
            replayed=bool(attributes.get("merit.replayed")),
            error=str(error) if status.get("status_code") == "ERROR" else None,
        )
    except (ArithmeticError, AttributeError, KeyError, RecursionError, TypeError, ValueError):
        return None


def _number(attributes: dict[str, Any], key: str) -> float:
    """Applications set attributes too, and a wrong one is no reason to lose the span."""
    try:
        return float(attributes[key])
    except (KeyError, TypeError, ValueError):
        return 0.0


def _text(value: object) -> str | None:
    return None if value is None else str(value)
