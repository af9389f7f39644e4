"""Fits the weights of matches_writing_style, and prints its accuracy cross-validated by group.

Two probes are fitted on style_samples.tsv: one names a text's voice, and one rates its formality. The
probability of a match is then fitted to the distances between two texts, on labelled rows and on pairs of
samples.
"""

import csv
import random
from collections import defaultdict
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.linear_model import LogisticRegression, Ridge

from merit.calibration.figures import balanced_accuracy, calibration_error, roc_auc
from merit.calibration.folds import group_folds
from merit.judges.labelled_rows import read_rows
from merit.judges.local.models.checkpoints import EMBEDDER
from merit.judges.local.models.loading import Models
from merit.judges.local.style.profile import EVERYDAY, Reading, distances, scale_of
from merit.judges.local.style.prose import sample_prose
from merit.judges.local.style.verdict import match_probability
from merit.text.blocks import parse_blocks
from training.fits import OWN_ROWS, PACKAGE, provenance

DISTANCES = {
    "sentences": ("formality", "marked_voice"),
    "passages": ("formality", "voice", "marked_voice", "habits"),
    "strict": ("formality", "voice", "marked_voice", "habits"),
}
VOICE_C = 5.0
STIFFNESS = 0.1
FORMALITY_ALPHA = 4.0
# So many pairs of samples are drawn for each scale and label, and together they are worth so many rows.
PAIRS = 2000
PAIRS_WORTH = 60


class Sample(NamedTuple):
    subject: str
    voice: str
    formality: float | None
    reading: Reading


class Pair(NamedTuple):
    gaps: dict[str, float]
    scale: str
    expected: bool
    strict: bool = False
    weight: float = 1.0


def read_text(text, models):
    return Reading.of([sentence.text for sentence in sample_prose(text, parse_blocks(text))], models)


def sample_lines():
    with (OWN_ROWS / "style_samples.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def read_samples(models):
    return [
        Sample(
            line["subject"] or f"line {number}",
            line["voice"],
            float(line["formality"]) if line["formality"] else None,
            read_text(line["text"], models),
        )
        for number, line in enumerate(sample_lines())
    ]


def probe(bias, slopes, habits):
    slopes = slopes.round(3).tolist()
    fitted = {"bias": round(float(bias), 3), "habits": dict(zip(habits, slopes, strict=False))}
    return fitted | ({"embedding": slopes[len(habits) :]} if len(slopes) > len(habits) else {})


def fit_probes(samples):
    """The embedding helps to name a voice, but adds only noise to formality."""
    habits = samples[0].reading.habits
    voices = LogisticRegression(C=VOICE_C, class_weight="balanced", max_iter=2000).fit(
        [[*s.reading.habits.values(), *s.reading.embedding] for s in samples], [s.voice for s in samples]
    )
    rated = [sample for sample in samples if sample.formality]
    formality = Ridge(FORMALITY_ALPHA).fit(
        [list(s.reading.habits.values()) for s in rated], [s.formality for s in rated]
    )
    by_voice = zip(voices.classes_.tolist(), voices.intercept_, voices.coef_, strict=True)
    return {
        "voices": {name: probe(bias, slopes, habits) for name, bias, slopes in by_voice},
        "formality": probe(formality.intercept_, formality.coef_, habits),
    }


def label(first, second, scale):
    """Whether two samples match, or None if people would disagree."""
    if scale == "sentences" and {first.voice, second.voice} <= EVERYDAY:
        gap = abs(first.formality - second.formality)
        return None if 0.7 < gap < 1.4 else gap <= 0.7
    return first.voice == second.voice


def sample_pairs(samples):
    """Pairs of samples, each profiled by probes that never saw its subject."""
    folds = group_folds([sample.subject for sample in samples], 10)
    probes = [fit_probes([s for s, f in zip(samples, folds, strict=True) if f != fold]) for fold in range(10)]
    profiled = [(s, s.reading.profile(probes[fold])) for s, fold in zip(samples, folds, strict=True)]
    right = [sample.voice == profile.voice for sample, profile in profiled]
    print(f"{len(right)} samples: the voice is named rightly in {100 * np.mean(right):.0f}%")
    kinds = defaultdict(list)
    for (first, one), (second, other) in combinations(profiled, 2):
        scale = scale_of(one, other)
        if (expected := label(first, second, scale)) is not None:
            kinds[scale, expected].append((one, other))
    return [
        Pair(distances(*profiles), scale, expected, weight=PAIRS_WORTH / PAIRS)
        for (scale, expected), pairs in kinds.items()
        for profiles in random.Random(0).sample(pairs, PAIRS)
    ]


def fit_logistic(pairs, names):
    """No distance may raise the probability of a match."""
    gaps = np.array([[pair.gaps[name] for name in names] for pair in pairs])
    expected, worth = np.array([[pair.expected, pair.weight] for pair in pairs]).T
    stiffness = np.array([0.0, *[STIFFNESS] * len(names)])

    def loss(weights):
        log_odds = weights[0] - gaps @ weights[1:]
        errors = worth * (expit(log_odds) - expected)
        value = worth @ (np.logaddexp(0, log_odds) - expected * log_odds) + stiffness @ weights**2 / 2
        return value, np.array([errors.sum(), *-errors @ gaps]) + stiffness * weights

    bounds = [(None, None), *[(0, None)] * len(names)]
    bias, *slopes = minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds).x.round(3).tolist()
    return {"bias": bias, "costs": {name: cost for name, cost in zip(names, slopes, strict=True) if cost}}


def fit_match(pairs):
    by_mode = defaultdict(list)
    for pair in pairs:
        by_mode["strict" if pair.strict else pair.scale].append(pair)
    return {mode: fit_logistic(chosen, DISTANCES[mode]) for mode, chosen in sorted(by_mode.items())}


def report(rows, scores):
    lines = defaultdict(list)
    for row, score in zip(rows, scores, strict=True):
        lines[row.source + " (strict)" * row.question.strict].append((row.expected, score))
        lines["all"].append((row.expected, score))
    for name, results in sorted(lines.items()):
        expected, probabilities = zip(*results, strict=True)
        passed = [probability >= 0.5 for probability in probabilities]
        right = [a == b for a, b in zip(expected, passed, strict=True)]
        print(
            f"{name:24} {len(results):4} rows: "
            f"balanced accuracy {100 * balanced_accuracy(expected, passed):.1f}, "
            f"ROC AUC {100 * roc_auc(expected, probabilities):.1f}, "
            f"calibration error {calibration_error(right, [max(c, 1 - c) for c in probabilities]):.3f}"
        )


def fit(folders):
    models = Models()
    samples = read_samples(models)
    probes, made = fit_probes(samples), sample_pairs(samples)
    rows = read_rows([folders.labelled / "matches_writing_style.jsonl", OWN_ROWS / "style.jsonl"])
    pairs = []
    for row in rows:
        texts = (row.question.actual, row.question.reference)
        profiles = [read_text(text, models).profile(probes) for text in texts]
        pairs.append(Pair(distances(*profiles), scale_of(*profiles), row.expected, row.question.strict))
    folds = group_folds([row.group for row in rows])
    fitted = {
        fold: fit_match(made + [pair for pair, other in zip(pairs, folds, strict=True) if other != fold])
        for fold in set(folds)
    }
    report(
        rows,
        [match_probability(p.gaps, fitted[f], p.scale, p.strict) for p, f in zip(pairs, folds, strict=True)],
    )
    fitted_on = provenance([EMBEDDER], [*((row.question, row.expected) for row in rows), *sample_lines()])
    weights = {"fitted_on": fitted_on, **fit_match(made + pairs), **probes}
    return {PACKAGE / "judges/local/style/weights.json": weights}
