"""A small DeBERTa-v3 checkpoint with random weights, and a hub that serves it."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
from safetensors.numpy import save_file

WIDTH = 64
CONFIG = {
    "model_type": "deberta-v2",
    "relative_attention": True,
    "share_att_key": True,
    "position_biased_input": False,
    "position_buckets": 256,
    "max_position_embeddings": 512,
    "norm_rel_ebd": "layer_norm",
    "hidden_act": "gelu",
    "type_vocab_size": 0,
    "vocab_size": 3000,
    "hidden_size": WIDTH,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "layer_norm_eps": 1e-7,
    "id2label": {"0": "entailment", "1": "neutral", "2": "contradiction"},
}


def write_checkpoint(folder, **changes):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.json").write_text(json.dumps(CONFIG | changes))
    (folder / "tokenizer.json").write_text(json.dumps(_tokenizer()))
    save_file(_weights(), folder / "model.safetensors")
    return folder


def _tokenizer():
    words = ["[PAD]", "[CLS]", "[SEP]", "[UNK]", "the", "sky", "is", "blue", "green", "."]
    return {
        "version": "1.0",
        "added_tokens": [],
        "pre_tokenizer": {"type": "Whitespace"},
        "post_processor": {"type": "BertProcessing", "sep": ["[SEP]", 2], "cls": ["[CLS]", 1]},
        "model": {"type": "WordLevel", "vocab": {w: n for n, w in enumerate(words)}, "unk_token": "[UNK]"},
    }


def _weights():
    random = np.random.default_rng(0)
    layers = [f"deberta.encoder.layer.{number}" for number in range(2)]
    dense = ["attention.output.dense", "intermediate.dense", "output.dense"]
    dense += [f"attention.self.{role}_proj" for role in ("query", "key", "value")]
    rows = {f"{layer}.{part}": WIDTH for layer in layers for part in dense}
    rows |= {"pooler.dense": WIDTH, "classifier": 3}
    rows |= {"deberta.embeddings.word_embeddings": 3000, "deberta.encoder.rel_embeddings": 512}
    weights = {f"{name}.weight": random.normal(0, 0.15, (count, WIDTH)) for name, count in rows.items()}
    weights |= {f"{name}.bias": random.normal(0, 0.1, count) for name, count in rows.items()}
    places = [f"{layer}.{part}" for layer in layers for part in ("attention.output", "output")]
    for place in ("deberta.embeddings", "deberta.encoder", *places):
        weights |= {f"{place}.LayerNorm.weight": np.ones(WIDTH), f"{place}.LayerNorm.bias": np.zeros(WIDTH)}
    return {name: array.astype(np.float32) for name, array in weights.items()}


class Hub(ThreadingHTTPServer):
    """Serves `folder` as any repository. While `flowing` is clear, the weights stall half way."""

    daemon_threads = True

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.fetched = []
        self.stalled, self.flowing = threading.Event(), threading.Event()
        self.flowing.set()
        self.url = f"http://127.0.0.1:{self.server_port}"

    def handle_error(self, request, address):
        """A client that was killed leaves a broken pipe."""


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        file = self.server.folder / self.path.rpartition("/")[2]
        if not file.is_file():
            self.send_error(404)
            return b""
        content = file.read_bytes()
        self.send_response(200)
        self.send_header("ETag", f'"{hashlib.sha256(content).hexdigest()}"')
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return content

    def do_GET(self):
        content = self.do_HEAD()
        self.server.fetched.append(self.path.rpartition("/")[2])
        self.wfile.write(content[: len(content) // 2])
        if self.path.endswith(".safetensors"):
            self.server.stalled.set()
            self.server.flowing.wait()
        self.wfile.write(content[len(content) // 2 :])

    def log_message(self, *args):
        pass
