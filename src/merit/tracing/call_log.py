"""The model calls and tool calls of one test, or of one block of code."""

import functools
from collections.abc import Callable
from contextvars import ContextVar
from typing import Protocol

from merit.core.errors import MeritError
from merit.core.records.tool_calls import ToolCall
from merit.core.records.usage import NO_USAGE, Usage
from merit.protocols.records import Completion, ToolResult
from merit.tracing.outcomes import Outcome
from merit.tracing.tool_calls import Execution, Timeline


class LoggedCall(Protocol):
    title: str
    start_time: int
    # Set once its span has been made.
    span_id: int | None
    # Whether it only fetches a reply that an earlier call asked for.
    is_fetch: bool

    def outcome(self) -> Outcome:
        """What is known so far, if the reply is still coming."""

    def settle(self, *, abandon: bool = False) -> None:
        """End its span if nothing more is to come of it, or in any case."""


class CallLog:
    """Threads only add to it, so it needs no lock."""

    def __init__(self) -> None:
        self.calls: list[LoggedCall] = []
        self._results: list[tuple[int, ToolCall]] = []
        self._known_results: set[tuple[str | None, str, str]] = set()
        self._executions: dict[int, Execution] = {}
        self._parents: dict[int, int] = {}

    def add_results(self, time: int, results: list[tuple[ToolCall, bool]]) -> None:
        """The tool results in a request, each with whether it is new for certain."""
        for result, is_new in results:
            # Each request repeats the whole conversation, so only what is new is kept.
            key = (result.id, result.name, "" if result.id else repr(result.arguments))
            if is_new or key not in self._known_results:
                self._known_results.add(key)
                self._results.append((time, result))

    def add_span(self, span_id: int, parent_id: int, execution: Execution | None) -> None:
        self._parents[span_id] = parent_id
        if execution:
            self._executions[span_id] = execution

    @property
    def usage(self) -> Usage:
        """Raises `MeritError` if a call could not be read."""
        return _total(self._outcomes(strict=True))

    @property
    def usage_so_far(self) -> Usage:
        """A call that could not be read counts with an unknown cost."""
        return _total(self._outcomes(strict=False))

    def get_tool_calls(self) -> list[ToolCall]:
        """Raises `MeritError` if a call could not be read."""
        timeline = Timeline()
        steps: list[tuple[int, Callable[[], None]]] = [
            (time, functools.partial(timeline.answer, result)) for time, result in list(self._results)
        ]
        for call, outcome in self._outcomes(strict=True):
            steps.append((call.start_time, functools.partial(_tell, timeline, outcome.completion)))
        for execution in list(self._executions.values()):
            if not self._is_repeat(execution):
                steps.append((execution.start_time, functools.partial(timeline.execute, execution.call)))
        for _, step in sorted(steps, key=lambda timed: timed[0]):
            step()
        return timeline.calls

    def _outcomes(self, *, strict: bool) -> list[tuple[LoggedCall, Outcome]]:
        """Each reply once, though the application may fetch it again and again."""
        found: list[tuple[LoggedCall, Outcome]] = []
        places: dict[str | None, int] = {}
        for call in list(self.calls):
            outcome = call.outcome()
            if strict and outcome.unreadable:
                raise MeritError(
                    f"Merit saw {call.title} but could not read its reply: {outcome.unreadable}. "
                    "So the usage and the tool calls are not known"
                )
            reply_id = outcome.completion.id
            if call.is_fetch:
                place = places.get(reply_id)
                if place is not None and found[place][1].completion.is_queued:
                    found[place] = found[place][0], outcome
                # A fetch is free. Its tool calls count if no earlier call has had them.
                is_first = place is None and not outcome.completion.is_queued
                free = Usage(calls=1, seconds=outcome.usage.seconds)
                outcome = Outcome(free, outcome.completion if is_first else Completion())
            if outcome.completion.id:
                places[outcome.completion.id] = len(found)
            found.append((call, outcome))
        return found

    def _is_repeat(self, execution: Execution) -> bool:
        span_id = execution.span_id
        while span_id := self._parents.get(span_id, 0):
            if outer := self._executions.get(span_id):
                return execution.repeats(outer)
        return False


def _total(outcomes: list[tuple[LoggedCall, Outcome]]) -> Usage:
    return sum((outcome.usage for _, outcome in outcomes), NO_USAGE)


def _tell(timeline: Timeline, completion: Completion) -> None:
    for message in completion.messages:
        for part in message.parts:
            if isinstance(part, ToolCall):
                timeline.request(part)
            elif isinstance(part, ToolResult) and part.is_execution:
                timeline.execute(part.call)
            elif isinstance(part, ToolResult):
                timeline.answer(part.call)


# The logs of the `watch_calls` blocks that the running code is in.
open_logs: ContextVar[tuple[CallLog, ...]] = ContextVar("merit.open_logs", default=())
