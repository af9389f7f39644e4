"""Fits the stages of the classifier on facts. Every fit is cross-validated by group, the gates included."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from merit.core.weights import linear
from merit.judges.local.facts.classifier import SHARPNESS, Odds, probe, stage_features, support_kind

FOLDS = range(5)
PENALTY = 0.5
PROBE_PENALTY = 1500.0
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
    """Claims of which at least one is at fault, or none. Most sources label only whole answers."""

    kind: str
    claims: tuple[ScoredClaim, ...]
    faulty: bool
    fold: int
    worth: float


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
        if example.faults:
            claims = [claim for claim in claims if _overlaps(claim, example.faults)]
        if claims:
            bags.append(Bag(kind, tuple(claims), example.faulty, fold_of[example], worth))
    return bags


def _overlaps(claim, spans):
    start, end = claim.check.claim.span
    # A claim that leads also answers for the yes or no before it.
    start = 0 if claim.check.claim.says_yes is not None else start
    return any(start < fault_end and fault_start < end for fault_start, fault_end in spans)


def claim_labels(bags, scores, kind):
    """Labels for single claims. In a faulty bag, the claim that the model likes least takes the blame."""
    labels = {}
    for bag in bags:
        is_conflict = bag.kind == "conflict"
        # What is supported does not conflict, and what conflicts is not supported.
        tells = is_conflict == (kind == "conflict") or bag.faulty == is_conflict
        scored = [claim for claim in bag.claims if claim in scores]
        if not (tells and scored):
            continue
        if not bag.faulty:
            labels |= {claim: labels.get(claim, False) for claim in scored}
        elif is_conflict:
            labels[max(scored, key=lambda claim: scores[claim].contradiction)] = True
        else:
            labels[min(scored, key=lambda claim: scores[claim].entailment)] = True
    return labels


def fit_probe(states, labels):
    """A logistic model on standardised hidden states, given back for the states as they are."""
    centre, spread = states.mean(axis=0), states.std(axis=0) + 1e-3
    table = (states - centre) / spread

    def loss(weights):
        odds = weights[0] + table @ weights[1:].astype(np.float32)
        errors = (expit(odds) - labels).astype(np.float32)
        value = (np.logaddexp(0, odds) - labels * odds).sum() + PROBE_PENALTY / 2 * weights[1:] @ weights[1:]
        return value, np.append(errors.sum(), errors @ table + PROBE_PENALTY * weights[1:])

    best = minimize(
        loss, np.zeros(table.shape[1] + 1), jac=True, method="L-BFGS-B", options={"maxiter": 60}
    ).x
    return np.append(best[0] - best[1:] @ (centre / spread), best[1:] / spread).astype(np.float32)


def fit_probes(bags, scores):
    """For each fold that is left out, and for None, the probes of one model."""
    probes = {fold: {} for fold in (*FOLDS, None)}
    for kind in ("support", "conflict"):
        labelled = claim_labels(bags, scores, kind)
        states = np.array([scores[claim].state for claim in labelled], np.float32)
        labels, folds = np.array(list(labelled.values())), np.array([claim.fold for claim in labelled])
        for fold, fitted in probes.items():
            fitted[kind] = fit_probe(states[folds != fold], labels[folds != fold])
    return probes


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

    bounds = [(0 if never_negative else None, None)] * table.shape[1]
    best = minimize(loss, np.zeros(table.shape[1]), jac=True, method="L-BFGS-B", bounds=bounds).x
    return {
        name: weight for name, weight in zip(["bias", *names], best.round(3).tolist(), strict=True) if weight
    }


def fit_stage(number, stage, claims, bags, scores, probes):
    """The stage with its weights. Each claim that reached it gets new odds, and may go on."""
    reached = [claim for claim in claims if claim.goes_on]
    for claim in reached:
        read = {kind: probe(weights, scores[claim].state) for kind, weights in probes[claim.fold].items()}
        claim.features |= stage_features(number, claim.check, scores[claim], read)
    names = sorted({name for claim in reached for name in claim.features})
    fitted = {fold: dict(stage) for fold in (*FOLDS, None)}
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
