import math
from decimal import Decimal

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from merit.core.records.verdicts import PredicateResult
from merit.scoring.metric import Metric
from merit.scoring.summary import summarize
from tests.scoring.runs import result


def metric_of(values):
    metric = Metric(name="score")
    metric.add_record(values)
    return metric


@given(st.lists(st.floats(-1e6, 1e6), min_size=2, max_size=50))
def test_statistics_agree_with_numpy(values):
    metric = metric_of(values)
    expected = {
        "len": len(values),
        "sum": np.sum(values),
        "min": min(values),
        "max": max(values),
        "mean": np.mean(values),
        "median": np.median(values),
        "variance": np.var(values, ddof=1),
        "std": np.std(values, ddof=1),
        "pvariance": np.var(values),
        "pstd": np.std(values),
        **{f"p{percent}": np.percentile(values, percent) for percent in (25, 50, 75, 90, 95, 99)},
    }
    assert {name: getattr(metric, name) for name in expected} == pytest.approx(expected, rel=1e-9, abs=1e-6)
    assert metric.percentiles == pytest.approx(np.percentile(values, range(1, 100)).tolist(), abs=1e-6)


def test_percentiles_are_linear():
    assert metric_of([1, 2, 3, 4, 10]).p95 == 8.8


def test_passes_get_wilsons_interval_and_numbers_students():
    assert metric_of([True] * 10).ci_95 == pytest.approx((0.722, 1), abs=5e-4)
    numbers = metric_of([1, 2, 3])
    assert [numbers.ci_90[1], numbers.ci_95[1], numbers.ci_99[1]] == pytest.approx(
        [3.686, 4.484, 7.730], abs=5e-4
    )


def test_rounding_does_not_fail_a_gate_that_is_just_met():
    assert metric_of([0.1] * 3).mean <= 0.1
    assert metric_of([True] * 27 + [False] * 3).mean >= 0.9


def test_values_are_counted():
    metric = metric_of([True, True, True, False])
    assert metric.counter == {True: 3, False: 1}
    assert metric.distribution == {True: 0.75, False: 0.25}


def test_numpy_values_decimals_and_verdicts_become_plain_records():
    metric = metric_of(np.array([True]))
    for value in (np.float32(0.5), Decimal("1.5"), PredicateResult(False), [np.int64(2)], iter([3])):
        metric.add_record(value)
    assert repr(metric.raw_values) == "[True, 0.5, 1.5, False, 2, 3]"


@pytest.mark.parametrize(
    ("value", "error"),
    [
        (math.nan, ValueError),
        ([1, math.inf], ValueError),
        ("1", TypeError),
        (None, TypeError),
        ([1, [2]], TypeError),
    ],
)
def test_a_bad_record_is_refused_and_nothing_is_added(value, error):
    metric = Metric(name="score")
    with pytest.raises(error, match="metric `score`"):
        metric.add_record(value)
    assert metric.raw_values == []


@pytest.mark.parametrize(
    ("values", "statistic"), [([], "mean"), ([], "p95"), ([], "ci_95"), ([1], "std"), ([1], "ci_95")]
)
def test_a_statistic_of_too_few_records_is_an_error(values, statistic):
    with pytest.raises(ValueError, match=f"`{statistic}` needs at least"):
        getattr(metric_of(values), statistic)


def test_bounds_keep_every_interval_inside_them():
    values = [1.0, 1.0, 1.0, 0.5]
    free, bounded = metric_of(values), Metric(bounds=(0, 1))
    bounded.add_record(values)
    assert free.ci_90[1] > 1
    assert (bounded.ci_90, bounded.ci_95) == ((free.ci_90[0], 1), (free.ci_95[0], 1))
    results = [result(f"t{n}", tags=("tag",), score=value) for n, value in enumerate(values)]
    summary = summarize("score", bounded, results)
    assert summary.estimate.interval == summary.by_tag["tag"].interval == bounded.ci_95


@pytest.mark.parametrize("record", [0.5, -1, False, PredicateResult(False)])
def test_a_record_outside_the_bounds_is_refused(record):
    metric = Metric(name="grade", bounds=(1, math.inf))
    with pytest.raises(ValueError, match=r"metric `grade`: the record .* is outside its bounds, 1 to inf"):
        metric.add_record([3, record])
    assert metric.raw_values == []


@pytest.mark.parametrize("bounds", [1, "01", (0,), (0, None), ("0", "1"), (1, 0), (1, 1), (0, math.nan)])
def test_bounds_must_be_two_numbers_in_order(bounds):
    with pytest.raises((TypeError, ValueError), match="`bounds` must be"):
        Metric(bounds=bounds)
