"""Arranges a run's metrics and tags as the page's cards, failures first."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from merit import stats
from merit.core.records.runs import Estimate, Failure, Gate, MetricResult, RunRecord, TestResult
from merit.scoring.pairing import PASSED, repeats_id

# A line in which a failed assert explains one of its values.
_VALUE = re.compile(r"^ *where (.+) = (-?\d+(?:\.\d+)?(?:e[-+]\d+)?)$", re.MULTILINE)
_WORST_KEPT = 5


@dataclass(frozen=True, slots=True)
class GateTally:
    """One gate of a metric that each test has for itself: how often it ran, and the tests where it failed."""

    source: str
    judged: int
    failures: tuple[tuple[str, Gate], ...]


@dataclass(frozen=True, slots=True)
class Card:
    """One metric. With `scope="case"`, it is the records of all its `tests`, and its gates are `tallies`."""

    metric: MetricResult
    file: str = ""
    tests: int = 0
    tallies: tuple[GateTally, ...] = ()

    @property
    def failed(self) -> bool:
        return any(tally.failures for tally in self.tallies) or not all(g.held for g in self.metric.gates)


def _split_key(metric: MetricResult) -> tuple[str, str]:
    """The function and the file or test in a key, which is `path::function[@file or test][@variant]`."""
    key = metric.key
    if metric.variant:
        key = key.removesuffix(f"@{metric.variant}")
    path, separator, rest = key.partition("::")
    name, _, within = rest.partition("@")
    return path + separator + name, within


def with_own_gates(record: RunRecord) -> RunRecord:
    """The run with the failed gate of each `scope="case"` metric among the failures of its test."""
    failures: defaultdict[str, list[Failure]] = defaultdict(list)
    for metric in record.metrics:
        _, within = _split_key(metric)
        for gate in metric.gates:
            if gate.failure and not gate.held:
                message = f"the gate of `{metric.name}` failed: {gate.failure.message}"
                failures[within].append(replace(gate.failure, kind="assert", message=message))
    results = list(record.results)
    for index, result in enumerate(results):
        if result.spec.id in failures:
            results[index] = replace(result, failures=(*result.failures, *failures[result.spec.id]))
    return replace(record, results=tuple(results))


def metric_cards(metrics: Sequence[MetricResult]) -> list[Card]:
    cards = []
    per_test: defaultdict[tuple[str, str | None], dict[str, MetricResult]] = defaultdict(dict)
    for metric in metrics:
        function, within = _split_key(metric)
        if "::" in within:
            per_test[function, metric.variant][within] = metric
        else:
            cards.append(Card(metric, file=within))
    cards += [_pooled(function, by_test) for (function, _), by_test in per_test.items()]
    return sorted(cards, key=lambda card: not card.failed)


def _pooled(function: str, by_test: dict[str, MetricResult]) -> Card:
    metrics = list(by_test.values())
    first = metrics[0]
    means = {test: each.estimate.mean for test, each in by_test.items() if each.estimate.mean is not None}
    estimate = Estimate(sum(by_test[test].estimate.count for test in means))
    if estimate.count:
        parts = (mean * (by_test[test].estimate.count / estimate.count) for test, mean in means.items())
        estimate = replace(estimate, mean=math.fsum(parts))
    worst_first = sorted(means.items(), key=lambda pair: pair[1], reverse=not first.higher_is_better)
    gates: defaultdict[str, list[tuple[str, Gate]]] = defaultdict(list)
    for test, metric in by_test.items():
        for gate in metric.gates:
            gates[gate.source].append((test, gate))
    tallies = [
        GateTally(source, len(judged), tuple((test, gate) for test, gate in judged if not gate.held))
        for source, judged in gates.items()
    ]
    pooled = MetricResult(
        key=function,
        name=first.name,
        estimate=estimate,
        higher_is_better=first.higher_is_better,
        pass_fail=all(by_test[test].pass_fail for test in means),
        partial=any(metric.partial for metric in metrics),
        worst=tuple(pair for pair in worst_first[:_WORST_KEPT] if pair[1] != worst_first[-1][1]),
        errors=tuple(test for metric in metrics for test in metric.errors),
        variant=first.variant,
    )
    return Card(pooled, tests=len(metrics), tallies=tuple(sorted(tallies, key=lambda t: not t.failures)))


def failed_values(gate: Gate) -> list[tuple[str, float]]:
    """The numbers that a failed gate compared, by the expressions that gave them, such as `s.p95`."""
    if gate.failure is None:
        return []
    return [(name, float(text)) for name, text in _VALUE.findall(gate.failure.details)]


def pass_rates_by_tag(results: Sequence[TestResult]) -> dict[str | None, list[tuple[str, Estimate]]]:
    """For each variant, the share of each tag's cases that passed every check. The worst come first.

    A repeated case counts once, by the share of its tries that passed.
    """
    tries: defaultdict[tuple[str | None, str], dict[str, list[bool]]] = defaultdict(dict)
    for result in results:
        if result.status not in PASSED:
            continue
        spec, is_clean = result.spec, PASSED[result.status] and not result.failures
        case = repeats_id(spec) or spec.id
        for tag in dict.fromkeys((*spec.tags, *spec.case_tags)):
            tries[spec.variant, tag].setdefault(case, []).append(is_clean)
    rates: defaultdict[str | None, list[tuple[str, Estimate]]] = defaultdict(list)
    for (variant, tag), cases in tries.items():
        shares = [stats.mean(outcomes) for outcomes in cases.values()]
        estimate = Estimate(len(shares), stats.mean(shares), stats.clustered_rate_interval(shares))
        rates[variant].append((tag, estimate))
    for rows in rates.values():
        rows.sort(key=lambda row: (row[1].mean, -row[1].count, row[0]))
    return dict(rates)
