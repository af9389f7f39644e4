"""Tracing: what the system under test did, as OpenTelemetry spans."""

from typing import TYPE_CHECKING

from merit.core.lazy_imports import lazy_names

if TYPE_CHECKING:
    from merit.core.records.tool_calls import ToolCall
    from merit.core.records.usage import Usage
    from merit.tracing.collector import InMemorySpanCollector
    from merit.tracing.controls import clear_traces, get_span_collector, init_tracing, set_trace_output_path
    from merit.tracing.steps import get_tracer, trace_step
    from merit.tracing.trace_context import TraceContext

__all__ = [
    "InMemorySpanCollector",
    "ToolCall",
    "TraceContext",
    "Usage",
    "clear_traces",
    "get_span_collector",
    "get_tracer",
    "init_tracing",
    "set_trace_output_path",
    "trace_step",
]

__getattr__ = lazy_names(
    __name__,
    {
        "merit.core.records.usage": ["Usage"],
        "merit.tracing.collector": ["InMemorySpanCollector"],
        "merit.tracing.controls": [
            "clear_traces",
            "get_span_collector",
            "init_tracing",
            "set_trace_output_path",
        ],
        "merit.tracing.steps": ["get_tracer", "trace_step"],
        "merit.core.records.tool_calls": ["ToolCall"],
        "merit.tracing.trace_context": ["TraceContext"],
    },
)
