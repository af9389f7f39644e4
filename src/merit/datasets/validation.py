"""Checks cases against the signature of the system that they are meant for."""

import inspect
import typing
from collections.abc import Callable, Iterable, Iterator, Mapping
from types import GenericAlias
from typing import Any

from pydantic import ConfigDict, PydanticUserError, TypeAdapter, ValidationError

from merit.core.display import one_line
from merit.core.errors import suggest
from merit.core.records.case import Case, checked_cases
from merit.datasets.rows import listed

_MOST_SHOWN = 10


def validate_cases_for_sut(
    cases: Iterable[Case[Any]], sut: object, raise_on_invalid: bool = True
) -> list[Case[Any]]:
    """The cases with which `sut(**case.sut_input_values)` is a valid call. The system is not called.

    Names are checked against its parameters, and values against their annotations, with no conversion.

    Args:
        cases: The cases to check.
        sut: A function, a method, or a `@sut` class or its instance.
        raise_on_invalid: With False, an invalid case is left out of the result.

    Raises:
        TypeError: `sut` cannot be called, or an item is no `Case`.
        ValueError: There are no cases, or some are invalid. The message lists the first ten.

    Example: `@iter_cases(validate_cases_for_sut(load_cases("questions.csv"), answer))`.
    """
    signature = _Signature(sut)
    valid, complaints = [], []
    for case in checked_cases([cases], "validate_cases_for_sut"):
        if problems := list(signature.problems(case.sut_input_values)):
            complaints.append(f"\n  case {listed([case.id])}: {'; '.join(problems)}")
        else:
            valid.append(case)
    if complaints and raise_on_invalid:
        more = f"\n  and {len(complaints) - _MOST_SHOWN:,} more" if complaints[_MOST_SHOWN:] else ""
        raise ValueError(
            f"{len(complaints):,} of {len(complaints) + len(valid):,} cases do not fit {signature.title}:"
            f"{''.join(complaints[:_MOST_SHOWN])}{more}"
        )
    return valid


class _Signature:
    def __init__(self, sut: object) -> None:
        function, unbound = _entry(sut)
        parameters = list(inspect.signature(function).parameters.values())[unbound:]
        name = getattr(function, "__qualname__", type(sut).__name__).rpartition("<locals>.")[2]
        self.title = f"`{name}({', '.join(parameter.name for parameter in parameters)})`"
        self._required = [
            parameter.name
            for parameter in parameters
            if parameter.default is parameter.empty
            and parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
        ]
        self._named: dict[str, TypeAdapter[Any]] = {}
        self._rest: TypeAdapter[Any] | None = None
        for parameter in parameters:
            if parameter.kind is parameter.VAR_KEYWORD:
                self._rest = _checker(parameter, function)
            elif parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
                self._named[parameter.name] = _checker(parameter, function)

    def problems(self, inputs: Mapping[str, object]) -> Iterator[str]:
        yield from (f"`{name}` is missing" for name in self._required if name not in inputs)
        for name, value in inputs.items():
            checker = self._named.get(name, self._rest)
            if checker is None:
                yield f"{listed([name])} is not a keyword parameter{suggest(name, self._named)}"
                continue
            try:
                checker.validate_python((value,), strict=True)
            except ValidationError as error:
                yield f"`{name}` is {listed([repr(value)])} ({one_line(error.errors()[0]['msg'])})"


def _entry(sut: Any) -> tuple[Callable[..., Any], bool]:
    """What is called, and whether its first parameter is a `self` that no instance has filled yet."""
    is_class = isinstance(sut, type)
    kind = sut if is_class else type(sut)
    method = getattr(kind, "__merit_method__", "__call__")
    if not any(method in vars(base) for base in kind.__mro__):
        raise TypeError(
            "validate_cases_for_sut: `sut` must be a function, a method, or a @sut class or its instance, "
            f"but {kind.__name__} cannot be called"
        )
    if is_class:
        return getattr(sut, method), inspect.isfunction(inspect.getattr_static(sut, method))
    return getattr(sut, method) if inspect.isfunction(getattr(kind, method)) else sut, False


def _checker(parameter: inspect.Parameter, function: Callable[..., Any]) -> TypeAdapter[Any]:
    """An annotation that cannot be checked, such as a name that only type checkers import, allows all."""

    def holder() -> None: ...

    holder.__annotations__ = {
        "value": Any if parameter.annotation is parameter.empty else parameter.annotation
    }
    try:
        names = getattr(inspect.unwrap(function), "__globals__", {})
        hint = typing.get_type_hints(holder, names, include_extras=True)["value"]
        # In a tuple, since a model or a dataclass on its own refuses a config.
        wrapped: Any = GenericAlias(tuple, hint)
        return TypeAdapter(wrapped, config=ConfigDict(arbitrary_types_allowed=True))
    except (NameError, TypeError, PydanticUserError):
        return TypeAdapter(Any)
