"""A failure as lines for a terminal: its place, its values, and the evidence of its verdicts."""

from collections.abc import Iterator, Sequence

import click

from merit.core.display import counted, one_line, printable
from merit.core.records.runs import Failure
from merit.core.records.verdicts import Evidence, Verdict

_MOST_FINDINGS = 5
_LONGEST_QUOTE = 400


def indented(text: str, spaces: int) -> list[str]:
    return [" " * spaces + line for line in printable(text).split("\n")]


def failure_lines(
    failure: Failure, verdicts: Sequence[Verdict] = (), every_finding: bool = False
) -> Iterator[str]:
    if failure.path:
        yield click.style(f"  {one_line(failure.path, 1000)}:{failure.line}", fg="cyan")
    if failure.source:
        yield from indented(failure.source, 4)
    # `assert False` says nothing that the verdict below it does not.
    if not (failure.verdicts and failure.message in ("assert False", "assert not True")):
        yield from (click.style(line, fg="red") for line in indented(failure.message, 4))
        if failure.details:
            yield from indented(failure.details, 4)
    for index in failure.verdicts:
        yield from verdict_lines(verdicts[index], every_finding)


def verdict_lines(verdict: Verdict, every_finding: bool = False) -> Iterator[str]:
    result = verdict.result
    facts = [f"confidence {result.confidence:.2f}", *([f"judge {result.judge}"] if result.judge else [])]
    facts += ["strict"] if verdict.strict else []
    title = click.style(f"{one_line(verdict.predicate)} is {result.passed}", bold=True)
    yield f"    {title} ({one_line(', '.join(facts))})"
    at_fault = [finding for finding in result.evidence if finding.at_fault]
    weakest = sorted(result.evidence, key=lambda finding: finding.score)[:1]
    findings = result.evidence if every_finding else (at_fault or weakest)[:_MOST_FINDINGS]
    if not at_fault or every_finding:
        for text in dict.fromkeys(filter(None, (result.message, None if findings else result.reasoning))):
            yield from indented(text, 6)
    for finding in findings:
        yield from _finding(finding, verdict)
    if len(at_fault) > len(findings):
        yield f"      and {counted(len(at_fault) - len(findings), 'more finding')}; -v shows all"
    if not findings or any(finding.source == "reference" and not finding.actual_span for finding in findings):
        for name, quoted in (
            ("actual", verdict.actual),
            ("reference", None if findings else verdict.reference),
        ):
            if quoted is not None:
                yield f'      {name}: "{one_line(quoted, _LONGEST_QUOTE)}"'


def _finding(finding: Evidence, verdict: Verdict) -> Iterator[str]:
    label = click.style(f"{one_line(finding.verdict)}:", fg="red" if finding.at_fault else "green")
    yield f'      {label} "{one_line(finding.text, _LONGEST_QUOTE)}"'
    if finding.source == "actual":
        name, text, span = "reference", verdict.reference, finding.reference_span
    else:
        name, text, span = "actual", verdict.actual, finding.actual_span
    if text and span:
        yield f'        closest in {name}: "{one_line(text[slice(*span)], _LONGEST_QUOTE)}"'
    if finding.note:
        yield from indented(finding.note, 8)
