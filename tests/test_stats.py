import math

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from scipy import stats as scipy
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportion_confint

from merit import stats

levels = st.sampled_from([0.9, 0.95, 0.99])
numbers = st.integers(-(10**6), 10**6).map(lambda number: number / 100)


@given(st.integers(0, 10**6), st.integers(0, 10**6), levels)
def test_wilson_interval_agrees_with_statsmodels(passes, failures, level):
    assume(passes + failures)
    expected = proportion_confint(passes, passes + failures, 1 - level, method="wilson")
    assert stats.wilson_interval(passes, passes + failures, level) == pytest.approx(expected, abs=1e-12)


@given(st.lists(numbers, min_size=2), levels)
def test_student_interval_agrees_with_scipy(values, level):
    assume(len(set(values)) > 1)
    expected = scipy.t.interval(level, len(values) - 1, np.mean(values), scipy.sem(values))
    assert stats.t_interval(values, level) == pytest.approx(expected, rel=1e-8, abs=1e-6)


def test_student_interval_stays_accurate_for_many_values():
    values = np.random.default_rng(1).normal(size=200_000)
    expected = scipy.t.interval(0.99, len(values) - 1, values.mean(), scipy.sem(values))
    assert stats.t_interval(values.tolist(), 0.99) == pytest.approx(expected, rel=1e-7)


@given(st.integers(0, 3000), st.integers(0, 3000), st.integers(0, 50))
def test_pass_fail_differences_get_the_exact_mcnemar_test(broke, mended, same):
    expected = mcnemar([[same, broke], [mended, 0]], exact=True).pvalue
    found = stats.paired_p_value([-1.0] * broke + [1.0] * mended + [0.0] * same)
    assert found == pytest.approx(expected, rel=1e-8, abs=1e-250)


@given(st.lists(st.integers(-6, 6), min_size=2, max_size=11))
def test_a_few_numbers_get_scipys_exact_permutation_test(steps):
    expected = scipy.permutation_test([steps], np.sum, permutation_type="samples", n_resamples=np.inf).pvalue
    assert stats.paired_p_value([step / 10 for step in steps]) == pytest.approx(expected)


@given(st.integers(0, 1000), st.integers(25, 300), st.sampled_from([1e-200, 1, 1e200]))
def test_many_numbers_get_scipys_paired_t_test_at_any_scale(seed, count, scale):
    differences = np.random.default_rng(seed).normal(0.2, size=count)
    expected = scipy.ttest_1samp(differences, 0).pvalue
    assert stats.paired_p_value((differences * scale).tolist()) == pytest.approx(expected, rel=1e-7)


def test_three_grades_that_drop_alike_are_no_certainty():
    assert stats.paired_p_value([-1, -1, -1]) == pytest.approx(0.25)


@settings(max_examples=12)
@given(st.lists(st.floats(0, 1), min_size=1, max_size=12))
def test_holm_agrees_with_statsmodels(p_values):
    expected = multipletests(p_values, method="holm")[1]
    assert stats.holm(p_values) == pytest.approx(list(expected))


@given(st.integers(0, 60), st.integers(0, 60), st.integers(1, 200))
def test_the_interval_of_a_paired_rate_is_bonett_and_prices(broke, mended, same):
    count = broke + mended + same
    down, up = (broke + 1) / (count + 2), (mended + 1) / (count + 2)
    reach = scipy.norm.ppf(0.975) * math.sqrt((up + down - (up - down) ** 2) / (count + 2))
    low, high = stats.paired_rate_interval([-1] * broke + [1] * mended + [0] * same)
    assert (low, high) == pytest.approx((max(up - down - reach, -1), min(up - down + reach, 1)))
    assert low <= (mended - broke) / count <= high


@pytest.mark.parametrize(("count", "down", "up"), [(10, 0.3, 0.05), (40, 0.1, 0.02), (150, 0.2, 0.2)])
def test_the_interval_of_a_paired_rate_covers_the_true_change(count, down, up):
    draws = np.random.default_rng(2).choice([-1, 1, 0], (1000, count), p=[down, up, 1 - down - up])
    intervals = map(stats.paired_rate_interval, draws.tolist())
    assert sum(low <= up - down <= high for low, high in intervals) >= 930


@given(st.integers(1, 40), st.data())
def test_pass_hat_k_and_pass_at_k_are_the_ratios_of_binomials(tries, data):
    passes = data.draw(st.integers(0, tries))
    ks = range(1, tries + 1)
    all_pass = [math.comb(passes, k) / math.comb(tries, k) for k in ks]
    any_pass = [1 - math.comb(tries - passes, k) / math.comb(tries, k) for k in ks]
    assert stats.pass_hat_k(passes, tries) == pytest.approx(all_pass)
    assert stats.pass_at_k(passes, tries) == pytest.approx(any_pass)


def test_pass_hat_k_and_pass_at_k_are_unbiased():
    weights = scipy.binom.pmf(range(6), 5, 0.7)
    ks = np.arange(1, 6)
    assert weights @ [stats.pass_hat_k(passes, 5) for passes in range(6)] == pytest.approx(0.7**ks)
    assert weights @ [stats.pass_at_k(passes, 5) for passes in range(6)] == pytest.approx(1 - 0.3**ks)


@given(st.lists(st.booleans(), min_size=1))
def test_cases_that_pass_all_or_nothing_get_wilsons_interval(outcomes):
    expected = stats.wilson_interval(sum(outcomes), len(outcomes))
    assert stats.clustered_rate_interval(list(map(float, outcomes))) == pytest.approx(expected)


@pytest.mark.parametrize("cases", [5, 20])
@pytest.mark.parametrize("difficulty", [(0.3, 0.3), (2, 0.3), (8, 2), (1, 4)])
def test_an_interval_over_cases_covers_the_true_pass_hat_k(cases, difficulty):
    draw = np.random.default_rng(3)
    passes = draw.binomial(4, draw.beta(*difficulty, size=(1000, cases)))
    rates = np.array([stats.pass_hat_k(count, 4)[1] for count in range(5)])[passes]
    low, high = np.transpose([stats.clustered_rate_interval(row) for row in rates.tolist()])
    truth = scipy.beta.moment(2, *difficulty)
    assert np.mean((low <= truth) & (truth <= high)) >= 0.93


@given(st.integers(0, 300), st.integers(0, 300))
def test_the_binomial_interval_lies_inside_clopper_and_pearsons_and_near_it(passes, failures):
    count = passes + failures
    assume(count)
    exact_low, exact_high = proportion_confint(passes, count, method="beta")
    low, high = stats.binomial_interval(passes, count)
    assert exact_low <= low <= passes / count <= high <= exact_high
    assert (low, high) == pytest.approx((exact_low, exact_high), abs=0.55 / count)
