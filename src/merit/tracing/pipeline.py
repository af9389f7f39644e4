"""Gives each test a trace, and takes every finished span through redaction to where it is kept."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from opentelemetry import context, trace
from opentelemetry.sdk.trace import ReadableSpan, Span, SpanProcessor

from merit.core.records.usage import NO_USAGE
from merit.core.runtime.running import RunningTest, judging
from merit.core.runtime.threads import follow_context_everywhere
from merit.core.version import VERSION
from merit.tracing import instrumentation, model_calls, open_spans, providers, tool_calls
from merit.tracing.call_log import open_logs
from merit.tracing.collector import InMemorySpanCollector
from merit.tracing.guards import warn_of_fault
from merit.tracing.otlp import exporter_from_environment
from merit.tracing.redaction import ANTHROPIC_SCOPE, redacted
from merit.tracing.state import State
from merit.tracing.trace_context import Trace, TraceContext


class Pipeline(SpanProcessor):
    def __init__(self, state: State) -> None:
        self.state = state
        self.collector = InMemorySpanCollector()
        self.provider = providers.own_provider(self)
        self.tracer = self.provider.get_tracer("merit", VERSION)
        self._traces: dict[int, Trace] = {}
        self._judges_spans: set[int] = set()
        self._application: SpanProcessor | None = None
        self._joined = False
        self._otlp: SpanProcessor | None = None
        follow_context_everywhere()

    def connect(self, *, collecting: bool) -> None:
        """Hook up whatever is not yet. An application may set its own provider until collection ends."""
        instrumentation.instrument(self)
        if self.state.file and not self._otlp:
            self._otlp = exporter_from_environment()
        if not (collecting or self._joined):
            self._joined = True
            self._application = providers.join(self.provider, self.on_start, self.take)

    @contextmanager
    def trace_test(self, test: RunningTest) -> Iterator[None]:
        spec = test.spec
        attributes = {"merit.test.id": spec.id, "merit.test.tags": (*spec.tags, *spec.case_tags)}
        attributes |= {"merit.case.id": spec.case_id} if spec.case_id else {}
        root = self.tracer.start_span(spec.name, context.Context(), attributes=attributes)
        trace_id = root.get_span_context().trace_id
        gathered = self._traces[trace_id] = test.parts[Trace] = Trace(root)
        self.collector._hold(trace_id)
        token = context.attach(trace.set_span_in_context(root, context.Context()))
        error = None
        try:
            yield
        except BaseException as raised:
            error = raised
            raise
        finally:
            while gathered.open:
                gathered.open.popitem()[1]()
            if failure := next((item for item in test.failures if item.kind != "measured"), None):
                root.set_attribute("error.type", failure.kind)
                root.set_status(trace.StatusCode.ERROR, failure.message)
            open_spans.end(root, error)
            open_spans.leave(token)
            del self._traces[trace_id]
            self.collector._release(trace_id)
            usage = TraceContext(gathered).usage
            test.usage = replace(usage, cost=0.0) if self.state.replaying else usage
            test.spans = tuple(gathered.lines)

    @contextmanager
    def no_parent(self) -> Iterator[None]:
        token = context.attach(context.Context())
        try:
            yield
        finally:
            open_spans.leave(token)

    def context_of(self, test: RunningTest) -> TraceContext | None:
        return TraceContext(test.parts[Trace]) if Trace in test.parts else None

    def trace_of(self, span: trace.Span) -> Trace | None:
        """The running test's trace that `span` is part of."""
        return self._traces.get(span.get_span_context().trace_id)

    def end_with_test(self, span: trace.Span, end: Callable[[], None]) -> None:
        """Call `end` if `span` is still open when its test ends."""
        if gathered := self.trace_of(span):
            gathered.open[span.get_span_context().span_id] = end

    def begin_sut(self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> open_spans.SutCall:
        keep_content = self.state.keeps_content
        attributes = open_spans.inputs(name, args, kwargs, keep_content)
        span = self.tracer.start_span(f"sut.{name}", attributes=attributes)
        call = open_spans.SutCall(span, keep_content)
        self.end_with_test(span, call.end)
        return call

    def on_start(self, span: Span, parent_context: context.Context | None = None) -> None:
        if judging.get():
            self._judges_spans.add(span.context.span_id)
        elif self._application and span.resource is self.provider.resource:
            self._application.on_start(span, parent_context)

    def on_end(self, span: ReadableSpan) -> None:
        if (finished := self.take(span, own=True)) and self._application:
            self._application.on_end(finished)

    def take(self, span: ReadableSpan, own: bool = False) -> ReadableSpan | None:
        """Keep a span that has ended, and return it as kept. A fault here must not reach the traced code."""
        try:
            return self._take(span, own)
        except Exception as error:
            warn_of_fault(type(error).__name__)
            return None

    def _take(self, span: ReadableSpan, own: bool) -> ReadableSpan | None:
        state, ids, attributes = self.state, span.context, span.attributes or {}
        scope = span.instrumentation_scope.name if span.instrumentation_scope else ""
        if gathered := self._traces.get(ids.trace_id):
            gathered.open.pop(ids.span_id, None)
        if ids.span_id in self._judges_spans:
            self._judges_spans.remove(ids.span_id)
            return None
        # The Anthropic SDK makes a span of its own for a call that the instrumentor also traces.
        if scope.startswith(ANTHROPIC_SCOPE) and attributes.get("gen_ai.operation.name") == "chat":
            return None

        parts, usage = redacted(span, keep_content=state.keeps_content), None
        if name := model_calls.sdk_call(scope, attributes):
            usage = model_calls.usage_of(attributes, state.prices)
            added = {"llm.model": model_calls.model_of(parts["attributes"]), "merit.cost": usage.cost}
            added["merit.replayed"] = state.replaying or None
            parts["attributes"] |= {key: value for key, value in added.items() if value is not None}
            parts["name"] = name
        resource = providers.resource_named(state.service_name) if own else span.resource
        finished = providers.FinishedSpan(span, resource, parts)

        for log in open_logs.get() if usage else ():
            log.usage += usage or NO_USAGE
        if gathered:
            gathered.spans.append(finished)
            if usage:
                gathered.model_calls.append((finished, usage))
            if executed := tool_calls.executed_by(attributes):
                gathered.tool_calls.append((span.start_time or 0, True, executed))
        if file := state.file:
            line = finished.to_json(indent=None)
            file.write(line)
            if gathered:
                gathered.lines.append(line)
            self.collector._add(ids.trace_id, finished)
            if self._otlp:
                self._otlp.on_end(finished)
        return finished

    def force_flush(self, timeout_millis: int = 30_000) -> bool:
        return self._otlp.force_flush(timeout_millis) if self._otlp else True

    def shutdown(self) -> None:
        self.force_flush()
