"""Sets a judge's answers beside the labels, for each predicate and source."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from statistics import median
from typing import Any

from merit.calibration import figures
from merit.calibration.asking import Answer
from merit.judges.labelled_rows import Row
from merit.stats import Interval, mean

FORMAT_VERSION = 1


@dataclass(frozen=True, slots=True)
class Judged:
    row: Row
    answer: Answer

    @property
    def right(self) -> bool:
        """A row with no verdict is not right, so that a judge gains nothing by declining the hard ones."""
        return self.answer.result is not None and self.answer.result.passed == self.row.expected


@dataclass(frozen=True, slots=True)
class Measurement:
    """A predicate's figures on one source or, where `source` is None, over all its sources."""

    predicate: str
    source: str | None
    rows: int
    errors: int
    both_labels: bool
    balanced_accuracy: float
    interval: Interval
    false_alarms: float | None
    roc_auc: float | None
    calibration_error: float | None
    seconds_per_row: float | None


def measure(judged: Sequence[Judged]) -> list[Measurement]:
    """One measurement for each predicate and source, and one more for a predicate with several sources."""
    by_predicate: dict[str, dict[str, list[Judged]]] = defaultdict(lambda: defaultdict(list))
    for item in judged:
        by_predicate[item.row.question.predicate][item.row.source].append(item)
    measurements = []
    for predicate, sources in by_predicate.items():
        each = [_measure(predicate, source, sources[source]) for source in sorted(sources)]
        measurements += each
        if len(each) > 1:
            pooled = _measure(predicate, None, [item for items in sources.values() for item in items])
            measurements.append(_averaged(pooled, each))
    return measurements


def _measure(predicate: str, source: str | None, judged: Sequence[Judged]) -> Measurement:
    expected = [item.row.expected for item in judged]
    passed = [item.row.expected == item.right for item in judged]
    answered = [(item, item.answer.result) for item in judged if item.answer.result is not None]
    alarms = [not item.right for item, _ in answered if item.row.sound]
    labels, scores = [item.row.expected for item, _ in answered], [result.score for _, result in answered]
    right, confidences = [item.right for item, _ in answered], [result.confidence for _, result in answered]
    return Measurement(
        predicate=predicate,
        source=source,
        rows=len(judged),
        errors=len(judged) - len(answered),
        both_labels=len(set(expected)) == 2,
        balanced_accuracy=figures.balanced_accuracy(expected, passed),
        interval=figures.balanced_accuracy_interval(expected, passed),
        false_alarms=mean(alarms) if alarms else None,
        roc_auc=figures.roc_auc(labels, scores),
        calibration_error=figures.calibration_error(right, confidences) if answered else None,
        # The first row also waits for a model to load, which a mean would spread over the others.
        seconds_per_row=median([item.answer.seconds for item, _ in answered]) if answered else None,
    )


def _averaged(pooled: Measurement, each: Sequence[Measurement]) -> Measurement:
    """Accuracy and AUC are means over sources, so that a large source does not drown a small one."""
    accuracy, interval = figures.mean_estimate([(one.balanced_accuracy, one.interval) for one in each])
    areas = [one.roc_auc for one in each if one.roc_auc is not None]
    return replace(
        pooled, balanced_accuracy=accuracy, interval=interval, roc_auc=mean(areas) if areas else None
    )


def evaluation_document(judge: str, judged: Sequence[Judged]) -> dict[str, Any]:
    """The figures and every answer, ready to be written as JSON."""
    rows = [
        {
            "id": item.row.id,
            "place": item.row.place,
            "source": item.row.source,
            "predicate": item.row.question.predicate,
            "strict": item.row.question.strict,
            "expected": item.row.expected,
            "result": None if item.answer.result is None else asdict(item.answer.result),
            "error": item.answer.error,
            "seconds": item.answer.seconds,
        }
        for item in judged
    ]
    measurements = [asdict(measurement) for measurement in measure(judged)]
    return {"version": FORMAT_VERSION, "judge": judge, "figures": measurements, "rows": rows}
