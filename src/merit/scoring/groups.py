"""Decides whether groups of cases and repeats hold, and which failures they tolerate."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from merit.core.records.runs import Group, GroupResult, Status, TestResult, TestSpec

_State = Literal["held", "failed", "partial", "skipped"]

# How a test counts as a member. An expected failure is left out, as a skipped test is.
_STATE_OF: Mapping[Status, _State] = {
    **dict.fromkeys(Status, "failed"),
    Status.PASSED: "held",
    Status.XPASSED: "held",
    Status.SKIPPED: "skipped",
    Status.XFAILED: "skipped",
}


@dataclass(slots=True)
class _Members:
    """The selected members of a group: tests, and groups nested in it."""

    group: Group
    tests: list[str] = field(default_factory=list)
    nested: list["_Members"] = field(default_factory=list)

    def all_selected(self) -> bool:
        whole = len(self.tests) + len(self.nested) >= self.group.size
        return whole and all(inner.all_selected() for inner in self.nested)


def _members(selected: Sequence[TestSpec]) -> dict[str, _Members]:
    """Each group by its id, an outer one before those inside it."""
    groups: dict[str, _Members] = {}
    for spec in selected:
        outer = None
        for group in spec.groups:
            if group.id not in groups:
                groups[group.id] = _Members(group)
                if outer:
                    outer.nested.append(groups[group.id])
            outer = groups[group.id]
        if outer:
            outer.tests.append(spec.id)
    return groups


def judge_groups(
    results: Sequence[TestResult], selected: Sequence[TestSpec]
) -> tuple[tuple[TestResult, ...], tuple[GroupResult, ...]]:
    """The results, with failures inside a group that holds marked as tolerated, and each group's outcome.

    A failed group needs no say in the exit code: unless an outer group holds, its failures still stand.
    """
    groups = _members(selected)
    states = {result.spec.id: _STATE_OF[result.status] for result in results if result.spec.groups}
    judged: dict[str, GroupResult] = {}
    for members in reversed(groups.values()):
        counts = Counter(states.get(test, "partial") for test in members.tests)
        counts.update(judged[inner.group.id].state for inner in members.nested)
        state = _state(members.group, counts) if members.all_selected() else "partial"
        passes = counts["held"]
        judged[members.group.id] = GroupResult(members.group, passes, passes + counts["failed"], state)
    held = {name for name, outcome in judged.items() if outcome.state == "held"}
    return tuple(_settled(result, held) for result in results), tuple(judged[name] for name in groups)


def _state(group: Group, counts: Counter[_State]) -> _State:
    """Skipped members cannot make up the quorum, but a group with no failure does not fail for them."""
    if counts["failed"] and counts["held"] + counts["partial"] < group.min_passes:
        return "failed"
    if counts["partial"]:
        return "partial"
    return "held" if counts["held"] else "skipped"


def _settled(result: TestResult, held: set[str]) -> TestResult:
    if result.status not in (Status.FAILED, Status.TOLERATED):
        return result
    tolerated = any(group.id in held for group in result.spec.groups)
    return replace(result, status=Status.TOLERATED if tolerated else Status.FAILED)


class GroupTally:
    """Follows results as they come in, to tell when a failure can no longer be tolerated."""

    def __init__(self, selected: Sequence[TestSpec]) -> None:
        self._spare = {
            name: members.group.size - members.group.min_passes if members.all_selected() else 0
            for name, members in _members(selected).items()
        }
        self._lost: defaultdict[str, set[str]] = defaultdict(set)

    def counts_toward_maxfail(self, result: TestResult) -> bool:
        """Call this once for every result, skipped ones too, since they use up a group's slack."""
        state = _STATE_OF[result.status]
        if state == "held":
            return False
        broke = result.status in (Status.ERROR, Status.TIMEOUT)
        member = result.spec.id
        for group in reversed(result.spec.groups):
            self._lost[group.id].add(member)
            if state == "skipped" or len(self._lost[group.id]) <= self._spare[group.id]:
                return broke
            member = group.id
        return state == "failed"
