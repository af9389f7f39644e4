"""Tests whether paired measures differ by more than noise."""

import math
from collections.abc import Sequence

from merit import stats
from merit.core.records.comparison import Change, Finding, SampleSize
from merit.scoring.pairing import Measure

_SIGNIFICANCE = 0.05
# Where two rates came out equal, the sample size is given for a difference of this size.
_SMALL_DIFFERENCE = 0.05


def paired_changes(measures: Sequence[Measure]) -> list[Change]:
    """The change in each measure, with its p-value corrected for their number. Each must have a case."""
    p_values = stats.holm([stats.paired_p_value(measure.differences) for measure in measures])
    return [_change(measure, p, len(measures)) for measure, p in zip(measures, p_values, strict=True)]


def fewest_cases(comparisons: int) -> int:
    """How many cases must move for a significant change. If n all move one way, p is 2 / 2**n."""
    return math.ceil(math.log2(2 * comparisons / _SIGNIFICANCE))


def _change(measure: Measure, p_value: float, comparisons: int) -> Change:
    sign = 1 if measure.higher_is_better else -1
    gains = [sign * difference for difference in measure.differences]
    finding: Finding
    needed = None
    if p_value <= _SIGNIFICANCE:
        finding = "better" if math.fsum(gains) > 0 else "worse"
    else:
        finding = "too few" if len(gains) < fewest_cases(comparisons) else "no clear change"
        needed = _sample_size(measure, comparisons)
    return Change(
        name=measure.name,
        pairs=len(gains),
        base=stats.mean([before for before, _ in measure.means]),
        new=stats.mean([after for _, after in measure.means]),
        interval=_interval(measure),
        p_value=p_value,
        finding=finding,
        worse=sum(gain < 0 for gain in gains),
        better=sum(gain > 0 for gain in gains),
        pass_fail=measure.pass_fail,
        higher_is_better=measure.higher_is_better,
        variant=measure.variant,
        needed=needed,
    )


def _interval(measure: Measure) -> stats.Interval | None:
    if measure.pass_fail:
        return stats.paired_rate_interval(measure.differences)
    if len(measure.differences) > 1:
        return stats.t_interval(measure.differences)
    return None


def _sample_size(measure: Measure, comparisons: int) -> SampleSize | None:
    """The cases needed if the difference seen is the real one. Numbers with equal means have no answer."""
    # Scaled, so that squaring neither overflows nor rounds to zero.
    scale = 1.0 if measure.pass_fail else max(map(abs, measure.differences)) or 1.0
    scaled = [difference / scale for difference in measure.differences]
    difference = abs(stats.mean(scaled))
    mean_square = stats.mean([each * each for each in scaled])
    share_moved = sum(map(bool, scaled)) / len(scaled)
    if difference < 1e-9:
        if not measure.pass_fail:
            return None
        difference = _SMALL_DIFFERENCE
        mean_square, share_moved = max(mean_square, difference), max(share_moved, difference)
    cases = max(
        stats.pairs_needed(difference, mean_square, _SIGNIFICANCE / comparisons),
        fewest_cases(comparisons) / share_moved,
    )
    return SampleSize(_rounded_up(cases), difference * scale)


def _rounded_up(count: float) -> int:
    """To two digits, since it is a rough guide."""
    step = int(10 ** max(math.floor(math.log10(count)) - 1, 0))
    return math.ceil(count / step) * step
