"""Wraps a system under test, so that each call is a `sut.NAME` span while tracing is on."""

import functools
import inspect
import sys
from collections.abc import AsyncGenerator, Awaitable, Callable, Generator
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Protocol, TypeVar, cast

from merit.tracing import active

F = TypeVar("F", bound=Callable[..., Any])

# The attribute in which a traced function bears its system's name.
SUT_NAME = "_merit_sut_name"


class Call(Protocol):
    """One call of a system. It runs in stretches: a generator has one for each item."""

    def running(self) -> AbstractContextManager[None]:
        """One stretch. An exception that leaves it ends the call."""

    def yielded(self, item: object) -> None: ...

    def returned(self, value: object) -> None: ...


class _Untraced:
    def running(self) -> AbstractContextManager[None]:
        return nullcontext()

    def yielded(self, item: object) -> None:
        pass

    def returned(self, value: object) -> None:
        pass


_UNTRACED = _Untraced()
Begin = Callable[[tuple[Any, ...], dict[str, Any]], Call]


def traced_sut(function: F, name: str) -> F:
    """A function of the same kind as `function`: sync, async, or either kind of generator."""
    first_input = 1 if _takes_receiver(function) else 0

    def begin(args: tuple[Any, ...], kwargs: dict[str, Any]) -> Call:
        return active.pipeline.begin_sut(name, args[first_input:], kwargs) if active.pipeline else _UNTRACED

    wrap: Callable[[Any, Begin], Callable[..., Any]] = _plain
    if inspect.isasyncgenfunction(function):
        wrap = _async_generator
    elif inspect.isgeneratorfunction(function):
        wrap = _generator
    elif inspect.iscoroutinefunction(function):
        wrap = _coroutine
    traced = functools.wraps(function)(wrap(function, begin))
    setattr(traced, SUT_NAME, name)
    return cast(F, traced)


def _takes_receiver(function: Callable[..., Any]) -> bool:
    try:
        return next(iter(inspect.signature(function).parameters), None) in ("self", "cls")
    except ValueError:
        return False


def _plain(function: Callable[..., Any], begin: Begin) -> Callable[..., Any]:
    def traced(*args: Any, **kwargs: Any) -> Any:
        if active.pipeline is None:
            return function(*args, **kwargs)
        call = begin(args, kwargs)
        with call.running():
            value = function(*args, **kwargs)
        # An async function under a plain decorator has not run yet.
        if inspect.iscoroutine(value):
            return _awaited(value, call)
        call.returned(value)
        return value

    return traced


async def _awaited(pending: Awaitable[Any], call: Call) -> Any:
    with call.running():
        value = await pending
    call.returned(value)
    return value


def _coroutine(function: Callable[..., Awaitable[Any]], begin: Begin) -> Callable[..., Any]:
    async def traced(*args: Any, **kwargs: Any) -> Any:
        return await _awaited(function(*args, **kwargs), begin(args, kwargs))

    return traced


def _generator(function: Callable[..., Generator[Any, Any, Any]], begin: Begin) -> Callable[..., Any]:
    python_exits = sys.is_finalizing

    def traced(*args: Any, **kwargs: Any) -> Generator[Any, Any, Any]:
        inner, call = function(*args, **kwargs), begin(args, kwargs)
        resume: Callable[[Any], Any] = inner.send
        message = None
        while True:
            try:
                with call.running():
                    item = resume(message)
            except StopIteration as stop:
                return stop.value
            call.yielded(item)
            try:
                resume, message = inner.send, (yield item)
            except BaseException as error:
                if python_exits():
                    raise
                resume, message = inner.throw, error

    return traced


def _async_generator(function: Callable[..., AsyncGenerator[Any, Any]], begin: Begin) -> Callable[..., Any]:
    async def traced(*args: Any, **kwargs: Any) -> AsyncGenerator[Any, Any]:
        inner, call = function(*args, **kwargs), begin(args, kwargs)
        resume: Callable[[Any], Awaitable[Any]] = inner.asend
        message = None
        while True:
            try:
                with call.running():
                    item = await resume(message)
            except StopAsyncIteration:
                return
            call.yielded(item)
            try:
                resume, message = inner.asend, (yield item)
            except BaseException as error:
                resume, message = inner.athrow, error

    return traced
