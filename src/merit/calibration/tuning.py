"""The steps of `merit judge calibrate` around the fit: which rows take part, and what the file keeps."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from merit.calibration.asking import Answer
from merit.calibration.fitting import Sample, Trial, parts_of, shortfalls
from merit.core.display import warn
from merit.core.errors import MeritError, UsageError
from merit.core.records.question import Question
from merit.judges.labelled_rows import Row
from merit.judges.local.thresholds import Thresholds, read_thresholds


def usable(rows: Sequence[Row]) -> list[Row]:
    """The rows of the predicates that have enough, with a warning for the others. None is an error."""
    lacking = shortfalls(rows)
    lacking |= {
        row.question.predicate: "is a rubric, which takes an LLM" for row in rows if row.question.rubric
    }
    kept = [row for row in rows if row.question.predicate not in lacking]
    if not kept:
        details = "".join(f"\n  {predicate} {lack}" for predicate, lack in lacking.items())
        raise MeritError(f"too few rows to tell whether calibrating helps; nothing was written{details}")
    for predicate, lack in lacking.items():
        warn(f"{predicate} is left out: it {lack}")
    return kept


def questions_for(row: Row) -> list[Question]:
    return [replace(row.question, predicate=part) for part in parts_of(row.question.predicate)]


def samples_of(rows: Sequence[Row], answers: Sequence[Answer]) -> list[Sample]:
    """Pairs the rows with the answers to their `questions_for`.

    A row that is beyond the judge is left out with a warning, since no threshold would give it a verdict.
    Any other row with no verdict is an error.
    """
    remaining = iter(answers)
    samples = []
    for row in rows:
        own = {part: next(remaining) for part in parts_of(row.question.predicate)}
        unanswered = next((one for one in own.values() if one.result is None), None)
        if unanswered is None:
            scores = {part: one.result.score for part, one in own.items() if one.result is not None}
            samples.append(Sample(row, scores))
        elif unanswered.beyond:
            warn(f"{row.place} is left out: {unanswered.error}")
        else:
            raise MeritError(f"no verdict on {row.place}, so nothing was written: {unanswered.error}")
    enough = {row.question.predicate for row in usable([sample.row for sample in samples])}
    return [sample for sample in samples if sample.row.question.predicate in enough]


def earlier_thresholds(path: Path, judge: str) -> Thresholds:
    """What `path` holds now. Anything else than this judge's thresholds raises, so that it is kept."""
    if not path.exists():
        return Thresholds(judge)
    try:
        thresholds = read_thresholds(path)
    except UsageError as error:
        raise UsageError(f"{error}. It was left as it is: remove it, or give another --output") from None
    if thresholds.judge != judge:
        raise UsageError(f"{path} calibrates `{thresholds.judge}`, not `{judge}`; give another --output")
    return thresholds


def untried(thresholds: Thresholds, trials: Sequence[Trial]) -> Thresholds:
    """The thresholds on which these trials have nothing to say."""
    tried = {part for trial in trials for part in parts_of(trial.predicate)}
    return Thresholds(
        thresholds.judge,
        {name: threshold for name, threshold in thresholds.predicates.items() if name not in tried},
    )


def write_thresholds(thresholds: Thresholds, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(thresholds.to_json(), encoding="utf-8")
    except OSError as error:
        raise MeritError(f"cannot write {path}: {error.strerror}; give another --output") from None
