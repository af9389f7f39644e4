"""Turns measurements into a chance, and the chances of topics or rules into one verdict."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from merit.core.weights import logit, sigmoid

Features = Mapping[str, float]
# No model is trusted further than this, so that 0 and 1 are left for exact checks.
_LEAST = 0.01


def log_odds(chance: float) -> float:
    return logit(min(max(chance, 0.001), 0.999))


@cache
def _weights(package: str) -> dict[str, dict[str, float]]:
    found: dict[str, dict[str, float]] = json.loads(files(package).joinpath("weights.json").read_bytes())
    return found


def logistic(weights: Features, features: Features) -> float:
    """A feature that the fit never saw has no weight."""
    total = sum(weights.get(name, 0) * value for name, value in {"bias": 1, **features}.items())
    return min(max(sigmoid(total), _LEAST), 1 - _LEAST)


def _chance(package: str, kind: str, features: Features) -> float:
    return logistic(_weights(package)[kind], features)


def weigh(package: str, kind: str, features: Features) -> float:
    """The chance by the model `kind` in the package's weights.json."""
    # The script that fits the weights puts its own `_chance` here.
    return _chance(package, kind, features)
