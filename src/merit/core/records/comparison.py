"""How one run differs from another, as frozen data."""

from dataclasses import dataclass
from typing import Literal

from merit.core.records.runs import RunInfo, TestResult
from merit.core.records.usage import Usage

# "too few": so few cases are paired that no outcome could have been significant.
Finding = Literal["worse", "better", "no clear change", "too few"]


@dataclass(frozen=True, slots=True)
class Side:
    """One of the two runs. `not_run` counts the tests that it selected and has no result for."""

    info: RunInfo
    seconds: float
    usage: Usage
    judge_usage: Usage
    not_run: int = 0


@dataclass(frozen=True, slots=True)
class TestChange:
    """A test in both runs. `metrics` names the pass/fail metrics that moved, if its status did not."""

    base: TestResult
    new: TestResult
    metrics: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Change:
    """The pass rate or a metric, over the `pairs` cases that have it in both runs.

    `interval` is the 95% interval of `new - base`, and `p_value` is corrected for the number of changes.
    `worse` and `better` count the cases that moved each way.
    """

    name: str
    pairs: int
    base: float
    new: float
    interval: tuple[float, float] | None
    p_value: float
    finding: Finding
    worse: int = 0
    better: int = 0
    pass_fail: bool = False
    higher_is_better: bool = True

    @property
    def difference(self) -> float:
        return self.new - self.base


@dataclass(frozen=True, slots=True)
class Comparison:
    """`changes` has the pass rate, then each metric. `notes` are sentences on the limits of the result."""

    base: Side
    new: Side
    common: int
    changes: tuple[Change, ...] = ()
    broke: tuple[TestChange, ...] = ()
    mended: tuple[TestChange, ...] = ()
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def regressed(self) -> bool:
        return any(change.finding == "worse" for change in self.changes)
