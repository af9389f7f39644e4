"""Where the marks of the page's charts go, in percent of a chart's size."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from merit.core.records.runs import Estimate, MetricResult, Status
from merit.store.rows import RunSummary


@dataclass(frozen=True, slots=True)
class Axis:
    low: float
    high: float

    def at(self, value: float) -> float:
        # Halves, because the difference of two large numbers may overflow.
        length = self.high / 2 - self.low / 2
        share = (value / 2 - self.low / 2) / length if length and not math.isnan(value) else 0.5
        return round(100 * min(1, max(0, share)), 2)


@dataclass(frozen=True, slots=True)
class Point:
    """One run in a metric's trend. It is not `alike` if it judged fewer tests, or with another judge."""

    run: RunSummary
    estimate: Estimate
    x: float
    alike: bool


def thresholds(metric: MetricResult) -> list[float]:
    return [gate.threshold for gate in metric.gates if gate.threshold is not None]


def axis(metric: MetricResult, estimates: Iterable[Estimate]) -> Axis:
    return axis_of(estimates, metric.pass_fail, thresholds(metric))


def axis_of(estimates: Iterable[Estimate], pass_fail: bool, marks: Sequence[float] = ()) -> Axis:
    """A rate is always drawn from 0 to 1, so that a small change looks small."""
    if pass_fail:
        return Axis(0, 1)
    values = [value for each in estimates for value in (each.mean, *(each.interval or ()))]
    finite = [value for value in (*values, *marks) if value is not None and math.isfinite(value)]
    return Axis(min(finite, default=0), max(finite, default=0))


def around_zero(values: Iterable[float]) -> Axis:
    reach = max((abs(value) for value in values if math.isfinite(value)), default=0)
    return Axis(-reach, reach)


def tags(metric: MetricResult) -> list[tuple[str, Estimate]]:
    """The worst first."""
    sign = 1 if metric.higher_is_better else -1
    return sorted(metric.by_tag.items(), key=lambda pair: sign * (pair[1].mean or 0))


def trend(metric: MetricResult, runs: Sequence[RunSummary]) -> list[Point]:
    found = [
        (run, other)
        for run in runs
        for other in run.metrics
        if other.key == metric.key and other.estimate.mean is not None
    ]
    along, judge = Axis(0, len(found) - 1), runs[-1].info.judge
    return [
        Point(run, other.estimate, along.at(step), not other.partial and run.info.judge == judge)
        for step, (run, other) in enumerate(found)
    ]


def shares(run: RunSummary) -> list[tuple[str, int, float, float]]:
    """A run as a stacked bar: each status with its count, and where its part starts and how long it is."""
    counts = {str(status): run.counts.get(status, 0) for status in Status} | {"not run": run.not_run}
    total, start, parts = sum(counts.values()), 0.0, []
    for name, count in counts.items():
        if count:
            parts.append((name, count, round(start, 2), round(100 * count / total, 2)))
            start += 100 * count / total
    return parts
