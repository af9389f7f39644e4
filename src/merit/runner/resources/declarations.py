"""What tests can ask for by name: resources, systems under test and metrics."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from types import FunctionType
from typing import Any, Literal, TypeVar, overload

from merit.runner.outcomes.check_lines import has_check
from merit.tracing.hooks import traced_sut

F = TypeVar("F", bound=Callable[..., Any])
Hook = Callable[[Any], Any]


class Scope(StrEnum):
    """How long a resource lives: for one test, for one file, or for the run."""

    CASE = "case"
    SUITE = "suite"
    SESSION = "session"


@dataclass(frozen=True, slots=True, eq=False)
class Resource:
    """A declaration. A "function" is injected as it is, and the others are called to build the value.

    The `build` of a "value", such as a variant's, is Merit's own: it needs no thread and no teardown.
    """

    name: str
    build: Callable[..., Any]
    scope: Scope
    kind: Literal["resource", "metric", "class", "function", "value"] = "resource"
    on_resolve: Hook | None = None
    on_injection: Hook | None = None
    on_teardown: Hook | None = None


def resource_of(value: object) -> Resource | None:
    """What `value` declares. It touches no attribute of other objects, which may be lazy proxies."""
    if issubclass(type(value), FunctionType | type):
        return vars(value).get("__merit_resource__")
    return None


def has_gate(resource: Resource) -> bool:
    """Whether a metric's function checks anything after its `yield`."""
    return has_check(resource.build, after_yield=True)


def _declare(target: F, declared: Resource) -> F:
    target.__merit_resource__ = declared  # type: ignore[attr-defined]
    return target


def _scope(scope: object, decorator: str) -> Scope:
    if scope not in tuple(Scope):
        raise ValueError(f'{decorator}: `scope` must be "case", "suite" or "session", not {scope!r}')
    return Scope(str(scope))


def _function(target: object, decorator: str) -> FunctionType:
    if not isinstance(target, FunctionType):
        raise TypeError(f"{decorator} goes on a function and takes keywords only, but was given {target!r}")
    return target


@overload
def resource(function: F, /) -> F: ...
@overload
def resource(
    *,
    scope: Scope | str = ...,
    on_resolve: Hook | None = ...,
    on_injection: Hook | None = ...,
    on_teardown: Hook | None = ...,
) -> Callable[[F], F]: ...
def resource(
    function: F | None = None,
    /,
    *,
    scope: Scope | str = Scope.CASE,
    on_resolve: Hook | None = None,
    on_injection: Hook | None = None,
    on_teardown: Hook | None = None,
) -> F | Callable[[F], F]:
    """Give what a function returns or yields to each test that names it. Code after `yield` is teardown.

    Args:
        scope: How often it is built: for each test ("case"), each file ("suite") or once ("session").
        on_resolve: Gets the value once it is built. What it returns replaces the value, unless it is None.
        on_injection: The same, each time that a test or another resource receives the value.
        on_teardown: Gets the value after the teardown.

    Raises:
        TypeError: The target is not a function.
        ValueError: There is no such scope.

    Example: `@resource(scope="session") def index(): return build_index()`.
    """
    lifetime = _scope(scope, "@resource")

    def decorate(target: F) -> F:
        name = _function(target, "@resource").__name__
        hooks = (on_resolve, on_injection, on_teardown)
        return _declare(target, Resource(name, target, lifetime, "resource", *hooks))

    return decorate if function is None else decorate(function)


@overload
def metric(function: F, /) -> F: ...
@overload
def metric(*, scope: Scope | str = ...) -> Callable[[F], F]: ...
def metric(function: F | None = None, /, *, scope: Scope | str = Scope.SESSION) -> F | Callable[[F], F]:
    """A resource that yields a `Metric`. Asserts after the `yield` are gates, and decide the exit code.

    Args:
        scope: Whose records it gathers: one test's ("case"), one file's ("suite") or the run's ("session").

    Raises:
        TypeError: The target is not a function with a `yield`.
        ValueError: There is no such scope.

    Example: `@metric def accuracy(): rate = Metric(); yield rate; assert rate.mean >= 0.9`.
    """
    lifetime = _scope(scope, "@metric")

    def decorate(target: F) -> F:
        name = _function(target, "@metric").__name__
        inner = inspect.unwrap(target)
        if not (inspect.isgeneratorfunction(inner) or inspect.isasyncgenfunction(inner)):
            raise TypeError(f"@metric `{name}` must `yield` its Metric, not return it")
        return _declare(target, Resource(name, target, lifetime, "metric"))

    return decorate if function is None else decorate(function)


@overload
def sut(target: F, /, *, name: str | None = ..., method: str = ..., scope: Scope | str = ...) -> F: ...
@overload
def sut(*, name: str | None = ..., method: str = ..., scope: Scope | str = ...) -> Callable[[F], F]: ...
def sut(
    target: F | None = None,
    /,
    *,
    name: str | None = None,
    method: str = "__call__",
    scope: Scope | str = Scope.SESSION,
) -> F | Callable[[F], F]:
    """Mark the system under test, so that tests can name it and each call is a `sut.NAME` span.

    A function is injected as it is. A class is built, and its constructor can name resources.

    Args:
        name: The parameter by which tests ask for it. The default is its own name, in snake case.
        method: The method of a class that is traced.
        scope: How often a class is built: for each test ("case"), each file ("suite") or once ("session").

    Raises:
        TypeError: The target is no function or class, or the class has no such method.
        ValueError: There is no such scope.

    Example: `@sut(method="answer", scope="case") class SupportBot: ...` is injected as `support_bot`.
    """
    lifetime = _scope(scope, "@sut")

    def decorate(system: F) -> F:
        if not callable(system):
            raise TypeError(f"@sut goes on a function or class and takes keywords only, not {system!r}")
        own_name = getattr(system, "__name__", None) or _snake_case(type(system).__name__)
        if isinstance(system, type):
            title = name or _snake_case(own_name)
            _trace_method(system, method, title)
            return _declare(system, Resource(title, system, lifetime, "class"))
        traced = _traced(system, name or own_name)
        return _declare(traced, Resource(name or own_name, traced, Scope.SESSION, "function"))

    return decorate if target is None else decorate(target)


def _traced(function: F, name: str) -> F:
    traced = traced_sut(function, name)
    traced.__merit_sut__ = name  # type: ignore[attr-defined]
    return traced


def _trace_method(system: Any, method: str, name: str) -> None:
    found: Any = next((vars(base)[method] for base in system.__mro__ if method in vars(base)), None)
    if found is None:
        raise TypeError(f'@sut: {system.__name__} has no `{method}`; name its entry with @sut(method="...")')
    is_wrapped = isinstance(found, staticmethod | classmethod)
    function = found.__func__ if is_wrapped else found
    # A method inherited from another system would otherwise give two spans for one call.
    traced = _traced(function.__wrapped__ if hasattr(function, "__merit_sut__") else function, name)
    setattr(system, method, type(found)(traced) if is_wrapped else traced)
    system.__merit_sut__, system.__merit_method__ = name, method


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()
