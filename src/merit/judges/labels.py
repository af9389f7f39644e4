"""Lets a label overrule the judge, on exactly the input that was labelled."""

import functools
import os
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from merit import config
from merit.core.display import counted, one_line
from merit.core.errors import UsageError
from merit.core.records.question import Question
from merit.core.records.runs import RunRecord, Selection, Status
from merit.core.records.verdicts import PredicateResult, question_of, whole_conversations
from merit.core.secrets.masking import mask
from merit.judges.labelled_rows import Row, read_rows

# The `judge` of a verdict that a label gave.
LABEL = "label"
_MOST_NAMED = 10


def read_labels(paths: Iterable[Path]) -> list[Row]:
    """The rows of the files. A bad row, or two that disagree on one input, is a `UsageError`."""
    rows = read_rows(paths)
    by_input: dict[Question, Row] = {}
    for row in rows:
        first = by_input.setdefault(row.question, row)
        if first.expected != row.expected:
            raise UsageError(
                f"two labels disagree on the same input: {first.place} says {first.expected} and "
                f"{row.place} says {row.expected} for {_described(row)}; delete the wrong one"
            )
    return rows


def configured_labels() -> Mapping[Question, Row]:
    """Those that the `labels` setting names. The file is read again only if it changes."""
    path = config.current().labels
    if path is None:
        return {}
    try:
        status = path.stat()
    except OSError as error:
        raise UsageError(f"cannot read {path}, which the setting `labels` names: {error.strerror}") from None
    return _labels_in(path, status.st_mtime_ns, status.st_size)


@functools.lru_cache(maxsize=1)
def _labels_in(path: Path, *version: int) -> Mapping[Question, Row]:
    return {row.question: row for row in read_labels([path])}


def labelled_result(question: Question) -> PredicateResult | None:
    """The verdict that a label gives, or None if no label has every field of this question."""
    labels = configured_labels()
    if not labels or (row := labels.get(question)) is None:
        return None
    message = f"labelled {row.expected} at {_place(row)}"
    if note := row.extra.get("note"):
        message += f": {one_line(str(note))}"
    return PredicateResult(row.expected, message=message, judge=LABEL)


def unmatched_labels_notice(run: RunRecord) -> str | None:
    """A sentence that names the labels that no verdict used, though the run could have."""
    labels = configured_labels()
    if not labels:
        return None
    used = {
        question_of(verdict, conversation)
        for result in run.results
        for verdict, conversation in zip(result.verdicts, whole_conversations(result.verdicts), strict=True)
        if verdict.result.judge == LABEL
    }
    ran = {result.spec.id for result in run.results if result.status is not Status.SKIPPED}
    # A run's texts have their secrets masked.
    rows = [row for row in labels.values() if mask(row.question) not in used and _was_due(row, run, ran)]
    if not rows:
        return None
    named = [f"{_place(row)} ({_described(row)})" for row in rows[:_MOST_NAMED]]
    if len(rows) > _MOST_NAMED:
        named.append(f"and {len(rows) - _MOST_NAMED:,} more")
    return f"No verdict of this run matches {counted(len(rows), 'label')}: {'; '.join(named)}"


def _was_due(row: Row, run: RunRecord, ran: Collection[str]) -> bool:
    """Whether the label's test ran. A run of part of the suite says nothing about the other labels."""
    test, selection = row.extra.get("test"), run.info.selection
    if isinstance(test, str) and test in ran:
        return True
    if run.not_run or run.problems or selection != Selection(paths=selection.paths):
        return False
    if test:
        return not selection.paths
    return not any("::" in path for path in selection.paths)


def _place(row: Row) -> str:
    return row.place.removeprefix(f"{config.current().root}{os.sep}")


def _described(row: Row) -> str:
    return f'{row.question.predicate} on "{one_line(mask(row.question.actual), 60)}"'
