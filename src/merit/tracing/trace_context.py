"""A test's view of its own trace."""

from typing import Any

from opentelemetry.sdk.trace import ReadableSpan
from opentelemetry.trace import format_span_id, format_trace_id

from merit.core.records.tool_calls import ToolCall
from merit.core.records.usage import Usage
from merit.tracing.running_trace import Trace
from merit.tracing.state import state
from merit.tracing.sut import SUT_NAME


class TraceContext:
    """What a test's system has done so far. A test gets it by naming `trace_context` as a parameter.

    Lists of spans hold the finished ones, in the order in which they began.

    Example: `def merit_agent(agent, trace_context): agent("Hi"); assert trace_context.usage.calls == 1`.
    """

    def __init__(self, trace: Trace) -> None:
        self._trace = trace

    def __repr__(self) -> str:
        return f"<TraceContext {self.trace_id}>"

    @property
    def trace_id(self) -> str:
        """The id of the test's trace, as 32 hexadecimal digits."""
        return format_trace_id(self._trace.root.get_span_context().trace_id)

    @property
    def span_id(self) -> str:
        """The id of the test's root span, as 16 hexadecimal digits."""
        return format_span_id(self._trace.root.get_span_context().span_id)

    @property
    def is_enabled(self) -> bool:
        """Whether `--trace` or `init_tracing` is on. The test sees its spans either way."""
        return state.file is not None

    @property
    def usage(self) -> Usage:
        """Tokens, calls, cost and time, without the judge's. A replayed call counts as it did when recorded.

        Raises:
            MeritError: A model call was seen but could not be read.

        Example: `assert trace_context.usage.cost < 0.01`.
        """
        self._trace.log_was_read = True
        return self._trace.log.usage

    def get_child_spans(self) -> list[ReadableSpan]:
        """Every span below the test's root.

        Example: `assert "rerank" in [span.name for span in trace_context.get_child_spans()]`.
        """
        for call in list(self._trace.log.calls):
            call.settle()
        return sorted((span for span in self._trace.spans if span.parent), key=_start)

    def get_llm_calls(self) -> list[ReadableSpan]:
        """A span for each model call, whatever framework made it.

        Example: `assert trace_context.get_llm_calls()[0].attributes["llm.model"] == "gpt-4o-mini"`.
        """
        self._trace.log_was_read = True
        spans = self.get_child_spans()
        span_ids = {call.span_id for call in list(self._trace.log.calls)}
        return [span for span in spans if span.context.span_id in span_ids]

    def get_sut_spans(self, name: object = None) -> list[ReadableSpan]:
        """A span for each call of a system under test.

        Args:
            name: One system, by its name or as itself. By default, all.

        Raises:
            TypeError: `name` is neither text nor a system marked with `@sut`.

        Example: `assert len(trace_context.get_sut_spans(chatbot)) == 2`.
        """
        wanted = name if name is None or isinstance(name, str) else _name_of(name)
        return [
            span
            for span in self.get_child_spans()
            if (found := (span.attributes or {}).get("merit.sut.name")) and wanted in (None, found)
        ]

    def get_tool_calls(self, name: str | None = None) -> list[ToolCall]:
        """The tools that the model asked for, in order, each with its result if it got one.

        Args:
            name: One tool's name. By default, all.

        Raises:
            MeritError: A model call was seen but could not be read.
            TypeError: `name` is not text.

        Example: `assert trace_context.get_tool_calls("refund") == []`.
        """
        if not isinstance(name, str | None):
            raise TypeError(f"get_tool_calls takes a tool's name as text, not {name!r}")
        calls = self._trace.log.get_tool_calls()
        self._trace.log_was_read |= not calls
        return [call for call in calls if name in (None, call.name)]

    def set_attribute(self, key: str, value: Any) -> None:
        """Set an attribute of the test's root span. It is kept even when content is off.

        Example: `trace_context.set_attribute("prompt.version", "v3")`.
        """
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
