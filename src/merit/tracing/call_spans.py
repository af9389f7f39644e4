"""Gives a model call its span, under the span that was current when the call began."""

from collections.abc import Callable

from opentelemetry import trace
from opentelemetry.context import Context

from merit.capture.exchange import Exchange
from merit.tracing import conventions
from merit.tracing.model_calls import ModelCall, Place
from merit.tracing.outcomes import Outcome
from merit.tracing.redaction import ANTHROPIC_SCOPE
from merit.tracing.running_trace import Trace
from merit.tracing.state import state


class CallSpans:
    """`trace_for` finds a running test's trace by id. `is_shared` tells if the application gets spans too."""

    def __init__(
        self, tracer: trace.Tracer, trace_for: Callable[[int], Trace | None], is_shared: Callable[[], bool]
    ) -> None:
        self._tracer, self._trace_for, self._is_shared = tracer, trace_for, is_shared

    def place(self) -> Place:
        parent = _current_span()
        trace_id = parent.get_span_context().trace_id
        gathered = self._trace_for(trace_id)
        if gathered and gathered.root.get_span_context().trace_id != trace_id:
            parent = gathered.root
        is_live = bool(state.file) or self._is_shared() or gathered is None
        return Place(parent.get_span_context().span_id, parent, gathered.log if gathered else None, is_live)

    def make(self, call: ModelCall, exchange: Exchange, outcome: Outcome) -> None:
        attributes = conventions.request_attributes(call.endpoint, call.model, exchange.request, call.prompt)
        attributes |= conventions.reply_attributes(outcome, call.model)
        if state.keeps_content:
            attributes |= conventions.content_attributes(call.prompt, outcome)
        if exchange.answer:
            attributes["merit.replayed"] = True
        under = trace.set_span_in_context(call.place.parent, Context())
        span = self._tracer.start_span(
            call.endpoint.name, under, trace.SpanKind.CLIENT, attributes, start_time=call.start_time
        )
        call.span_id = span.get_span_context().span_id
        if outcome.fault:
            span.set_status(trace.StatusCode.ERROR, outcome.fault[1])
        span.end(call.attempt_time + int(exchange.seconds * 1e9))


def _current_span() -> trace.Span:
    span = trace.get_current_span()
    scope = getattr(span, "instrumentation_scope", None)
    # The Anthropic SDK makes a span of its own around the call, which is not kept.
    if scope and scope.name.startswith(ANTHROPIC_SCOPE):
        parent = getattr(span, "parent", None)
        if getattr(span, "attributes", {}).get("gen_ai.operation.name") == "chat":
            return trace.NonRecordingSpan(parent) if parent else trace.INVALID_SPAN
    return span
