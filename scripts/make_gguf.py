"""Converts a SmolLM2 checkpoint to the 8-bit GGUF file that llama.cpp loads, without torch.

Usage: python scripts/make_gguf.py REPO OUTPUT
"""

import json
import sys
from pathlib import Path

import gguf
import numpy as np
import safetensors
from huggingface_hub import hf_hub_download


def describe_network(writer, config):
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_dimension_count(head_size(config))
    writer.add_rope_freq_base(config["rope_theta"])


def describe_tokenizer(writer, config, tokenizer, chat_template):
    tokens = {number: text for text, number in tokenizer["model"]["vocab"].items()}
    control = {token["id"] for token in tokenizer["added_tokens"] if token["special"]}
    numbers = range(len(tokens))
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([tokens[number] for number in numbers])
    writer.add_token_types(
        [gguf.TokenType.CONTROL if n in control else gguf.TokenType.NORMAL for n in numbers]
    )
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([" ".join(merge) if isinstance(merge, list) else merge for merge in merges])
    writer.add_add_bos_token(False)
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_chat_template(chat_template)


def head_size(config):
    return config["hidden_size"] // config["num_attention_heads"]


def as_float32(tensor):
    """NumPy has no bfloat16, which is the upper half of a float32."""
    if tensor["dtype"] != "BF16":
        sys.exit(f"expected bfloat16 weights, not {tensor['dtype']}")
    upper_halves = np.frombuffer(tensor["data"], dtype=np.uint16).astype(np.uint32)
    return np.left_shift(upper_halves, 16).view(np.float32).reshape(tensor["shape"])


def interleave_heads(matrix, size):
    """transformers rotates row i of a head with row i + size/2; llama.cpp rotates neighbours."""
    within_head = np.arange(size).reshape(2, -1).T.ravel()
    return matrix[np.add.outer(np.arange(0, len(matrix), size), within_head).ravel()]


def add_weights(writer, config, file):
    names = gguf.TensorNameMap(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, tensor in sorted(safetensors.deserialize(file.read_bytes())):
        weights = as_float32(tensor)
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            weights = interleave_heads(weights, head_size(config))
        kind = gguf.GGMLQuantizationType.Q8_0 if weights.ndim > 1 else gguf.GGMLQuantizationType.F32
        their_name = names.get_name(name.removesuffix(".weight")) + ".weight"
        writer.add_tensor(their_name, gguf.quantize(weights, kind), raw_dtype=kind)


def convert(repo, output):
    config, tokenizer, tokenizer_config = (
        json.loads(Path(hf_hub_download(repo, f"{name}.json")).read_bytes())
        for name in ("config", "tokenizer", "tokenizer_config")
    )
    unfinished = output.with_suffix(".part")
    writer = gguf.GGUFWriter(unfinished, arch="llama")
    describe_network(writer, config)
    describe_tokenizer(writer, config, tokenizer, tokenizer_config["chat_template"])
    add_weights(writer, config, Path(hf_hub_download(repo, "model.safetensors")))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    unfinished.replace(output)


if __name__ == "__main__":
    convert(sys.argv[1], Path(sys.argv[2]))
