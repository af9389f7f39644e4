"""Fits the weights of has_topics and follows_policy, and reports figures that are cross-validated by group.

    python benchmarks/fit_topics_and_policy.py LABELLED_FOLDER [--write]

It fits on the folder's rows for the two predicates and on benchmarks/rows/{topics,policy}.jsonl, never on the
held-out rows. Set MERIT_PAIR_CACHE to a file, and a second run takes seconds.
"""

import argparse
import json
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from merit.calibration.figures import balanced_accuracy, calibration_error
from merit.calibration.folds import group_folds
from merit.core.errors import BeyondJudgeError
from merit.judges.labelled_rows import Row, read_rows
from merit.judges.local import odds, policy, topics
from merit.judges.local.models.loading import Models

ROWS = Path(__file__).parent / "rows"
PREDICATES = {
    "has_topics": (topics, topics.judge_topics, "topics.jsonl"),
    "follows_policy": (policy, policy.judge_policy, "policy.jsonl"),
}
# Where the fit starts, and what it falls back on for a kind with few rows. Any other weight starts at 0.
PRIOR = {
    "topic": {"mentions": 0.4, "relates": 0.2},
    "mention": {"mentions": 0.6, "relates": 0.1},
    "named": {"bias": 2.0, "mentions": 0.6},
    "task": {"bias": 0.3, "beside_rules": 2.0},
}
PRIOR_OF_OTHERS = {"entailed": 0.7}
# These can only speak for a thing. Noisy labels would otherwise give some of them a negative weight.
RISING = ("mentions", "relates", "entailed", "likeness", "margin", "named")
PULL = 1.0
PULL_ON_BIAS = 0.2
FOLDS = 5


@dataclass
class Example:
    """The label says whether all of `measured`, each a kind with its features, came out positive."""

    row: Row
    measured: list[tuple[str, dict[str, float]]]
    label: bool


def prior(kind):
    return defaultdict(float, PRIOR.get(kind, PRIOR_OF_OTHERS))


def ask(judge, row, models, weights, forced=None):
    """The verdict under these weights, and each measurement behind it. `forced` overrules some of those."""
    measured = []

    def chance(package, kind, features):
        measured.append((kind, dict(features)))
        if forced and len(measured) - 1 in forced:
            return forced[len(measured) - 1]
        return odds.logistic(weights.get(kind) or prior(kind), features)

    with patch.object(odds, "_chance", chance):
        try:
            return judge(row.question, models), measured
        except BeyondJudgeError:
            return None, measured


def examples_of(judge, row, models):
    """Rows have one label, and many measurements. For a policy, keep each one that decides the verdict."""
    verdict, measured = ask(judge, row, models, {})
    if verdict is None or not measured:
        return []
    if row.question.predicate == "has_topics":
        return [Example(row, measured, row.expected)] if len(measured) == len(verdict.evidence) else []
    found = []
    for index, measurement in enumerate(measured):
        if_no, if_yes = (bool(ask(judge, row, models, {}, {index: chance})[0]) for chance in (0.01, 0.99))
        if if_no != if_yes and not row.question.strict:
            found.append(Example(row, [measurement], if_yes == row.expected))
    return found


def fit(examples):
    names = sorted(
        {
            (kind, name)
            for each in examples
            for kind, features in each.measured
            for name in ("bias", *features)
        }
    )
    start = np.array([prior(kind)[name] for kind, name in names])
    pull = np.array([PULL_ON_BIAS if name == "bias" or name.startswith("is ") else PULL for _, name in names])
    owners = np.array([number for number, each in enumerate(examples) for _ in each.measured])
    table = np.array(
        [
            [{"bias": 1, **features}.get(name, 0) * (kind == wanted) for wanted, name in names]
            for each in examples
            for kind, features in each.measured
        ]
    )
    labels = np.array([each.label for each in examples])

    def loss(weights):
        chances = expit(table @ weights)
        joint = np.exp(np.bincount(owners, np.log(chances))).clip(1e-9, 1 - 1e-9)
        slope = np.where(labels, -1, joint / (1 - joint))
        value = -np.log(np.where(labels, joint, 1 - joint)).sum() + pull @ (weights - start) ** 2
        return value, table.T @ (slope[owners] * (1 - chances)) + 2 * pull * (weights - start)

    limits = [(0, None) if name in RISING else (None, None) for _, name in names]
    best = minimize(loss, start, jac=True, method="L-BFGS-B", bounds=limits).x
    fitted = defaultdict(dict)
    for (kind, name), weight in zip(names, best, strict=True):
        fitted[kind][name] = round(float(weight), 3)
    return dict(fitted)


def report(predicate, outcomes):
    """A row that is beyond the judge counts as wrong, and has no confidence."""
    by_source = defaultdict(list)
    for row, verdict in outcomes:
        by_source[row.source].append((row, verdict))
    accuracies = []
    for source, pairs in by_source.items():
        passed = [not row.expected if verdict is None else verdict.passed for row, verdict in pairs]
        accuracies.append(100 * balanced_accuracy([row.expected for row, _ in pairs], passed))
        beyond = Counter(verdict is None for _, verdict in pairs)[True]
        print(
            f"  {source:16} {len(pairs):4} rows  {accuracies[-1]:5.1f}  calibration {gap(pairs):.3f}  "
            f"beyond {beyond}"
        )
    print(f"{predicate}: mean {np.mean(accuracies):.1f}, calibration error {gap(outcomes):.3f}")


def gap(outcomes):
    given = [
        (verdict.passed == row.expected, verdict.confidence)
        for row, verdict in outcomes
        if verdict is not None
    ]
    return calibration_error(*zip(*given, strict=True))


def run(predicate, folder, models, write):
    package, judge, written = PREDICATES[predicate]
    rows = read_rows([folder / f"{predicate}.jsonl", ROWS / written])
    examples = [example for row in rows for example in examples_of(judge, row, models)]
    fold_of = dict(
        zip((row.group for row in rows), group_folds([row.group for row in rows], FOLDS), strict=True)
    )
    fits = [fit([each for each in examples if fold_of[each.row.group] != fold]) for fold in range(FOLDS)]
    outcomes = [(row, ask(judge, row, models, fits[fold_of[row.group]])[0]) for row in rows]
    report(predicate, outcomes)
    if write:
        Path(package.__file__).with_name("weights.json").write_text(
            json.dumps(fit(examples), indent=2) + "\n"
        )
    return outcomes


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="holds has_topics.jsonl and follows_policy.jsonl")
    parser.add_argument("--write", action="store_true", help="replace the weights in the package")
    arguments = parser.parse_args()
    for name in PREDICATES:
        run(name, arguments.folder, Models(), arguments.write)
