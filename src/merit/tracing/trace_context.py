"""A test's view of its own trace."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from opentelemetry.sdk.trace import ReadableSpan
from opentelemetry.trace import Span, format_span_id, format_trace_id

from merit.core.records.tool_calls import ToolCall
from merit.core.records.usage import NO_USAGE, Usage
from merit.tracing.state import state
from merit.tracing.sut import SUT_NAME
from merit.tracing.tool_calls import merged


@dataclass(slots=True, eq=False)
class Trace:
    """What one running test has gathered. Threads only add to these, so they need no lock."""

    root: Span
    spans: list[ReadableSpan] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    model_calls: list[tuple[ReadableSpan, Usage]] = field(default_factory=list)
    # Kept apart from the spans, so that it outlasts their redaction and is never written.
    tool_calls: list[tuple[int, bool, ToolCall]] = field(default_factory=list)
    # How to end each span that is still open, by span id.
    open: dict[int, Callable[[], None]] = field(default_factory=dict)


class TraceContext:
    """What a test's system has done so far. Lists hold finished spans, in the order in which they began.

    Example: `def merit_agent(agent, trace_context): agent("Hi"); assert trace_context.usage.calls == 1`.
    """

    def __init__(self, trace: Trace) -> None:
        self._trace = trace

    def __repr__(self) -> str:
        return f"<TraceContext {self.trace_id}>"

    @property
    def trace_id(self) -> str:
        return format_trace_id(self._trace.root.get_span_context().trace_id)

    @property
    def span_id(self) -> str:
        return format_span_id(self._trace.root.get_span_context().span_id)

    @property
    def is_enabled(self) -> bool:
        """Whether `--trace` or `init_tracing` is on. The test sees its spans either way."""
        return state.file is not None

    @property
    def usage(self) -> Usage:
        """Tokens, calls and cost, without the judge's. A replayed call counts as it did when recorded."""
        return sum((usage for _, usage in self._trace.model_calls), NO_USAGE)

    def get_child_spans(self) -> list[ReadableSpan]:
        return sorted((span for span in self._trace.spans if span.parent), key=_start)

    def get_llm_calls(self) -> list[ReadableSpan]:
        return sorted((span for span, _ in self._trace.model_calls), key=_start)

    def get_sut_spans(self, name: object = None) -> list[ReadableSpan]:
        """The calls of every system under test, or of one, given by its name or as itself."""
        wanted = name if name is None or isinstance(name, str) else _name_of(name)
        return [
            span
            for span in self.get_child_spans()
            if (found := (span.attributes or {}).get("merit.sut.name")) and wanted in (None, found)
        ]

    def get_tool_calls(self, name: str | None = None) -> list[ToolCall]:
        """The tools that the model asked for, or the requests for one tool."""
        if not isinstance(name, str | None):
            raise TypeError(f"get_tool_calls takes a tool's name as text, not {name!r}")
        return [call for call in merged(self._trace.tool_calls) if name in (None, call.name)]

    def set_attribute(self, key: str, value: Any) -> None:
        self._trace.root.set_attribute(key, value)


def _start(span: ReadableSpan) -> int:
    return span.start_time or 0


def _name_of(system: object) -> str:
    """The name of a traced function, or of the traced method of a class or an instance."""
    kind = system if isinstance(system, type) else type(system)
    members = (member for base in kind.__mro__ for member in vars(base).values())
    for candidate in (system, *getattr(system, "__dict__", {}).values(), *members):
        if isinstance(name := getattr(getattr(candidate, "__func__", candidate), SUT_NAME, None), str):
            return name
    raise TypeError(f"get_sut_spans takes a name or a system marked with @sut, not {system!r}")
