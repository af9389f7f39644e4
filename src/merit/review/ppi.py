"""Corrects a judge's rate with a random sample of labels, by prediction-powered inference.

The estimate is PPI++ (Angelopoulos, Duchi and Zrnic, 2023): the labels' own rate, moved by how far the
judge's rate in the sample is from its rate in the rest, and weighted by how well it predicts the labels.
"""

from collections.abc import Sequence
from typing import NamedTuple

from merit import stats
from merit.core.records.runs import Estimate


class Labelled(NamedTuple):
    """What the judge and the label say of one verdict."""

    judge: bool
    label: bool


# One error of each kind, counted in when the gain from the judge is worked out. Without them, a sample in
# which the judge happened to make no error would claim that it never does.
_IMAGINED_ERRORS = (Labelled(judge=True, label=False), Labelled(judge=False, label=True))


def corrected_rate(sample: Sequence[Labelled], rest: Sequence[bool]) -> Estimate:
    """The true share of True, from a random sample of verdicts with labels and the judge's other verdicts.

    PPI++'s own interval is a normal approximation, which has no width if all labels agree. This one is a
    binomial interval, on the number of labels that would give PPI++'s variance with no judge.
    """
    rate = stats.mean([each.label for each in sample])
    effective_labels = float(len(sample))
    if weight := _judge_weight(sample, rest):
        rate += weight * (stats.mean(rest) - stats.mean([each.judge for each in sample]))
        rate = min(max(rate, 0.0), 1.0)
        effective_labels /= min(_variance_ratio(sample, rest, weight), 1.0)
    return Estimate(len(sample), rate, stats.binomial_interval(rate * effective_labels, effective_labels))


def _judge_weight(sample: Sequence[Labelled], rest: Sequence[bool]) -> float:
    """PPI++'s lambda, from 0 for a judge that says nothing about the labels to 1 for a perfect one."""
    judged, labels = [each.judge for each in sample], [each.label for each in sample]
    if not rest or not (judge_variance := stats.variance([*judged, *rest])):
        return 0.0
    both = stats.mean([each.judge and each.label for each in sample])
    covariance = both - stats.mean(judged) * stats.mean(labels)
    weight = covariance / (judge_variance * (1 + len(sample) / len(rest)))
    return min(max(weight, 0.0), 1.0)


def _variance_ratio(sample: Sequence[Labelled], rest: Sequence[bool], weight: float) -> float:
    """The variance of the PPI++ estimate, as a share of that of the labels' own rate."""
    padded = [*sample, *_IMAGINED_ERRORS]
    residuals = [each.label - weight * each.judge for each in padded]
    from_sample = stats.variance(residuals, lost_degrees=0)
    from_rest = weight**2 * stats.variance(rest, lost_degrees=0) * len(sample) / len(rest)
    return (from_sample + from_rest) / stats.variance([each.label for each in padded], lost_degrees=0)
