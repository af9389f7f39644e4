"""Pairs the tool calls that a test expects with those that were made."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any

from merit.core.records.tool_calls import ToolCall

# An expected call and the real one beside it. Either may be missing.
Pair = tuple[ToolCall | None, ToolCall | None]


def fits(expected: ToolCall, real: ToolCall) -> bool:
    """Whether the names are the same, and the expected arguments are among the real ones."""
    if expected.name != real.name:
        return False
    if not expected.has_arguments:
        return True
    if isinstance(expected.arguments, Mapping) and isinstance(real.arguments, Mapping):
        return not differing_keys(expected.arguments, real.arguments)
    return bool(expected.arguments == real.arguments)


def differing_keys(expected: Mapping[Any, object], real: Mapping[Any, object]) -> list[Any]:
    return [key for key, value in expected.items() if key not in real or value != real[key]]


def _likeness(expected: ToolCall, real: ToolCall) -> float:
    """0 for another tool. For the same tool it is from 0.5 to 1, by the share of arguments that agree."""
    if expected.name != real.name:
        return 0.0
    if expected.arguments and isinstance(expected.arguments, Mapping) and isinstance(real.arguments, Mapping):
        return 1 - len(differing_keys(expected.arguments, real.arguments)) / len(expected.arguments) / 2
    return 0.5


def in_order(expected: Sequence[ToolCall], real: Sequence[ToolCall]) -> list[Pair]:
    """The alignment with the most calls that fit and, among those, the most alike."""
    remaining = iter(enumerate(real))
    places = [next((index for index, call in remaining if fits(want, call)), None) for want in expected]
    if None not in places:
        wanted_at = dict(zip(places, expected, strict=True))
        return [(wanted_at.get(index), call) for index, call in enumerate(real)]

    def worth(want: ToolCall, call: ToolCall) -> float:
        if fits(want, call):
            return len(expected) + 1
        return _likeness(want, call)

    # A weighted longest common subsequence. best[i][j] is for the calls from i and from j on.
    best = [[0.0] * (len(real) + 1) for _ in range(len(expected) + 1)]
    for i in reversed(range(len(expected))):
        for j in reversed(range(len(real))):
            best[i][j] = max(best[i + 1][j], best[i][j + 1], best[i + 1][j + 1] + worth(expected[i], real[j]))
    pairs: list[Pair] = []
    i = j = 0
    while i < len(expected) and j < len(real):
        gain = worth(expected[i], real[j])
        if gain and best[i][j] == best[i + 1][j + 1] + gain:
            pairs.append((expected[i], real[j]))
            i, j = i + 1, j + 1
        elif best[i][j] == best[i + 1][j]:
            pairs.append((expected[i], None))
            i += 1
        else:
            pairs.append((None, real[j]))
            j += 1
    return [*pairs, *((want, None) for want in expected[i:]), *((None, call) for call in real[j:])]


def in_any_order(expected: Sequence[ToolCall], real: Sequence[ToolCall]) -> list[Pair]:
    """Each real call stands for one expected call at most. The pairs are in the order of the real calls."""
    candidates = [[j for j, call in enumerate(real) if fits(want, call)] for want in expected]
    owners: dict[int, int] = {}
    unmatched = [i for i in range(len(expected)) if not _augment(i, candidates, owners)]
    missing: list[Pair] = []
    for i in unmatched:
        likeness = {j: _likeness(expected[i], call) for j, call in enumerate(real) if j not in owners}
        if any(likeness.values()):
            owners[max(likeness, key=likeness.__getitem__)] = i
        else:
            missing.append((expected[i], None))
    return [*((expected[owners[j]] if j in owners else None, call) for j, call in enumerate(real)), *missing]


def _augment(start: int, candidates: Sequence[Sequence[int]], owners: dict[int, int]) -> bool:
    """Find a real call for `start`, moving other expected calls to another that fits (bipartite matching).

    Taking the first that fits would let the bare name "search" use up the only search with the right words.
    """
    # For each real call that was reached: who wants it, and which call they would give up for it.
    reached: dict[int, tuple[int, int | None]] = {}
    seekers: deque[tuple[int, int | None]] = deque([(start, None)])
    while seekers:
        seeker, held = seekers.popleft()
        for j in candidates[seeker]:
            if j in reached:
                continue
            reached[j] = seeker, held
            if j in owners:
                seekers.append((owners[j], j))
                continue
            free: int | None = j
            while free is not None:
                owners[free], free = reached[free]
            return True
    return False
