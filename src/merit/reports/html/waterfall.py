"""Turns a test's spans and verdicts into the steps of a waterfall."""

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

    @property
    def output(self) -> str:
        return "\n".join(text for _, text in self.outputs)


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


def judged_call(verdict: Verdict, steps: Sequence[Step]) -> int | None:
    """The index of the system's call whose output the verdict is about: the last to end before it."""
    if not verdict.actual:
        return None
    calls = [(index, step) for index, step in enumerate(steps) if step.kind == "sut"]
    if verdict.started:
        calls = [(index, step) for index, step in calls if step.start <= verdict.started]
    calls.sort(key=lambda pair: pair[1].end, reverse=True)
    # An answer inside a dict or an object is written as its `repr`.
    spellings = (verdict.actual, repr(verdict.actual)[1:-1])
    same = (index for index, step in calls if step.output == verdict.actual)
    containing = (index for index, step in calls if any(text in step.output for text in spellings))
    return next(same, next(containing, None))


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
