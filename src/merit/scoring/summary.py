"""Sums up a metric at the end of its scope."""

import heapq
from collections import defaultdict
from collections.abc import Mapping, Sequence

from merit import stats
from merit.core.records.runs import Estimate, Gate, MetricResult, Status, TestResult
from merit.scoring.metric import Metric

_WORST_KEPT = 5


def summarize(
    key: str,
    metric: Metric,
    results: Sequence[TestResult],
    gates: Sequence[Gate] = (),
    value: float | None = None,
    partial: bool = False,
) -> MetricResult:
    """`results` may hold tests that have nothing to do with this metric."""
    by_test: dict[str, list[float]] = {}
    by_tag: defaultdict[str, list[float]] = defaultdict(list)
    errors = []
    for result in results:
        recorded = [observation.value for observation in result.observations if observation.metric == key]
        if recorded:
            by_test[result.spec.id] = recorded
            for tag in result.spec.case_tags:
                by_tag[tag].extend(recorded)
        if (recorded or key in result.metrics) and _raised(result):
            errors.append(result.spec.id)
    values = metric.raw_values
    pass_fail = bool(values) and stats.all_pass_fail(values)
    return MetricResult(
        key=key,
        name=metric.name or key,
        estimate=estimate_of(values, metric.bounds),
        higher_is_better=metric.higher_is_better,
        pass_fail=pass_fail,
        value=value,
        gates=tuple(gates),
        partial=partial,
        by_tag={tag: estimate_of(by_tag[tag], metric.bounds) for tag in sorted(by_tag)},
        worst=_worst(by_test, metric.higher_is_better, pass_fail),
        errors=tuple(errors),
        bounds=metric.bounds,
    )


def _raised(result: TestResult) -> bool:
    """Whatever its status: a test that raised after a failed assert has lost records too."""
    raised = any(failure.kind in ("error", "timeout") for failure in result.failures)
    return raised or result.status in (Status.ERROR, Status.TIMEOUT)


def estimate_of(values: Sequence[float], bounds: stats.Interval | None) -> Estimate:
    """The mean, with its 95% interval if there are enough values for one."""
    if not values:
        return Estimate(0)
    if len(values) == 1 and not stats.all_pass_fail(values):
        return Estimate(1, stats.mean(values))
    return Estimate(len(values), stats.mean(values), stats.clipped(stats.mean_interval(values), bounds))


def _worst(
    by_test: Mapping[str, Sequence[float]], higher_is_better: bool, pass_fail: bool
) -> tuple[tuple[str, float], ...]:
    sign = 1 if higher_is_better else -1
    means = {test: stats.mean(values) for test, values in by_test.items()}
    if pass_fail:
        best = float(higher_is_better)
    else:
        best = max(means.values(), key=lambda mean: sign * mean, default=0)
    short_of_best = ((test, mean) for test, mean in means.items() if mean != best)
    return tuple(heapq.nsmallest(_WORST_KEPT, short_of_best, key=lambda pair: sign * pair[1]))
