"""Merit's tracer provider, and how it lives beside an application's."""

import functools
import logging
import os
from collections.abc import Callable
from typing import Any

from opentelemetry import trace
from opentelemetry.context import Context
from opentelemetry.sdk.resources import OTELResourceDetector, Resource
from opentelemetry.sdk.trace import ReadableSpan, Span, SpanProcessor, TracerProvider, sampling
from opentelemetry.util._once import Once

from merit.core.display import warn
from merit.core.runtime import patches

OnStart = Callable[[Span, Context | None], None]

_listened_to: list[trace.TracerProvider] = []


class FinishedSpan(ReadableSpan):
    """A span as Merit keeps it, with `parts` in place of the original's."""

    def __init__(self, span: ReadableSpan, resource: Resource, parts: dict[str, Any]) -> None:
        super().__init__(
            context=span.context,
            parent=span.parent,
            kind=span.kind,
            start_time=span.start_time,
            end_time=span.end_time,
            instrumentation_scope=span.instrumentation_scope,
            resource=resource,
            **parts,
        )

    def __repr__(self) -> str:
        return f"<span {self.name}>"


class _Resource(Resource):
    """Writing the resource is a third of what a span's `to_json` costs, and it never changes."""

    @functools.cached_property
    def _json(self) -> str:
        return super().to_json(indent=None)

    def to_json(self, indent: int | None = 4) -> str:
        return self._json


@functools.cache
def resource_named(service_name: str | None) -> Resource:
    """Without a name, the standard variables give it: `OTEL_SERVICE_NAME` or `OTEL_RESOURCE_ATTRIBUTES`."""
    name = service_name or OTELResourceDetector().detect().attributes.get("service.name") or "merit"
    return _Resource(Resource.create({"service.name": name}).attributes)


def own_provider(processor: SpanProcessor) -> TracerProvider:
    """A provider that keeps every span: an assert that no tool was called must not hold by sampling."""
    disabled = os.environ.pop("OTEL_SDK_DISABLED", None)
    provider = TracerProvider(sampling.ALWAYS_ON, resource_named(None))
    if disabled is not None:
        os.environ["OTEL_SDK_DISABLED"] = disabled
    provider.add_span_processor(processor)
    return provider


def join(
    own: TracerProvider, on_start: OnStart, on_end: Callable[[ReadableSpan], object]
) -> SpanProcessor | None:
    """Make `own` the global provider or, if the application has set one, listen to that.

    Returns the application's processors, which are to get Merit's spans in turn.
    """
    theirs = trace.get_tracer_provider()
    if isinstance(theirs, trace.ProxyTracerProvider):
        _set_until_the_run_ends(own)
        return None
    if not hasattr(theirs, "add_span_processor"):
        warn(f"spans of the application's {type(theirs).__name__} are not traced: it takes no span processor")
        return None
    if theirs not in _listened_to:
        _listened_to.append(theirs)
        theirs.add_span_processor(_Listener(own, on_start, on_end))
    processors: SpanProcessor | None = getattr(theirs, "_active_span_processor", None)
    return processors


def _set_until_the_run_ends(own: TracerProvider) -> None:
    # OpenTelemetry has no public way to take a global provider back.
    patches.replace(trace, "_TRACER_PROVIDER_SET_ONCE", Once())
    trace.set_tracer_provider(own)
    patches.on_undo(setattr, trace, "_TRACER_PROVIDER", None)
    logger = logging.getLogger(trace.__name__)
    logger.addFilter(_explain_refusal)
    patches.on_undo(logger.removeFilter, _explain_refusal)


class _Listener(SpanProcessor):
    """Passes on the application's spans, but not those that came from Merit."""

    def __init__(
        self, own: TracerProvider, on_start: OnStart, on_end: Callable[[ReadableSpan], object]
    ) -> None:
        self._own, self._on_start, self._on_end = own, on_start, on_end

    def on_start(self, span: Span, parent_context: Context | None = None) -> None:
        if span.resource is not self._own.resource:
            self._on_start(span, parent_context)

    def on_end(self, span: ReadableSpan) -> None:
        if not isinstance(span, FinishedSpan):
            self._on_end(span)


def _explain_refusal(record: logging.LogRecord) -> bool:
    if "Overriding of current TracerProvider" not in record.getMessage():
        return True
    warn(
        "the application's tracer provider gets no spans: OpenTelemetry allows one global provider, and "
        "Merit's was set first. Set yours when your module is imported or, in a script, before init_tracing()"
    )
    return False
