"""A failure as lines for a terminal: its place, its values, and the evidence of its verdicts."""

from collections.abc import Iterator, Sequence

import click

from merit.core.display import counted, one_line, printable
from merit.core.records.runs import Failure
from merit.core.records.verdicts import UNCHECKED, Evidence, Verdict
from merit.reports.causes import faults, says_nothing
from merit.reports.wording import reference_name, reference_text, takes_reference, user_question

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
    if not (failure.verdicts and says_nothing(failure)):
        yield from (click.style(line, fg="red") for line in indented(failure.message, 4))
        if failure.details:
            yield from indented(failure.details, 4)
    for index in failure.verdicts:
        yield from verdict_lines(verdicts[index], every_finding)


def verdict_lines(verdict: Verdict, every_finding: bool = False) -> Iterator[str]:
    """The verdict, its question, and the findings at fault or else the weakest one."""
    result = verdict.result
    yield f"    {_heading(verdict)}"
    if verdict.rubric:
        yield f"      rubric: {_quoted(verdict.rubric)}"
    question = user_question(verdict)
    if question is not None:
        yield f"      question: {_quoted(question)}"

    at_fault = faults(verdict)
    findings: Sequence[Evidence] = result.evidence
    if not every_finding:
        checked = [finding for finding in result.evidence if finding.verdict != UNCHECKED]
        findings = at_fault[:_MOST_FINDINGS] or sorted(checked, key=lambda finding: finding.score)[:1]
    reasons = []
    if not at_fault or every_finding:
        reasons.append(result.message)
    if not findings or verdict.rubric:
        reasons.append(result.reasoning)
    for reason in dict.fromkeys(filter(None, reasons)):
        yield from indented(reason, 6)
    for finding in findings:
        yield from _finding(finding, verdict)
    if len(at_fault) > len(findings):
        yield f"      and {counted(len(at_fault) - len(findings), 'more finding')}; -v shows all"

    quotes_no_answer = any(finding.source == "reference" and not finding.actual_span for finding in findings)
    if verdict.actual is not None and (quotes_no_answer or not findings):
        yield f"      actual: {_quoted(verdict.actual)}"
    if not findings:
        yield from _whole_reference(verdict)


def _heading(verdict: Verdict) -> str:
    result = verdict.result
    facts = [f"confidence {result.confidence:.2f}"]
    if verdict.rubric:
        facts.insert(0, f"score {result.score:.2f}")
    if result.judge:
        facts.append(f"judge {result.judge}")
    if verdict.strict:
        facts.append("strict")
    title = click.style(f"{one_line(verdict.predicate)} is {result.passed}", bold=True)
    return f"{title} ({one_line(', '.join(facts))})"


def _whole_reference(verdict: Verdict) -> Iterator[str]:
    for chunk in verdict.chunks[:_MOST_FINDINGS]:
        yield f"      {one_line(reference_name(verdict, chunk.id))}: {_quoted(chunk.text)}"
    if len(verdict.chunks) > _MOST_FINDINGS:
        yield f"      and {counted(len(verdict.chunks) - _MOST_FINDINGS, 'more chunk')}"
    if takes_reference(verdict) and not verdict.chunks:
        yield f"      {reference_name(verdict)}: {_quoted(verdict.reference or '')}"


def _finding(finding: Evidence, verdict: Verdict) -> Iterator[str]:
    colour = "green"
    if finding.at_fault:
        colour = "red"
    elif finding.verdict == UNCHECKED:
        colour = "yellow"
    line = f"      {click.style(f'{one_line(finding.verdict)}:', fg=colour)} {_quoted(finding.text)}"
    reference = one_line(reference_name(verdict, finding.chunk))
    if finding.source == "actual":
        other, text, span = reference, reference_text(verdict, finding), finding.reference_span
    else:
        other, text, span = "actual", verdict.actual, finding.actual_span
    if finding.chunk is not None and not (finding.source == "actual" and text and span):
        line += f" ({reference})"
    yield line
    if text and span:
        yield f"        closest in {other}: {_quoted(text[slice(*span)])}"
    if finding.note:
        yield from indented(finding.note, 8)


def _quoted(text: str) -> str:
    return f'"{one_line(text, _LONGEST_QUOTE)}"'
