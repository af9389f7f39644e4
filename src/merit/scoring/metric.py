"""A series of records, and its statistics."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, SupportsFloat

from merit import stats
from merit.core.display import counted
from merit.core.records.runs import Observation
from merit.core.records.verdicts import PredicateResult
from merit.core.runtime.running import current_test

Record = SupportsFloat | PredicateResult


@dataclass(frozen=True, slots=True)
class Binding:
    """What the runner knows of a metric: its key, whether it has a gate, and whether that will be skipped."""

    key: str
    gated: bool
    partial: bool


def _checked_bounds(bounds: Any) -> stats.Interval | None:
    if bounds is None:
        return None
    is_pair = isinstance(bounds, tuple | list) and len(bounds) == 2
    if not is_pair or not all(isinstance(end, SupportsFloat) for end in bounds):
        raise TypeError(
            f"Metric: `bounds` must be two numbers, as in (0, 1) or (0, math.inf), not {bounds!r}"
        )
    low, high = map(float, bounds)
    if not low < high:
        raise ValueError(f"Metric: the first of `bounds` must be below the second, not {bounds!r}")
    return low, high


class Metric:
    """Gathers numbers, or passes and failures, over many tests, and gives their statistics.

    Args:
        name: The name in reports. By default, that of the `@metric` function.
        higher_is_better: Pass False for a latency or a cost, so that "worst" and "worse" look the right way.
        bounds: The lowest and highest possible record, such as `(0, 1)` or `(0, math.inf)`. A record outside
            them is refused, and intervals stay inside them.

    Raises:
        TypeError: An argument has the wrong type.
        ValueError: The bounds are not in order. A statistic also raises it, if it needs more records.

    Example: `recall = Metric(name="recall", bounds=(0, 1)); recall.add_record(0.75)`.
    """

    def __init__(
        self,
        name: str | None = None,
        higher_is_better: bool = True,
        bounds: tuple[float, float] | None = None,
    ) -> None:
        if not isinstance(name, str | None):
            raise TypeError(f"Metric: `name` must be text, not {name!r}")
        if not isinstance(higher_is_better, bool):
            raise TypeError(f"Metric: `higher_is_better` must be True or False, not {higher_is_better!r}")
        self.name = name
        self.higher_is_better = higher_is_better
        self.bounds = _checked_bounds(bounds)
        self._binding: Binding | None = None
        self._outside_tests = 0
        # Only ever extended, which is atomic, so tests in threads need no lock.
        self._values: list[float] = []

    def add_record(self, value: Record | Iterable[Record]) -> None:
        """Add one record, or several. If one is refused, none is added.

        Args:
            value: A number, a bool, a `PredicateResult` (recorded as its `passed`), or a list of them.

        Raises:
            TypeError: A record is none of these.
            ValueError: A record is NaN, infinite or outside `bounds`.

        Example: `latency.add_record([0.4, 0.7])`.
        """
        given: Any = value.tolist() if hasattr(value, "tolist") else value
        if not isinstance(given, Iterable) or isinstance(given, str | bytes | dict):
            given = [given]
        values = [self._checked(item) for item in given]
        self._values.extend(values)
        test = current_test.get()
        if self._binding and test and not test.finished:
            test.observations.extend([Observation(self._binding.key, item) for item in values])
        else:
            self._outside_tests += len(values)

    def _checked(self, value: Any) -> float:
        if isinstance(value, PredicateResult):
            value = value.passed
        if hasattr(value, "tolist"):
            value = value.tolist()
        if not hasattr(value, "__float__"):
            raise TypeError(f"{self._title}: a record must be a number or a bool, not {type(value).__name__}")
        if not math.isfinite(value):
            raise ValueError(f"{self._title}: a record must be a finite number, not {value!r}")
        if self.bounds and not self.bounds[0] <= float(value) <= self.bounds[1]:
            low, high = self.bounds
            raise ValueError(
                f"{self._title}: the record {value!r} is outside its bounds, {low:g} to {high:g}"
            )
        return value if type(value) in (bool, int) else float(value)

    @property
    def _title(self) -> str:
        name = self.name or (self._binding and self._binding.key)
        return f"metric `{name}`" if name else "metric"

    def _at_least(self, count: int, statistic: str) -> list[float]:
        values = self.raw_values
        if len(values) < count:
            has = counted(len(values), "record") if values else "no records"
            raise ValueError(f"{self._title} has {has}, and `{statistic}` needs at least {count}")
        return values

    def __repr__(self) -> str:
        return f"<{self._title} with {counted(self.len, 'record')}>"

    @property
    def raw_values(self) -> list[float]:
        """A copy of the records, in the order in which they were added."""
        return self._values.copy()

    @property
    def len(self) -> int:
        """The number of records."""
        return len(self._values)

    @property
    def sum(self) -> float:
        """The sum of the records. For passes and failures, the number of passes."""
        return math.fsum(self.raw_values)

    @property
    def min(self) -> float:
        """The lowest record."""
        return min(self._at_least(1, "min"))

    @property
    def max(self) -> float:
        """The highest record."""
        return max(self._at_least(1, "max"))

    @property
    def mean(self) -> float:
        """For passes and failures, the share of passes."""
        return stats.mean(self._at_least(1, "mean"))

    @property
    def median(self) -> float:
        """The middle record, or the mean of the two in the middle."""
        return self.p50

    @property
    def variance(self) -> float:
        """The sample variance, which divides by n - 1."""
        return stats.variance(self._at_least(2, "variance"))

    @property
    def std(self) -> float:
        """The sample standard deviation."""
        return math.sqrt(stats.variance(self._at_least(2, "std")))

    @property
    def pvariance(self) -> float:
        """The population variance, which divides by n."""
        return stats.variance(self._at_least(1, "pvariance"), lost_degrees=0)

    @property
    def pstd(self) -> float:
        """The population standard deviation."""
        return math.sqrt(stats.variance(self._at_least(1, "pstd"), lost_degrees=0))

    @property
    def counter(self) -> Counter[float]:
        """How often each value was recorded."""
        return Counter(self.raw_values)

    @property
    def distribution(self) -> dict[float, float]:
        """Each value's share of the records."""
        counter = self.counter
        total = counter.total()
        return {value: count / total for value, count in counter.items()}

    @property
    def percentiles(self) -> list[float]:
        """The 1st to the 99th percentile, interpolated linearly."""
        ordered = sorted(self._at_least(1, "percentiles"))
        return [stats.percentile(ordered, percent) for percent in range(1, 100)]

    def _percentile(self, percent: int) -> float:
        return stats.percentile(sorted(self._at_least(1, f"p{percent}")), percent)

    @property
    def p25(self) -> float:
        """The 25th percentile."""
        return self._percentile(25)

    @property
    def p50(self) -> float:
        """The 50th percentile."""
        return self._percentile(50)

    @property
    def p75(self) -> float:
        """The 75th percentile."""
        return self._percentile(75)

    @property
    def p90(self) -> float:
        """The 90th percentile."""
        return self._percentile(90)

    @property
    def p95(self) -> float:
        """The 95th percentile."""
        return self._percentile(95)

    @property
    def p99(self) -> float:
        """The 99th percentile."""
        return self._percentile(99)

    def _interval(self, percent: int) -> stats.Interval:
        needed = 1 if stats.all_pass_fail(self.raw_values) else 2
        values = self._at_least(needed, f"ci_{percent}")
        return stats.clipped(stats.mean_interval(values, percent / 100), self.bounds)

    @property
    def ci_90(self) -> stats.Interval:
        """Like `ci_95`, at 90%."""
        return self._interval(90)

    @property
    def ci_95(self) -> stats.Interval:
        """The 95% interval of the mean: Wilson's for passes and failures, and Student's otherwise."""
        return self._interval(95)

    @property
    def ci_99(self) -> stats.Interval:
        """Like `ci_95`, at 99%."""
        return self._interval(99)
