"""The model calls and tool calls of one block of code."""

from contextvars import ContextVar

from merit.core.records.tool_calls import ToolCall
from merit.core.records.usage import NO_USAGE
from merit.tracing.tool_calls import merged


class CallLog:
    def __init__(self) -> None:
        self.usage = NO_USAGE
        self.tool_calls: list[tuple[int, bool, ToolCall]] = []

    def get_tool_calls(self) -> list[ToolCall]:
        return merged(self.tool_calls)


open_logs: ContextVar[tuple[CallLog, ...]] = ContextVar("merit.open_logs", default=())
is_untraced: ContextVar[bool] = ContextVar("merit.is_untraced", default=False)
