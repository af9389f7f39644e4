"""Intervals and tests, in plain Python so that no run has to load SciPy."""

import functools
import math
from bisect import bisect_left
from collections.abc import Callable, Sequence

Interval = tuple[float, float]

# Up to this many differences, every choice of their signs is counted.
_MOST_ENUMERATED = 24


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


def wilson_interval(passes: float, count: int, level: float = 0.95) -> Interval:
    z = _normal_critical(level)
    centre = (passes + z * z / 2) / (count + z * z)
    reach = z * math.sqrt(passes * (count - passes) / count + z * z / 4) / (count + z * z)
    return 0.0 if passes == 0 else centre - reach, 1.0 if passes == count else centre + reach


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
    """The two-sided chance of so large a mean difference, if each was as likely to go the other way.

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


def holm(p_values: Sequence[float]) -> list[float]:
    """The p-values corrected for their number by Holm's method, in the order given."""
    corrected, floor = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        floor = corrected[index] = min(max(floor, p_values[index] * (len(p_values) - rank)), 1.0)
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
    """Bisects for the point beyond which, on both sides together, lies the `wanted` chance."""
    low, high = 0.0, 1.0
    while tails(high) > wanted:
        low, high = high, high * 2
    for _ in range(52):
        middle = (low + high) / 2
        low, high = (middle, high) if tails(middle) > wanted else (low, middle)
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
