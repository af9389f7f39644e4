"""The summary's sections on metrics, groups, flaky tests and reliability."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import click

from merit.core.display import counted, measure_title, one_line
from merit.core.records.runs import Estimate, Gate, GroupResult, MetricResult, RunRecord, Status, TestResult
from merit.reports.figures import figure, interval_text
from merit.scoring.reliability import Reliability, Tries, reliability

_MOST_LISTED = 20
_MOST_ERRORS = 3
_GROUP_STATES = {"held": ("held", "green"), "failed": ("FAILED", "red"), "partial": ("partial", "yellow")}


def metric_lines(record: RunRecord) -> list[str]:
    """Each metric with its gates, tags and worst cases. Those whose gate failed are never left out."""
    if not record.metrics:
        return []
    results = {result.spec.id: result for result in record.results}
    lines = [click.style("Metrics", bold=True)]
    titles = Counter(map(_title, record.metrics))
    cut_short = _cut_short(record.results)
    left_out = 0
    for position, metric in enumerate(_variants_together(record)):
        if position < _MOST_LISTED or not all(gate.held for gate in metric.gates):
            lines.extend(_metric(metric, results, titles[_title(metric)] > 1, cut_short[metric.key]))
        else:
            left_out += 1
    return [*lines, *_more(left_out)]


def _variants_together(record: RunRecord) -> list[MetricResult]:
    """The metrics, with those of variants last: by name, and then in the order of the variants."""
    variants = dict.fromkeys(result.spec.variant for result in record.results)
    position = {variant: number for number, variant in enumerate(variants)}
    of_variants = [metric for metric in record.metrics if metric.variant]
    of_variants.sort(key=lambda metric: (metric.name, position.get(metric.variant, 0)))
    return [*(metric for metric in record.metrics if not metric.variant), *of_variants]


def _title(metric: MetricResult) -> str:
    return measure_title(metric.name, metric.variant)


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


def _estimate(estimate: Estimate, pass_fail: bool) -> str:
    if estimate.mean is None:
        return "no records"
    if pass_fail:
        text = f"{estimate.mean:.1%} ({round(estimate.mean * estimate.count):,} of {estimate.count:,})"
    else:
        text = f"mean {figure(estimate.mean, False)} ({counted(estimate.count, 'record')})"
    if estimate.interval is None:
        return text
    return f"{text}, 95% interval {interval_text(estimate.interval, pass_fail)}"


def _metric(
    metric: MetricResult, results: Mapping[str, TestResult], shares_name: bool, cut_short: int
) -> Iterator[str]:
    facts = [_estimate(metric.estimate, metric.pass_fail)]
    if metric.value is not None:
        facts.append(f"value {figure(metric.value, False)}")
    if not metric.higher_is_better:
        facts.append("lower is better")
    which = f" ({one_line(metric.key, 1000)})" if shares_name else ""
    yield f"  {click.style(one_line(_title(metric)), bold=True)}{which}: {', '.join(facts)}"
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
    """The groups with a quorum below their size, the tests that both passed and failed, and pass^k."""
    quorums = [
        outcome
        for outcome in record.groups
        if outcome.state != "skipped"
        and (
            outcome.group.kind == "cases"
            or outcome.group.stated
            or outcome.group.min_passes < outcome.group.size
        )
    ]
    quorums.sort(key=lambda outcome: (outcome.state != "failed", outcome.passes == outcome.judged))
    flaky = [
        outcome
        for outcome in record.groups
        if outcome.group.kind == "repeats" and 0 < outcome.passes < outcome.judged
    ]
    flaky.sort(key=lambda outcome: outcome.passes / outcome.judged)
    return [
        *_section("Groups", [_quorum(outcome) for outcome in quorums]),
        *_section("Flaky tests", [_flaky(outcome) for outcome in flaky]),
        *_reliability_lines(record),
    ]


def _quorum(outcome: GroupResult) -> str:
    group = outcome.group
    word, colour = _GROUP_STATES[outcome.state]
    text = f"{outcome.passes:,} of {outcome.judged:,} {group.kind} passed"
    if outcome.state == "partial":
        text += f"; not judged, as only part of its {group.size:,} ran"
    else:
        text += f", {group.min_passes:,} needed"
        if outcome.judged < group.size:
            text += f", {group.size - outcome.judged:,} skipped or not run"
    return f"  {click.style(word, fg=colour)} {one_line(group.id)}: {text}"


def _flaky(outcome: GroupResult) -> str:
    return f"  {one_line(outcome.group.id)}: {outcome.passes:,} of {outcome.judged:,} passed"


def _reliability_lines(record: RunRecord) -> list[str]:
    """The least reliable functions first. One case that always or never passed has nothing to add."""
    functions = [
        each for each in reliability(record) if each.cases > 1 or each.tries[0].all_pass.mean not in (0, 1)
    ]
    if not functions:
        return []
    functions.sort(key=lambda each: each.tries[-1].all_pass.mean or 0)
    lines = [
        click.style("Reliability", bold=True) + " (pass^k: all of k tries pass; pass@k: at least one does)"
    ]
    for function in functions[:_MOST_LISTED]:
        lines += _function_reliability(function)
    return [*lines, *_more(len(functions) - _MOST_LISTED)]


def _function_reliability(function: Reliability) -> Iterator[str]:
    title = one_line(measure_title(function.function, function.variant), 1000)
    intervals = ", with 95% intervals" if function.cases > 1 else ""
    yield f"  {title}: {counted(function.cases, 'case')}{intervals}"
    shown = shown_tries(function)
    all_pass = [f"pass^{tries.k} {_rate(tries.all_pass)}" for tries in shown]
    width = max(map(len, all_pass))
    for tries, text in zip(shown, all_pass, strict=True):
        line = f"    {text:<{width}}   pass@{tries.k} {_rate(tries.any_pass)}"
        if tries.all_pass.count < function.cases:
            line += f"   only {counted(tries.all_pass.count, 'case')} had {tries.k} tries"
        yield line


def shown_tries(function: Reliability) -> list[Tries]:
    """Every k up to 10, then 20, 50, 100, 200 and so on, and the last."""
    return [
        tries
        for tries in function.tries
        if tries.k <= 10 or str(tries.k).rstrip("0") in ("1", "2", "5") or tries is function.tries[-1]
    ]


def _rate(estimate: Estimate) -> str:
    rate = f"{estimate.mean:6.1%}"
    return f"{rate} ({interval_text(estimate.interval, True)})" if estimate.interval else rate


def _section(title: str, lines: Sequence[str]) -> list[str]:
    if not lines:
        return []
    return [click.style(title, bold=True), *lines[:_MOST_LISTED], *_more(len(lines) - _MOST_LISTED)]


def _more(count: int, indent: int = 2) -> list[str]:
    return [f"{' ' * indent}and {count:,} more"] if count > 0 else []
