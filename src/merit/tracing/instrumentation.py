"""Puts the official instrumentors on the OpenAI and Anthropic SDKs, once the user imports those."""

import functools
import importlib
from collections.abc import Callable
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import wrapt

from merit.core.display import warn
from merit.core.running import judging
from merit.core.secrets import remember
from merit.tracing.redaction import cut
from merit.tracing.tool_calls import requested_in

if TYPE_CHECKING:
    from merit.tracing.pipeline import Pipeline

Wrapper = Callable[[Callable[..., Any], Any, tuple[Any, ...], dict[str, Any]], Any]

_INSTRUMENTORS = {"openai": "OpenAIInstrumentor", "anthropic": "AnthropicInstrumentor"}
_instrumented: set[str] = set()


def instrument(pipeline: "Pipeline") -> None:
    for sdk in _INSTRUMENTORS.keys() - _instrumented:
        wrapt.register_post_import_hook(functools.partial(_instrument, pipeline, sdk), sdk)


def _instrument(pipeline: "Pipeline", sdk: str, _module: object) -> None:
    try:
        package = importlib.import_module(f"opentelemetry.instrumentation.genai.{sdk}")
        # The class is missing while the application is itself importing the instrumentor.
        if sdk in _instrumented or not hasattr(package, _INSTRUMENTORS[sdk]):
            return
        _instrumented.add(sdk)
        _watch_invocations(pipeline)
        instrumentor = getattr(package, _INSTRUMENTORS[sdk])()
        if instrumentor.is_instrumented_by_opentelemetry:
            instrumentor.uninstrument()
        vars(package)["wrap_function_wrapper"] = _wrap_harmlessly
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
        # Left current, an open Anthropic stream would adopt later steps and hide later calls.
        if kwargs.get("provider") == "anthropic":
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


def _wrap_harmlessly(module: str, name: str, wrapper: Wrapper) -> None:
    """As `wrapt.wrap_function_wrapper`, but the caller gets the SDK's outcome even if `wrapper` breaks."""
    is_async = name.startswith("Async") and not name.endswith(".stream")

    def guard(method: Callable[..., Any], owner: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        if judging.get():
            return method(*args, **kwargs)
        if isinstance(key := getattr(getattr(owner, "_client", None), "api_key", None), str):
            remember(key)
        call = _Call(method, args, kwargs)
        if is_async:
            return call.through_async(lambda: wrapper(call.make_async, owner, args, kwargs))
        return call.through(lambda: wrapper(call.make, owner, args, kwargs))

    wrapt.wrap_function_wrapper(module, name, guard)


class _Call:
    """One call of an SDK's method, which remembers how it came out."""

    def __init__(self, method: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        self._method, self._args, self._kwargs = method, args, kwargs
        self._results: list[Any] = []
        self._error: Exception | None = None

    def make(self, *args: Any, **kwargs: Any) -> Any:
        try:
            self._results = [self._method(*args, **kwargs)]
        except Exception as error:
            self._error = error
            raise
        return self._results[0]

    async def make_async(self, *args: Any, **kwargs: Any) -> Any:
        try:
            self._results = [await self._method(*args, **kwargs)]
        except Exception as error:
            self._error = error
            raise
        return self._results[0]

    def through(self, traced: Callable[[], Any]) -> Any:
        try:
            return traced()
        except Exception as error:
            if error is self._error:
                raise
            warn_of_fault(type(error).__name__)
        return self._untraced()

    async def through_async(self, traced: Callable[[], Any]) -> Any:
        try:
            return await traced()
        except Exception as error:
            if error is self._error:
                raise
            warn_of_fault(type(error).__name__)
        return self._results[0] if self._results else await self._untraced()

    def _untraced(self) -> Any:
        if self._error:
            raise self._error
        return self._results[0] if self._results else self._method(*self._args, **self._kwargs)


@functools.cache
def warn_of_fault(kind: str) -> None:
    """Only the kind is told, since an error's text may hold content."""
    warn(f"tracing met a {kind}, so a span is missing or incomplete; the traced code was not affected")
