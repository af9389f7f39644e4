"""The end of a run in a terminal: what went wrong, the metrics, the cost and the totals."""

from collections import Counter
from collections.abc import Iterator, Sequence

import click

from merit.core.display import counted, one_line
from merit.core.records.runs import Problem, RunRecord, Status, TestResult
from merit.core.records.usage import NO_USAGE, Usage
from merit.reports import caveats
from merit.reports.causes import failed_verdicts
from merit.reports.failures import failure_lines, indented, verdict_lines
from merit.reports.transcript import transcript_lines
from merit.reports.wording import user_question

_COLOURS = {
    **dict.fromkeys(Status, "yellow"),
    **{status: "red" for status in Status if status.fails_run},
    Status.PASSED: "green",
}
# Of failures that do not fail the run themselves, this many are explained without `-v`.
_MOST_EXAMPLES = 5
_MOST_FAILURES = 30
_MOST_INPUTS = 5
_MOST_WARNINGS = 20
_MOST_RULES = 100


def status_line(result: TestResult, timed: bool = False) -> str:
    line = (
        f"{click.style(result.status.upper(), fg=_COLOURS[result.status])} {one_line(result.spec.id, 1000)}"
    )
    if result.reason:
        line += f" ({one_line(result.reason)})"
    return f"{line} {result.seconds:.2f}s" if timed else line


def problem_lines(problem: Problem) -> Iterator[str]:
    yield f"{click.style('ERROR', fg='red')} {one_line(problem.where, 1000)}"
    yield from failure_lines(problem.failure)


def summary_lines(record: RunRecord, verbosity: int = 0, written: Sequence[str] = ()) -> Iterator[str]:
    """`written` names the files that the run wrote."""
    sections = [
        *(_explained(result, verbosity) for result in _worth_explaining(record, verbosity)),
        *map(problem_lines, record.problems),
        *_statistics(record),
        _warning_lines(record, verbosity),
        _unchecked_lines(record, verbosity),
    ]
    for section in map(list, sections):
        if section:
            yield from ("", *section)
    if verbosity >= 0:
        yield ""
    yield from _spending(record)
    for notice in caveats.notices(record):
        yield click.style(f"note: {one_line(notice, 2000)}", fg="yellow")
    yield from (f"wrote {one_line(path, 1000)}" for path in written)
    if record.stopped:
        yield click.style(one_line(record.stopped, 1000), fg="red")
    yield f"run_id: {one_line(record.info.id)}"
    yield totals_line(record)


def _statistics(record: RunRecord) -> list[list[str]]:
    """The sections on groups, metrics and variants. A plain run does not wait for their imports."""
    if not (record.groups or record.metrics or any(r.spec.variant or r.spec.groups for r in record.results)):
        return []
    from merit.reports.metric_lines import group_lines, metric_lines
    from merit.reports.variant_lines import variant_lines

    return [group_lines(record), metric_lines(record), variant_lines(record)]


def _worth_explaining(record: RunRecord, verbosity: int) -> list[TestResult]:
    """Every failure of the run, and examples of expected ones and of those that made a gate fail."""
    failing = [result for result in record.results if result.status.fails_run]
    if verbosity < 0:
        return failing
    gated = {metric.key for metric in record.metrics if not all(gate.held for gate in metric.gates)}
    others = [
        r for r in record.results if not r.status.fails_run and (r.failures or (verbosity > 1 and r.verdicts))
    ]
    if verbosity > 0:
        return [*others, *failing]
    expected = [result for result in others if result.status is Status.XFAILED and result.verdicts]
    measured = [
        result
        for result in others
        if gated.intersection(result.metrics) and result not in expected[:_MOST_EXAMPLES]
    ]
    return [*expected[:_MOST_EXAMPLES], *measured[:_MOST_EXAMPLES], *failing]


def _explained(result: TestResult, verbosity: int) -> Iterator[str]:
    if result.status is Status.PASSED and result.failures:
        yield f"{click.style('MISSED', fg='yellow')} {one_line(result.spec.id, 1000)} (counted in a metric)"
    else:
        yield status_line(result)
    yield from explanation_lines(result, verbosity)
    if result.output.strip():
        yield click.style("  captured output", fg="cyan")
        yield from indented(result.output.rstrip("\n"), 4)


def explanation_lines(result: TestResult, verbosity: int = 0) -> Iterator[str]:
    """A test's inputs, failures and conversations."""
    yield from _input_lines(result)
    listed = result.failures if verbosity > 0 else result.failures[:_MOST_FAILURES]
    for failure in listed:
        yield from failure_lines(failure, result.verdicts, every_finding=verbosity > 0)
    if left_out := len(result.failures) - len(listed):
        yield f"  and {counted(left_out, 'more failure')}; -v shows all"
    if verbosity > 1:
        shown = failed_verdicts(result)
        for index, verdict in enumerate(result.verdicts):
            if index not in shown:
                yield from verdict_lines(verdict, every_finding=True)
    yield from transcript_lines(result, whole=verbosity > 0)


def _input_lines(result: TestResult) -> Iterator[str]:
    """The inputs that neither the test's id nor a failed verdict shows."""
    questions = {user_question(result.verdicts[index]) for index in failed_verdicts(result)}
    _, _, parameters = result.spec.id.partition("[")
    unseen = [
        pair for pair in result.inputs.items() if pair[1] not in parameters and pair[1] not in questions
    ]
    for name, text in unseen[:_MOST_INPUTS]:
        yield f"  {click.style(f'input {one_line(name)}:', dim=True)} {one_line(text)}"
    if len(unseen) > _MOST_INPUTS:
        yield f"  and {counted(len(unseen) - _MOST_INPUTS, 'more input')}"


def _warning_lines(record: RunRecord, verbosity: int) -> Iterator[str]:
    warnings = caveats.warnings(record)
    if not warnings:
        return
    yield click.style("Warnings", bold=True)
    listed = warnings if verbosity > 0 else warnings[:_MOST_WARNINGS]
    for warning in listed:
        tests = one_line(warning.tests[0], 1000)
        if len(warning.tests) > 1:
            tests += f" and {counted(len(warning.tests) - 1, 'more test')}"
        yield click.style(f"  {one_line(warning.text, 1000)}", fg="yellow")
        yield f"    in {tests}"
    if left_out := len(warnings) - len(listed):
        yield f"  and {counted(left_out, 'more warning')}; -v shows all"


def _unchecked_lines(record: RunRecord, verbosity: int = 0) -> Iterator[str]:
    rules = caveats.unchecked_rules(record)
    if rules:
        yield click.style("Unchecked rules", bold=True) + " (no judge could check these)"
    listed = rules if verbosity > 0 else rules[:_MOST_RULES]
    for rule in listed:
        tests = click.style(f"{counted(len(rule.tests), 'test')}:", fg="yellow")
        yield f'  {tests} "{one_line(rule.text, 400)}"'
    if left_out := len(rules) - len(listed):
        yield f"  and {counted(left_out, 'more rule')}; -v shows all"


def _spending(record: RunRecord) -> Iterator[str]:
    spenders = [result for result in record.results if result.usage.calls or result.judge_usage.calls]
    system = sum((result.usage for result in spenders), NO_USAGE)
    judge = sum((result.judge_usage for result in spenders), NO_USAGE)
    for title, usage in (("system under test", system), ("judge", judge)):
        if usage.calls:
            yield f"{title}: {_usage(usage)}"
    escalated = sum(result.escalated for result in record.results)
    if escalated or "+" in record.info.judge:
        verdicts = sum(bool(verdict.result.judge) for result in record.results for verdict in result.verdicts)
        yield f"escalated: {escalated:,} of {counted(verdicts, 'verdict')} went on to the second judge"


def _usage(usage: Usage) -> str:
    cached = f" ({usage.cached_tokens:,} cached)" if usage.cached_tokens else ""
    cost = "cost unknown" if usage.cost is None else f"cost ${usage.cost:.4f}"
    tokens = f"{usage.input_tokens:,} input{cached} and {usage.output_tokens:,} output tokens"
    return f"{counted(usage.calls, 'LLM call')}, {tokens}, {cost}"


def count_words(counts: Counter[Status]) -> list[str]:
    nouns = (Status.ERROR, Status.TIMEOUT)
    return [
        f"{counts[status]} {status}{'s' if status in nouns and counts[status] > 1 else ''}"
        for status in Status
        if counts[status]
    ]


def totals_line(record: RunRecord) -> str:
    counts = Counter(result.status for result in record.results)
    counts[Status.ERROR] += len(record.problems)
    words = count_words(counts)
    if gates := sum(not gate.held for metric in record.metrics for gate in metric.gates):
        words.append(f"{counted(gates, 'gate')} failed")
    if record.not_run:
        words.append(f"{len(record.not_run)} not run")
    unjudged = caveats.unjudged_gates(record)
    words += [f"gate {one_line(name)} not judged" for name in unjudged]
    colour = "green"
    if record.exit_code != 0:
        colour = "red"
    elif unjudged:
        colour = "yellow"
    line = f"{', '.join(words) or 'no tests ran'} in {record.seconds:.1f}s"
    return click.style(line, fg=colour, bold=True)
