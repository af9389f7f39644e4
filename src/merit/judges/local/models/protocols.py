"""What the local judge needs of a model. Any architecture that offers this will do."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, slots=True)
class PairScore:
    """What an entailment model makes of a premise and a hypothesis.

    The three probabilities add up to 1. `state` is a vector of the model's hidden states, from which a
    fitted linear probe can read more than the three labels tell. `token_states` has a row for each token of
    the hypothesis, so that one wrong word is not lost in a mean. From a reranker, `entailment` is the
    probability that the passage answers the query, and `token_states` is empty.
    """

    entailment: float
    neutral: float
    contradiction: float
    state: NDArray[np.float16]
    token_states: NDArray[np.float16] = field(default_factory=lambda: np.zeros((0, 0), np.float16))


class Vocabulary(Hashable, Protocol):
    """What a model knows of single words. Passages are ranked with it."""

    # The cosine of two close synonyms' vectors.
    synonym_cosine: float

    def count(self, text: str) -> int:
        """The length of a text in the model's tokens."""
        ...

    def vectors(self, words: Sequence[str]) -> NDArray[np.float32]:
        """A unit vector for each word, and zeros for an empty one."""
        ...

    def idf(self, words: Sequence[str]) -> NDArray[np.float32]:
        """How rare each word is, from 0.2 for the commonest to 1."""
        ...


class EntailmentModel(Protocol):
    @property
    def vocabulary(self) -> Vocabulary: ...

    def score(self, premise: str, hypothesis: str) -> PairScore:
        """Raises `BeyondJudgeError` for a pair that is too long to be read whole."""
        ...
