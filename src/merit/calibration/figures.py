"""How good a set of verdicts is. Every figure is a share, from 0 to 1."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from merit.stats import Interval, mean, wilson_interval

Estimate = tuple[float, Interval]


def _recalls(expected: Sequence[bool], passed: Sequence[bool]) -> list[Estimate]:
    """For each label that occurs, the share of its rows that were answered right."""
    right: dict[bool, list[bool]] = defaultdict(list)
    for label, verdict in zip(expected, passed, strict=True):
        right[label].append(bool(label == verdict))
    if not right:
        raise ValueError("there are no verdicts to measure")
    return [(sum(hits) / len(hits), wilson_interval(sum(hits), len(hits))) for hits in right.values()]


def mean_estimate(estimates: Sequence[Estimate]) -> Estimate:
    """The mean of independent estimates. Their distances to each bound add in quadrature (MOVER)."""
    centre = mean([value for value, _ in estimates])
    below = math.hypot(*(value - low for value, (low, _) in estimates))
    above = math.hypot(*(high - value for value, (_, high) in estimates))
    return centre, (centre - below / len(estimates), centre + above / len(estimates))


def balanced_accuracy(expected: Sequence[bool], passed: Sequence[bool]) -> float:
    """The mean of the accuracy on true rows and on false rows, so that guessing scores 0.5."""
    return mean_estimate(_recalls(expected, passed))[0]


def balanced_accuracy_interval(expected: Sequence[bool], passed: Sequence[bool]) -> Interval:
    """The 95% interval, from Wilson's interval for each label."""
    return mean_estimate(_recalls(expected, passed))[1]


def roc_auc(expected: Sequence[bool], scores: Sequence[float]) -> float | None:
    """The chance that a true row outscores a false one, a tie counting half. None with only one label."""
    falses_below = trues = 0
    wins = 0.0
    for _, tied in groupby(sorted(zip(scores, expected, strict=True)), key=lambda pair: pair[0]):
        labels = [bool(label) for _, label in tied]
        tied_trues, tied_falses = labels.count(True), labels.count(False)
        wins += tied_trues * (falses_below + tied_falses / 2)
        trues += tied_trues
        falses_below += tied_falses
    return wins / (trues * falses_below) if trues and falses_below else None


def calibration_error(right: Sequence[bool], confidences: Sequence[float], bins: int = 10) -> float:
    """The expected gap between confidence and the share of right verdicts, over bins of equal width."""
    gaps: dict[int, float] = defaultdict(float)
    for hit, confidence in zip(right, confidences, strict=True):
        gaps[min(int(confidence * bins), bins - 1)] += confidence - hit
    if not gaps:
        raise ValueError("there are no verdicts to measure")
    return math.fsum(map(abs, gaps.values())) / len(right)
