"""How one run differs from another, or one variant from the first, as frozen data."""

from dataclasses import dataclass
from typing import Literal

from merit.core.display import measure_title
from merit.core.records.runs import Estimate, RunInfo, TestResult
from merit.core.records.usage import Usage

# "too few": so few cases are paired that no outcome could have been significant.
Finding = Literal["worse", "better", "no clear change", "too few"]
GateState = Literal["held", "failed", "not judged"]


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
class SampleSize:
    """About how many cases it would take to tell a real `difference` of this size from noise."""

    cases: int
    difference: float


@dataclass(frozen=True, slots=True)
class Change:
    """The pass rate or a metric, over the `pairs` cases that have it on both sides.

    `interval` is the 95% interval of `new - base`, and `p_value` is corrected for the number of changes.
    `worse` and `better` count the cases that moved each way. `needed` is set if it is not significant.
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
    variant: str | None = None
    needed: SampleSize | None = None

    @property
    def title(self) -> str:
        return measure_title(self.name, self.variant)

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
    regressed_tests: tuple[TestChange, ...] = ()
    fixed_tests: tuple[TestChange, ...] = ()
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def regressed(self) -> bool:
        return any(change.finding == "worse" for change in self.changes)


@dataclass(frozen=True, slots=True)
class VariantColumn:
    """One variant. `tests` counts those that ran, and `seconds` is the sum of their times."""

    name: str
    tests: int
    seconds: float
    usage: Usage
    judge_usage: Usage


@dataclass(frozen=True, slots=True)
class VariantCell:
    """A variant's figure. `change` is against the first variant, if the two have a case in common."""

    estimate: Estimate
    change: Change | None = None
    gate: GateState | None = None


@dataclass(frozen=True, slots=True)
class VariantRow:
    """The pass rate or one metric, with a cell for each column."""

    name: str
    pass_fail: bool
    higher_is_better: bool
    cells: tuple[VariantCell, ...]


@dataclass(frozen=True, slots=True)
class VariantTable:
    """Variants that ran the same tests. `notes` are sentences on the limits of the result."""

    columns: tuple[VariantColumn, ...]
    rows: tuple[VariantRow, ...]
    notes: tuple[str, ...] = ()
