"""The `Vocabulary` of a model whose tokenizer numbers its pieces by their frequency."""

import functools
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from merit.judges.local.models.tokens import load_encoder

WORD_VECTORS_FILE = "word_vectors.tensor"


class SubwordVocabulary:
    def __init__(self, folder: Path) -> None:
        self.encode = load_encoder(folder / "tokenizer.json")
        config = json.loads((folder / "config.json").read_bytes())
        shape = (config["vocab_size"], config["hidden_size"])
        # Mapped from the file, the vectors of unused words take no memory.
        self._table = np.asarray(np.memmap(folder / WORD_VECTORS_FILE, np.float16, mode="r", shape=shape))
        # All the vectors lean one way, which would make any two words look alike.
        self._centre = self._table[1000:3000].mean(axis=0, dtype=np.float32)
        # Synonyms lie further apart in a wider model.
        self.synonym_cosine = 0.5 if config["hidden_size"] <= 768 else 0.35
        self._pieces = functools.lru_cache(maxsize=50_000)(self._split)

    def count(self, text: str) -> int:
        return len(self._split(text))

    def vectors(self, words: Sequence[str]) -> NDArray[np.float32]:
        vectors = np.zeros((len(words), len(self._centre)), np.float32)
        for vector, word in zip(vectors, words, strict=True):
            if pieces := self._pieces(word):
                vector += self._table[pieces].mean(axis=0, dtype=np.float32) - self._centre
                vector /= np.linalg.norm(vector)
        return vectors

    def idf(self, words: Sequence[str]) -> NDArray[np.float32]:
        ranks = [ids[0] if len(ids := self._pieces(word)) == 1 else len(self._table) for word in words]
        return np.asarray((np.log10(np.array(ranks) + 1) / 3 - 0.5).clip(0.2, 1), np.float32)

    def _split(self, text: str) -> list[int]:
        return self.encode(text)[1:-1]
