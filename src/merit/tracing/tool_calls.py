"""Joins what is known of each tool call: the model's request, the tool's span, and the result sent back."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from merit.core.records.tool_calls import ToolCall, parse_arguments
from merit.protocols.records import Message, ToolResult


def results_in(messages: list[Message]) -> Iterator[tuple[ToolCall, bool]]:
    """Each tool result in a request, with the name and arguments of the call that it answers there.

    With it comes whether it is new for certain, since the model has said nothing after it.
    """
    last_said = max((n for n, message in enumerate(messages) if message.role == "assistant"), default=-1)
    asked: list[ToolCall] = []
    for number, message in enumerate(messages):
        for part in message.parts:
            if isinstance(part, ToolCall):
                asked.append(part)
            elif isinstance(part, ToolResult):
                result = part.call
                place = next((n for n, call in enumerate(asked) if _answers(result, call)), None)
                if place is not None:
                    call = asked.pop(place)
                    result = replace(call, id=call.id or result.id, result=result.result, error=result.error)
                yield result, number > last_said


def _answers(result: ToolCall, call: ToolCall) -> bool:
    if result.id and call.id:
        return result.id == call.id
    return result.name in ("", call.name)


@dataclass(frozen=True, slots=True)
class Execution:
    """What a standard `execute_tool` span says."""

    call: ToolCall
    span_id: int
    start_time: int
    is_over_mcp: bool

    def repeats(self, outer: "Execution") -> bool:
        """Whether it is the same call as `outer`, seen by a second instrumentation further in."""
        # A framework may put a prefix before the names of an MCP server's tools.
        return outer.call.name == self.call.name or (
            self.is_over_mcp and outer.call.name.endswith(self.call.name)
        )


def executed_call(attributes: Mapping[str, Any], error: str | None) -> ToolCall | None:
    """The call that a span with these attributes stands for, if it is an `execute_tool` span."""
    if attributes.get("gen_ai.operation.name") != "execute_tool":
        return None
    return ToolCall(
        attributes.get("gen_ai.tool.name", ""),
        parse_arguments(attributes.get("gen_ai.tool.call.arguments")),
        attributes.get("gen_ai.tool.call.id"),
        None if error else attributes.get("gen_ai.tool.call.result"),
        error,
    )


class Timeline:
    """Tell it of requests, executions and results in the order in which they happened, and read `calls`."""

    def __init__(self) -> None:
        self.calls: list[ToolCall] = []
        self._unexecuted, self._unanswered = _Waiting(self.calls), _Waiting(self.calls)
        self._executed: set[tuple[str, str]] = set()

    def request(self, call: ToolCall) -> None:
        self.calls.append(call)
        self._unexecuted.add(len(self.calls) - 1)
        self._unanswered.add(len(self.calls) - 1)

    def execute(self, execution: ToolCall) -> None:
        place = self._unexecuted.take(execution)
        if place is not None:
            call = self.calls[place]
            self.calls[place] = replace(call, result=execution.result, error=execution.error)
        elif (execution.name, execution.id) not in self._executed:
            self.calls.append(execution)
            self._unanswered.add(len(self.calls) - 1)
        if execution.id:
            self._executed.add((execution.name, execution.id))

    def answer(self, result: ToolCall) -> None:
        place = self._unanswered.take(result)
        if place is None:
            return
        self._unexecuted.discard(place)
        # OpenAI's protocol cannot say that a tool failed, so a span that does say so stands.
        if self.calls[place].error is None:
            self.calls[place] = replace(self.calls[place], result=result.result, error=result.error)


class _Waiting:
    """The places of some calls, to be found by id or by name."""

    def __init__(self, calls: list[ToolCall]) -> None:
        self._calls = calls
        self._by_id: dict[str | None, dict[int, None]] = defaultdict(dict)
        self._by_name: dict[str, dict[int, None]] = defaultdict(dict)

    def add(self, place: int) -> None:
        self._by_id[self._calls[place].id][place] = self._by_name[self._calls[place].name][place] = None

    def discard(self, place: int) -> None:
        self._by_id[self._calls[place].id].pop(place, None)
        self._by_name[self._calls[place].name].pop(place, None)

    def take(self, other: ToolCall) -> int | None:
        """The call that `other` is about. Servers repeat ids or give none, and frameworks make their own."""
        same_id = list(self._by_id[other.id]) if other.id else []
        places = same_id or self._by_name[other.name]
        equal = (place for place in places if self._calls[place] == other)
        loose = (place for place in places if same_id or not (other.id and self._calls[place].id))
        place = _first(equal, loose)
        if place is not None:
            self.discard(place)
        return place


def _first(*choices: Iterable[int]) -> int | None:
    return next((place for places in choices for place in places), None)
