"""Models of the BERT family: building one for which no graph is published, and running a reranker."""

import json
import shutil
from pathlib import Path

import numpy as np

from merit.core.display import notify
from merit.core.weights import sigmoid
from merit.judges.local.models.checkpoints import ENTAILMENT_FILES, Checkpoint
from merit.judges.local.models.model_cache import load_or_make
from merit.judges.local.models.protocols import PairScore
from merit.judges.local.models.runtime import open_session
from merit.judges.local.models.tokens import load_encoder

_MOST_TOKENS = 512


class Reranker:
    """A cross-encoder that was trained to tell whether a passage answers a query."""

    def __init__(self, folder: Path) -> None:
        self._has_segments = json.loads((folder / "config.json").read_bytes())["type_vocab_size"] > 1
        self._encode = load_encoder(folder / "tokenizer.json")
        self._session = open_session(folder / "graph.onnx")

    def score(self, query: str, passage: str) -> PairScore:
        """`entailment` is the probability that it does, and `neutral` the rest. Past 512 tokens is unread."""
        *tokens, separator = self._encode((query, passage))
        ids = np.array([[*tokens[: _MOST_TOKENS - 1], separator]], np.int64)
        passage_start = min(tokens.index(separator) + 1, _MOST_TOKENS - 1)
        segments = np.zeros_like(ids)
        if self._has_segments:
            segments[0, passage_start:] = 1
        inputs = {"input_ids": ids, "token_type_ids": segments, "attention_mask": np.ones_like(ids)}
        [states], logits = self._session.run(None, inputs)
        relevant = sigmoid(float(logits[0, 0]))
        parts = (states[0], states[1:passage_start].mean(axis=0), states[passage_start:].mean(axis=0))
        return PairScore(relevant, 1 - relevant, 0.0, np.concatenate(parts).astype(np.float16))


def load(checkpoint: Checkpoint) -> Reranker:
    """The reranker from the user's cache, where it is built first if need be."""
    return load_or_make(checkpoint.key, lambda folder: build(checkpoint, folder), Reranker)


def build(checkpoint: Checkpoint, folder: Path) -> None:
    """Fill `folder` with the graph, the config and the tokenizer."""
    from merit.judges.local.models.graph import write_graph

    config_file, tokenizer_file, weights = checkpoint.fetch(ENTAILMENT_FILES)
    notify(f"preparing {checkpoint.name} for this machine; this happens once")
    write_graph(weights, json.loads(config_file.read_bytes()), folder / "graph.onnx")
    shutil.copyfile(config_file, folder / "config.json")
    shutil.copyfile(tokenizer_file, folder / "tokenizer.json")
