"""Writes a DeBERTa-v3 or BERT model as an ONNX graph with 8-bit weights, from its safetensors file."""

import functools
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from merit.judges.local.models.vocabulary import WORD_VECTORS_FILE
from merit.judges.local.worker_threads import stop_if_abandoned

Array = NDArray[Any]

_PAGE = 4096
_MICROSOFT = "com.microsoft"
_BLOCK = 64
_STEP = np.array(1 / 127, np.float32)
_ZERO = np.array(128, np.uint8)
# A CPU without VNNI adds two products in 16 bits, which larger weights could overflow.
_WEIGHT_LEVELS = 63
_WORD_TABLE = "embeddings.word_embeddings.weight"
_CLASSIFIER_HEADS = (("bert.pooler.dense", "classifier"), ("classifier.dense", "classifier.out_proj"))
_describe = helper.make_tensor_value_info


def _rotation() -> Array:
    """An orthogonal matrix that spreads each value evenly over its block.

    DeBERTa has a few huge activations, beside which the rest would round to nothing. Turning both the
    activations and the weights leaves their product as it was, with no value that stands out.
    """
    hadamard = functools.reduce(np.kron, [np.array([[1, 1], [1, -1]])] * 6)
    # Without mixed signs, a block of like values would pile up in one place.
    signs = np.random.RandomState(0).choice([-1, 1], size=(_BLOCK, 1))
    return np.asarray(signs * hadamard / np.sqrt(_BLOCK), np.float32)


_ROTATION = _rotation()


class _GraphWriter:
    """Gathers nodes. Large tensors go to disk at once, so that no whole model is ever in memory."""

    def __init__(self, tensors: BinaryIO) -> None:
        self._file = tensors
        self.nodes: list[Any] = []
        self.tensors: list[Any] = []

    def node(self, kind: str, *inputs: str | Array, **attributes: Any) -> str:
        names = [self._tensor(item) if isinstance(item, np.ndarray) else item for item in inputs]
        output = f"{kind}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def _tensor(self, array: Array) -> str:
        if array.nbytes >= _PAGE:
            return self.stored(array, self._file)
        name = f"tensor_{len(self.tensors)}"
        self.tensors.append(numpy_helper.from_array(array, name))
        return name

    def stored(self, array: Array, file: BinaryIO) -> str:
        """Append a tensor to a file beside the graph, and give its name."""
        name = f"tensor_{len(self.tensors)}"
        # ONNX Runtime maps an aligned tensor from the file, so unused word vectors take no memory.
        file.write(bytes(-file.tell() % _PAGE))
        kind = helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor = TensorProto(name=name, dims=array.shape, data_type=kind, data_location=TensorProto.EXTERNAL)
        place = {"location": Path(file.name).name, "offset": file.tell(), "length": array.nbytes}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        file.write(np.ascontiguousarray(array).data)
        self.tensors.append(tensor)
        return name


def _integers(*values: int) -> Array:
    return np.array(values, np.int64)


class _Network:
    """A transformer for one sequence. With no batch and no padding, a score depends on its own pair alone."""

    def __init__(self, graph: _GraphWriter, weights: Path, config: Mapping[str, Any], exact: bool) -> None:
        self._graph = graph
        self._node = graph.node
        self._weights = weights
        self._exact = exact
        self._quantized: dict[str, tuple[str, str]] = {}
        self._layers: int = config["num_hidden_layers"]
        self._heads: int = config["num_attention_heads"]
        self._head_size: int = config["hidden_size"] // self._heads
        self._epsilon: float = config["layer_norm_eps"]

    def _read(self, name: str) -> Array:
        stop_if_abandoned()
        # Opened for each tensor, since the pages of an open file count as this process's memory.
        with safe_open(self._weights, framework="numpy") as file:
            tensor: Array = file.get_tensor(name)
        return tensor

    def _affine(self, name: str) -> tuple[Array, Array]:
        return self._read(f"{name}.weight").astype(np.float32), self._read(f"{name}.bias").astype(np.float32)

    def _norm(self, states: str, name: str) -> str:
        return self._node("LayerNormalization", states, *self._affine(name), epsilon=self._epsilon)

    def _residual(self, update: str, states: str, name: str) -> str:
        return self._norm(
            self._node("Add", self._linear(update, f"{name}.dense"), states), f"{name}.LayerNorm"
        )

    def _linear(self, states: str, name: str) -> str:
        matrix, bias = self._affine(name)
        if self._exact or matrix.shape[1] % _BLOCK:
            return self._node("Gemm", states, matrix, bias, transB=1)
        if states not in self._quantized:
            self._quantized[states] = self._quantize(states)
        levels, peaks = self._quantized[states]
        rotated = (matrix.reshape(-1, _BLOCK) @ _ROTATION).reshape(matrix.shape)
        steps = np.abs(rotated).max(axis=1).clip(min=1e-9) / _WEIGHT_LEVELS
        weights = np.rint(rotated.T / steps).astype(np.int8)
        product = self._node("MatMulIntegerToFloat", levels, weights, _STEP, steps, _ZERO, domain=_MICROSOFT)
        return self._node("Add", self._node("Mul", product, peaks), bias)

    def _quantize(self, states: str) -> tuple[str, str]:
        """The rotated states in 8 bits, and each token's scale."""
        blocks = self._node("Reshape", states, _integers(0, -1, _BLOCK))
        rotated = self._node("Reshape", self._node("MatMul", blocks, _ROTATION), _integers(0, -1))
        peaks = self._node("ReduceMax", self._node("Abs", rotated), _integers(1))
        return self._node("QuantizeLinear", self._node("Div", rotated, peaks), _STEP, _ZERO), peaks

    def _split_heads(self, states: str) -> str:
        split = self._node("Reshape", states, _integers(0, self._heads, self._head_size))
        return self._node("Transpose", split, perm=[1, 0, 2])

    def _mix(self, scores: str, scale: float, values: str) -> str:
        """The attention's output, with the heads side by side."""
        shares = self._node("Softmax", self._node("Mul", scores, np.array(scale, np.float32)))
        mixed = self._node("MatMul", shares, values)
        return self._node("Reshape", self._node("Transpose", mixed, perm=[1, 0, 2]), _integers(0, -1))

    def _feed_forward(self, mixed: str, states: str, layer: str) -> str:
        """The rest of a layer, after its attention."""
        states = self._residual(mixed, states, f"{layer}.attention.output")
        widened = self._node("Gelu", self._linear(states, f"{layer}.intermediate.dense"))
        return self._residual(widened, states, f"{layer}.output")

    def _projections(self, states: str, names: Iterable[str]) -> list[str]:
        return [self._split_heads(self._linear(states, name)) for name in names]


class _Deberta(_Network):
    INPUTS = (
        *(_describe(name, TensorProto.INT64, [None]) for name in ("tokens", "first_bucket", "end_bucket")),
        *(_describe(name, TensorProto.INT32, [None] * 3) for name in ("query_buckets", "key_buckets")),
    )

    def outputs(self, word_vectors: BinaryIO) -> list[str]:
        """The logits, the first token's last state, and all states at three quarters of the depth."""
        table = self._read("deberta.embeddings.word_embeddings.weight").astype(np.float16, copy=False)
        words = self._node("Gather", self._graph.stored(table, word_vectors), "tokens")
        states = self._norm(self._node("Cast", words, to=TensorProto.FLOAT), "deberta.embeddings.LayerNorm")
        distances = self._distance_vectors()
        for number in range(self._layers):
            if number == 3 * self._layers // 4:
                inner_states = states
            name = f"deberta.encoder.layer.{number}"
            mixed = self._attention(states, f"{name}.attention.self", distances)
            if number == self._layers - 1:
                # The classifier reads the first token only.
                mixed, states = (self._node("Gather", part, _integers(0)) for part in (mixed, states))
            states = self._feed_forward(mixed, states, name)
        pooled = self._node("Gelu", self._node("Gemm", states, *self._affine("pooler.dense"), transB=1))
        return [self._node("Gemm", pooled, *self._affine("classifier"), transB=1), states, inner_states]

    def _distance_vectors(self) -> Array:
        vectors = self._read("deberta.encoder.rel_embeddings.weight").astype(np.float32)
        centred = vectors - vectors.mean(axis=1, keepdims=True)
        gain, bias = self._affine("deberta.encoder.LayerNorm")
        normed: Array = centred / np.sqrt(centred.var(axis=1, keepdims=True) + self._epsilon) * gain + bias
        return normed

    def _attention(self, states: str, name: str, distances: Array) -> str:
        roles = (f"{name}.{role}_proj" for role in ("query", "key", "value"))
        queries, keys, values = self._projections(states, roles)
        by_content = self._node("MatMul", queries, self._node("Transpose", keys, perm=[0, 2, 1]))
        by_query = self._against_distances(queries, f"{name}.key_proj", distances, "query_buckets")
        by_key = self._against_distances(keys, f"{name}.query_proj", distances, "key_buckets")
        total = self._node("Sum", by_content, by_query, self._node("Transpose", by_key, perm=[0, 2, 1]))
        return self._mix(total, 1 / np.sqrt(3 * self._head_size), values)

    def _against_distances(self, tokens: str, projection: str, distances: Array, buckets: str) -> str:
        """Each token's score against its distance to each other token."""
        matrix, bias = self._affine(projection)
        table = (matrix @ distances.T + bias[:, None]).reshape(self._heads, self._head_size, -1)
        in_use = self._node("Slice", table, "first_bucket", "end_bucket", _integers(2))
        return self._node("GatherElements", self._node("MatMul", tokens, in_use), buckets, axis=2)


class _Bert(_Network):
    """BERT, and XLM-RoBERTa, which differs in its names and in counting positions from 2."""

    # As published graphs name them. With no padding, the mask is not read.
    INPUTS = tuple(
        _describe(name, TensorProto.INT64, [1, None])
        for name in ("input_ids", "token_type_ids", "attention_mask")
    )

    def outputs(self, word_vectors: BinaryIO) -> list[str]:
        """The last states of all tokens, as a batch of one, and then a classifier's logits."""
        with safe_open(self._weights, framework="numpy") as file:
            names = file.keys()
        [table_name] = [name for name in names if name.endswith(_WORD_TABLE)]
        prefix = table_name.removesuffix(_WORD_TABLE)
        states = self._embeddings(prefix, word_vectors)
        for number in range(self._layers):
            name = f"{prefix}encoder.layer.{number}"
            roles = (f"{name}.attention.self.{role}" for role in ("query", "key", "value"))
            queries, keys, values = self._projections(states, roles)
            scores = self._node("MatMul", queries, self._node("Transpose", keys, perm=[0, 2, 1]))
            states = self._feed_forward(self._mix(scores, 1 / np.sqrt(self._head_size), values), states, name)
        outputs = [self._node("Unsqueeze", states, _integers(0))]
        for pooler, classifier in _CLASSIFIER_HEADS:
            if f"{classifier}.weight" in names:
                first = self._node("Gather", states, _integers(0))
                pooled = self._node("Tanh", self._node("Gemm", first, *self._affine(pooler), transB=1))
                outputs.append(self._node("Gemm", pooled, *self._affine(classifier), transB=1))
        return outputs

    def _embeddings(self, prefix: str, word_vectors: BinaryIO) -> str:
        tokens, types = (self._node("Squeeze", ids, _integers(0)) for ids in ("input_ids", "token_type_ids"))
        table = self._graph.stored(self._read(prefix + _WORD_TABLE).astype(np.float16), word_vectors)
        words = self._node("Cast", self._node("Gather", table, tokens), to=TensorProto.FLOAT)
        positions = self._read(f"{prefix}embeddings.position_embeddings.weight")
        if prefix == "roberta.":
            positions = positions[2:]
        places = self._node("Slice", positions, _integers(0), self._node("Shape", tokens))
        kinds = self._node("Gather", self._read(f"{prefix}embeddings.token_type_embeddings.weight"), types)
        return self._norm(self._node("Sum", words, places, kinds), f"{prefix}embeddings.LayerNorm")


def write_graph(weights: Path, config: Mapping[str, Any], target: Path, exact: bool = False) -> None:
    """Write the graph to `target`, and its tensors beside it. `exact` keeps the weights in 32 bits."""
    network = _Deberta if config["model_type"] == "deberta-v2" else _Bert
    with (
        target.with_suffix(".tensors").open("wb") as tensors,
        target.with_name(WORD_VECTORS_FILE).open("wb") as word_vectors,
    ):
        graph = _GraphWriter(tensors)
        results = network(graph, weights, config, exact).outputs(word_vectors)
    outputs = [_describe(name, TensorProto.FLOAT, None) for name in results]
    model = helper.make_model(
        helper.make_graph(graph.nodes, "network", network.INPUTS, outputs, graph.tensors),
        opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid(_MICROSOFT, 1)],
        ir_version=10,
    )
    target.write_bytes(model.SerializeToString())
