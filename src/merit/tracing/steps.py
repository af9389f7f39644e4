"""Spans that users make themselves."""

import functools
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from opentelemetry import context, trace

from merit.tracing import active
from merit.tracing.open_spans import end, leave

_application_tracer = trace.get_tracer("merit")


def get_tracer(name: str = "merit") -> trace.Tracer:
    """An OpenTelemetry tracer whose spans join the running test's trace. It may be made before tracing is on.

    Args:
        name: The instrumentation scope of its spans, usually your module's name.

    Example: `with get_tracer("search").start_as_current_span("rank"): ...`.
    """
    return trace.get_tracer(name)


@contextmanager
def trace_step(name: str, attributes: dict[str, Any] | None = None) -> Iterator[trace.Span]:
    """A span around a block. An exception that leaves the block marks the span as failed.

    Args:
        name: The span's name.
        attributes: Its first attributes. They are kept even when content is off.

    Raises:
        TypeError: `name` is not text, or `attributes` is not a mapping.

    Example: `with trace_step("retrieve", {"top_k": 3}) as span: ...`.
    """
    if not isinstance(name, str):
        raise TypeError(f"trace_step: `name` must be text, not {name!r}")
    if not isinstance(attributes, Mapping | None):
        raise TypeError(f"trace_step: `attributes` must be a dict, not {attributes!r}")
    pipeline = active.pipeline
    span = (pipeline.tracer if pipeline else _application_tracer).start_span(name, attributes=attributes)
    if pipeline:
        pipeline.end_with_test(span, functools.partial(end, span))
    token = context.attach(trace.set_span_in_context(span))
    # A generator that is still open as Python exits is closed after this module's names are gone.
    error, python_exits = None, sys.is_finalizing
    try:
        yield span
    except BaseException as raised:
        error = raised
        raise
    finally:
        if not python_exits():
            end(span, error)
            leave(token)
