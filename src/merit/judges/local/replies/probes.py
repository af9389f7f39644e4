"""The fitted weights for replies, and the linear probes among them."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from merit.core.weights import Features, linear, load_weights, sigmoid
from merit.judges.local.models.loading import Models

# One language's part of weights.json.
Weights = Mapping[str, Any]
# No classifier is trusted further than this, in log-odds.
_SUREST = 4.6
# In any script, this much text leaves the model room for the hypothesis.
_MOST_BYTES = 700


def weights_for(models: Models) -> Weights:
    weights: Weights = load_weights(__package__)["multilingual" if models.multilingual else "english"]
    return weights


def probe_odds(probe: Sequence[float], vectors: NDArray[Any]) -> list[float]:
    """The log-odds for each row of `vectors`. A probe has a weight for each column, and then its bias."""
    odds: list[float] = (vectors @ np.array(probe[:-1]) + probe[-1]).tolist()
    return odds


def entailment_state(models: Models, premise: str, hypothesis: str) -> NDArray[np.float16] | None:
    """The hidden state of the small entailment model. None for a checkpoint that has no fitted probes."""
    if models.small.weights == "other":
        return None
    kept = premise.encode(errors="replace")[:_MOST_BYTES].decode(errors="ignore")
    return models.score(kept, hypothesis, models.small).state


def probability(weights: Features, features: Features) -> float:
    return sigmoid(min(max(linear(weights, features), -_SUREST), _SUREST))
