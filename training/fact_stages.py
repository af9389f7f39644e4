"""Fits the stages of the classifier on facts. Every fit is cross-validated by group, the gates included."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from merit.core.weights import linear
from merit.judges.local.facts.classifier import SHARPNESS, Odds, read_probes, stage_features, support_kind
from training.fact_probes import FOLDS

PENALTY = 0.5
# Features that rise together would otherwise get weights that cancel, and that fail on other kinds of text.
SIGNS_OF_FAULT = (
    *("contradicted", "support_probe", "conflict_probe", "support_token_probe", "conflict_token_probe"),
    *("loose_number", "rivalled_number", "misplaced_number", "reattached_number", "wrong_sum"),
    *("lost_bound", "other_days", "swapped", "substituted", "new_negation", "lost_negation"),
)
SIGNS_OF_SUPPORT = ("entailed",)
# Code reads these well, but so few rows have them that a fit alone would give them next to no weight.
LEAST_WEIGHTS = {"loose_number": 0.6, "wrong_sum": 0.6, "lost_bound": 1.0, "other_days": 1.5}
# How many rows a source's label counts for. Chat is what users bring, so it counts most.
SOURCE_WORTH = {"chat": 300, "evouna": 150}
DEFAULT_WORTH = 60


@dataclass(eq=False)
class ScoredClaim:
    """A claim on its way through the stages. `odds` come from the weights of the folds that lack it."""

    check: object
    fold: int
    features: dict
    odds: Odds = field(default_factory=lambda: Odds(0.0, 0.0))
    goes_on: bool = True


@dataclass(frozen=True)
class Bag:
    """Claims of which at least one is at fault, or none. Most sources label only whole answers.

    `sound` has the other claims of a faulty answer, where the source marks its faults.
    """

    kind: str
    claims: tuple[ScoredClaim, ...]
    faulty: bool
    fold: int
    worth: float
    sound: tuple[ScoredClaim, ...] = ()


def bags_of(examples, claims_of, fold_of):
    sizes = Counter((one.source, one.question.predicate, one.faulty) for one in examples)
    bags = []
    for example in examples:
        claims = claims_of[example]
        if not claims:
            continue
        size = sizes[example.source, example.question.predicate, example.faulty]
        worth = min(SOURCE_WORTH.get(example.source, DEFAULT_WORTH) / size, 1.5)
        is_conflict = example.question.predicate == "has_conflicting_facts"
        kind = "conflict" if is_conflict else support_kind(claims[0].check)
        sound = tuple(claim for claim in claims if example.faults and not _overlaps(claim, example.faults))
        if suspects := tuple(claim for claim in claims if claim not in sound):
            bags.append(Bag(kind, suspects, example.faulty, fold_of[example], worth, sound))
    return bags


def _overlaps(claim, spans):
    start, end = claim.check.claim.span
    # A claim that leads also answers for the yes or no before it.
    start = 0 if claim.check.claim.says_yes is not None else start
    return any(start < fault_end and fault_start < end for fault_start, fault_end in spans)


def fit_classifier(bags, names, fixed_odds, never_negative=False):
    """A logistic model of a claim's fault, from labels on bags.

    `fixed_odds(claim)` is what a claim's odds start from. One that does not go on keeps just those.
    """
    bags = [bag for bag in bags if any(claim.goes_on for claim in bag.claims)]
    claims = [claim for bag in bags for claim in bag.claims]
    owners = np.repeat(range(len(bags)), [len(bag.claims) for bag in bags])
    table = np.array([[1.0, *(claim.features.get(name, 0) for name in names)] for claim in claims], float)
    table *= np.array([claim.goes_on for claim in claims])[:, None]
    offsets = np.array([fixed_odds(claim) for claim in claims])
    worth, faulty = np.array([bag.worth for bag in bags]), np.array([bag.faulty for bag in bags])
    penalty = np.array([0.0] + [PENALTY] * len(names))

    def loss(weights):
        risks = np.exp(SHARPNESS * (offsets + table @ weights).clip(-50, 50))
        totals = np.bincount(owners, risks, len(bags))
        odds = np.log(totals) / SHARPNESS
        slopes = (worth * (expit(odds) - faulty) / totals)[owners] * risks
        value = worth @ (np.logaddexp(0, odds) - faulty * odds) + penalty @ weights**2
        return value, table.T @ slopes + 2 * penalty * weights

    bounds = [(0, None) if never_negative else _bounds(name) for name in ["bias", *names]]
    best = minimize(loss, np.zeros(table.shape[1]), jac=True, method="L-BFGS-B", bounds=bounds).x
    return {
        name: weight for name, weight in zip(["bias", *names], best.round(3).tolist(), strict=True) if weight
    }


def _bounds(name):
    feature = name.partition(" ")[0]
    least = LEAST_WEIGHTS.get(feature, 0) if feature in SIGNS_OF_FAULT else None
    return least, 0 if feature in SIGNS_OF_SUPPORT else None


def fit_stage(number, stage, claims, bags, scores, probes):
    """The stage with its weights. Each claim that reached it gets new odds, and may go on."""
    reached = [claim for claim in claims if claim.goes_on]
    for claim in reached:
        read = read_probes(probes[claim.fold], scores[claim])
        claim.features |= stage_features(number, claim.check, scores[claim], read)
    names = sorted({name for claim in reached for name in claim.features})
    fitted = {fold: dict(stage) for fold in FOLDS}
    for kind in ("support", "gold", "conflict"):
        side = "contradicted" if kind == "conflict" else "unsupported"

        def fixed_odds(claim, side=side):
            return 0.0 if claim.goes_on else getattr(claim.odds, side)

        for fold, weights in fitted.items():
            training = [bag for bag in bags if bag.kind == kind and bag.fold != fold]
            weights[kind] = fit_classifier(training, names, fixed_odds)
    low, high = stage["goes_on"]
    for claim in reached:
        weights = fitted[claim.fold]
        unsupported = linear(weights[support_kind(claim.check)], claim.features)
        claim.odds = Odds(unsupported, linear(weights["conflict"], claim.features))
        claim.goes_on = low < unsupported < high
    return fitted[None]
