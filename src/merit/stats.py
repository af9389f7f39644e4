"""Intervals and tests, in plain Python so that no run has to load SciPy."""

import functools
import math
from collections.abc import Callable, Sequence

Interval = tuple[float, float]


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
