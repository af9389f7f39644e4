"""Builds a model of the BERT family, for which no graph is published."""

import json
import shutil
from pathlib import Path

from merit.core.display import notify
from merit.judges.local.models.checkpoints import ENTAILMENT_FILES, Checkpoint


def build(checkpoint: Checkpoint, folder: Path) -> None:
    """Fill `folder` with the graph and the tokenizer."""
    from merit.judges.local.models.graph import write_graph

    config_file, tokenizer_file, weights = checkpoint.fetch(ENTAILMENT_FILES)
    notify(f"preparing {checkpoint.name} for this machine; this happens once")
    write_graph(weights, json.loads(config_file.read_bytes()), folder / "graph.onnx")
    shutil.copyfile(tokenizer_file, folder / "tokenizer.json")
