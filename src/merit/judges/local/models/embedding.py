"""A small sentence embedder, for finding text of like meaning."""

import shutil
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from merit.judges.local.models import bert
from merit.judges.local.models.checkpoints import EMBEDDER, Checkpoint
from merit.judges.local.models.model_cache import load_or_make
from merit.judges.local.models.runtime import open_session
from merit.judges.local.models.tokens import load_encoder

WIDTH = 384
_WINDOW = 254


class Embedder:
    def __init__(self, folder: Path) -> None:
        self._encode = load_encoder(folder / "tokenizer.json")
        self._session = open_session(folder / "graph.onnx")

    @classmethod
    def load(cls, checkpoint: Checkpoint = EMBEDDER) -> "Embedder":
        if checkpoint == EMBEDDER:
            return load_or_make(checkpoint.key, _copy_files, cls)
        return load_or_make(checkpoint.key, lambda folder: bert.build(checkpoint, folder), cls)

    def vector(self, text: str) -> NDArray[np.float32]:
        """The mean of the tokens' states, at unit length. A long text is read in windows, all of it."""
        opening, *tokens, closing = self._encode(text)
        total = np.zeros(WIDTH, np.float32)
        for start in range(0, len(tokens) or 1, _WINDOW):
            # One text at a time: the English graph scales its 8-bit activations by the whole batch.
            ids = np.array([[opening, *tokens[start : start + _WINDOW], closing]], np.int64)
            inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
            total += self._session.run(None, inputs)[0][0].sum(axis=0)
        total /= np.linalg.norm(total)
        return total


def _copy_files(folder: Path) -> None:
    tokenizer_file, graph = EMBEDDER.fetch(("tokenizer.json", "onnx/model_quantized.onnx"))
    shutil.copyfile(graph, folder / "graph.onnx")
    shutil.copyfile(tokenizer_file, folder / "tokenizer.json")
