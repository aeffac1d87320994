"""Converts a Llama-shaped chat model from safetensors to 4-bit GGUF, without torch."""

import json
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  Teaches numpy bfloat16, in which the weights are published.
import numpy as np
from gguf import GGMLQuantizationType as Precision
from numpy.typing import NDArray
from safetensors import safe_open

FILE_NAME = "model.gguf"


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    writer = gguf.GGUFWriter(target / FILE_NAME, "llama")
    _describe_network(writer, config)
    _describe_tokenizer(writer, config, json.loads((source / "tokenizer.json").read_bytes()))
    _add_weights(writer, config, source / "model.safetensors")
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_0)


def _describe_tokenizer(writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: dict[str, Any]) -> None:
    ids = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.get)
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    # The publisher's template drops a request's `tools` without a word.
    writer.add_chat_template(Path(__file__).with_name("chat_template.jinja").read_text("utf-8"))


def _add_weights(writer: gguf.GGUFWriter, config: dict[str, Any], weights_path: Path) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    rotated_heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    with safe_open(weights_path, "numpy") as weights:
        for name in weights.offset_keys():
            tensor = weights.get_tensor(name).astype(np.float32)
            layer = name.removesuffix(".weight")
            if heads := rotated_heads.get(layer.rpartition(".")[2]):
                tensor = _interleave_halves(tensor, heads)
            precision = _precision(layer, tensor)
            writer.add_tensor(f"{names[layer]}.weight", gguf.quantize(tensor, precision), raw_dtype=precision)


def _interleave_halves(tensor: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """Hugging Face rotates each head's two halves against each other; llama.cpp rotates neighbouring rows."""
    return tensor.reshape(heads, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)


def _precision(layer: str, tensor: NDArray[np.float32]) -> Precision:
    if tensor.ndim == 1:
        return Precision.F32
    # The embedding is also the output layer, where rounding costs most.
    return Precision.Q8_0 if layer.endswith("embed_tokens") else Precision.Q4_0
