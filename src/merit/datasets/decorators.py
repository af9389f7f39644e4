"""Run a test once for each case."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from merit.core.records.case import Case, CaseGroup, checked_cases
from merit.core.records.marks import Axis, Choice, Marks, Quorum, check_min_passes, marking

T = TypeVar("T")


def iter_cases(*cases: Case[Any] | Iterable[Case[Any]], min_passes: int | None = None) -> Callable[[T], T]:
    """Make a test of each case, which is injected as `case`.

    Args:
        cases: `Case` objects, or iterables of them.
        min_passes: Tolerate failed cases as long as this many pass. By default all must pass.

    Raises:
        TypeError: An item is no `Case`.
        ValueError: There are no cases, two have the same id, or `min_passes` is out of range.

    Example: `@iter_cases(load_cases("questions.csv"), min_passes=45)`.
    """
    chosen = checked_cases(cases, "iter_cases")
    quorum = None if min_passes is None else Quorum(check_min_passes(min_passes, len(chosen), "iter_cases"))
    variants = [
        Choice(name, {"case": case}, name, tuple(sorted(case.tags)), quorum)
        for name, case in _named(chosen, "iter_cases")
    ]
    return marking(Marks(axes=(Axis("cases", variants),)))


def iter_case_groups(*groups: CaseGroup[Any] | Iterable[CaseGroup[Any]]) -> Callable[[T], T]:
    """Make a test of each case of each group, and inject `group` and `case`.

    Args:
        groups: `CaseGroup` objects, or iterables of them.

    Raises:
        TypeError: An item is no `CaseGroup`.
        ValueError: There are no groups, two have the same name, or two cases of a group have the same id.

    Example: `@iter_case_groups(CaseGroup("billing", billing, min_passes=9), CaseGroup("safety", safety))`.
    """
    chosen = [group for item in groups for group in (item if isinstance(item, Iterable) else [item])]
    if not chosen:
        raise ValueError("iter_case_groups was given no groups, so it would test nothing")
    variants: list[Choice] = []
    names: set[str] = set()
    for group in chosen:
        if not isinstance(group, CaseGroup):
            raise TypeError(f"iter_case_groups takes `CaseGroup` objects, not {type(group).__name__}")
        if group.name in names:
            raise ValueError(f"iter_case_groups: two groups are named {group.name!r}; rename one")
        names.add(group.name)
        quorum = None if group.min_passes is None else Quorum(group.min_passes, group.name)
        variants.extend(
            Choice(
                f"{group.name}-{name}", {"group": group, "case": case}, name, tuple(sorted(case.tags)), quorum
            )
            for name, case in _named(group.cases, f"CaseGroup {group.name!r}")
        )
    return marking(Marks(axes=(Axis("cases", variants),)))


def _named(cases: Sequence[Case[Any]], owner: str) -> Iterator[tuple[str, Case[Any]]]:
    """Cases with no id and the same content are numbered: being alike, their order does not matter."""
    seen: dict[str, int] = {}
    for case in cases:
        name = str(case.id)
        count = seen[name] = seen.get(name, 0) + 1
        if count > 1 and "id" in case.model_fields_set:
            raise ValueError(f"{owner}: two cases have the id {name!r}; give each its own")
        yield name if count == 1 else f"{name}-{count}", case
