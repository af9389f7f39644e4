"""The tools that a model asked for, in one shape for every source."""

from collections.abc import Iterable, Mapping
from typing import Any

from merit.core.records.tool_calls import ToolCall, parse_arguments

# Where the vendors put the arguments of a tool that they run themselves, such as a web search.
_ARGUMENT_KEYS = ("arguments", "input", "action")


def requested_in(messages: Iterable[Any]) -> list[ToolCall]:
    """The calls in a reply, given as the instrumentors' output messages."""
    calls = []
    for message in messages:
        for part in message.parts:
            kind = getattr(part, "type", None)
            if kind == "tool_call":
                calls.append(ToolCall(part.name, parse_arguments(part.arguments), part.id))
            elif kind == "server_tool_call":
                details = part.server_tool_call
                arguments = next((details[key] for key in _ARGUMENT_KEYS if key in details), details)
                calls.append(ToolCall(part.name, parse_arguments(arguments), part.id))
    return calls


def executed_by(attributes: Mapping[str, Any]) -> ToolCall | None:
    """The call that a standard `execute_tool` span stands for."""
    if attributes.get("gen_ai.operation.name") != "execute_tool":
        return None
    arguments = parse_arguments(attributes.get("gen_ai.tool.call.arguments"))
    return ToolCall(attributes.get("gen_ai.tool.name", ""), arguments, attributes.get("gen_ai.tool.call.id"))


def merged(timed: Iterable[tuple[int, bool, ToolCall]]) -> list[ToolCall]:
    """Calls in order, from (time, executed, call). One that was requested and then executed counts once."""
    calls: list[ToolCall] = []
    waiting: list[ToolCall] = []
    for _, executed, call in sorted(timed, key=lambda entry: entry[0]):
        if not executed:
            waiting.append(call)
        elif (index := next((i for i, asked in enumerate(waiting) if _runs(call, asked)), None)) is not None:
            del waiting[index]
            continue
        calls.append(call)
    return calls


def _runs(execution: ToolCall, request: ToolCall) -> bool:
    return execution.id == request.id if execution.id and request.id else execution.name == request.name
