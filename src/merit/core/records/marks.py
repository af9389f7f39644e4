"""What decorators declare about a test. They only attach data; the runner reads it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True, eq=False)
class Quorum:
    """The choices that share this object form a group, which holds when `min_passes` of them pass."""

    min_passes: int
    name: str = ""
    # False where the user wrote no `min_passes`, and all the members that run have to pass.
    stated: bool = True


@dataclass(frozen=True, slots=True)
class Choice:
    """One variant, row, case or repeat. `label` goes into the id, and `arguments` are injected by name."""

    label: str
    arguments: Mapping[str, object]
    case_id: str | None = None
    tags: tuple[str, ...] = ()
    quorum: Quorum | None = None


@dataclass(frozen=True, slots=True)
class Axis:
    """One decorator's choices. A function gives a test for each combination over its axes.

    In a `positional` axis the labels do not spell the values, so another order gives an id to another row.
    """

    kind: Literal["variants", "parameters", "cases", "repeats"]
    choices: Sequence[Choice]
    positional: bool = False


@dataclass(frozen=True, slots=True)
class Marks:
    tags: tuple[str, ...] = ()
    axes: tuple[Axis, ...] = ()
    skip: str | None = None
    xfail: str | None = None
    strict_xfail: bool = False
    timeout: float | None = None
    inline: bool = False

    def over(self, base: "Marks") -> "Marks":
        """Both sets together. Where only one value can hold, ours wins."""
        expecting = self if self.xfail is not None else base
        return replace(
            expecting,
            tags=base.tags + self.tags,
            axes=self.axes + base.axes,
            skip=base.skip if self.skip is None else self.skip,
            timeout=self.timeout or base.timeout,
            inline=self.inline or base.inline,
        )


def marks_of(target: object) -> Marks:
    marks: Marks = getattr(target, "__merit_marks__", Marks())
    return marks


def marking(marks: Marks) -> Callable[[T], T]:
    """A decorator that adds `marks` to a test function or class."""

    def decorate(target: T) -> T:
        inner: Any = getattr(target, "__func__", target)
        if not callable(inner):
            raise TypeError(f"this decorator goes on a test function or class, not on {target!r}")
        inner.__merit_marks__ = marks.over(marks_of(inner))
        return target

    return decorate


def check_min_passes(min_passes: object, size: int, owner: str) -> int:
    """Refuse a quorum that could never fail or never hold."""
    if not isinstance(min_passes, int) or isinstance(min_passes, bool) or not 1 <= min_passes <= size:
        raise ValueError(f"{owner}: `min_passes` must be a whole number from 1 to {size}, not {min_passes!r}")
    return min_passes
