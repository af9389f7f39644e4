"""Puts the official instrumentors on the OpenAI and Anthropic SDKs, once the user imports those."""

import functools
import importlib
import warnings
from collections.abc import Callable
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import wrapt

from merit.core.display import warn
from merit.tracing.call_log import open_logs
from merit.tracing.guards import guard_streams, wrap_harmlessly
from merit.tracing.redaction import cut
from merit.tracing.tool_calls import requested_in

if TYPE_CHECKING:
    from merit.tracing.pipeline import Pipeline

_INSTRUMENTORS = {"openai": "OpenAIInstrumentor", "anthropic": "AnthropicInstrumentor"}
_instrumented: set[str] = set()


def instrument(pipeline: "Pipeline") -> None:
    for sdk in _INSTRUMENTORS.keys() - _instrumented:
        wrapt.register_post_import_hook(functools.partial(_instrument, pipeline, sdk), sdk)


def _instrument(pipeline: "Pipeline", sdk: str, _module: object) -> None:
    try:
        # What the instrumentor's imports deprecate is no matter for a suite that makes warnings errors.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            package = importlib.import_module(f"opentelemetry.instrumentation.genai.{sdk}")
        # The class is missing while the application is itself importing the instrumentor.
        if sdk in _instrumented or not hasattr(package, _INSTRUMENTORS[sdk]):
            return
        _instrumented.add(sdk)
        _watch_invocations(pipeline)
        instrumentor = getattr(package, _INSTRUMENTORS[sdk])()
        if instrumentor.is_instrumented_by_opentelemetry:
            instrumentor.uninstrument()
        vars(package)["wrap_function_wrapper"] = wrap_harmlessly
        streams = importlib.import_module("opentelemetry.util.genai.stream")
        guard_streams(streams.SyncStreamWrapper)
        guard_streams(streams.AsyncStreamWrapper)
        instrumentor.instrument(
            tracer_provider=pipeline.provider,
            completion_hook=_Completions(pipeline),
            raise_exception_on_conflict=True,
        )
    except Exception as error:
        _instrumented.add(sdk)
        warn(f"calls to {sdk} are not traced: {error}")


@functools.cache
def _watch_invocations(pipeline: "Pipeline") -> None:
    from opentelemetry.util.genai.handler import TelemetryHandler
    from opentelemetry.util.genai.stream import AbandonedStreamError

    def watch(begin: Callable[..., Any], _: object, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        invocation = begin(*args, **kwargs)
        # Left current, a stream that is still open would adopt later steps and hide later calls.
        if kwargs.get("provider", args and args[0]) in _INSTRUMENTORS:
            invocation.suspend()
        if invocation.span.is_recording():
            pipeline.end_with_test(invocation.span, lambda: invocation.fail(AbandonedStreamError()))
        return invocation

    wrapt.wrap_function_wrapper(TelemetryHandler, "inference", watch)


class _Completions:
    """Gets each call's messages from the instrumentors, just before its span ends."""

    def __init__(self, pipeline: "Pipeline") -> None:
        self._pipeline = pipeline

    def on_completion(self, *, span: Any, outputs: list[Any], **content: Any) -> None:
        from opentelemetry.util.genai.utils import gen_ai_json_dumps

        if gathered := self._pipeline.trace_of(span):
            gathered.tool_calls.extend((span.start_time, False, call) for call in requested_in(outputs))
        for log in open_logs.get():
            log.tool_calls.extend((span.start_time, False, call) for call in requested_in(outputs))
        if not self._pipeline.state.keeps_content:
            return
        for key, items in (
            ("gen_ai.output.messages", outputs),
            ("gen_ai.input.messages", content["inputs"]),
            ("gen_ai.system_instructions", content["system_instruction"]),
            ("gen_ai.tool.definitions", content.get("tool_definitions")),
        ):
            if items:
                span.set_attribute(key, cut(gen_ai_json_dumps(list(map(asdict, items)), ensure_ascii=False)))
