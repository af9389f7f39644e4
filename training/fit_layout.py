"""Fits the weights of matches_writing_layout, and prints its accuracy cross-validated by group."""

from typing import get_args

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logit

from merit.calibration.figures import balanced_accuracy, calibration_error
from merit.calibration.folds import group_folds
from merit.judges.labelled_rows import read_rows
from merit.judges.local.layout.parts import Fault
from merit.judges.local.layout.verdict import compare_layouts, match_probability
from training.fits import OWN_ROWS, PACKAGE, provenance

NAMES = ("none", *get_args(Fault))
# What the predicate's meaning lets pass. The rows move each weight from there.
FREE = {
    "lenient": ("none", "caption", "repeats", "length", "fields", "keys", "order", "markup"),
    "strict": ("none",),
}
PRIOR = 0.8
PRIOR_ROWS = 4


def fit_mode(faults, expected, mode):
    prior = np.array([PRIOR if name in FREE[mode] else 1 - PRIOR for name in NAMES])

    def loss(log_odds):
        weights = expit(log_odds)
        probabilities = np.array(
            [match_probability(row, dict(zip(NAMES, weights, strict=True))) for row in faults]
        )
        belief = prior * np.log(weights) + (1 - prior) * np.log1p(-weights)
        return -np.log(np.where(expected, probabilities, 1 - probabilities)).sum() - PRIOR_ROWS * belief.sum()

    fitted = minimize(loss, logit(prior), bounds=[(-5, 5)] * len(NAMES)).x
    return dict(zip(NAMES, expit(fitted).round(3).tolist(), strict=True))


def fit_both(rows, faults):
    weights = {}
    for mode in FREE:
        chosen = [row for row in rows if row.question.strict == (mode == "strict")]
        weights[mode] = fit_mode([faults[row.id] for row in chosen], [row.expected for row in chosen], mode)
    # What passes a strict check must pass a lenient one.
    weights["strict"] = {name: min(weights[mode][name] for mode in FREE) for name in NAMES}
    return weights


def fit(folders):
    rows = read_rows([OWN_ROWS / "layout.jsonl"])
    faults = {row.id: [found.fault for found in compare_layouts(row.question)[1]] for row in rows}
    folds = group_folds([row.group for row in rows])
    fitted = {
        fold: fit_both([row for row, other in zip(rows, folds, strict=True) if other != fold], faults)
        for fold in set(folds)
    }
    scores = np.array(
        [
            match_probability(faults[row.id], fitted[fold]["strict" if row.question.strict else "lenient"])
            for row, fold in zip(rows, folds, strict=True)
        ]
    )
    expected, passed = np.array([row.expected for row in rows]), scores >= 0.5
    error = calibration_error((expected == passed).tolist(), np.maximum(scores, 1 - scores).tolist())
    accuracy = balanced_accuracy(expected.tolist(), passed.tolist())
    print(f"{len(rows)} rows: balanced accuracy {100 * accuracy:.1f}, calibration error {error:.3f}")
    fitted_on = provenance([], [(row.question, row.expected) for row in rows])
    return {PACKAGE / "judges/local/layout/weights.json": {"fitted_on": fitted_on, **fit_both(rows, faults)}}
