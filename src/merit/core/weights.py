"""Loads fitted weights, and applies them as a logistic model. `training/` writes the files."""

import functools
import json
import math
from collections.abc import Mapping
from importlib.resources import files
from typing import Any

Features = Mapping[str, float]


@functools.cache
def load_weights(package: str, name: str = "weights.json") -> Any:
    return json.loads(files(package).joinpath(name).read_bytes())


def linear(weights: Features, features: Features) -> float:
    """The log-odds. A feature that the fit never saw has no weight."""
    return weights.get("bias", 0.0) + sum(weights.get(name, 0.0) * value for name, value in features.items())


def logit(probability: float, margin: float = 0.0) -> float:
    """The log-odds of a probability, which is first kept `margin` away from 0 and 1."""
    kept = min(max(probability, margin), 1 - margin)
    return math.log(kept) - math.log1p(-kept)


def sigmoid(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2
