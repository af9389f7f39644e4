"""A run as JUnit XML, which CI systems read."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import click

from merit.core.display import counted, one_line
from merit.core.records.runs import Failure, MetricResult, RunRecord, Status, TestResult
from merit.core.records.verdicts import Verdict
from merit.reports import caveats
from merit.reports.causes import Cause, cause, faults, says_nothing
from merit.reports.junit_size import fit, has_failed, xml_text
from merit.reports.saving import save
from merit.reports.transcript import transcript_lines
from merit.reports.wording import reference_name, user_question

_TAGS = {
    Status.FAILED: "failure",
    Status.ERROR: "error",
    Status.TIMEOUT: "error",
    Status.SKIPPED: "skipped",
    Status.XFAILED: "skipped",
    Status.TOLERATED: "skipped",
}
_COUNTED = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def write_junit(record: RunRecord, path: Path) -> None:
    """Write one test suite, in less than 30 MB. Raises `MeritError` if `path` cannot be written."""
    info = record.info
    suite = Element("testsuite", name="merit")
    labels = {f"label.{key}": value for key, value in info.labels.items()}
    _add_properties(suite, {"run_id": info.id, "judge": info.judge, "commit": info.commit, **labels})
    suite.extend([*map(_result_case, record.results), *_other_cases(record)])
    if record.exit_code != 0 and not any(map(has_failed, suite)):
        # Otherwise a run that was cut short, or selected nothing, would look green.
        reason = record.stopped or f"the run ended with exit code {record.exit_code}"
        suite.append(_case("merit::run", "error", reason))
    if notes := "\n".join(_notes(record)):
        SubElement(suite, "system-err").text = notes
    totals = {name: str(len(suite.findall(f"*/{tag}"))) for name, tag in _COUNTED.items()}
    totals |= {"tests": str(len(suite.findall("testcase"))), "time": f"{record.seconds:.3f}"}
    started = datetime.fromtimestamp(info.started, UTC)
    suite.attrib |= totals | {"timestamp": started.strftime("%Y-%m-%dT%H:%M:%S")}
    root = Element("testsuites", totals, name="merit")
    root.append(suite)
    indent(root)
    fit(suite)
    save(f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n', path)


def _add_properties(parent: Element, values: Mapping[str, str | None]) -> None:
    """Put the values that are set first in `parent`, where the schema has them."""
    properties = Element("properties")
    for name, value in values.items():
        if value:
            SubElement(properties, "property", name=xml_text(name), value=xml_text(value))
    if len(properties):
        parent.insert(0, properties)


def _notes(record: RunRecord) -> Iterator[str]:
    yield from caveats.notices(record)
    for rule in caveats.unchecked_rules(record):
        yield f"unchecked in {counted(len(rule.tests), 'test')}: {rule.text}"
    yield from (warning.text for warning in caveats.warnings(record))


def _case(test_id: str, tag: str | None = None, message: str = "", body: str = "") -> Element:
    """An entry named as in pytest: `evals/a.py::B::c[1]` is `c[1]` of the class `evals.a.B`."""
    file, _, rest = test_id.partition("::")
    names, bracket, suffix = rest.partition("[")
    *classes, name = names.split("::")
    classname = ".".join([file.removesuffix(".py").replace("/", "."), *classes])
    case = Element(
        "testcase", classname=xml_text(classname), name=xml_text(name + bracket + suffix), time="0.000"
    )
    if tag:
        SubElement(case, tag, message=xml_text(one_line(message, 500))).text = body
    return case


def _result_case(result: TestResult) -> Element:
    failures = [failure for failure in result.failures if failure.kind != "measured"]
    parts = [_describe(failure, result.verdicts) for failure in failures]
    message = str(result.status)
    if failures:
        message = _headline(failures[0], cause(result))
        parts.append(click.unstyle("\n".join(transcript_lines(result))))
    body = "\n\n".join(filter(None, parts))
    case = _case(result.spec.id, _TAGS.get(result.status), result.reason or message, body)
    for outcome in case:
        outcome.set("type", str(result.status))
    case.attrib |= {
        "file": xml_text(result.spec.path),
        "line": str(result.spec.line),
        "time": f"{result.seconds:.3f}",
    }
    _add_properties(case, {"variant": result.spec.variant})
    if result.output:
        SubElement(case, "system-out").text = result.output
    return case


def _other_cases(record: RunRecord) -> Iterator[Element]:
    for test_id in record.not_run:
        yield _case(test_id, "skipped", f"not run: {record.stopped or 'the run ended early'}")
    for problem in record.problems:
        case = _case("merit::", "error", _headline(problem.failure), _describe(problem.failure))
        case.set("name", xml_text(problem.where))
        yield case
    for group in record.groups:
        if group.state == "failed":
            message = f"{group.passes} of {group.judged} passed, and {group.group.min_passes} must"
            yield _case(f"{group.group.id} (group of {group.group.kind})", "failure", message)
    for metric in record.metrics:
        yield from _gate_cases(metric)


def _gate_cases(metric: MetricResult) -> Iterator[Element]:
    def entry(name: str, tag: str | None, message: str, body: str = "") -> Element:
        case = _case("merit.gates::", tag, message, body)
        case.set("name", xml_text(name))
        _add_properties(case, {"variant": metric.variant})
        return case

    if metric.gated and metric.partial:
        yield entry(metric.key, "skipped", "gate not judged: only some of its tests ran")
    for gate in metric.gates:
        body = _describe(gate.failure) if gate.failure else ""
        tag = None if gate.held else "failure"
        yield entry(f"{metric.key}: {gate.source}", tag, f"gate failed: {gate.source}", body)


def _headline(failure: Failure, why: Cause | None = None) -> str:
    """The failure's message or, if that says nothing, its cause."""
    if why and says_nothing(failure):
        return ": ".join(filter(None, (why.predicate, why.finding, why.text)))
    return failure.message or failure.source or failure.kind


def _describe(failure: Failure, verdicts: Sequence[Verdict] = ()) -> str:
    place = ":".join(str(part) for part in (failure.path, failure.line) if part)
    lines = [place, failure.source, failure.message, failure.details]
    for index in failure.verdicts:
        lines += _describe_verdict(verdicts[index])
    return "\n".join(dict.fromkeys(line for line in lines if line))


def _describe_verdict(verdict: Verdict) -> Iterator[str]:
    result = verdict.result
    heading = f"{verdict.predicate} is {result.passed}"
    if verdict.rubric:
        heading += f" (score {result.score:.2f})"
    if reason := result.message or result.reasoning:
        heading += f": {reason}"
    yield heading
    if question := user_question(verdict):
        yield f"  question: {question}"
    for finding in faults(verdict):
        line = f"  {finding.verdict}: {finding.text}"
        if finding.chunk is not None:
            line += f" (see {reference_name(verdict, finding.chunk)})"
        yield line
