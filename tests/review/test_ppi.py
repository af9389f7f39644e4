import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import betainc
from statsmodels.stats.proportion import proportion_confint

from merit.review.ppi import Labelled, corrected_rate

CELLS = [Labelled(True, True), Labelled(True, False), Labelled(False, True), Labelled(False, False)]


def from_counts(cells, rest_true, rest_false):
    """`cells` counts the true positives, false positives, false negatives and true negatives."""
    sample = [cell for cell, count in zip(CELLS, cells, strict=True) for _ in range(count)]
    return corrected_rate(sample, [True] * rest_true + [False] * rest_false)


# From `ppi_mean_pointestimate` and `ppi_mean_ci` of ppi-python 0.2.3, which is too heavy to install for this.
@pytest.mark.parametrize(
    ("counts", "estimate", "interval", "tolerance"),
    [
        (((560, 90, 40, 310), 5200, 2800), 0.6, (0.57791, 0.62209), 0.001),
        (((30, 15, 5, 50), 900, 1100), 0.35, (0.27425, 0.42575), 0.01),
        (((10, 30, 25, 15), 400, 500), 0.4375, (0.32879, 0.54621), 0.01),
        (((8, 1, 2, 9), 12, 18), 0.47887931034482767, (0.29561, 0.66215), 0.02),
        (((2, 9, 0, 39), 200, 750), 0.03831498747589786, (-0.01204, 0.08868), 0.04),
    ],
)
def test_the_estimate_is_ppi_pythons_and_the_interval_nears_it(counts, estimate, interval, tolerance):
    found = from_counts(*counts)
    assert found.mean == pytest.approx(estimate, abs=1e-12)
    assert found.interval == pytest.approx(interval, abs=tolerance)


@given(st.lists(st.sampled_from(CELLS), min_size=1), st.lists(st.booleans()))
def test_the_interval_has_a_width_and_holds_the_estimate(sample, rest):
    found = corrected_rate(sample, rest)
    low, high = found.interval
    assert 0 <= low <= found.mean <= high <= 1
    assert low < high


def simulated(cells, rest_true, rest):
    """`corrected_rate` again, on arrays of counts: the estimate, and how many labels it is worth."""
    true_positives, false_positives, false_negatives, _ = cells.T
    n = cells.sum(axis=1)
    label, judge = (true_positives + false_negatives) / n, (true_positives + false_positives) / n
    others, overall = rest_true / rest, (judge * n + rest_true) / (n + rest)
    spread = np.maximum(overall * (1 - overall) * (n + rest) / (n + rest - 1), 1e-12)
    weight = np.clip((true_positives / n - label * judge) / (spread * (1 + n / rest)), 0, 1)
    estimate = np.clip(label + weight * (others - judge), 0, 1)
    label, judge, both = (label * n + 1) / (n + 2), (judge * n + 1) / (n + 2), true_positives / (n + 2)
    gain = 2 * weight * (both - label * judge) - weight**2 * judge * (1 - judge)
    gain -= weight**2 * others * (1 - others) * n / rest
    return estimate, n / np.minimum(1 - gain / (label * (1 - label)), 1)


def too_low(rate, estimate, count):
    passes = estimate * count
    as_many = np.where(passes > 0, betainc(passes, count - passes + 1, rate), 1)
    more = np.where(passes < count, betainc(passes + 1, count - passes, rate), 0)
    return 0.6 * as_many + 0.4 * more < 0.025


def lowest(estimate, count):
    low = np.zeros_like(estimate)
    for step in 0.5 ** np.arange(1, 17):
        low += step * too_low(low + step, estimate, count)
    return low


RATES = [0.003, 0.01, 0.017, 0.033, 0.066, 0.1, 0.3]
RATES += [0.5, *(1 - rate for rate in RATES)]
# How often the judge is right where the truth is True, and where it is False.
JUDGES = {"lenient": (0.95, 0.65), "harsh": (0.7, 0.9), "nearly perfect": (0.98, 0.98)}


@pytest.mark.parametrize("judge", JUDGES)
@pytest.mark.parametrize(("labels", "rest"), [(50, 2000), (100, 200), (100, 2000), (200, 2000)])
def test_the_interval_covers_the_true_rate_and_is_no_wider_than_the_labels_own(judge, labels, rest):
    draw, (sensitivity, specificity) = np.random.default_rng(19), JUDGES[judge]
    coverages, widths = [], []
    for rate in RATES:
        positives = [rate * sensitivity, (1 - rate) * (1 - specificity)]
        negatives = [rate * (1 - sensitivity), (1 - rate) * specificity]
        cells = draw.multinomial(labels, [*positives, *negatives], 4000)
        rest_true = draw.binomial(rest, sum(positives), 4000)
        estimate, count = simulated(cells, rest_true, rest)
        coverages.append(np.mean(~too_low(rate, estimate, count) & ~too_low(1 - rate, 1 - estimate, count)))

        # The width varies far less, so a tenth of the runs will do.
        estimate, count = estimate[:400], count[:400]
        low, high = lowest(estimate, count), 1 - lowest(1 - estimate, count)
        own_low, own_high = proportion_confint(cells[:400, 0] + cells[:400, 2], labels, method="wilson")
        widths.append(np.mean(high - low) / np.mean(own_high - own_low))
        for run in range(3):
            real = from_counts(cells[run], rest_true[run], rest - rest_true[run])
            assert (real.mean, *real.interval) == pytest.approx(
                (estimate[run], low[run], high[run]), abs=1e-4
            )
    print(f"{judge}, {labels} labels: covers {min(coverages):.1%}, width {min(widths):.2f}-{max(widths):.2f}")
    assert min(coverages) >= 0.93
    assert max(widths) <= 1
