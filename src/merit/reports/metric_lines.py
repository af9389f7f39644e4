"""The summary's sections on metrics, groups and flaky tests."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import click

from merit.core.display import counted, one_line
from merit.core.records.runs import Estimate, Gate, GroupResult, MetricResult, RunRecord, Status, TestResult

_MOST_LISTED = 20
_MOST_ERRORS = 3


def metric_lines(record: RunRecord) -> list[str]:
    """Each metric with its gates, tags and worst cases. Those whose gate failed are never left out."""
    if not record.metrics:
        return []
    results = {result.spec.id: result for result in record.results}
    lines = [click.style("Metrics", bold=True)]
    names = Counter(metric.name for metric in record.metrics)
    cut_short = _cut_short(record.results)
    left_out = 0
    for position, metric in enumerate(record.metrics):
        if position < _MOST_LISTED or not all(gate.held for gate in metric.gates):
            lines.extend(_metric(metric, results, names[metric.name] > 1, cut_short[metric.key]))
        else:
            left_out += 1
    return [*lines, *_more(left_out)]


def _cut_short(results: Sequence[TestResult]) -> Counter[str]:
    """For each metric, how many of its tests stopped before they recorded, other than by an error."""
    return Counter(
        key
        for result in results
        if result.status in (Status.FAILED, Status.TOLERATED, Status.SKIPPED, Status.XFAILED)
        if not any(failure.kind in ("error", "timeout") for failure in result.failures)
        for key in result.metrics
        if not any(observation.metric == key for observation in result.observations)
    )


def figure(value: float, pass_fail: bool, sign: str = "") -> str:
    """A rate as a percentage, and any other number to four digits."""
    if pass_fail:
        return f"{value:{sign}.1%}"
    return f"{value:{sign},.0f}" if 10_000 <= abs(value) < 1e15 else f"{value:{sign}.4g}"


def _estimate(estimate: Estimate, pass_fail: bool) -> str:
    if estimate.mean is None:
        return "no records"
    if pass_fail:
        text = f"{estimate.mean:.1%} ({round(estimate.mean * estimate.count):,} of {estimate.count:,})"
    else:
        text = f"mean {figure(estimate.mean, False)} ({counted(estimate.count, 'record')})"
    if estimate.interval is None:
        return text
    low, high = (figure(end, pass_fail) for end in estimate.interval)
    return f"{text}, 95% interval {low} to {high}"


def _metric(
    metric: MetricResult, results: Mapping[str, TestResult], shares_name: bool, cut_short: int
) -> Iterator[str]:
    facts = [_estimate(metric.estimate, metric.pass_fail)]
    if metric.value is not None:
        facts.append(f"value {figure(metric.value, False)}")
    if not metric.higher_is_better:
        facts.append("lower is better")
    which = f" ({one_line(metric.key, 1000)})" if shares_name else ""
    yield f"  {click.style(one_line(metric.name), bold=True)}{which}: {', '.join(facts)}"
    if metric.partial:
        yield click.style("    partial: only some of its tests ran, so no gate was judged", fg="yellow")
    for gate in metric.gates:
        yield from _gate(gate, metric.estimate)
    yield from _errors(metric, results)
    if cut_short and metric.estimate.count:
        left_out = f"left out: {counted(cut_short, 'test')} that failed or skipped with no record here"
        yield click.style(f"    {left_out}", fg="yellow")
    yield from _tags(metric)
    yield from _worst(metric)


def _gate(gate: Gate, estimate: Estimate) -> Iterator[str]:
    outcome = click.style("gate held", fg="green") if gate.held else click.style("gate FAILED", fg="red")
    failure = gate.failure
    place = f" ({one_line(failure.path)}:{failure.line})" if failure and failure.path else ""
    yield f"    {outcome}: {one_line(gate.source)}{place}"
    if failure:
        for line in (*failure.message.splitlines(), *failure.details.splitlines()):
            if line.strip() and line != gate.source:
                yield f"      {one_line(line)}"
    if gate.threshold is not None and estimate.interval:
        low, high = estimate.interval
        if low < gate.threshold < high:
            doubt = f"too few cases to be sure: the threshold {gate.threshold:g} lies inside the interval"
            yield click.style(f"      {doubt}", fg="yellow")


def _errors(metric: MetricResult, results: Mapping[str, TestResult]) -> Iterator[str]:
    if not metric.errors:
        return
    text = f"{counted(len(metric.errors), 'test')} ended in an error"
    silent = sum(
        not any(observation.metric == metric.key for observation in results[test].observations)
        for test in metric.errors
        if test in results
    )
    if silent:
        text += f", {silent:,} with no record here"
    count, mean = metric.estimate.count, metric.estimate.mean
    if silent and metric.pass_fail and mean is not None:
        at_worst = (mean * count + (0 if metric.higher_is_better else silent)) / (count + silent)
        text += f"; counted against it, the rate would be {at_worst:.1%}"
    yield click.style(f"    {text}", fg="red")
    for test in metric.errors[:_MOST_ERRORS]:
        yield f"      {one_line(test)}"
    yield from _more(len(metric.errors) - _MOST_ERRORS, indent=6)


def _tags(metric: MetricResult) -> Iterator[str]:
    if not metric.by_tag:
        return
    sign = 1 if metric.higher_is_better else -1
    worst_first = sorted(metric.by_tag.items(), key=lambda pair: sign * (pair[1].mean or 0))
    rows = [(one_line(tag, 40), estimate) for tag, estimate in worst_first[:_MOST_LISTED]]
    width = max(len(tag) for tag, _ in rows)
    yield "    by tag:"
    for tag, estimate in rows:
        yield f"      {tag:<{width}}  {_estimate(estimate, metric.pass_fail)}"
    yield from _more(len(worst_first) - _MOST_LISTED, indent=6)


def _worst(metric: MetricResult) -> Iterator[str]:
    if metric.worst:
        yield "    worst cases:"
    for test, mean in metric.worst:
        yield f"      {figure(mean, metric.pass_fail)}  {one_line(test, 1000)}"


def group_lines(record: RunRecord) -> list[str]:
    """The groups with a quorum below their size, and the repeated tests that both passed and failed."""
    quorums = [
        outcome
        for outcome in record.groups
        if outcome.state != "skipped"
        and (outcome.group.kind == "cases" or outcome.group.min_passes < outcome.group.size)
    ]
    quorums.sort(key=lambda outcome: (outcome.state != "failed", outcome.passes == outcome.judged))
    flaky = [
        outcome
        for outcome in record.groups
        if outcome.group.kind == "repeats" and 0 < outcome.passes < outcome.judged
    ]
    flaky.sort(key=lambda outcome: outcome.passes / outcome.judged)
    return [*_section("Groups", [*map(_quorum, quorums)]), *_section("Flaky tests", [*map(_flaky, flaky)])]


def _quorum(outcome: GroupResult) -> str:
    group = outcome.group
    word, colour = {"held": ("held", "green"), "failed": ("FAILED", "red")}.get(
        outcome.state, ("partial", "yellow")
    )
    text = f"{outcome.passes:,} of {outcome.judged:,} {group.kind} passed"
    if outcome.state == "partial":
        text += f"; not judged, as only part of its {group.size:,} ran"
    else:
        text += f", {group.min_passes:,} needed"
        if outcome.judged < group.size:
            text += f", {group.size - outcome.judged:,} skipped or not run"
    return f"  {click.style(word, fg=colour)} {one_line(group.id)}: {text}"


def _flaky(outcome: GroupResult) -> str:
    tries, rate = outcome.judged, outcome.passes / outcome.judged
    return (
        f"  {one_line(outcome.group.id)}: {outcome.passes:,} of {tries:,} passed; "
        f"one of {tries} tries passes {_chance(1 - (1 - rate) ** tries)} (pass@{tries}), "
        f"all {tries} pass {_chance(rate**tries)} (pass^{tries})"
    )


def _chance(chance: float) -> str:
    """Never rounded to certainty, which a flaky test does not have."""
    return ">99.9%" if chance > 0.999 else "<0.1%" if chance < 0.001 else f"{chance:.1%}"


def _section(title: str, lines: Sequence[str]) -> list[str]:
    if not lines:
        return []
    return [click.style(title, bold=True), *lines[:_MOST_LISTED], *_more(len(lines) - _MOST_LISTED)]


def _more(count: int, indent: int = 2) -> list[str]:
    return [f"{' ' * indent}and {count:,} more"] if count > 0 else []
