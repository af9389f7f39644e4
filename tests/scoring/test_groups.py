import pytest

from merit.core.records.runs import Group
from merit.scoring.groups import GroupTally, judge_groups
from tests.scoring.runs import result


def members(statuses, size, min_passes):
    group = Group("g", "cases", size, min_passes)
    return [result(f"t{number}", status, (group,)) for number, status in enumerate(statuses.split())]


def judged(results):
    settled, groups = judge_groups(results, [each.spec for each in results])
    return " ".join(each.status for each in settled), [group.state for group in groups]


@pytest.mark.parametrize(
    ("before", "after", "state"),
    [
        ("passed passed failed", "passed passed tolerated", "held"),
        ("passed failed failed", "passed failed failed", "failed"),
        ("passed passed error", "passed passed error", "held"),
        ("passed passed timeout", "passed passed timeout", "held"),
        ("passed skipped failed", "passed skipped failed", "failed"),
        ("skipped skipped skipped", "skipped skipped skipped", "skipped"),
    ],
)
def test_only_failures_in_a_group_that_holds_are_tolerated(before, after, state):
    assert judged(members(before, 3, 2)) == (after, [state])


def test_a_partly_selected_group_tolerates_nothing():
    assert judged(members("passed passed failed", 4, 2)) == ("passed passed failed", ["partial"])


def test_a_repeated_case_counts_once_in_its_group():
    cases = Group("cases", "cases", 2, 2)
    results = [
        result(f"{name}{number}", status, (cases, Group(name, "repeats", 2, 1)))
        for name, statuses in {"a": ["passed", "passed"], "b": ["failed", "failed"]}.items()
        for number, status in enumerate(statuses)
    ]
    assert judged(results) == ("passed passed failed failed", ["failed", "held", "failed"])


def test_a_failure_counts_toward_maxfail_once_its_group_cannot_hold():
    results = members("failed passed failed error", 4, 3)
    tally = GroupTally([each.spec for each in results])
    assert [tally.counts_toward_maxfail(each) for each in results] == [False, False, True, True]
