"""Fits the local judge's thresholds to labelled rows, and keeps those that cross-validation supports."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from merit.calibration.figures import balanced_accuracy
from merit.calibration.folds import group_folds
from merit.calibration.rows import Row
from merit.core.records.question import PREDICATE_NAMES, PredicateName
from merit.judges.local.thresholds import FAULT_FINDERS, Threshold, logit, sigmoid

FOLDS = 5
MIN_ROWS_PER_LABEL = 15
MATCH: PredicateName = "matches_facts"
_MATCH_PARTS: tuple[PredicateName, ...] = ("has_facts", "has_unsupported_facts", "has_conflicting_facts")
# In log-odds, nearest to the judge's own threshold first, so that a tie changes least. They span 0.02 to 0.98.
_CANDIDATE_THRESHOLDS = sorted((step / 20 for step in range(-78, 79)), key=abs)
_CANDIDATE_SLOPES = sorted((2 ** (step / 4) for step in range(-12, 9)), key=lambda s: abs(math.log(s)))
# A row this near a threshold counts partly for either side, so that the threshold follows no single row.
_BLUR = 0.2


@dataclass(frozen=True, slots=True)
class Sample:
    """A row with the judge's own score for each of its predicate's parts."""

    row: Row
    scores: Mapping[PredicateName, float]


@dataclass(frozen=True, slots=True)
class Trial:
    """Balanced accuracy with the judge's own thresholds, and with thresholds fitted on other groups' rows."""

    predicate: PredicateName
    rows: int
    before: float
    after: float


def parts_of(predicate: PredicateName) -> tuple[PredicateName, ...]:
    """The predicates whose thresholds decide this one."""
    return _MATCH_PARTS if predicate == MATCH else (predicate,)


def shortfalls(rows: Sequence[Row]) -> dict[PredicateName, str]:
    """For each predicate that has some rows, but too few to tell whether a threshold helps, what it lacks."""
    lacking = {}
    for predicate in PREDICATE_NAMES:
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
    present = [name for name in PREDICATE_NAMES if _own(samples, name)]
    trials = [_trial(samples, name, {name}) for name in present if name != MATCH]
    chosen = {trial.predicate for trial in trials if trial.after > trial.before}
    if MATCH in present:
        # Its rows can move only the parts that have no rows of their own.
        options = (_trial(samples, MATCH, chosen), _trial(samples, MATCH, chosen | {MATCH}))
        trials.append(max(options, key=lambda trial: trial.after))
        if options[1].after > options[0].after:
            chosen.add(MATCH)
    return _fit(samples, chosen, _free_parts(samples)), trials


def _own(samples: Sequence[Sample], predicate: PredicateName) -> list[Sample]:
    return [sample for sample in samples if sample.row.question.predicate == predicate]


def _free_parts(samples: Sequence[Sample]) -> list[PredicateName]:
    return [part for part in _MATCH_PARTS if not _own(samples, part)]


def _trial(samples: Sequence[Sample], predicate: PredicateName, fitted: set[PredicateName]) -> Trial:
    own = _own(samples, predicate)
    folds = group_folds([sample.row.group for sample in own], FOLDS)
    relevant = fitted & {predicate, *parts_of(predicate)}
    thresholds_by_fold = []
    for fold in range(FOLDS):
        held_out = {sample.row.group for sample, its in zip(own, folds, strict=True) if its == fold}
        training = [sample for sample in samples if sample.row.group not in held_out]
        thresholds_by_fold.append(_fit(training, relevant, _free_parts(samples)))
    expected = [sample.row.expected for sample in own]
    before = [_verdict(sample, {}) for sample in own]
    after = [_verdict(sample, thresholds_by_fold[fold]) for sample, fold in zip(own, folds, strict=True)]
    return Trial(predicate, len(own), balanced_accuracy(expected, before), balanced_accuracy(expected, after))


def _passes(sample: Sample, part: PredicateName, thresholds: Mapping[str, Threshold]) -> bool:
    return (thresholds[part].move(sample.scores[part]) if part in thresholds else sample.scores[part]) >= 0.5


def _in_order(sample: Sample, parts: Collection[PredicateName], thresholds: Mapping[str, Threshold]) -> bool:
    return all(_passes(sample, part, thresholds) != (part in FAULT_FINDERS) for part in parts)


def _verdict(sample: Sample, thresholds: Mapping[str, Threshold]) -> bool:
    predicate = sample.row.question.predicate
    return (
        _in_order(sample, _MATCH_PARTS, thresholds)
        if predicate == MATCH
        else _passes(sample, predicate, thresholds)
    )


def _fit(
    samples: Sequence[Sample], predicates: set[PredicateName], free_parts: Sequence[PredicateName]
) -> dict[str, Threshold]:
    thresholds: dict[str, Threshold] = {}
    for predicate in predicates - {MATCH}:
        own = _own(samples, predicate)
        thresholds[predicate] = fit_threshold(
            [one.scores[predicate] for one in own], [one.row.expected for one in own]
        )
    if MATCH in predicates and free_parts:
        thresholds |= _fit_match(_own(samples, MATCH), free_parts, thresholds)
    return thresholds


def _fit_match(
    samples: Sequence[Sample], free_parts: Sequence[PredicateName], thresholds: Mapping[str, Threshold]
) -> dict[str, Threshold]:
    """A false label does not say which part objects, so the free parts share one threshold on the weakest."""

    def upright(part: PredicateName, share: float) -> float:
        return 1 - share if part in FAULT_FINDERS else share

    settled = set(_MATCH_PARTS) - set(free_parts)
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
