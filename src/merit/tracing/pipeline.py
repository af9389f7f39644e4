"""Gives each test a trace, and takes every finished span through redaction to where it is kept."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from opentelemetry import context, trace
from opentelemetry.sdk.trace import ReadableSpan, Span, SpanProcessor

from merit.capture.blind_spots import ChildProcess
from merit.core.runtime import patches
from merit.core.runtime.running import RunningTest, current_test, judging
from merit.core.version import VERSION
from merit.tracing import open_spans, providers
from merit.tracing.call_log import open_logs
from merit.tracing.call_spans import CallSpans
from merit.tracing.collector import InMemorySpanCollector
from merit.tracing.faults import warn_of_fault
from merit.tracing.model_calls import track_calls, tracker
from merit.tracing.otlp import exporter_from_environment
from merit.tracing.redaction import ANTHROPIC_SCOPE, redacted
from merit.tracing.running_trace import Trace
from merit.tracing.state import state
from merit.tracing.tool_calls import Execution, executed_call


class Pipeline(SpanProcessor):
    def __init__(self) -> None:
        self.collector = InMemorySpanCollector()
        self.provider = providers.own_provider(self)
        self.tracer = self.provider.get_tracer("merit", VERSION)
        self._traces: dict[int, Trace] = {}
        self._judges_spans: set[int] = set()
        self._turn_off()

    def turn_on(self) -> None:
        self._is_on = True
        patches.on_undo(self._turn_off)
        spans = CallSpans(self.tracer, self._trace_for, lambda: self._application is not None)
        patches.replace(tracker, "spans", spans)
        track_calls()

    def _turn_off(self) -> None:
        """OpenTelemetry cannot remove a processor from a provider, so after a run this one does nothing."""
        self._is_on = self._joined = False
        self._application: SpanProcessor | None = None
        self._otlp: SpanProcessor | None = None
        self.collector.clear_all()

    def connect(self, *, collecting: bool) -> None:
        """Hook up whatever is not yet. An application may set its own provider until collection ends."""
        if state.file and not self._otlp:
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
            for call in list(gathered.log.calls):
                call.settle(abandon=True)
            while gathered.open:
                gathered.open.popitem()[1]()
            if failure := next((item for item in test.failures if item.kind != "measured"), None):
                root.set_attribute("error.type", failure.kind)
                root.set_status(trace.StatusCode.ERROR, failure.message)
            open_spans.end(root, error)
            open_spans.leave(token)
            del self._traces[trace_id]
            self.collector._release(trace_id)
            _report(test, gathered)

    @contextmanager
    def no_parent(self) -> Iterator[None]:
        token = context.attach(context.Context())
        try:
            yield
        finally:
            open_spans.leave(token)

    def end_with_test(self, span: trace.Span, end: Callable[[], None]) -> None:
        """Call `end` if `span` is still open when its test ends."""
        ids = span.get_span_context()
        if gathered := self._traces.get(ids.trace_id):
            gathered.open[ids.span_id] = end

    def begin_sut(self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> open_spans.SutCall:
        keep_content = state.keeps_content
        attributes = open_spans.inputs(name, args, kwargs, keep_content)
        span = self.tracer.start_span(f"sut.{name}", attributes=attributes)
        call = open_spans.SutCall(span, keep_content)
        self.end_with_test(span, call.end)
        return call

    def _trace_for(self, trace_id: int) -> Trace | None:
        """A span's test. An application may begin a trace of its own, which is still the running test's."""
        if gathered := self._traces.get(trace_id):
            return gathered
        test = current_test.get()
        return test.parts.get(Trace) if test and not test.finished else None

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
            return self._take(span, own) if self._is_on else None
        except Exception as error:
            warn_of_fault(type(error).__name__)
            return None

    def _take(self, span: ReadableSpan, own: bool) -> ReadableSpan | None:
        ids, attributes = span.context, span.attributes or {}
        scope = span.instrumentation_scope.name if span.instrumentation_scope else ""
        if gathered := self._traces.get(ids.trace_id):
            gathered.open.pop(ids.span_id, None)
        if ids.span_id in self._judges_spans:
            self._judges_spans.remove(ids.span_id)
            return None
        # The Anthropic SDK makes a span of its own for a call that capture also sees.
        if scope.startswith(ANTHROPIC_SCOPE) and attributes.get("gen_ai.operation.name") == "chat":
            return None
        tracker.end_failed(ids.span_id)
        self._log(span)

        resource = providers.resource_named(state.service_name) if own else span.resource
        finished = providers.FinishedSpan(span, resource, redacted(span, keep_content=state.keeps_content))
        if gathered:
            gathered.spans.append(finished)
        if file := state.file:
            line = finished.to_json(indent=None)
            file.write(line)
            if gathered:
                gathered.lines.append(line)
            self.collector._add(ids.trace_id, finished)
            if self._otlp:
                self._otlp.on_end(finished)
        return finished

    def _log(self, span: ReadableSpan) -> None:
        """Tell the logs of a span, before redaction takes a tool's arguments from it."""
        ids, attributes = span.context, span.attributes or {}
        execution = error = None
        if not span.status.is_ok:
            error = span.status.description or str(attributes.get("error.type", "failed"))
        if call := executed_call(attributes, error):
            execution = Execution(call, ids.span_id, span.start_time or 0, "mcp.method.name" in attributes)
        gathered = self._trace_for(ids.trace_id)
        for log in (gathered.log, *open_logs.get()) if gathered else open_logs.get():
            log.add_span(ids.span_id, span.parent.span_id if span.parent else 0, execution)

    def force_flush(self, timeout_millis: int = 30_000) -> bool:
        tracker.end_failed()
        return self._otlp.force_flush(timeout_millis) if self._otlp else True

    def shutdown(self) -> None:
        self.force_flush()


def _report(test: RunningTest, gathered: Trace) -> None:
    """Give the test its usage and spans, and note what the summary must say of it."""
    usage = gathered.log.usage_so_far
    test.usage = state.as_spent(usage)
    test.spans = tuple(gathered.lines)
    if state.run and gathered.log_was_read:
        if not usage.calls:
            state.run.saw_no_call.append(test.spec.id)
        if ChildProcess in test.parts:
            state.run.started_a_child.append(test.spec.id)
