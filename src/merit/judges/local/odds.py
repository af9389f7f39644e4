"""Turns measurements into a chance, and the chances of topics or rules into one verdict."""

import json
import math
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

from merit.judges.local.cuts import logit, sigmoid

Features = Mapping[str, float]
# No model is trusted further than this, so that 0 and 1 are left for exact checks.
_LEAST = 0.01


def log_odds(chance: float) -> float:
    return logit(min(max(chance, 0.001), 0.999))


@cache
def _weights(package: str) -> dict[str, dict[str, float]]:
    found: dict[str, dict[str, float]] = json.loads(files(package).joinpath("weights.json").read_bytes())
    return found


def weigh(package: str, kind: str, features: Features) -> float:
    """The chance by the logistic model `kind` in the package's weights.json."""
    weights = _weights(package)[kind]
    total = weights["bias"] + sum(weights[name] * value for name, value in features.items())
    return min(max(sigmoid(total), _LEAST), 1 - _LEAST)


def all_hold(chances: Sequence[float]) -> tuple[float, float]:
    """The score of "each of these holds", which passes from 0.5, and the confidence in that verdict."""
    score, joint = min(chances), math.prod(chances)
    return score, max(joint, 0.5) if score >= 0.5 else 1 - joint
