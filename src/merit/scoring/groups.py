"""Decides whether groups of cases and repeats hold, and which failures they tolerate."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Literal

from merit.core.records.runs import Failure, Group, GroupResult, Problem, Status, TestResult, TestSpec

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
    """The results, with failures inside a group that holds marked as tolerated, and each group's outcome."""
    groups = _members(selected)
    states = {result.spec.id: _STATE_OF[result.status] for result in results if result.spec.groups}
    expected_to_fail = {group.id for r in results if r.status is Status.XPASSED for group in r.spec.groups}
    judged: dict[str, GroupResult] = {}
    for members in reversed(groups.values()):
        counts = Counter(states.get(test, "partial") for test in members.tests)
        counts.update(judged[inner.group.id].state for inner in members.nested)
        state = _state(members.group, counts) if members.all_selected() else "partial"
        if members.group.id not in expected_to_fail and _falls_short(members.group, counts):
            state = "failed"
        passes = counts["held"]
        judged[members.group.id] = GroupResult(members.group, passes, passes + counts["failed"], state)
    held = {name for name, outcome in judged.items() if outcome.state == "held"}
    return tuple(_settled(result, held) for result in results), tuple(judged[name] for name in groups)


def _state(group: Group, counts: Counter[_State]) -> _State:
    if counts["failed"] and counts["held"] + counts["partial"] < group.min_passes:
        return "failed"
    if counts["partial"]:
        return "partial"
    return "held" if counts["held"] else "skipped"


def _falls_short(group: Group, counts: Counter[_State]) -> bool:
    """Whether skips alone put a stated quorum out of reach. A group that is skipped whole claims nothing."""
    if not group.stated or counts["failed"] or not counts["held"]:
        return False
    return group.size - counts["skipped"] < group.min_passes


def shortfalls(outcomes: Sequence[GroupResult], selected: Sequence[TestSpec]) -> list[Problem]:
    """An error for each group that failed with no failed test, unless a group around it holds."""
    short = {each.group.id for each in outcomes if each.state == "failed" and each.passes == each.judged}
    held = {each.group.id for each in outcomes if each.state == "held"}
    problems = {}
    for spec in selected if short else ():
        for group in takewhile(lambda group: group.id not in held, spec.groups):
            if group.id in short:
                message = (
                    f"{group.min_passes:,} of its {group.size:,} {group.kind} have to pass, and too many "
                    "were skipped or expected to fail; those do not count as passes"
                )
                problems[group.id] = Problem(group.id, Failure("error", message, spec.path, spec.line))
    return list(problems.values())


def _raised(result: TestResult) -> bool:
    """An exception is never tolerated, not even one that follows a failed assert."""
    return result.status in (Status.ERROR, Status.TIMEOUT) or any(f.kind == "error" for f in result.failures)


def _settled(result: TestResult, held: set[str]) -> TestResult:
    if result.status not in (Status.FAILED, Status.TOLERATED):
        return result
    tolerated = not _raised(result) and any(group.id in held for group in result.spec.groups)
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
        member = result.spec.id
        for group in reversed(result.spec.groups):
            self._lost[group.id].add(member)
            if state == "skipped" or len(self._lost[group.id]) <= self._spare[group.id]:
                return state == "failed" and _raised(result)
            member = group.id
        return state == "failed"
