"""Fits the local judge's thresholds to labelled rows, and keeps those that cross-validation supports."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from merit.calibration.figures import balanced_accuracy
from merit.calibration.folds import group_folds
from merit.core.definitions import definition_of
from merit.core.weights import logit, sigmoid
from merit.judges.labelled_rows import Row
from merit.judges.local.thresholds import Threshold

FOLDS = 5
MIN_ROWS_PER_LABEL = 15
# In log-odds, from 0.02 to 0.98. Those nearest to the judge's own come first, so that a tie changes least.
_CANDIDATE_THRESHOLDS = sorted((step / 20 for step in range(-78, 79)), key=abs)
_CANDIDATE_SLOPES = sorted((2 ** (step / 4) for step in range(-12, 9)), key=lambda s: abs(math.log(s)))
# A row this near a threshold counts partly for either side, so that the threshold follows no single row.
_BLUR = 0.2


@dataclass(frozen=True, slots=True)
class Sample:
    """A row with the judge's own score for each of its predicate's parts."""

    row: Row
    scores: Mapping[str, float]


@dataclass(frozen=True, slots=True)
class Trial:
    """Balanced accuracy with the judge's own thresholds, and with thresholds fitted on other groups' rows."""

    predicate: str
    rows: int
    before: float
    after: float


def parts_of(predicate: str) -> tuple[str, ...]:
    """The predicates whose thresholds decide this one."""
    return definition_of(predicate).parts or (predicate,)


def shortfalls(rows: Sequence[Row]) -> dict[str, str]:
    """For each predicate that has some rows, but too few to tell whether a threshold helps, what it lacks."""
    lacking = {}
    for predicate in dict.fromkeys(row.question.predicate for row in rows):
        own = [row for row in rows if row.question.predicate == predicate]
        labels = Counter(row.expected for row in own)
        groups = len({row.group for row in own})
        if own and min(labels[True], labels[False]) < MIN_ROWS_PER_LABEL:
            lacking[predicate] = (
                f"has {labels[True]} true and {labels[False]} false rows, "
                f"and needs {MIN_ROWS_PER_LABEL} of each"
            )
        elif own and groups < FOLDS:
            lacking[predicate] = f"needs rows from {FOLDS} values of `group`, and has {groups}"
    return lacking


def calibrate(samples: Sequence[Sample]) -> tuple[dict[str, Threshold], list[Trial]]:
    """The thresholds worth using, and the trial of each predicate that has samples."""
    present = dict.fromkeys(sample.row.question.predicate for sample in samples)
    trials = [_trial(samples, name, {name}) for name in present if not definition_of(name).parts]
    chosen = {trial.predicate for trial in trials if trial.after > trial.before}
    for name in present:
        if definition_of(name).parts:
            # Its rows can move only the parts that have no rows of their own.
            plain, fitted = _trial(samples, name, chosen), _trial(samples, name, chosen | {name})
            trials.append(max(plain, fitted, key=lambda trial: trial.after))
            if fitted.after > plain.after:
                chosen.add(name)
    return _fit(samples, chosen, present), trials


def _own(samples: Sequence[Sample], predicate: str) -> list[Sample]:
    return [sample for sample in samples if sample.row.question.predicate == predicate]


def _trial(samples: Sequence[Sample], predicate: str, fitted: set[str]) -> Trial:
    own = _own(samples, predicate)
    folds = group_folds([sample.row.group for sample in own], FOLDS)
    present = {sample.row.question.predicate for sample in samples}
    relevant = fitted & {predicate, *parts_of(predicate)}
    thresholds_by_fold = []
    for fold in range(FOLDS):
        held_out = {sample.row.group for sample, its in zip(own, folds, strict=True) if its == fold}
        training = [sample for sample in samples if sample.row.group not in held_out]
        thresholds_by_fold.append(_fit(training, relevant, present))
    expected = [sample.row.expected for sample in own]
    before = [_verdict(sample, {}) for sample in own]
    after = [_verdict(sample, thresholds_by_fold[fold]) for sample, fold in zip(own, folds, strict=True)]
    return Trial(predicate, len(own), balanced_accuracy(expected, before), balanced_accuracy(expected, after))


def _passes(sample: Sample, part: str, thresholds: Mapping[str, Threshold]) -> bool:
    return (thresholds[part].move(sample.scores[part]) if part in thresholds else sample.scores[part]) >= 0.5


def _in_order(sample: Sample, parts: Collection[str], thresholds: Mapping[str, Threshold]) -> bool:
    return all(_passes(sample, part, thresholds) != definition_of(part).negated for part in parts)


def _verdict(sample: Sample, thresholds: Mapping[str, Threshold]) -> bool:
    predicate = sample.row.question.predicate
    if parts := definition_of(predicate).parts:
        return _in_order(sample, parts, thresholds)
    return _passes(sample, predicate, thresholds)


def _fit(samples: Sequence[Sample], predicates: set[str], present: Collection[str]) -> dict[str, Threshold]:
    """`present` names the predicates that have rows of their own."""
    thresholds: dict[str, Threshold] = {}
    for predicate in sorted(predicates, key=lambda name: bool(definition_of(name).parts)):
        own = _own(samples, predicate)
        parts = definition_of(predicate).parts
        if not parts:
            scores = [sample.scores[predicate] for sample in own]
            thresholds[predicate] = fit_threshold(scores, [sample.row.expected for sample in own])
        elif free_parts := [part for part in parts if part not in present]:
            thresholds |= _fit_parts(own, parts, free_parts, thresholds)
    return thresholds


def _fit_parts(
    samples: Sequence[Sample],
    parts: Sequence[str],
    free_parts: Sequence[str],
    thresholds: Mapping[str, Threshold],
) -> dict[str, Threshold]:
    """A false label does not say which part objects, so the free parts share one threshold on the weakest."""

    def upright(part: str, share: float) -> float:
        return 1 - share if definition_of(part).negated else share

    settled = set(parts) - set(free_parts)
    weakest = [
        min(upright(part, sample.scores[part]) for part in free_parts)
        * _in_order(sample, settled, thresholds)
        for sample in samples
    ]
    shared = fit_threshold(weakest, [sample.row.expected for sample in samples])
    return {part: Threshold(round(upright(part, shared.at), 3), shared.slope) for part in free_parts}


def fit_threshold(scores: Sequence[float], expected: Sequence[bool]) -> Threshold:
    """The threshold with the best balanced accuracy, and the slope that makes confidence match the labels."""
    counts = Counter(expected)
    # No threshold moves a score of 0 or 1, so those rows have no say.
    points = [(logit(score), label) for score, label in zip(scores, expected, strict=True) if 0 < score < 1]
    if len(counts) < 2:
        return Threshold(0.5)

    def margins(threshold: float) -> list[float]:
        return [odds - threshold if label else threshold - odds for odds, label in points]

    def blurred_accuracy(threshold: float) -> float:
        pairs = zip(margins(threshold), points, strict=True)
        return round(math.fsum(sigmoid(margin / _BLUR) / counts[label] for margin, (_, label) in pairs), 3)

    best = max(_CANDIDATE_THRESHOLDS, key=blurred_accuracy)
    return Threshold(round(sigmoid(best), 3), round(_fit_slope(margins(best)), 3))


def _fit_slope(margins: Sequence[float]) -> float:
    # As in Platt's scaling, a label is not quite certain, or rows that split cleanly would claim certainty.
    doubt = 1 / (len(margins) + 2)

    def log_loss(slope: float) -> float:
        return math.fsum(_softplus(-slope * margin) + doubt * slope * margin for margin in margins)

    return float(min(_CANDIDATE_SLOPES, key=log_loss))


def _softplus(value: float) -> float:
    return max(value, 0) + math.log1p(math.exp(-abs(value)))
