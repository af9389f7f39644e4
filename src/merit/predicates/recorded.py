"""Makes a function a predicate: each call's verdict is recorded, and so is a call that is never awaited."""

import functools
import inspect
import linecache
import sys
import time
from collections.abc import Callable, Coroutine
from dataclasses import replace
from types import MethodType
from typing import Any, Generic, ParamSpec, Self

from merit.core.records.question import Message
from merit.core.records.runs import Failure
from merit.core.records.verdicts import PredicateResult, Verdict
from merit.core.runtime.running import RunningTest, current_test

P = ParamSpec("P")
Site = tuple[str, int]

# Every verdict keeps the end of its conversation, so that it can be read by itself.
_MESSAGES_KEPT = 3


def never_awaited(name: str) -> str:
    return f"`{name}` was called but never awaited, so it checked nothing; add `await`"


def _caller() -> Site:
    frame = sys._getframe(2)
    return frame.f_code.co_filename, frame.f_lineno


def _record(test: RunningTest | None, verdict: Verdict, site: Site, started: float) -> PredicateResult:
    if test:
        verdict = replace(verdict, started=started, seconds=time.time() - started)
        if verdict.conversation:
            verdict = test.parts.setdefault(_StoredMessages, _StoredMessages()).shorten(verdict)
        test.asked_at[id(verdict)] = site
        test.verdicts.append(verdict)
    return verdict.result


class _StoredMessages:
    """Keeps a test that judges every turn of a conversation from storing each earlier turn again."""

    def __init__(self) -> None:
        self._latest: tuple[Message, ...] = ()

    def shorten(self, verdict: Verdict) -> Verdict:
        earlier, self._latest = self._latest, verdict.conversation
        shared = 0
        for stored, message in zip(earlier, verdict.conversation[:-_MESSAGES_KEPT], strict=False):
            if stored != message:
                break
            shared += 1
        return replace(verdict, conversation=verdict.conversation[shared:], earlier_messages=shared)


class _Recorded:
    __name__: str

    def __init__(self, function: Callable[..., Any]) -> None:
        functools.update_wrapper(self, function)  # type: ignore[arg-type]
        # With these, `inspect` takes the object for a function of the same kind.
        for name in ("__code__", "__defaults__", "__kwdefaults__", "__annotations__"):
            setattr(self, name, getattr(function, name))
        self.__annotations__ = {**self.__annotations__, "return": bool}

    @property
    def __signature__(self) -> inspect.Signature:
        return inspect.signature(vars(self)["__wrapped__"]).replace(return_annotation=bool)

    def __reduce__(self) -> str:
        return str(vars(self)["__qualname__"])

    def __get__(self, instance: object, owner: type | None = None) -> Self:
        return self if instance is None else MethodType(self, instance)  # type: ignore[arg-type,return-value]

    def __repr__(self) -> str:
        return f"<predicate {self.__name__}>"


class SyncPredicate(_Recorded, Generic[P]):
    def __init__(self, function: Callable[P, Verdict]) -> None:
        super().__init__(function)
        self._function = function

    def __call__(self, /, *args: P.args, **kwargs: P.kwargs) -> bool:
        started = time.time()
        return _record(current_test.get(), self._function(*args, **kwargs), _caller(), started).passed

    def evaluate(self, /, *args: P.args, **kwargs: P.kwargs) -> PredicateResult:
        """The whole result, in place of the bool."""
        started = time.time()
        return _record(current_test.get(), self._function(*args, **kwargs), _caller(), started)


class AsyncPredicate(_Recorded, Generic[P]):
    """Not an `async def` itself, since that runs no code until it is awaited."""

    def __init__(self, function: Callable[P, Coroutine[Any, Any, Verdict]]) -> None:
        super().__init__(function)
        self._function = function

    def __call__(self, /, *args: P.args, **kwargs: P.kwargs) -> Coroutine[Any, Any, bool]:
        return self._begin(functools.partial(self._function, *args, **kwargs), _caller(), whole=False)

    def evaluate(self, /, *args: P.args, **kwargs: P.kwargs) -> Coroutine[Any, Any, PredicateResult]:
        """The whole result, with its evidence, in place of the bool."""
        return self._begin(functools.partial(self._function, *args, **kwargs), _caller(), whole=True)

    def _begin(
        self, ask: Callable[[], Coroutine[Any, Any, Verdict]], site: Site, whole: bool
    ) -> Coroutine[Any, Any, Any]:
        test = current_test.get()

        async def answer() -> bool | PredicateResult:
            started = time.time()
            try:
                result = _record(test, await ask(), site, started)
            finally:
                if test:
                    test.unawaited.pop(calls.pop(), None)
            return result if whole else result.passed

        call: Any = answer()
        call.__qualname__ = self.__name__
        if test:
            calls = [call]
            message = never_awaited(self.__name__)
            test.unawaited[call] = Failure("error", message, *site, linecache.getline(*site).strip())
        return call  # type: ignore[no-any-return]


class ResultPredicate(AsyncPredicate[P]):
    """Its call gives the whole result, as the `__call__` of a `Predicate` does."""

    __call__ = AsyncPredicate.evaluate  # type: ignore[assignment]
