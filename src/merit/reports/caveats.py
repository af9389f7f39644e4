"""What a run's totals do not tell: what went unchecked, what was overruled, and what was warned of."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from merit.core.display import counted, measure_title
from merit.core.records.runs import RunRecord, TestResult
from merit.core.records.verdicts import UNCHECKED


@dataclass(frozen=True, slots=True)
class Caveat:
    """A rule or a warning, and the ids of the tests that had it."""

    text: str
    tests: tuple[str, ...]


def unchecked_rules(record: RunRecord) -> list[Caveat]:
    """Each rule that no judge could check, once. Those of most tests come first."""
    return _once_each((rule, result) for result in record.results for rule in rules_left_unchecked(result))


def rules_left_unchecked(result: TestResult) -> list[str]:
    findings = (finding for verdict in result.verdicts for finding in verdict.result.evidence)
    return [finding.text for finding in findings if finding.verdict == UNCHECKED]


def warnings(record: RunRecord) -> list[Caveat]:
    """Each of Python's warnings, once. Those of most tests come first."""
    return _once_each((warning, result) for result in record.results for warning in result.warnings)


def _once_each(pairs: Iterable[tuple[str, TestResult]]) -> list[Caveat]:
    tests: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for text, result in pairs:
        tests[text][result.spec.id] = None
    caveats = [Caveat(text, tuple(ids)) for text, ids in tests.items()]
    return sorted(caveats, key=lambda caveat: -len(caveat.tests))


def notices(record: RunRecord) -> list[str]:
    """Sentences about the run as a whole: how many verdicts a label decided, and the run's own notices."""
    verdicts = [verdict for result in record.results for verdict in result.verdicts]
    labelled = sum(verdict.result.judge == "label" for verdict in verdicts)
    sentences = list(dict.fromkeys(record.notices))
    if labelled:
        count = f"{labelled:,} of {counted(len(verdicts), 'verdict')}"
        sentences.insert(0, f"{count} came from a label, and not from the judge")
    return sentences


def unjudged_gates(record: RunRecord) -> list[str]:
    """The names of the metrics whose gates were not run, because only some of their tests were."""
    unjudged = (metric for metric in record.metrics if metric.gated and metric.partial)
    return list(dict.fromkeys(measure_title(metric.name, metric.variant) for metric in unjudged))
