"""Turns the model's scores and the words' clues into the log-odds that a claim is at fault."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from merit.core.records.findings import Item
from merit.core.records.question import Question
from merit.core.weights import load_weights
from merit.judges.local.facts.claims import Claim, Pair, claims_of
from merit.judges.local.models.loading import Models

Features = Mapping[str, float]
# For each of "doubt", "unsupported", "conflict" and "strict", a weight for each feature that it uses.
Weights = Mapping[str, Features]

VERBATIM_ODDS = -6.0
# A claim with higher odds of being unsupported gets a second look.
_DOUBTFUL_ODDS = -0.3
_STATED_MARGIN = 0.3
# Between 1, where the claims' risks add up, and infinity, where the worst claim alone counts.
SHARPNESS = 2.0


@dataclass(frozen=True, slots=True)
class Finding:
    """What is known of a claim. One that stands verbatim in the other text needs no `features`."""

    claim: Claim
    features: Features | None


def fitted_weights(name: str) -> Weights:
    weights: Weights = load_weights(__package__)[name]
    return weights


def examine(question: Question, items: Sequence[Item], models: Models, weights: Weights) -> list[Finding]:
    """Ask the model about each claim, and again about those in doubt if `weights` say which they are."""
    claims = claims_of(question, items, models.vocabulary)
    setting = {"bias": 1.0, "claims": math.log(len(claims) or 1)}

    def score(pair: Pair) -> Sequence[float]:
        return models.entail([pair])[0].tolist() if pair[0] else (0.0, 1.0, 0.0)

    def features(claim: Claim) -> Features:
        first = score(claim.first_pair)
        known = setting | _features(claim.clues, first, first)
        if "doubt" in weights and weigh(weights["doubt"], known) > _DOUBTFUL_ODDS:
            return setting | _features(claim.clues, first, score(claim.second_pair))
        return known

    return [Finding(claim, None if claim.verbatim else features(claim)) for claim in claims]


def _features(clues: Features, first: Sequence[float], second: Sequence[float]) -> dict[str, float]:
    """The second look counts double: it is taken only where the first may have been misled."""
    return {
        **clues,
        "entailed": (_scaled(first[0]) + 2 * _scaled(second[0])) / 3,
        "contradicted": (_scaled(first[2]) + 2 * _scaled(second[2])) / 3,
    }


def _scaled(chance: float) -> float:
    """Log-odds, on about the same scale as the clues."""
    return math.log(max(chance, 1e-4) / max(1 - chance, 1e-4)) / 4


def weigh(weights: Features, features: Features) -> float:
    return sum(weight * features[name] for name, weight in weights.items())


def fault_odds(finding: Finding, weights: Weights, conflict: bool, strict: bool) -> float:
    """A claim in conflict is always unsupported too. `strict` finds fewer conflicts, and less support."""
    if finding.features is None:
        return VERBATIM_ODDS
    unsupported = weigh(weights["unsupported"], finding.features)
    contradicted = weigh(weights["conflict"], finding.features)
    if contradicted > unsupported:
        unsupported = contradicted = (unsupported + contradicted) / 2
    if conflict:
        # A conflict that is stated is a clear one, and in the other text's own words.
        return contradicted - strict * (_STATED_MARGIN + finding.features["new_share"])
    return unsupported + strict * weigh(weights["strict"], finding.features)


def any_fault_odds(odds: Sequence[float]) -> float:
    """A soft maximum: several doubtful claims make a fault likelier than one does."""
    worst = max(odds, default=VERBATIM_ODDS)
    return worst + math.log(sum(math.exp(SHARPNESS * (one - worst)) for one in odds) or 1) / SHARPNESS
