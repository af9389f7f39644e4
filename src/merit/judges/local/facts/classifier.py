"""Turns the models' scores and a claim's features into the log-odds that the claim is at fault.

A claim goes through stages, each of which scores one pair with one model, until its odds are clear.
"""

import functools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from merit.core.weights import Features, linear, load_weights, logit
from merit.judges.local.facts.pairs import Check
from merit.judges.local.models.loading import Models
from merit.judges.local.models.protocols import PairScore

# A stage has the `model` and `view` that it scores, a logistic model for each of "support", "gold" and
# "conflict", and the odds between which a claim `goes_on`.
Stage = Mapping[str, Any]

PROBES_FILE = "probe_weights.json"
VERBATIM_ODDS = -6.0
# Between 1, where the claims' risks add up, and infinity, where the worst claim alone counts.
SHARPNESS = 2.0
_STATED_MARGIN = 0.3
# Code reads for certain that no input has a link, which the models may not even be shown.
_NEW_LINK_ODDS = 2.0


@dataclass(frozen=True, slots=True)
class Odds:
    """The log-odds that a claim is unsupported, and that it is contradicted."""

    unsupported: float
    contradicted: float


def classify(check: Check, models: Models, strict: bool) -> Odds:
    if check.verbatim:
        return Odds(VERBATIM_ODDS, VERBATIM_ODDS)
    if check.found.closest is None:
        # With no evidence at all, a claim is at fault if it asserts anything.
        asserts = logit(check.claim.asserts, margin=0.01) + 3 - 6 * check.features["aside_meaning"]
        return Odds(asserts / 2, VERBATIM_ODDS)
    weights = load_weights(__package__)[models.main.weights]
    features = dict(check.features)
    for number, stage in enumerate(weights["stages"], 1):
        checkpoint = models.small if stage["model"] == "small" else models.main
        score = models.score(*check.pair(stage["view"]), checkpoint)
        features |= stage_features(number, check, score, read_probes(_probes(checkpoint.weights), score))
        odds = Odds(linear(stage[support_kind(check)], features), linear(stage["conflict"], features))
        low, high = stage["goes_on"]
        if not low < odds.unsupported < high:
            break
    if check.claim.new_links:
        odds = Odds(max(odds.unsupported, _NEW_LINK_ODDS), odds.contradicted)
    return reconciled(odds, linear(weights["strict"], features) if strict else None)


def support_kind(check: Check) -> str:
    """Looking for a gold answer in an answer is a task of its own, with weights of its own."""
    return "gold" if check.features["in_answer"] and check.features["has_question"] else "support"


def stage_features(number: int, check: Check, score: PairScore, probes: Features) -> dict[str, float]:
    """Log-odds, on about the same scale as the claim's own features."""
    entailed, contradicted = (logit(one, margin=1e-4) / 4 for one in (score.entailment, score.contradiction))
    features = {"entailed": entailed, "contradicted": contradicted}
    features |= {f"{kind}_probe": odds / 2 for kind, odds in probes.items()}
    # The model says less about a sum that it cannot check, or about a sentence that asserts little.
    for name in ("derived_number", "aside_meaning", "reworded"):
        features[f"entailed_if_{name}"] = entailed * check.features[name]
        features[f"contradicted_if_{name}"] = contradicted * check.features[name]
    return {f"{name} {number}": value for name, value in features.items()}


def read_probes(probes: Mapping[str, NDArray[np.float32]], score: PairScore) -> dict[str, float]:
    """Each probe's log-odds of a fault. Its first weight is the bias. Over tokens, the risks add up."""
    read = {}
    for name, weights in probes.items():
        states = score.token_states if name.endswith("_token") else score.state[None]
        read[name] = float(weights[0] + np.logaddexp.reduce(states.astype(np.float32) @ weights[1:]))
    return read


@functools.cache
def _probes(name: str) -> dict[str, NDArray[np.float32]]:
    """A probe suits only the checkpoint on whose states it was fitted, so a user's own has none."""
    fitted = load_weights(__package__, PROBES_FILE).get(name, {})
    return {kind: np.array(weights, np.float32) for kind, weights in fitted.items()}


def reconciled(odds: Odds, strictness: float | None) -> Odds:
    """A claim in conflict is always unsupported too. `strict` finds less support, and fewer conflicts."""
    unsupported, contradicted = odds.unsupported, odds.contradicted
    if contradicted > unsupported:
        unsupported = contradicted = (unsupported + contradicted) / 2
    if strictness is None:
        return Odds(unsupported, contradicted)
    return Odds(unsupported + max(strictness, 0.0), contradicted - _STATED_MARGIN)


def any_fault_odds(odds: Sequence[float]) -> float:
    """A soft maximum: several doubtful claims make a fault likelier than one does."""
    worst = max(odds)
    return worst + math.log(sum(math.exp(SHARPNESS * (one - worst)) for one in odds)) / SHARPNESS
