"""Turns a test's spans and verdicts into the steps of a waterfall."""

import bisect
import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Literal

from merit.core.records.verdicts import Verdict
from merit.reports.html.span_content import Labelled, as_text, content

Kind = Literal["other", "sut", "llm", "judge"]

# A span's times are rounded to microseconds.
_ROUNDING = 1e-5
_MOST_CALLS_SEARCHED = 200


@dataclass(frozen=True, slots=True)
class Step:
    """A span, or the time of one verdict. `start` is in Unix time."""

    id: str
    parent: str | None
    name: str
    kind: Kind
    start: float
    seconds: float
    failed: bool = False
    depth: int = 0
    inputs: list[Labelled] = field(default_factory=list)
    outputs: list[Labelled] = field(default_factory=list)
    facts: list[Labelled] = field(default_factory=list)

    @property
    def end(self) -> float:
        return self.start + self.seconds


def waterfall(lines: Iterable[str], verdicts: Sequence[Verdict] = ()) -> list[Step]:
    """Each step after its parent, in order of start. The verdicts go under the test's own span."""
    steps = []
    for line in lines:
        # A file from elsewhere may hold anything here, and the rest of its report is still of use.
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
            steps.append(_read(json.loads(line)))
    if not steps:
        return []
    root = min(steps, key=lambda step: step.start)
    steps += [_judging(verdict, root) for verdict in verdicts if verdict.started]
    steps.sort(key=lambda step: step.start)
    known = {step.id for step in steps}
    children: defaultdict[str | None, list[Step]] = defaultdict(list)
    for step in steps:
        children[step.parent if step.parent in known else None].append(step)
    ordered, waiting = [], [(step, 0) for step in reversed(children[None])]
    while waiting:
        step, depth = waiting.pop()
        ordered.append(replace(step, depth=depth))
        waiting += [(child, depth + 1) for child in reversed(children.pop(step.id, []))]
    return ordered


class SystemCalls:
    """The calls of the system under test among a test's steps, in the order in which they ended."""

    def __init__(self, steps: Sequence[Step]) -> None:
        calls = [(index, step) for index, step in enumerate(steps) if step.kind == "sut" and step.outputs]
        calls.sort(key=lambda pair: pair[1].end)
        self._indexes = [index for index, _ in calls]
        self._ends = [step.end for _, step in calls]
        self.outputs = [step.outputs[0][1] for _, step in calls]

    def judged_by(self, verdict: Verdict) -> int | None:
        """The index of the step whose output the verdict is about: the last to have its text before it."""
        if not verdict.actual:
            return None
        ended = len(self._ends)
        if verdict.started:
            ended = bisect.bisect(self._ends, verdict.started + _ROUNDING)
        latest_first = range(ended)[::-1][:_MOST_CALLS_SEARCHED]
        for place in latest_first:
            if self.outputs[place] == verdict.actual:
                return self._indexes[place]
        # An answer inside a dict or an object is written as its `repr`.
        spellings = {verdict.actual, repr(verdict.actual)[1:-1]}
        for place in latest_first:
            if any(text in self.outputs[place] for text in spellings):
                return self._indexes[place]
        return None


def _judging(verdict: Verdict, root: Step) -> Step:
    facts = [("verdict", str(verdict.result.passed))]
    name = f"check: {verdict.predicate}"
    if verdict.result.judge:
        facts.append(("judge", verdict.result.judge))
        name = f"judge: {verdict.predicate}"
    return Step("", root.id, name, "judge", verdict.started, verdict.seconds, facts=facts)


def _read(data: Any) -> Step:
    start, end = (datetime.fromisoformat(data[name]).timestamp() for name in ("start_time", "end_time"))
    inputs, outputs, attributes = content(data["attributes"] or {})
    facts = []
    if description := data["status"].get("description"):
        facts.append(("error", description))
    facts += attributes.items()
    for event in data["events"]:
        facts += [("event", event["name"]), *(event["attributes"] or {}).items()]
    return Step(
        id=str(data["context"]["span_id"]),
        parent=str(data["parent_id"]),
        name=str(data["name"]),
        kind=_kind(attributes),
        start=start,
        seconds=end - start,
        failed=data["status"]["status_code"] == "ERROR",
        inputs=inputs,
        outputs=outputs,
        facts=[(name, as_text(value)) for name, value in facts],
    )


def _kind(attributes: dict[str, Any]) -> Kind:
    if "llm.model" in attributes:
        return "llm"
    if "merit.sut" in attributes:
        return "sut"
    return "other"
