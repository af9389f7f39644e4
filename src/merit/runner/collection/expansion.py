"""Gives each combination of a test's variants, parameters, cases and repeats its id and its groups."""

import itertools
import math
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

from merit.core.display import printable
from merit.core.records.marks import Axis, Choice, Marks
from merit.core.records.runs import Group, TestSpec
from merit.core.secrets.masking import mask

_ORDER = ("variants", "parameters", "cases", "repeats")
_LONGEST_LABEL = 120
_MOST_TESTS = 2_000_000


def expand(base: TestSpec, marks: Marks) -> Iterator[tuple[TestSpec, tuple[Choice, ...]]]:
    """Each test of one function, with its choice on each axis. The variants come first in both."""
    axes = sorted(marks.axes, key=_position)
    size = math.prod(len(axis.choices) for axis in axes)
    if size > _MOST_TESTS:
        raise ValueError(f"{base.name} would make {size:,} tests, and the limit is {_MOST_TESTS:,}")
    variant_axes = sum(axis.kind == "variants" for axis in axes)
    tags = tuple(dict.fromkeys(marks.tags))
    quorum_sizes = Counter(choice.quorum for axis in axes for choice in axis.choices)
    groups: dict[str, Group] = {}
    taken: set[str] = set()
    shared_taken: defaultdict[str, set[str]] = defaultdict(set)
    all_labels = itertools.product(*map(_labels, axes))
    for labels, choices in zip(all_labels, itertools.product(*(axis.choices for axis in axes)), strict=True):
        case_id, within = None, []
        case_tags: tuple[str, ...] = ()
        for depth, choice in enumerate(choices):
            if choice.case_id is not None:
                case_id, case_tags = choice.case_id, choice.tags
            if quorum := choice.quorum:
                name = _id(base, [*labels[:depth], *([_tidied(quorum.name)] if quorum.name else [])])
                if name not in groups:
                    kind: Literal["cases", "repeats"] = "repeats" if choice.case_id is None else "cases"
                    groups[name] = Group(name, kind, quorum_sizes[quorum], quorum.min_passes, quorum.stated)
                within.append(groups[name])
        variant = shared_id = None
        if variant_axes:
            variant = "-".join(labels[:variant_axes])
            shared_id = _unique(_id(base, labels[variant_axes:]), shared_taken[variant])
        spec = TestSpec(
            _unique(_id(base, labels), taken),
            base.path,
            base.line,
            base.name,
            tuple(dict.fromkeys(tags + case_tags)) if tags else case_tags,
            case_id,
            case_tags,
            tuple(within),
            variant,
            shared_id,
        )
        yield spec, choices


def _position(axis: Axis) -> tuple[int, str]:
    """Variants go by their parameter, so that a variant has one name however its decorators are stacked."""
    parameter = min(axis.choices[0].arguments) if axis.kind == "variants" else ""
    return _ORDER.index(axis.kind), parameter


def _unique(test_id: str, taken: set[str]) -> str:
    """Labels with dashes in them can join up alike: `a-b` with `c`, and `a` with `b-c`."""
    while test_id in taken:
        test_id = f"{test_id[:-1]}+]"
    taken.add(test_id)
    return test_id


def _id(base: TestSpec, labels: Sequence[str]) -> str:
    return f"{base.id}[{'-'.join(labels)}]" if labels else base.id


def _labels(axis: Axis) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for choice in axis.choices:
        label = _tidied(choice.label)
        seen[label] += 1
        yield label if seen[label] == 1 else f"{label}#{seen[label]}"


def _tidied(label: str) -> str:
    """One printable line that a user can paste back, with no secret in it."""
    label = mask(label)
    if not label.isprintable():
        label = printable(label).replace("\n", "\\n").replace("\t", "\\t")
    if len(label) > _LONGEST_LABEL:
        return f"{label[: _LONGEST_LABEL - 11]}...{zlib.crc32(label.encode()):08x}"
    return label
