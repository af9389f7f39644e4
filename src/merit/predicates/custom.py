"""A user's own predicates."""

import functools
import inspect
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ParamSpec, overload

from merit.core.records.verdicts import PredicateResult, Verdict
from merit.predicates.recorded import AsyncPredicate, ResultPredicate, SyncPredicate

if TYPE_CHECKING:
    from merit.core.records.case import Case

P = ParamSpec("P")


def _verdict(name: str, answer: Any, args: Sequence[object], kwargs: Mapping[str, object]) -> Verdict:
    if not isinstance(answer, PredicateResult):
        # NumPy's bool is no subclass of Python's, but has the name.
        if type(answer).__name__ != "bool":
            raise TypeError(f"`{name}` must return a bool or a PredicateResult, not {type(answer).__name__}")
        answer = PredicateResult(bool(answer))
    texts = iter([value for value in (*args, *kwargs.values()) if isinstance(value, str)])
    return Verdict(name, answer, next(texts, None), next(texts, None))


@overload
def predicate(function: Callable[P, Awaitable[bool | PredicateResult]]) -> AsyncPredicate[P]: ...
@overload
def predicate(function: Callable[P, bool | PredicateResult]) -> SyncPredicate[P]: ...
def predicate(function: Callable[..., Any]) -> AsyncPredicate[Any] | SyncPredicate[Any]:
    """Record a function's verdicts, so that a failing assert shows them. A sync function stays sync.

    The function returns a bool or a `PredicateResult`. A call gives the bool, and `.evaluate()` the result.

    Example: `@predicate def is_short(text): return len(text) < 200`.
    """
    if not callable(function):
        raise TypeError(f"@predicate goes on a function, not on {function!r}")
    name = getattr(function, "__name__", type(function).__name__)

    @functools.wraps(function)
    def judge(*args: Any, **kwargs: Any) -> Verdict:
        return _verdict(name, function(*args, **kwargs), args, kwargs)

    @functools.wraps(function)
    async def judge_later(*args: Any, **kwargs: Any) -> Verdict:
        return _verdict(name, await function(*args, **kwargs), args, kwargs)

    is_async = any(
        map(inspect.iscoroutinefunction, (function, inspect.unwrap(function), type(function).__call__))
    )
    return AsyncPredicate(judge_later) if is_async else SyncPredicate(judge)


class Predicate:
    """The base of a predicate that has settings of its own. A call returns its `PredicateResult`.

    Example: `assert await ContainsKeyword("refund")(answer, case)`.
    """

    async def __call__(self, actual: Any, case: "Case") -> PredicateResult:
        raise NotImplementedError(f"{type(self).__name__} must define `async def __call__(actual, case)`")

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if (method := vars(cls).get("__call__")) is None:
            return

        @functools.wraps(method)
        async def judge(self: Predicate, *args: Any, **kwargs: Any) -> Verdict:
            answer = method(self, *args, **kwargs)
            answer = await answer if inspect.isawaitable(answer) else answer
            return _verdict(type(self).__name__, answer, args, kwargs)

        judge.__name__ = cls.__name__
        cls.__call__ = ResultPredicate(judge)  # type: ignore[method-assign]
