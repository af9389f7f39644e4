"""Follows each model call that capture sees, and gives it one span for all its attempts."""

import threading
import time
from collections.abc import Callable
from dataclasses import replace

from opentelemetry import trace
from opentelemetry.context import Context

from merit.capture.exchange import Ending, Exchange, Request
from merit.core.records.usage import Usage
from merit.core.runtime.running import judging
from merit.protocols import endpoints
from merit.protocols.records import Prompt
from merit.tracing import conventions
from merit.tracing.call_log import CallLog
from merit.tracing.faults import warn_of_fault
from merit.tracing.outcomes import Outcome, outcome_of
from merit.tracing.redaction import ANTHROPIC_SCOPE
from merit.tracing.state import state
from merit.tracing.tool_calls import results_in

_RETRIED_STATUSES = (307, 308, 408, 409, 429)

# Given the current span, the span that a call belongs under and the logs that it goes in.
Place = Callable[[trace.Span], tuple[trace.Span, list[CallLog]]]


class CallTracer:
    """A listener for capture. Nothing that it does may raise in the application's call."""

    def __init__(self, tracer: trace.Tracer, place: Place) -> None:
        self.tracer = tracer
        self._place = place
        # Calls whose last attempt failed and may be made again, by their parent span's id.
        self._failed: dict[int, list[ModelCall]] = {}
        # Reentrant, because garbage collection can end an exchange at any point.
        self.lock = threading.RLock()

    def wants(self, request: Request) -> bool:
        return endpoints.may_be_call(request) and not judging.get()

    def watch(self, exchange: Exchange) -> None:
        request = exchange.request
        if (recognised := endpoints.recognise(request)) is None:
            return
        request.mask_its_keys()
        parent, logs = self._place(_current_span())
        call = self._retried(parent, request)
        if call is None:
            call = ModelCall(self, parent, *recognised, exchange)
            _add_to_logs(call, logs)
        call.attempt(exchange)

    def _retried(self, parent: trace.Span, request: Request) -> "ModelCall | None":
        with self.lock:
            failed = self._failed.get(parent.get_span_context().span_id, [])
            call = next((call for call in failed if call.is_repeated_by(request)), None)
            if call:
                self.forget(call)
            return call

    def hold(self, call: "ModelCall") -> None:
        with self.lock:
            self._failed.setdefault(call.parent_id, []).append(call)

    def forget(self, call: "ModelCall") -> None:
        with self.lock:
            if call in (failed := self._failed.get(call.parent_id, [])):
                failed.remove(call)
                if not failed:
                    del self._failed[call.parent_id]

    def end_failed(self, parent_id: int | None = None) -> None:
        """No retry is to come under this span, or under any."""
        for held in list(self._failed) if parent_id is None else (parent_id,):
            for call in list(self._failed.get(held, ())):
                call.settle()


def _add_to_logs(call: "ModelCall", logs: list[CallLog]) -> None:
    for log in logs:
        log.calls.append(call)
    try:
        results = list(results_in(call.prompt.messages)) if logs else []
        for log in logs:
            log.add_results(call.start_time, results)
    except Exception as error:
        warn_of_fault(type(error).__name__)


def _current_span() -> trace.Span:
    span = trace.get_current_span()
    scope = getattr(span, "instrumentation_scope", None)
    # The Anthropic SDK makes a span of its own around the call, which is not kept.
    if scope and scope.name.startswith(ANTHROPIC_SCOPE):
        parent = getattr(span, "parent", None)
        if getattr(span, "attributes", {}).get("gen_ai.operation.name") == "chat":
            return trace.NonRecordingSpan(parent) if parent else trace.INVALID_SPAN
    return span


class ModelCall:
    """Its span is made when it ends, so that a stream that is left open is never the current span."""

    def __init__(
        self,
        tracer: CallTracer,
        parent: trace.Span,
        endpoint: endpoints.Endpoint,
        model: str,
        first: Exchange,
    ) -> None:
        self._tracer, self._parent, self._endpoint, self._model = tracer, parent, endpoint, model
        self.parent_id = parent.get_span_context().span_id
        self.title = f"a call to {model or 'a model'} ({first.request.method} {first.request.path})"
        self.span_id: int | None = None
        self.is_fetch = endpoint.name == endpoints.RETRIEVE
        self.start_time = self._attempt_time = time.time_ns()
        self.prompt = _prompt_of(endpoint, first.request)
        # The latest attempt while the span is open, and after that how the call came out.
        self._latest: Exchange | Outcome = first

    def attempt(self, exchange: Exchange) -> None:
        if exchange is not self._latest:
            self._latest, self._attempt_time = exchange, time.time_ns()
        exchange.on_end.append(lambda: self._attempt_ended(exchange))

    def is_repeated_by(self, request: Request) -> bool:
        latest = self._latest
        if isinstance(latest, Outcome) or latest.request.body != request.body:
            return False
        if latest.status in range(300, 400):
            return True
        return request.attempt != 0 and latest.request.path == request.path

    def _attempt_ended(self, exchange: Exchange) -> None:
        if exchange is not self._latest:
            return
        if _may_be_retried(exchange):
            self._tracer.hold(self)
        else:
            self.settle()

    def outcome(self) -> Outcome:
        latest = self._latest
        return latest if isinstance(latest, Outcome) else self._read(latest)

    def _read(self, exchange: Exchange) -> Outcome:
        try:
            outcome = outcome_of(exchange, self._endpoint, self._model, state.prices)
        except Exception as error:
            return Outcome(Usage(calls=1, cost=None), unreadable=f"a fault in Merit ({type(error).__name__})")
        if self._attempt_time == self.start_time or exchange.answer:
            return outcome
        earlier_attempts = (self._attempt_time - self.start_time) / 1e9
        return replace(outcome, usage=replace(outcome.usage, seconds=earlier_attempts + exchange.seconds))

    def settle(self, *, abandon: bool = False) -> None:
        exchange = self._latest
        if isinstance(exchange, Outcome):
            return
        outcome = self._read(exchange)
        if exchange.ending is Ending.OPEN and not (abandon or outcome.is_whole):
            return
        with self._tracer.lock:
            if self._latest is not exchange:
                return
            self._latest = outcome
            self._tracer.forget(self)
        try:
            self._make_span(exchange, outcome)
        except Exception as error:
            warn_of_fault(type(error).__name__)
        self.prompt = Prompt()

    def _make_span(self, exchange: Exchange, outcome: Outcome) -> None:
        if self.is_fetch:
            outcome = replace(outcome, usage=Usage(calls=1))
        attributes = conventions.request_attributes(
            self._endpoint, self._model, exchange.request, self.prompt
        )
        attributes |= conventions.reply_attributes(outcome, self._model)
        if state.keeps_content:
            attributes |= conventions.content_attributes(self.prompt, outcome)
        if exchange.answer:
            attributes["merit.replayed"] = True
        span = self._tracer.tracer.start_span(
            self._endpoint.name,
            trace.set_span_in_context(self._parent, Context()),
            trace.SpanKind.CLIENT,
            attributes,
            start_time=self.start_time,
        )
        self.span_id = span.get_span_context().span_id
        if outcome.fault:
            span.set_status(trace.StatusCode.ERROR, outcome.fault[1])
        span.end(self._attempt_time + int(exchange.seconds * 1e9))


def _prompt_of(endpoint: endpoints.Endpoint, request: Request) -> Prompt:
    """A request that cannot be read costs its span the content. The server will say what is wrong."""
    try:
        return endpoint.reader.read_request(request.json) if endpoint.reader else Prompt()
    except Exception as error:
        warn_of_fault(type(error).__name__)
        return Prompt()


def _may_be_retried(exchange: Exchange) -> bool:
    status = exchange.status
    if status is None or status < 300:
        return exchange.ending is Ending.FAILED
    return status in _RETRIED_STATUSES or status >= 500 or exchange.headers.get("x-should-retry") == "true"
