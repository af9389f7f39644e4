"""The decorators of a test: tags, parameters, repeats, a time limit and the thread."""

import math
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from typing import Any, TypeVar

from merit.core.records.marks import Axis, Choice, Marks, Quorum, check_min_passes, marking

T = TypeVar("T")

_MOST_REPEATS = 1_000_000


class _Tag:
    """Name a test or a class for `--tag` and `--skip-tag`. Example: `@tag("slow", "billing")`."""

    def __call__(self, *names: str) -> Callable[[T], T]:
        if not names or not all(isinstance(name, str) and name for name in names):
            raise TypeError(f'@tag takes one or more names, as in @tag("slow"), not {names!r}')
        return marking(Marks(tags=names))

    def skip(self, reason: str | None = None) -> Callable[[T], T]:
        """Do not run the test. Example: `@tag.skip(reason="no fixture yet")`."""
        return marking(Marks(skip=_reason(reason, "@tag.skip")))

    def xfail(self, reason: str | None = None, strict: bool = False) -> Callable[[T], T]:
        """Expect the test to fail. With `strict`, it fails the run by passing."""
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

    Example: `@parametrize("city,country", [("Oslo", "Norway"), ("Lima", "Peru")])`.
    """
    listed = [name.strip() for name in (names.split(",") if isinstance(names, str) else names)]
    listed = list(filter(None, listed))
    if not listed or len(set(listed)) < len(listed) or not all(map(str.isidentifier, listed)):
        raise ValueError(f"@parametrize needs distinct parameter names, not {names!r}")
    if isinstance(rows, str | bytes):
        raise TypeError(f"@parametrize takes a list of rows, not the text {rows!r}")
    # A set has another order in each process, and the ids must not.
    rows = sorted(rows, key=repr) if isinstance(rows, set | frozenset) else rows
    bare = isinstance(names, str) and "," not in names
    if callable(ids):
        raise TypeError("@parametrize: `ids` takes a list with a text for each row, not a function")
    table = [_arguments(listed, (row,) if bare else row) for row in rows]
    if not table:
        raise ValueError(f"@parametrize({names!r}) was given no rows, so it would test nothing")
    labels = [_label(row, number) for number, row in enumerate(table)] if ids is None else [*map(str, ids)]
    if len(labels) != len(table):
        raise ValueError(f"@parametrize({names!r}) has {len(table)} rows but {len(labels)} ids")
    return marking(Marks(axes=(Axis("parameters", [*map(Choice, labels, table)]),)))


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
    """Run a test `count` times. It holds when `min_passes` of them pass, which by default is all.

    Example: `@repeat(5, min_passes=4)`.
    """
    if type(count) is not int or not 1 <= count <= _MOST_REPEATS:
        raise ValueError(
            f"@repeat: `count` must be a whole number from 1 to {_MOST_REPEATS:,}, not {count!r}"
        )
    quorum = Quorum(check_min_passes(count if min_passes is None else min_passes, count, "@repeat"))
    choices = [Choice(f"repeat={number}", {}, quorum=quorum) for number in range(1, count + 1)]
    return marking(Marks(axes=(Axis("repeats", choices),)))


def timeout(seconds: float) -> Callable[[T], T]:
    """Give a test its own time limit, in place of `--test-timeout`. Example: `@timeout(30)`."""
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 < seconds <= math.inf:
        raise ValueError(f"@timeout takes a number of seconds above 0, not {seconds!r}")
    return marking(Marks(timeout=seconds))


def run_inline(test: T) -> T:
    """Keep a sync test on the main thread, for code that sets signal handlers. Async tests wait meanwhile."""
    return marking(Marks(inline=True))(test)
