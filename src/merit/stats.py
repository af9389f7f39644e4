"""Intervals and tests, in plain Python so that no run has to load SciPy."""

import functools
import itertools
import math
import operator
from bisect import bisect_left
from collections.abc import Callable, Sequence

Interval = tuple[float, float]

# Up to this many differences, every choice of their signs is counted.
_MOST_ENUMERATED = 24
# The probability of finding a real difference that `pairs_needed` plans for.
_POWER = 0.8
# How much of the observed count's own probability `binomial_interval` puts in a tail. The mid-p interval has
# 0.5, and covers some rates near 0 and 1 only 92% of the time. Clopper and Pearson's has 1, and is wide.
_TIE_WEIGHT = 0.6


def mean(values: Sequence[float]) -> float:
    # Rounding can carry the quotient just past every value, where a gate such as `mean <= 0.1` would fail.
    return float(min(max(math.fsum(values) / len(values), min(values)), max(values)))


def variance(values: Sequence[float], lost_degrees: int = 1) -> float:
    centre = mean(values)
    return math.fsum((value - centre) * (value - centre) for value in values) / (len(values) - lost_degrees)


def percentile(ordered: Sequence[float], percent: int) -> float:
    """Interpolates linearly between the two nearest of the sorted values."""
    below, hundredths = divmod((len(ordered) - 1) * percent, 100)
    if not hundredths or ordered[below] == ordered[below + 1]:
        return float(ordered[below])
    return (ordered[below] * (100 - hundredths) + ordered[below + 1] * hundredths) / 100


def all_pass_fail(values: Sequence[float]) -> bool:
    return all(isinstance(value, bool) for value in values)


def mean_interval(values: Sequence[float], level: float = 0.95) -> Interval:
    """Wilson's interval for bools, and Student's for numbers."""
    if all_pass_fail(values):
        return wilson_interval(sum(values), len(values), level)
    return t_interval(values, level)


def wilson_interval(passes: float, count: float, level: float = 0.95) -> Interval:
    z = _normal_critical(level)
    centre = (passes + z * z / 2) / (count + z * z)
    reach = z * math.sqrt(passes * (count - passes) / count + z * z / 4) / (count + z * z)
    return 0.0 if passes == 0 else centre - reach, 1.0 if passes == count else centre + reach


def clipped(interval: Interval, bounds: Interval | None) -> Interval:
    if bounds is None:
        return interval
    return max(interval[0], bounds[0]), min(interval[1], bounds[1])


def clustered_rate_interval(rates: Sequence[float], level: float = 0.95) -> Interval:
    """An interval for the mean of the cases' own rates, each from 0 to 1, with a case as the unit.

    It is Wilson's interval on an effective sample size. That is the number of cases if each rate is 0 or 1,
    and more if the rates are closer together. A few imagined all-or-nothing cases are counted in, so that
    some cases that happen to be alike do not claim certainty.
    """
    rate, count = mean(rates), len(rates)
    largest_variance = rate * (1 - rate)
    effective = float(count)
    if largest_variance > 0:
        imagined = _normal_critical(level) ** 2
        dispersion = variance(rates, lost_degrees=0) / largest_variance
        effective *= (count + imagined) / (count * dispersion + imagined)
    return wilson_interval(rate * effective, effective, level)


def binomial_interval(passes: float, count: float, level: float = 0.95) -> Interval:
    """A slightly cautious mid-p interval for a rate. The counts need not be whole numbers."""
    tail = (1 - level) / 2
    return _lowest_rate(passes, count, tail), 1 - _lowest_rate(count - passes, count, tail)


def _lowest_rate(passes: float, count: float, tail: float) -> float:
    """The rate below which so many passes would be less likely than `tail`."""
    if passes <= 0:
        return 0.0

    def is_too_low(rate: float) -> bool:
        as_many = _beta_cdf(rate, passes, count - passes + 1)
        more = _beta_cdf(rate, passes + 1, count - passes) if passes < count else 0.0
        return more + _TIE_WEIGHT * (as_many - more) < tail

    return _bisect(is_too_low, 0.0, passes / count)


def t_interval(values: Sequence[float], level: float = 0.95) -> Interval:
    """Student's interval for the mean of two values or more."""
    centre = mean(values)
    reach = _t_critical(level, len(values) - 1) * math.sqrt(variance(values) / len(values))
    return centre - reach, centre + reach


def paired_rate_interval(differences: Sequence[float], level: float = 0.95) -> Interval:
    """Bonett and Price's interval for a change in a rate, from each case's change between -1 and 1.

    It is Wald's interval with one more case moving each way, so it has a width even if nothing moved.
    """
    padded = [*differences, -1.0, 1.0]
    reach = _normal_critical(level) * math.sqrt(variance(padded, lost_degrees=0) / len(padded))
    return max(mean(padded) - reach, -1.0), min(mean(padded) + reach, 1.0)


def paired_p_value(differences: Sequence[float]) -> float:
    """The two-sided probability of so large a mean difference, if each was as likely to go the other way.

    For passes and failures this is the exact McNemar test. Student's test is kept for many differences:
    on a few that happen to be alike, such as grades from 1 to 5, it would claim certainty.
    """
    moved = [difference for difference in differences if difference]
    if all(math.isclose(abs(difference), abs(moved[0])) for difference in moved):
        ups = sum(difference > 0 for difference in moved)
        return _sign_test(ups, len(moved) - ups)
    if len(moved) <= _MOST_ENUMERATED:
        return _sign_flip_test(moved)
    # Scaled, so that squaring neither overflows nor rounds to zero.
    largest = max(map(abs, moved))
    scaled = [difference / largest for difference in differences]
    return _t_tails(mean(scaled) / math.sqrt(variance(scaled) / len(scaled)), len(scaled) - 1)


def pairs_needed(difference: float, mean_square: float, significance: float) -> float:
    """About how many pairs it takes to find a real mean `difference` four times in five, by Connor's formula.

    `mean_square` is the mean of the squared differences. For passes and failures it is the share that moved.
    """
    noise_if_equal = _normal_critical(1 - significance) * math.sqrt(mean_square)
    noise_if_real = _normal_critical(2 * _POWER - 1) * math.sqrt(max(mean_square - difference**2, 0))
    return ((noise_if_equal + noise_if_real) / difference) ** 2


def pass_hat_k(passes: int, tries: int) -> list[float]:
    """For each k from 1 to `tries`, the unbiased estimate that all of k tries pass: C(c, k) / C(n, k)."""
    ratios = (max(passes - drawn, 0) / (tries - drawn) for drawn in range(tries))
    return list(itertools.accumulate(ratios, operator.mul))


def pass_at_k(passes: int, tries: int) -> list[float]:
    """For each k, the unbiased estimate that at least one of k tries passes: 1 - C(n - c, k) / C(n, k)."""
    return [1 - all_fail for all_fail in pass_hat_k(tries - passes, tries)]


def holm(p_values: Sequence[float]) -> list[float]:
    """The p-values corrected for their number by Holm's method, in the order given."""
    corrected, floor = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        floor = max(floor, p_values[index] * (len(p_values) - rank))
        corrected[index] = min(floor, 1.0)
    return corrected


def _sign_test(ups: int, downs: int) -> float:
    if abs(ups - downs) <= 1:
        return 1.0
    return 2 * _beta_cdf(0.5, max(ups, downs), min(ups, downs) + 1)


def _sign_flip_test(moved: Sequence[float]) -> float:
    # The same terms added in another order may round differently, and must still count as a tie.
    seen = abs(math.fsum(moved)) - 1e-12 * math.fsum(map(abs, moved))
    first, second = _signed_sums(moved[::2]), sorted(_signed_sums(moved[1::2]))
    as_large = sum(len(second) - bisect_left(second, seen - part) for part in first)
    return min(math.ldexp(2 * as_large, -len(moved)), 1.0)


def _signed_sums(terms: Sequence[float]) -> list[float]:
    sums = [0.0]
    for term in terms:
        sums = [total + signed for total in sums for signed in (term, -term)]
    return sums


@functools.cache
def _normal_critical(level: float) -> float:
    return _point_with_tails(1 - level, lambda z: math.erfc(z / math.sqrt(2)))


@functools.lru_cache(maxsize=1024)
def _t_critical(level: float, degrees: int) -> float:
    return _point_with_tails(1 - level, lambda t: _t_tails(t, degrees))


def _point_with_tails(wanted: float, tails: Callable[[float], float]) -> float:
    """The point beyond which, on both sides together, lies the `wanted` probability."""
    low, high = 0.0, 1.0
    while tails(high) > wanted:
        low, high = high, high * 2
    return _bisect(lambda point: tails(point) > wanted, low, high)


def _bisect(is_too_low: Callable[[float], bool], low: float, high: float) -> float:
    for _ in range(52):
        middle = (low + high) / 2
        if is_too_low(middle):
            low = middle
        else:
            high = middle
    return high


def _t_tails(t: float, degrees: int) -> float:
    return _beta_cdf(degrees / (degrees + t * t), degrees / 2, 0.5)


def _beta_cdf(x: float, a: float, b: float) -> float:
    """The regularised incomplete beta function, from its continued fraction by Lentz's method."""
    if x <= 0 or x >= 1:
        return float(x >= 1)
    if x > (a + 1) / (a + b + 2):
        return 1 - _beta_cdf(1 - x, b, a)
    log_beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    tiny = 1e-300
    fraction, upper, lower = 1.0, 1.0, 0.0
    for step in range(1, 100_000):
        m = step // 2
        term = -(a + m) * (a + b + m) if step % 2 else m * (b - m)
        term *= x / ((a + step - 1) * (a + step))
        upper = (1 + term / upper) or tiny
        lower = 1 / ((1 + term * lower) or tiny)
        fraction *= upper * lower
        if abs(upper * lower - 1) < 1e-15:
            break
    return math.exp(a * math.log(x) + b * math.log1p(-x) - log_beta) / (a * fraction)
