"""Gives each combination of a test's parameters, cases and repeats its id and its groups."""

import itertools
import math
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence

from merit.core.display import printable
from merit.core.records.marks import Axis, Choice, Marks
from merit.core.records.runs import Group, TestSpec
from merit.core.secrets.masking import mask

_ORDER = ("parameters", "cases", "repeats")
_LONGEST_LABEL = 120
_MOST_TESTS = 2_000_000


def expand(base: TestSpec, marks: Marks) -> Iterator[tuple[TestSpec, tuple[Choice, ...]]]:
    axes = sorted(marks.axes, key=lambda axis: _ORDER.index(axis.kind))
    size = math.prod(len(axis.choices) for axis in axes)
    if size > _MOST_TESTS:
        raise ValueError(f"{base.name} would make {size:,} tests, and the limit is {_MOST_TESTS:,}")
    tags = tuple(dict.fromkeys(marks.tags))
    quorum_sizes = Counter(choice.quorum for axis in axes for choice in axis.choices)
    groups: dict[str, Group] = {}
    taken: set[str] = set()
    for choice in itertools.product(*(zip(_labels(axis), axis.choices, strict=True) for axis in axes)):
        labels, choices = zip(*choice, strict=True) if choice else ((), ())
        case, within = None, []
        for depth, choice in enumerate(choices):
            if choice.case_id is not None:
                case = choice
            if quorum := choice.quorum:
                name = _id(base, [*labels[:depth], *([_tidied(quorum.name)] if quorum.name else [])])
                if name not in groups:
                    size = quorum_sizes[quorum]
                    groups[name] = Group(
                        name, "cases" if case is choice else "repeats", size, quorum.min_passes
                    )
                within.append(groups[name])
        test_id = _id(base, labels)
        # Labels with dashes in them can join up alike: `a-b` with `c`, and `a` with `b-c`.
        while test_id in taken:
            test_id = f"{test_id[:-1]}+]"
        taken.add(test_id)
        case_id, case_tags = (case.case_id, case.tags) if case else (None, ())
        all_tags = tuple(dict.fromkeys(tags + case_tags)) if tags else case_tags
        spec = TestSpec(test_id, base.path, base.line, base.name, all_tags, case_id, case_tags, tuple(within))
        yield spec, choices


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
