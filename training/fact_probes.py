"""Fits linear probes on an entailment model's hidden states, once with each fold left out and once on all.

A sentence probe reads one vector for the pair. A token probe reads each token of the claim, and takes a
soft maximum, since one wrong word is enough.
"""

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

FOLDS = (0, 1, 2, 3, 4, None)
SENTENCE_PENALTY = 1500.0
TOKEN_PENALTY = 600.0
ITERATIONS = 40


def fit_probes(bags, scores):
    """For each of `FOLDS`, the probes of one model by name. Each has its bias first."""
    probes = {fold: {} for fold in FOLDS}
    for kind in ("support", "conflict"):
        labelled = claim_labels(bags, scores, kind)
        labels = np.array(list(labelled.values()))
        counted = np.array([[claim.fold != fold for fold in FOLDS] for claim in labelled])
        for name, penalty, states in (
            (kind, SENTENCE_PENALTY, [scores[claim].state[None] for claim in labelled]),
            (f"{kind}_token", TOKEN_PENALTY, [scores[claim].token_states for claim in labelled]),
        ):
            for fold, weights in zip(FOLDS, fit_probe(states, labels, counted, penalty), strict=True):
                probes[fold][name] = weights
    return probes


def claim_labels(bags, scores, kind):
    """Labels for single claims. In a faulty bag, the claim that the model likes least takes the blame."""
    labels = {}
    for bag in bags:
        is_conflict = bag.kind == "conflict"
        # What is supported does not conflict, and what conflicts is not supported.
        tells = is_conflict == (kind == "conflict") or bag.faulty == is_conflict
        scored = [claim for claim in bag.claims if claim in scores]
        if is_conflict == (kind == "conflict") or not is_conflict:
            labels |= {claim: labels.get(claim, False) for claim in bag.sound if claim in scores}
        if not (tells and scored):
            continue
        if not bag.faulty:
            labels |= {claim: labels.get(claim, False) for claim in scored}
        elif is_conflict:
            labels[max(scored, key=lambda claim: scores[claim].contradiction)] = True
        else:
            labels[min(scored, key=lambda claim: scores[claim].entailment)] = True
    return labels


def fit_probe(states, labels, counted, penalty):
    """Logistic models on standardised states, given back for the states as they are.

    `states` has a matrix for each claim. `counted` has a column for each model, which says what claims
    it is fitted on. The models are fitted side by side, since the time goes into reading the states.
    """
    sizes = [len(matrix) for matrix in states]
    starts, owners = np.cumsum([0, *sizes[:-1]]), np.repeat(range(len(sizes)), sizes)
    table = np.concatenate(states, dtype=np.float32)
    centre, spread = table.mean(axis=0), table[::7].std(axis=0) + 1e-3
    table -= centre
    table /= spread
    shape = (table.shape[1] + 1, counted.shape[1])

    def loss(flat):
        weights = flat.reshape(shape)
        risks = np.exp((table @ weights[1:].astype(np.float32)).clip(-30, 30))
        totals = np.add.reduceat(risks, starts)
        odds = weights[0] + np.log(totals)
        errors = (expit(odds) - labels[:, None]) * counted
        slopes = ((errors / totals)[owners] * risks).astype(np.float32)
        value = ((np.logaddexp(0, odds) - labels[:, None] * odds) * counted).sum()
        gradient = np.vstack([errors.sum(axis=0), (slopes.T @ table).T + penalty * weights[1:]])
        return value + penalty / 2 * (weights[1:] ** 2).sum(), gradient.ravel()

    start = np.zeros(shape)
    start[0] = np.log(labels.mean() / (1 - labels.mean()) / np.mean(sizes))
    best = minimize(loss, start.ravel(), jac=True, method="L-BFGS-B", options={"maxiter": ITERATIONS}).x
    return [
        np.append(bias - np.array(weights) @ (centre / spread), weights / spread).astype(np.float32)
        for bias, *weights in best.reshape(shape).T
    ]
