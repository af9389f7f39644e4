"""The terminal's view of an evaluation and of a calibration."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import click

from merit.calibration.evaluation import Judged, Measurement
from merit.calibration.fitting import FOLDS, Trial
from merit.core.definitions import definition_of
from merit.core.display import counted, one_line
from merit.core.records.question import Question, user_message
from merit.core.records.verdicts import Evidence
from merit.core.secrets.masking import mask
from merit.judges.chunk_spans import reference_text
from merit.judges.local.thresholds import Threshold

_HEADINGS = ("", "rows", "errors", "bal. acc.", "95% interval", "false alarms", "AUC", "ECE", "s/row")
_MOST_EVIDENCE = 3
_MOST_CAUSES = 10


def _table(rows: Sequence[Sequence[str]]) -> list[str]:
    """The first column is aligned left, the others right, and the first row is the heading."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    heading, *body = (
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip() for row in rows
    )
    return [click.style(heading, bold=True), *body]


def _shown(value: float | None, scale: int = 100, digits: int = 1) -> str:
    return "-" if value is None else f"{value * scale:.{digits}f}"


def _cells(one: Measurement) -> tuple[str, ...]:
    return (
        "  " + ("all sources" if one.source is None else one_line(one.source, 30)),
        f"{one.rows:,}",
        f"{one.errors:,}",
        _shown(one.balanced_accuracy) + ("" if one.both_labels else "*"),
        " to ".join(map(_shown, one.interval)),
        _shown(one.false_alarms),
        _shown(one.roc_auc),
        _shown(one.calibration_error, 1, 3),
        _shown(one.seconds_per_row, 1, 2),
    )


def figure_lines(measurements: Sequence[Measurement]) -> list[str]:
    rows: list[Sequence[str]] = [_HEADINGS]
    for predicate in dict.fromkeys(one.predicate for one in measurements):
        rows.append((predicate, *[""] * (len(_HEADINGS) - 1)))
        rows += [_cells(one) for one in measurements if one.predicate == predicate]
    lines = _table(rows)
    if not all(one.both_labels for one in measurements):
        lines.append("* These rows all have one label, so this is plain accuracy.")
    return lines


def error_lines(judged: Sequence[Judged]) -> list[str]:
    """Each cause for which rows got no verdict, with the first such row."""
    places = defaultdict(list)
    for item in judged:
        if item.answer.error is not None:
            places[item.answer.error].append(item.row.place)
    if not places:
        return []
    total = counted(sum(map(len, places.values())), "row")
    lines = ["", click.style(f"{total} got no verdict, which counts as wrong:", fg="red")]
    for cause, (first, *others) in list(places.items())[:_MOST_CAUSES]:
        more = f" and {len(others):,} more" if others else ""
        lines.append(f"  {one_line(first)}{more}: {one_line(cause, 400)}")
    if len(places) > _MOST_CAUSES:
        lines.append(f"  and {counted(len(places) - _MOST_CAUSES, 'other cause')}; --wrong lists every row")
    return lines


def wrong_lines(judged: Sequence[Judged]) -> Iterator[str]:
    """Each row that the judge got wrong, with the evidence that it went by."""
    for item in judged:
        if item.right:
            continue
        row, result, question = item.row, item.answer.result, item.row.question
        name = row.place if row.id == row.place else f"{row.place} {row.id}"
        yield click.style(one_line(name, 400), fg="red")
        asked = f"  {question.predicate}{' (strict)' if question.strict else ''}: expected {row.expected}"
        if result is None:
            yield f"{asked}, got no verdict: {one_line(item.answer.error or '', 400)}"
        else:
            certainty = f"score {result.score:.2f}, confidence {result.confidence:.2f}"
            yield f"{asked}, got {result.passed} ({certainty})"
        if question.conversation:
            yield f"  question:  {one_line(mask(user_message(question)))}"
        yield f"  actual:    {one_line(mask(question.actual))}"
        yield f"  reference: {one_line(mask(question.reference))}"
        if result is not None:
            if words := result.message or result.reasoning:
                yield f"  judge:     {one_line(words, 400)}"
            weakest = sorted(result.evidence, key=lambda found: (not found.at_fault, found.score))
            for evidence in weakest[:_MOST_EVIDENCE]:
                yield from _evidence_lines(evidence, question)
        yield ""


def _evidence_lines(evidence: Evidence, question: Question) -> Iterator[str]:
    note = f" ({one_line(evidence.note)})" if evidence.note else ""
    yield f"  - {one_line(evidence.verdict)} {evidence.score:.2f}: {one_line(evidence.text)}{note}"
    if evidence.source == "actual":
        other, span = reference_text(evidence, question), evidence.reference_span
    else:
        other, span = question.actual, evidence.actual_span
    if span:
        yield f"    closest: {one_line(mask(other)[slice(*span)])}"


def trial_lines(trials: Sequence[Trial], thresholds: Mapping[str, Threshold]) -> list[str]:
    rows = [("predicate", "rows", "before", "after", "threshold")]
    for trial in trials:
        if definition_of(trial.predicate).parts:
            outcome = "its parts'"
        else:
            outcome = (
                f"{thresholds[trial.predicate].at:.3f}" if trial.predicate in thresholds else "unchanged"
            )
        rows.append((trial.predicate, f"{trial.rows:,}", _shown(trial.before), _shown(trial.after), outcome))
    borrowed = sorted(thresholds.keys() - {trial.predicate for trial in trials})
    return [
        *_table(rows),
        "",
        f"Balanced accuracy, cross-validated in {FOLDS} folds by group. A threshold moves only for a gain.",
        *(
            f"{name} has no rows, and gets {thresholds[name].at:.3f} from those of which it is a part."
            for name in borrowed
        ),
    ]
