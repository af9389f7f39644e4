"""The decorators of a test: tags, parameters, variants, repeats, a time limit and the thread."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from typing import Any, TypeVar

from merit.core.records.marks import Axis, Choice, Marks, Quorum, check_min_passes, marking

T = TypeVar("T")

_MOST_REPEATS = 1_000_000


class _Tag:
    """Give a test, or the tests of a class, names that `--tag`, `--skip-tag` and `-k` select by.

    Args:
        names: One or more tags.

    Raises:
        TypeError: There is no name, or one is not text.

    Example: `@tag("slow", "billing")`.
    """

    def __call__(self, *names: str) -> Callable[[T], T]:
        if not names or not all(isinstance(name, str) and name for name in names):
            raise TypeError(f'@tag takes one or more names, as in @tag("slow"), not {names!r}')
        return marking(Marks(tags=names))

    def skip(self, reason: str | None = None) -> Callable[[T], T]:
        """Do not run the test. `reason` is shown beside it, and is a `TypeError` unless it is text.

        Example: `@tag.skip(reason="no fixture yet")`.
        """
        return marking(Marks(skip=_reason(reason, "@tag.skip")))

    def xfail(self, reason: str | None = None, strict: bool = False) -> Callable[[T], T]:
        """Expect the test to fail.

        Args:
            reason: Shown beside the test. It is a `TypeError` unless it is text.
            strict: Whether the test fails the run by passing.

        Example: `@tag.xfail(reason="forgets the order number", strict=True)`.
        """
        return marking(Marks(xfail=_reason(reason, "@tag.xfail"), strict_xfail=strict))


tag = _Tag()


def _reason(reason: object, decorator: str) -> str:
    if not isinstance(reason, str | None):
        raise TypeError(f'{decorator} needs brackets and takes text, as in {decorator}(reason="...")')
    return reason or ""


def parametrize(
    names: str | Sequence[str], rows: Iterable[Any], ids: Iterable[str] | None = None
) -> Callable[[T], T]:
    """Make a test of each row. Stacked, they give every combination.

    Args:
        names: The test's parameters, as a list or with commas between them.
        rows: A tuple of values for each test, or for one name a bare value. A `pytest.param` works too.
        ids: A name for each row, in place of its values in the test's id.

    Raises:
        TypeError: `rows` is text, `ids` is a function, or a `pytest.param` has marks.
        ValueError: There are no rows, a name is repeated, or a row or `ids` has the wrong length.

    Example: `@parametrize("city,country", [("Oslo", "Norway"), ("Lima", "Peru")])`.
    """
    listed = [name.strip() for name in (names.split(",") if isinstance(names, str) else names)]
    listed = list(filter(None, listed))
    if not listed or len(set(listed)) < len(listed) or not all(map(str.isidentifier, listed)):
        raise ValueError(f"@parametrize needs distinct parameter names, not {names!r}")
    if isinstance(rows, str | bytes):
        raise TypeError(f"@parametrize takes a list of rows, not the text {rows!r}")
    bare = isinstance(names, str) and "," not in names
    if callable(ids):
        raise TypeError("@parametrize: `ids` takes a list with a text for each row, not a function")
    unpacked = [_unpacked(row, bare) for row in _in_order(rows)]
    table = [_arguments(listed, values) for values, _ in unpacked]
    if not table:
        raise ValueError(f"@parametrize({names!r}) was given no rows, so it would test nothing")
    labels = [_label(row, number) for number, row in enumerate(table)] if ids is None else [*map(str, ids)]
    if len(labels) != len(table):
        raise ValueError(f"@parametrize({names!r}) has {len(table)} rows but {len(labels)} ids")
    labels = [own_id or label for (_, own_id), label in zip(unpacked, labels, strict=True)]
    choices = [*map(Choice, labels, table)]
    return marking(Marks(axes=(Axis("parameters", choices, ids is not None or _has_numbers(choices)),)))


def _unpacked(row: Any, bare: bool) -> tuple[Any, str | None]:
    """A row's values and, if it is a `pytest.param`, its id."""
    if type(row).__name__ != "ParameterSet":
        return (row,) if bare else row, None
    if row.marks:
        raise TypeError("only pytest reads the `marks` of a pytest.param; call skip() or xfail() in the test")
    return row.values, row.id if isinstance(row.id, str) else None


def _has_numbers(choices: Iterable[Choice]) -> bool:
    """Whether a row's number stands in a label for a value."""
    return not all(_spelled(value) for choice in choices for value in choice.arguments.values())


def variants(name: str, values: Iterable[Any] | Mapping[str, Any]) -> Callable[[T], T]:
    """Run a test once for each prompt, model or other thing to compare.

    Metrics, gates and quorums are kept apart for each variant, and reports compare each with the first.

    Args:
        name: The parameter that gets the value. The test, its resources and its `@sut` can all name it.
        values: The values, or a mapping from a short name to each.

    Raises:
        TypeError: `values` is text, or has a key that is not text.
        ValueError: `name` cannot be a parameter, there are no values, or two have the same name.

    Example: `@variants("prompt", {"short": SHORT_PROMPT, "long": LONG_PROMPT})`.
    """
    if not (isinstance(name, str) and name.isidentifier()):
        raise ValueError(f"@variants needs one parameter name, not {name!r}; stack it to vary two things")
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise TypeError(f"@variants({name!r}) takes a list of values or a mapping of names, not {values!r}")
    if isinstance(values, Mapping):
        if not all(isinstance(key, str) and key.strip() for key in values):
            raise TypeError(f"@variants({name!r}): each name must be text that is not empty")
        choices = [Choice(f"{name}={key.strip()}", {name: value}) for key, value in values.items()]
    else:
        choices = []
        for number, given in enumerate(_in_order(values)):
            (value,), own_id = _unpacked(given, bare=True)
            choices.append(Choice(f"{name}={own_id or _spelled(value) or number}", {name: value}))
    if not choices:
        raise ValueError(f"@variants({name!r}) was given no values, so it would test nothing")
    label, count = Counter(choice.label for choice in choices).most_common(1)[0]
    if count > 1:
        raise ValueError(
            f"@variants: {count} variants have the name `{label}`; give each its own in a mapping, "
            'as in {"first": ..., "second": ...}'
        )
    positional = not isinstance(values, Mapping) and _has_numbers(choices)
    return marking(Marks(axes=(Axis("variants", choices, positional),)))


def _in_order(rows: Iterable[Any]) -> Iterable[Any]:
    """A set has another order in each process, and the ids must not."""
    return sorted(rows, key=repr) if isinstance(rows, set | frozenset) else rows


def _arguments(names: Sequence[str], row: object) -> dict[str, object]:
    values = row if isinstance(row, tuple | list) else (row,)
    if len(values) != len(names):
        raise ValueError(f"@parametrize needs a value for each of {', '.join(names)}, but a row is {row!r}")
    return dict(zip(names, values, strict=True))


def _label(arguments: dict[str, object], number: int) -> str:
    return "-".join([f"{name}={_spelled(value) or number}" for name, value in arguments.items()])


def _spelled(value: object) -> str | None:
    """The value as part of an id, if it has a spelling that is the same in the next run."""
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, str | int | float | None):
        return str(value) or "''"
    name = getattr(value, "__name__", None)
    return name if isinstance(name, str) else None


def repeat(count: int, min_passes: int | None = None) -> Callable[[T], T]:
    """Run a test `count` times.

    Args:
        count: How many times, from 1 to 1,000,000.
        min_passes: How many have to pass. The other failures are then tolerated. By default none is.

    Raises:
        ValueError: `count` or `min_passes` is out of range.

    Example: `@repeat(5, min_passes=4)`.
    """
    if type(count) is not int or not 1 <= count <= _MOST_REPEATS:
        raise ValueError(
            f"@repeat: `count` must be a whole number from 1 to {_MOST_REPEATS:,}, not {count!r}"
        )
    quorum = Quorum(count, stated=False)
    if min_passes is not None:
        quorum = Quorum(check_min_passes(min_passes, count, "@repeat"))
    choices = [Choice(f"repeat={number}", {}, quorum=quorum) for number in range(1, count + 1)]
    return marking(Marks(axes=(Axis("repeats", choices),)))


def timeout(seconds: float) -> Callable[[T], T]:
    """Give a test its own time limit, in place of `--test-timeout`.

    Args:
        seconds: The limit for the test with its set-up, and then for each teardown.

    Raises:
        ValueError: `seconds` is not a number above 0.

    Example: `@timeout(30)`.
    """
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 < seconds <= math.inf:
        raise ValueError(f"@timeout takes a number of seconds above 0, not {seconds!r}")
    return marking(Marks(timeout=seconds))


def run_inline(test: T) -> T:
    """Keep a sync test on the main thread, for code that sets signal handlers. Async tests wait meanwhile.

    Raises:
        TypeError: `test` is no function or class.

    Example: `@run_inline def merit_handles_a_signal(): ...`.
    """
    return marking(Marks(inline=True))(test)
