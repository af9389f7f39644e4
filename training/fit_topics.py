"""Fits the weights of has_topics. A row's label says whether all of its topics are covered."""

from collections import defaultdict

import numpy as np
import yaml
from scipy.optimize import minimize
from scipy.special import expit

from merit.calibration.figures import balanced_accuracy
from merit.calibration.folds import group_folds
from merit.core.records.question import Question
from merit.judges.labelled_rows import Row, read_rows
from merit.judges.local.models.checkpoints import EMBEDDER, LARGE, MULTILINGUAL, MULTILINGUAL_EMBEDDER
from merit.judges.local.models.loading import Models
from merit.judges.local.topics.scoring import covered, measure_topics
from merit.text.topics import topics_to_find
from training.fits import OWN_ROWS, PACKAGE, provenance

# Where the fit starts, and what it is pulled towards.
PRIOR = {
    "topic": {"bias": 0, "mentions": 0.4, "relates": 0.2, "likeness": 0},
    "multilingual": {"bias": 0, "mentions": 0.4, "relates": 0.2, "likeness": 0},
    "named": {"bias": 2.0, "mentions": 0.6},
}
NAMES = [(classifier, name) for classifier, weights in PRIOR.items() for name in weights]
PULL, PULL_ON_BIAS = 1.0, 0.2
FOLDS = 5


def rows_in_other_languages():
    for entry in yaml.safe_load((OWN_ROWS / "topics_languages.yaml").read_text(encoding="utf-8")):
        for label in ("covers", "lacks"):
            for topic in entry[label]:
                question = Question("has_topics", entry["text"], topic)
                yield Row(topic, "other languages", entry["text"], question, label == "covers", "")


def fit_weights(examples):
    """Only rows in which every topic has exactly one measurement take part."""
    examples = [(row, found) for row, found in examples if all(len(choices) == 1 for choices in found)]
    start = np.array([PRIOR[classifier][name] for classifier, name in NAMES])
    pull = np.array([PULL_ON_BIAS if name == "bias" else PULL for _, name in NAMES])
    owners = np.array([number for number, (_, found) in enumerate(examples) for _ in found])
    table = np.array(
        [
            [{"bias": 1, **one.features}.get(name, 0) * (one.classifier == wanted) for wanted, name in NAMES]
            for _, found in examples
            for [one] in found
        ]
    )
    labels = np.array([row.expected for row, _ in examples])

    def loss(weights):
        each = expit(table @ weights)
        joint = np.exp(np.bincount(owners, np.log(each))).clip(1e-9, 1 - 1e-9)
        slope = np.where(labels, -1, joint / (1 - joint))
        value = -np.log(np.where(labels, joint, 1 - joint)).sum() + pull @ (weights - start) ** 2
        return value, table.T @ (slope[owners] * (1 - each)) + 2 * pull * (weights - start)

    # A feature can only speak for a topic. Noisy labels would otherwise give some a negative weight.
    limits = [(None, None) if name == "bias" else (0, None) for _, name in NAMES]
    best = minimize(loss, start, jac=True, method="L-BFGS-B", bounds=limits).x
    fitted = defaultdict(dict)
    for (classifier, name), weight in zip(NAMES, best.round(3).tolist(), strict=True):
        fitted[classifier][name] = weight
    return dict(fitted)


def fit(folders):
    rows = [
        *read_rows([folders.labelled / "has_topics.jsonl", OWN_ROWS / "topics.jsonl"]),
        *rows_in_other_languages(),
    ]
    models = Models()
    examples = [
        (row, measure_topics(row.question, topics_to_find(row.question), models.for_question(row.question)))
        for row in rows
    ]
    folds = group_folds([row.group for row in rows], FOLDS)
    fits = [
        fit_weights([one for one, its in zip(examples, folds, strict=True) if its != fold])
        for fold in range(FOLDS)
    ]
    by_source = defaultdict(list)
    for (row, found), fold in zip(examples, folds, strict=True):
        by_source[row.source].append((row.expected, all(covered(fits[fold], one)[0] >= 0.5 for one in found)))
    for source, pairs in by_source.items():
        print(f"{source:16} {len(pairs):4} rows  {100 * balanced_accuracy(*zip(*pairs, strict=True)):5.1f}")
    checkpoints = [LARGE, EMBEDDER, MULTILINGUAL, MULTILINGUAL_EMBEDDER]
    fitted_on = provenance(checkpoints, [(row.question, row.expected) for row in rows])
    return {PACKAGE / "judges/local/topics/weights.json": {"fitted_on": fitted_on, **fit_weights(examples)}}
