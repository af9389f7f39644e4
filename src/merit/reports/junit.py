"""A run as JUnit XML, which CI systems read."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from merit.core.display import one_line, printable
from merit.core.records.runs import Failure, RunRecord, Status, TestResult
from merit.core.records.verdicts import Verdict
from merit.reports.saving import save, shortened

_NOT_XML = re.compile("[\ufffe\uffff]")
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
    suite = Element("testsuite", name="merit")
    properties = SubElement(suite, "properties")
    for name, value in (
        ("run_id", record.info.id),
        ("judge", record.info.judge),
        ("commit", record.info.commit),
    ):
        if value:
            SubElement(properties, "property", name=name, value=_text(value))
    suite.extend([*map(_result_case, record.results), *_other_cases(record)])
    if record.exit_code != 0 and suite.find("*/failure") is None and suite.find("*/error") is None:
        # Otherwise a run that was cut short, or selected nothing, would look green.
        reason = record.stopped or f"the run ended with exit code {record.exit_code}"
        suite.append(_case("merit::run", "error", reason))
    totals = {name: str(len(suite.findall(f"*/{tag}"))) for name, tag in _COUNTED.items()}
    totals |= {"tests": str(len(suite.findall("testcase"))), "time": f"{record.seconds:.3f}"}
    started = datetime.fromtimestamp(record.info.started, UTC)
    suite.attrib |= totals | {"timestamp": started.strftime("%Y-%m-%dT%H:%M:%S")}
    root = Element("testsuites", totals, name="merit")
    root.append(suite)
    indent(root)
    save(f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n', path)


def _text(text: str) -> str:
    return _NOT_XML.sub(lambda match: ascii(match[0])[1:-1], printable(shortened(text)))


def _case(test_id: str, tag: str | None = None, message: str = "", body: str = "") -> Element:
    """An entry named as in pytest: `evals/a.py::B::c[1]` is `c[1]` of the class `evals.a.B`."""
    file, _, rest = test_id.partition("::")
    names, bracket, suffix = rest.partition("[")
    *classes, name = names.split("::")
    classname = ".".join([file.removesuffix(".py").replace("/", "."), *classes])
    case = Element("testcase", classname=_text(classname), name=_text(name + bracket + suffix), time="0.000")
    if tag:
        SubElement(case, tag, message=_text(one_line(message, 500))).text = _text(body)
    return case


def _result_case(result: TestResult) -> Element:
    failures = [failure for failure in result.failures if failure.kind != "measured"]
    message = result.reason or (_headline(failures[0]) if failures else str(result.status))
    body = "\n\n".join(_describe(failure, result.verdicts) for failure in failures)
    case = _case(result.spec.id, _TAGS.get(result.status), message, body)
    for outcome in case:
        outcome.set("type", str(result.status))
    case.attrib |= {
        "file": _text(result.spec.path),
        "line": str(result.spec.line),
        "time": f"{result.seconds:.3f}",
    }
    if result.output:
        SubElement(case, "system-out").text = _text(result.output)
    return case


def _other_cases(record: RunRecord) -> Iterator[Element]:
    for test_id in record.not_run:
        yield _case(test_id, "skipped", f"not run: {record.stopped or 'the run ended early'}")
    for problem in record.problems:
        case = _case("merit::", "error", _headline(problem.failure), _describe(problem.failure))
        case.set("name", _text(problem.where))
        yield case
    for group in record.groups:
        if group.state == "failed":
            message = f"{group.passes} of {group.judged} passed, and {group.group.min_passes} must"
            yield _case(f"{group.group.id} (group of {group.group.kind})", "failure", message)
    for metric in record.metrics:
        for gate in metric.gates:
            body = _describe(gate.failure) if gate.failure else ""
            case = _case(
                "merit.gates::", None if gate.held else "failure", f"gate failed: {gate.source}", body
            )
            case.set("name", _text(f"{metric.key}: {gate.source}"))
            yield case


def _headline(failure: Failure) -> str:
    return failure.message or failure.source or failure.kind


def _describe(failure: Failure, verdicts: Sequence[Verdict] = ()) -> str:
    place = ":".join(str(part) for part in (failure.path, failure.line) if part)
    lines = [place, failure.source, failure.message, failure.details]
    for verdict in (verdict for index, verdict in enumerate(verdicts) if index in failure.verdicts):
        result = verdict.result
        reason = result.message or result.reasoning
        lines.append(f"{verdict.predicate} is {result.passed}" + (f": {reason}" if reason else ""))
        lines += [f"  {item.verdict}: {item.text}" for item in result.evidence if item.at_fault]
    return "\n".join(dict.fromkeys(line for line in lines if line))
