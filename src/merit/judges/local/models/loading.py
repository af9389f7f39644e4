"""The judge's models. Each is fetched and loaded on first use, once for the whole process."""

import functools
import importlib
import os
import threading
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from merit.core.runtime.clock import clock
from merit.judges.local.models.checkpoints import BASE, LARGE, Checkpoint, choose_checkpoint
from merit.judges.local.models.embedding import WIDTH, Embedder
from merit.judges.local.models.pair_cache import PairCache
from merit.judges.local.models.protocols import EntailmentModel, PairScore, Vocabulary
from merit.judges.local.worker_threads import stop_if_abandoned

_loading = threading.Lock()
_entailment_models: dict[str, EntailmentModel] = {}
_embedders: list[Embedder] = []
_pair_cache = functools.cache(PairCache)


class Models:
    """`model` is None for the large model, "fast" for the base one, or a repository or folder."""

    def __init__(self, model: str | None = None) -> None:
        self.main = choose_checkpoint(model)
        self.small = BASE if self.main == LARGE else self.main
        self._pairs = _pair_cache(os.environ.get("MERIT_PAIR_CACHE"))

    def download(self) -> None:
        """Fetch, build and load every model now."""
        _entailment_model(self.main)
        _entailment_model(self.small)
        _embedder()

    @property
    def vocabulary(self) -> Vocabulary:
        return _entailment_model(self.main).vocabulary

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
        """A unit vector for each text."""
        return np.array([_vector(_encodable(text)) for text in texts], np.float32).reshape(len(texts), WIDTH)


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


def _embedder() -> Embedder:
    if not _embedders:
        with clock.paused(), _loading:
            if not _embedders:
                _embedders.append(Embedder.load())
    return _embedders[0]


@functools.lru_cache(maxsize=20_000)
def _vector(text: str) -> NDArray[np.float32]:
    stop_if_abandoned()
    return _embedder().vector(text)
