"""Tells a policy's rules from its other sentences, with a classifier that `training/fit_roles.py` fits."""

import functools
from typing import TYPE_CHECKING

import numpy as np

from merit.core.weights import linear, load_weights
from merit.text.ngrams import ngram_features

if TYPE_CHECKING:
    from merit.judges.local.models.loading import Models

# "background" has facts, roles and permissions, and "tool" what the assistant does out of the user's sight.
# An "unchecked" sentence is a rule that takes more than the turn to check, such as "be accurate".
ROLES = ("rule", "background", "tool", "unchecked")


def role_probabilities(sentence: str, models: "Models") -> dict[str, float]:
    """For an English sentence, and the English models."""
    return _probabilities(sentence, models.embed([sentence])[0].tobytes())


@functools.lru_cache(maxsize=4096)
def _probabilities(sentence: str, vector: bytes) -> dict[str, float]:
    weights = load_weights(__package__, "role_weights.json")
    features, meaning = ngram_features(sentence), np.frombuffer(vector, np.float32)
    odds = np.exp(
        [linear(weights[role]["words"], features) + meaning @ weights[role]["vector"] for role in ROLES]
    )
    return dict(zip(ROLES, (odds / odds.sum()).tolist(), strict=True))
