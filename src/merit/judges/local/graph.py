"""Writes a DeBERTa-v3 classifier as an ONNX graph with 8-bit weights, straight from its safetensors file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

# DeBERTa has a few huge activations. With a scale for each block they spoil only their own block.
_BLOCK = 128
_PAGE = 4096

Array = NDArray[Any]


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
        name = f"tensor_{len(self.tensors)}"
        if array.nbytes < _PAGE:
            self.tensors.append(numpy_helper.from_array(array, name))
            return name
        # ONNX Runtime maps an aligned tensor from the file, so unused word vectors take no memory.
        self._file.write(bytes(-self._file.tell() % _PAGE))
        kind = helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor = TensorProto(name=name, dims=array.shape, data_type=kind, data_location=TensorProto.EXTERNAL)
        place = {"location": Path(self._file.name).name, "offset": self._file.tell(), "length": array.nbytes}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._file.write(np.ascontiguousarray(array).data)
        self.tensors.append(tensor)
        return name


def _integers(*values: int) -> Array:
    return np.array(values, np.int64)


class _Deberta:
    """The network for one sequence. With no batch and no padding, a score depends on its own pair alone."""

    def __init__(self, graph: _GraphWriter, weights: Path, config: Mapping[str, Any], exact: bool) -> None:
        self._node = graph.node
        self._weights = weights
        self._exact = exact
        self._layers: int = config["num_hidden_layers"]
        self._heads: int = config["num_attention_heads"]
        self._head_size: int = config["hidden_size"] // self._heads
        self._epsilon: float = config["layer_norm_eps"]

    def logits(self) -> str:
        words = self._node("Gather", self._read("deberta.embeddings.word_embeddings.weight"), "tokens")
        states = self._norm(self._node("Cast", words, to=TensorProto.FLOAT), "deberta.embeddings.LayerNorm")
        distances = self._distance_vectors()
        for number in range(self._layers):
            name = f"deberta.encoder.layer.{number}"
            mixed = self._attention(states, f"{name}.attention.self", distances)
            if number == self._layers - 1:
                # The classifier reads the first token only.
                mixed, states = (self._node("Gather", part, _integers(0)) for part in (mixed, states))
            states = self._residual(mixed, states, f"{name}.attention.output")
            widened = self._node("Gelu", self._linear(states, f"{name}.intermediate.dense"))
            states = self._residual(widened, states, f"{name}.output")
        pooled = self._node("Gelu", self._node("Gemm", states, *self._affine("pooler.dense"), transB=1))
        return self._node("Gemm", pooled, *self._affine("classifier"), transB=1)

    def _read(self, name: str) -> Array:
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
        outputs, inputs = matrix.shape
        if self._exact or inputs % _BLOCK:
            return self._node("Gemm", states, matrix, bias, transB=1)
        blocks = matrix.reshape(outputs, inputs // _BLOCK, _BLOCK)
        steps = np.abs(blocks).max(axis=-1, keepdims=True).clip(min=1e-9) / 127
        levels = (np.rint(blocks / steps) + 128).astype(np.uint8)
        shape = {"K": inputs, "N": outputs, "bits": 8, "block_size": _BLOCK}
        product = self._node(
            "MatMulNBits",
            states,
            levels,
            steps.reshape(-1),
            domain="com.microsoft",
            accuracy_level=4,
            **shape,
        )
        return self._node("Add", product, bias)

    def _distance_vectors(self) -> Array:
        vectors = self._read("deberta.encoder.rel_embeddings.weight").astype(np.float32)
        centred = vectors - vectors.mean(axis=1, keepdims=True)
        gain, bias = self._affine("deberta.encoder.LayerNorm")
        normed: Array = centred / np.sqrt(centred.var(axis=1, keepdims=True) + self._epsilon) * gain + bias
        return normed

    def _attention(self, states: str, name: str, distances: Array) -> str:
        queries, keys, values = (
            self._split_heads(self._linear(states, f"{name}.{role}_proj"))
            for role in ("query", "key", "value")
        )
        by_content = self._node("MatMul", queries, self._node("Transpose", keys, perm=[0, 2, 1]))
        by_query = self._against_distances(queries, f"{name}.key_proj", distances, "query_buckets")
        by_key = self._against_distances(keys, f"{name}.query_proj", distances, "key_buckets")
        total = self._node("Sum", by_content, by_query, self._node("Transpose", by_key, perm=[0, 2, 1]))
        scale = np.array(1 / np.sqrt(3 * self._head_size), np.float32)
        mixed = self._node("MatMul", self._node("Softmax", self._node("Mul", total, scale)), values)
        return self._node("Reshape", self._node("Transpose", mixed, perm=[1, 0, 2]), _integers(0, -1))

    def _split_heads(self, states: str) -> str:
        split = self._node("Reshape", states, _integers(0, self._heads, self._head_size))
        return self._node("Transpose", split, perm=[1, 0, 2])

    def _against_distances(self, tokens: str, projection: str, distances: Array, buckets: str) -> str:
        """Each token's score against its distance to each other token."""
        matrix, bias = self._affine(projection)
        table = (matrix @ distances.T + bias[:, None]).reshape(self._heads, self._head_size, -1)
        in_use = self._node("Slice", table, "first_bucket", "end_bucket", _integers(2))
        return self._node("GatherElements", self._node("MatMul", tokens, in_use), buckets, axis=2)


def write_graph(weights: Path, config: Mapping[str, Any], target: Path, exact: bool = False) -> None:
    """Write the graph to `target`, and its tensors beside it. `exact` keeps the weights in 32 bits."""
    with target.with_suffix(".tensors").open("wb") as tensors:
        graph = _GraphWriter(tensors)
        logits = _Deberta(graph, weights, config, exact).logits()
    describe = helper.make_tensor_value_info
    inputs = [describe(name, TensorProto.INT64, [None]) for name in ("tokens", "first_bucket", "end_bucket")]
    inputs += [describe(name, TensorProto.INT32, [None] * 3) for name in ("query_buckets", "key_buckets")]
    outputs = [describe(logits, TensorProto.FLOAT, [1, None])]
    model = helper.make_model(
        helper.make_graph(graph.nodes, "entailment", inputs, outputs, graph.tensors),
        opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)],
        ir_version=10,
    )
    target.write_bytes(model.SerializeToString())
