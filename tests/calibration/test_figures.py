import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.calibration import calibration_curve
from sklearn.metrics import balanced_accuracy_score, roc_auc_score
from statsmodels.stats.proportion import confint_proportions_2indep

from merit.calibration import figures
from merit.calibration.folds import group_folds


def with_both_labels(values):
    pairs = st.lists(st.tuples(st.booleans(), values), min_size=2, max_size=60)
    return pairs.filter(lambda rows: len({label for label, _ in rows}) == 2).map(
        lambda rows: list(zip(*rows, strict=True))
    )


@given(with_both_labels(st.booleans()))
def test_balanced_accuracy_agrees_with_scikit_learn(columns):
    assert figures.balanced_accuracy(*columns) == pytest.approx(balanced_accuracy_score(*columns))


@given(with_both_labels(st.floats(0, 1) | st.sampled_from([0.0, 0.5, 1.0])))
def test_roc_auc_agrees_with_scikit_learn_also_on_ties(columns):
    assert figures.roc_auc(*columns) == pytest.approx(roc_auc_score(*columns))


@given(with_both_labels(st.integers(0, 99).map(lambda step: (step + 0.5) / 100)))
def test_calibration_error_is_the_weighted_gap_of_scikit_learns_curve(columns):
    right, confidences = columns
    shares, means = calibration_curve(right, confidences, n_bins=10)
    counts, _ = np.histogram(confidences, bins=10, range=(0, 1))
    wanted = np.average(abs(shares - means), weights=counts[counts > 0])
    assert figures.calibration_error(right, confidences) == pytest.approx(wanted)


@given(with_both_labels(st.booleans()))
def test_the_interval_is_newcombes_for_the_two_rates(columns):
    # Balanced accuracy is (1 + true positive rate - false positive rate) / 2.
    trues, falses = (
        [got for label, got in zip(*columns, strict=True) if label == it] for it in (True, False)
    )
    bounds = confint_proportions_2indep(sum(trues), len(trues), sum(falses), len(falses), method="newcomb")
    assert figures.balanced_accuracy_interval(*columns) == pytest.approx([(1 + b) / 2 for b in bounds])


def test_the_interval_holds_the_true_accuracy_95_times_in_100():
    chance = random.Random(1)
    expected = [True] * 20 + [False] * 60
    held = 0
    for _ in range(1000):
        passed = [chance.random() < (0.9 if label else 0.3) for label in expected]
        low, high = figures.balanced_accuracy_interval(expected, passed)
        held += low <= 0.8 <= high
    assert 930 <= held <= 975


def test_full_confidence_falls_in_the_top_bin():
    assert figures.calibration_error([True, False], [0.95, 1.0]) == pytest.approx(0.475)


def test_one_label_gives_plain_accuracy_and_no_auc():
    assert figures.balanced_accuracy([True] * 4, [True, True, True, False]) == 0.75
    assert figures.roc_auc([True, True], [0.2, 0.9]) is None


@given(st.lists(st.text("ab\ud800", max_size=3), min_size=1, max_size=80), st.randoms())
def test_a_group_has_one_fold_whatever_the_order_of_rows(groups, chance):
    fold_of = dict(zip(groups, group_folds(groups), strict=True))
    chance.shuffle(groups)
    assert group_folds(groups) == [fold_of[group] for group in groups]
    assert len(set(fold_of.values())) == min(5, len(fold_of))
