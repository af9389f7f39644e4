"""Keeps a fault in an instrumentor from changing what the user's call returns or raises."""

import functools
import sys
from collections.abc import Callable, Iterator
from typing import Any

import wrapt

from merit.core.display import warn
from merit.core.runtime.running import judging
from merit.core.secrets.masking import remember
from merit.tracing.call_log import is_untraced

Wrapper = Callable[[Callable[..., Any], Any, tuple[Any, ...], dict[str, Any]], Any]


def wrap_harmlessly(module: str, name: str, wrapper: Wrapper) -> None:
    """As `wrapt.wrap_function_wrapper`, but the caller gets the SDK's outcome even if `wrapper` breaks."""
    is_async = name.startswith("Async") and not name.endswith(".stream")

    def guard(method: Callable[..., Any], owner: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        if judging.get() or is_untraced.get():
            return method(*args, **kwargs)
        if isinstance(key := getattr(getattr(owner, "_client", None), "api_key", None), str):
            remember(key)
        # The instrumentor would use up an iterator, and leave the SDK nothing to send.
        kwargs = {key: list(value) if isinstance(value, Iterator) else value for key, value in kwargs.items()}
        call = _Call(method, args, kwargs)
        if is_async:
            return call.through_async(lambda: wrapper(call.make_async, owner, args, kwargs))
        return call.through(lambda: wrapper(call.make, owner, args, kwargs))

    wrapt.wrap_function_wrapper(module, name, guard)


def guard_streams(kind: type[object]) -> None:
    """Keep a chunk that the instrumentor cannot read from raising in the caller's loop."""
    for subclass in kind.__subclasses__():
        guard_streams(subclass)
        for name in ("_process_chunk", "_on_stream_end", "_on_stream_error"):
            if not hasattr(hook := getattr(subclass, name), "guarded"):
                setattr(subclass, name, _guarded(hook))


def _guarded(hook: Callable[..., None]) -> Callable[..., None]:
    def guarded(*args: Any) -> None:
        try:
            hook(*args)
        except Exception as error:
            warn_of_fault(type(error).__name__)

    vars(guarded)["guarded"] = True
    return guarded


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
    # A stream that is collected as Python exits finds the modules gone, and that is no news.
    if not sys.is_finalizing():
        warn(
            f"a fault in tracing ({kind}) left a span missing or incomplete; the traced code was not affected"
        )
