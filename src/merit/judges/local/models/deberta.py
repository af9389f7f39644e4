"""DeBERTa-v3 as an `EntailmentModel`, on ONNX Runtime."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from merit.core.display import notify
from merit.core.errors import BeyondJudgeError, JudgeError
from merit.judges.local.models.checkpoints import ENTAILMENT_FILES, Checkpoint
from merit.judges.local.models.model_cache import load_or_make
from merit.judges.local.models.protocols import PairScore
from merit.judges.local.models.runtime import open_session
from merit.judges.local.models.vocabulary import SubwordVocabulary

LABELS = ("entailment", "neutral", "contradiction")
MOST_TOKENS = 512
_ARCHITECTURE = {
    "model_type": "deberta-v2",
    "relative_attention": True,
    "share_att_key": True,
    "position_biased_input": False,
    "position_buckets": 256,
    "max_position_embeddings": MOST_TOKENS,
    "norm_rel_ebd": "layer_norm",
    "hidden_act": "gelu",
    "type_vocab_size": 0,
}


def _buckets() -> NDArray[np.int32]:
    """For each two positions, the row of their distance: exact up to 128 tokens, and logarithmic beyond."""
    positions = np.arange(MOST_TOKENS)
    offset = positions[:, None] - positions[None, :]
    gap = np.abs(offset)
    squeezed = 128 + np.ceil(127 * np.log(gap.clip(min=128) / 128) / np.log((MOST_TOKENS - 1) / 128))
    return np.asarray(256 + np.sign(offset) * np.where(gap <= 128, gap, squeezed), np.int32)


_BUCKETS = _buckets()


class Deberta:
    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        self._heads: int = config["num_attention_heads"]
        self._order = [_labels(config).index(label) for label in LABELS]
        self.vocabulary = SubwordVocabulary(folder)
        self._session = open_session(folder / "graph.onnx")

    def score(self, premise: str, hypothesis: str) -> PairScore:
        tokens = self.vocabulary.encode((premise, hypothesis))
        if len(tokens) > MOST_TOKENS:
            raise BeyondJudgeError(
                f"the local judge reads {MOST_TOKENS} tokens at a time, and a sentence with its evidence has "
                f"{len(tokens):,}: {hypothesis[:60]!r}. Break it up, or use an LLM judge."
            )
        buckets = _BUCKETS[: len(tokens), : len(tokens)]
        first, last = int(buckets.min()), int(buckets.max())
        inputs = {
            "tokens": np.array(tokens, np.int64),
            "first_bucket": np.array([first], np.int64),
            "end_bucket": np.array([last + 1], np.int64),
            "query_buckets": np.repeat(buckets[None] - first, self._heads, axis=0),
            "key_buckets": np.repeat(buckets.T[None] - first, self._heads, axis=0),
        }
        logits, first_state, inner_states = self._session.run(None, inputs)
        odds = np.exp(logits[0, self._order].astype(np.float64) - logits.max())
        entailment, neutral, contradiction = (odds / odds.sum()).tolist()
        # The closing separator counts as part of the hypothesis, so that it is never empty.
        hypothesis_states = inner_states[-self.vocabulary.count(hypothesis) - 1 :]
        state = np.concatenate([first_state[0], hypothesis_states.mean(axis=0)]).astype(np.float16)
        return PairScore(entailment, neutral, contradiction, state, hypothesis_states.astype(np.float16))


def load(checkpoint: Checkpoint) -> Deberta:
    """The model from the user's cache, where it is built first if need be."""
    return load_or_make(checkpoint.key, lambda folder: build(checkpoint, folder), Deberta)


def _labels(config: Mapping[str, Any]) -> list[str]:
    names = config.get("id2label", {})
    return [str(names[number]).lower() for number in sorted(names, key=int)]


def build(checkpoint: Checkpoint, folder: Path, exact: bool = False) -> None:
    """Fill `folder` with all that `Deberta` loads."""
    from merit.judges.local.models.graph import write_graph

    # The config comes first, so that a model of another kind is refused before its weights are fetched.
    [config_file] = checkpoint.fetch(ENTAILMENT_FILES[:1], announce=False)
    config = json.loads(config_file.read_bytes())
    _check_architecture(checkpoint.name, config)
    tokenizer_file, weights = checkpoint.fetch(ENTAILMENT_FILES[1:])
    notify(f"preparing {checkpoint.name} for this machine; this happens once")
    write_graph(weights, config, folder / "graph.onnx", exact)
    shutil.copyfile(config_file, folder / "config.json")
    shutil.copyfile(tokenizer_file, folder / "tokenizer.json")


def _check_architecture(name: str, config: Mapping[str, Any]) -> None:
    for setting, wanted in _ARCHITECTURE.items():
        if config.get(setting) != wanted:
            raise JudgeError(
                f"{name} is not a DeBERTa-v3 model, which the local judge needs: "
                f"its `{setting}` is {config.get(setting)!r}, not {wanted!r}"
            )
    if sorted(_labels(config)) != sorted(LABELS):
        raise JudgeError(f"{name} has the labels {_labels(config)}; the local judge needs {list(LABELS)}")
