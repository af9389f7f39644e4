"""The judge's models. Each is fetched and loaded on first use, once for the whole process."""

import copy
import functools
import importlib
import os
import threading
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from merit.core.errors import BeyondJudgeError
from merit.core.records.question import Question
from merit.core.runtime.clock import clock
from merit.judges.local.models.checkpoints import (
    BASE,
    EMBEDDER,
    LARGE,
    MULTILINGUAL,
    MULTILINGUAL_EMBEDDER,
    MULTILINGUAL_RERANKER,
    RERANKER,
    Checkpoint,
    choose_checkpoint,
)
from merit.judges.local.models.embedding import WIDTH, Embedder
from merit.judges.local.models.pair_cache import PairCache
from merit.judges.local.models.protocols import EntailmentModel, PairScore, Vocabulary
from merit.judges.local.worker_threads import stop_if_abandoned
from merit.text.language import language_name, languages_of

_loading = threading.Lock()
_entailment_models: dict[str, EntailmentModel] = {}
_embedders: dict[Checkpoint, Embedder] = {}
_pair_cache = functools.cache(PairCache)


class Models:
    """`model` is None for the large model, "fast" for the base one, or a repository or folder."""

    def __init__(self, model: str | None = None) -> None:
        self.main = choose_checkpoint(model)
        self.small = BASE if self.main == LARGE else self.main
        self._pairs = _pair_cache(os.environ.get("MERIT_PAIR_CACHE"))
        # For `Findings.model`: the model's name, if it is not the one that the judge was given.
        self.substitute: str | None = None

    @property
    def multilingual(self) -> bool:
        return self.main == MULTILINGUAL

    @property
    def embedder(self) -> Checkpoint:
        return MULTILINGUAL_EMBEDDER if self.multilingual else EMBEDDER

    @property
    def reranker(self) -> Checkpoint:
        """For `score(query, passage, models.reranker)`."""
        return MULTILINGUAL_RERANKER if self.multilingual else RERANKER

    def for_question(self, question: Question) -> "Models":
        """The models for the languages of all of a question's texts. See `for_languages`."""
        found = languages_of(question)
        return self.for_languages(actual=found.actual, reference=found.reference, question=found.question)

    def for_languages(self, **languages: str) -> "Models":
        """These models if they know every language, and otherwise the multilingual ones.

        Each keyword is an argument's name, and its value an ISO 639-1 code. Raises `BeyondJudgeError` for
        a language that no model knows.
        """
        if all(code in self.main.languages for code in languages.values()):
            return self
        for name, code in languages.items():
            if code not in MULTILINGUAL.languages:
                raise BeyondJudgeError(
                    f"`{name}` is in {language_name(code)}, which the local judge does not understand. "
                    "Use an LLM judge, such as --judge local+openai:MODEL."
                )
        other = copy.copy(self)
        other.main = other.small = MULTILINGUAL
        other.substitute = MULTILINGUAL.name.partition("/")[2]
        return other

    def download(self) -> None:
        """Fetch, build and load every model now."""
        _entailment_model(self.main)
        _entailment_model(self.small)
        _entailment_model(self.reranker)
        _embedder(self.embedder)

    @property
    def vocabulary(self) -> Vocabulary:
        return _entailment_model(self.main).vocabulary

    @property
    def small_vocabulary(self) -> Vocabulary:
        """For work that may never need the main model, and so should not load it."""
        return _entailment_model(self.small).vocabulary

    def score(self, premise: str, hypothesis: str, checkpoint: Checkpoint | None = None) -> PairScore:
        """What the main model, or that of `checkpoint`, makes of a pair. Each pair is scored once."""
        chosen = checkpoint or self.main
        pair = _encodable(premise), _encodable(hypothesis)

        def compute() -> PairScore:
            stop_if_abandoned()
            return _entailment_model(chosen).score(*pair)

        return self._pairs.get(chosen.key, *pair, compute)

    def entail(self, pairs: Sequence[tuple[str, str]]) -> NDArray[np.float64]:
        """For each (premise, hypothesis), the probabilities of entailment, neutrality and contradiction."""
        scores = [self.score(*pair) for pair in pairs]
        rows = [(score.entailment, score.neutral, score.contradiction) for score in scores]
        return np.array(rows, np.float64).reshape(len(pairs), 3)

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A unit vector for each text. The multilingual models put a text near its translations."""
        vectors = [_vector(self.embedder, _encodable(text)) for text in texts]
        return np.array(vectors, np.float32).reshape(len(texts), WIDTH)


def _encodable(text: str) -> str:
    """The tokenizer refuses lone surrogates."""
    return text.encode(errors="replace").decode()


def _entailment_model(checkpoint: Checkpoint) -> EntailmentModel:
    key = checkpoint.key
    if key not in _entailment_models:
        with clock.paused(), _loading:
            if key not in _entailment_models:
                architecture = importlib.import_module(f"{__package__}.{checkpoint.architecture}")
                _entailment_models[key] = architecture.load(checkpoint)
    return _entailment_models[key]


def _embedder(checkpoint: Checkpoint) -> Embedder:
    if checkpoint not in _embedders:
        with clock.paused(), _loading:
            if checkpoint not in _embedders:
                _embedders[checkpoint] = Embedder.load(checkpoint)
    return _embedders[checkpoint]


@functools.lru_cache(maxsize=20_000)
def _vector(checkpoint: Checkpoint, text: str) -> NDArray[np.float32]:
    stop_if_abandoned()
    return _embedder(checkpoint).vector(text)
