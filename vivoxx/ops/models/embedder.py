"""Converts the sentence embedder's published weights into a quantised ONNX graph that reads one phrase."""

import json
import shutil
from pathlib import Path

import ml_dtypes  # noqa: F401  # Teaches NumPy the bfloat16 in which the weights are stored.
import numpy as np
from safetensors.numpy import load_file

from vivoxx.ops.models.onnx_graph import Graph, Weights


def convert(source: Path, target: Path) -> None:
    """From a folder with config.json, model.safetensors and tokenizer.json, to the folder that search reads."""
    target.mkdir(parents=True, exist_ok=True)
    _Encoder(source, Graph(target / "model.onnx")).write()
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


class _Encoder:
    """An XLM-RoBERTa encoder, with no batch and so no padding or mask."""

    def __init__(self, source: Path, graph: Graph) -> None:
        self._config = json.loads((source / "config.json").read_bytes())
        self._tensors = load_file(source / "model.safetensors")
        self._graph = graph

    def write(self) -> None:
        graph = self._graph
        x = self._embed(graph.input("tokens", np.int64, ["tokens"]))
        for layer in range(self._config["num_hidden_layers"]):
            x = self._attend(x, f"encoder.layer.{layer}.attention")
            x = self._feed_forward(x, f"encoder.layer.{layer}")
        # The model was trained to leave the phrase's meaning in its first token.
        vector = graph("LpNormalization", graph("Gather", x, np.int64(0)))
        graph.output("vector", vector, np.float32, [self._config["hidden_size"]])
        graph.save()

    def _embed(self, tokens: str) -> str:
        graph = self._graph
        # The vocabulary is nine tenths of the model, so it too is kept in a byte a weight.
        words = self._weights("embeddings.word_embeddings.weight")
        scales = np.maximum(np.abs(words).max(axis=1, keepdims=True), 1e-12) / 127
        rows = graph("Gather", np.rint(words / scales).astype(np.int8), tokens)
        x = graph("Mul", graph("Cast", rows, to=1), graph("Gather", scales, tokens))
        first = self._config["pad_token_id"] + 1  # XLM-RoBERTa counts positions from here.
        positions = self._weights("embeddings.position_embeddings.weight")[first:]
        positions += self._weights("embeddings.token_type_embeddings.weight")[0]
        return self._add_and_normalise(x, graph("Slice", positions, [0], graph("Shape", tokens)), "embeddings")

    def _attend(self, x: str, name: str) -> str:
        graph, heads, width = self._graph, self._config["num_attention_heads"], self._config["hidden_size"]
        weight, bias = (
            np.concatenate([self._weights(f"{name}.self.{role}.{kind}") for role in ("query", "key", "value")])
            for kind in ("weight", "bias")
        )
        by_head = graph("Reshape", graph.linear(x, weight, bias), [-1, 3 * heads, width // heads])
        query, key, value = graph.split(graph.transpose(by_head, 1, 0, 2), 3, axis=0)
        scores = graph("FusedMatMul", query, key, transB=1, alpha=(width // heads) ** -0.5)
        attended = graph.transpose(graph("MatMul", graph("Softmax", scores), value), 1, 0, 2)
        mixed = self._linear(graph("Reshape", attended, [-1, width]), f"{name}.output.dense")
        return self._add_and_normalise(x, mixed, f"{name}.output")

    def _feed_forward(self, x: str, name: str) -> str:
        graph = self._graph
        wide = self._linear(x, f"{name}.intermediate.dense")
        # GELU, spelled as the runtime recognises and fuses it.
        gate = graph("Add", graph("Erf", graph("Div", wide, np.float32(2**0.5))), np.float32(1))
        activated = graph("Mul", graph("Mul", wide, gate), np.float32(0.5))
        return self._add_and_normalise(x, self._linear(activated, f"{name}.output.dense"), f"{name}.output")

    def _linear(self, x: str, name: str) -> str:
        return self._graph.linear(x, self._weights(f"{name}.weight"), self._weights(f"{name}.bias"))

    def _add_and_normalise(self, x: str, y: str, name: str) -> str:
        scale, bias = (self._weights(f"{name}.LayerNorm.{kind}") for kind in ("weight", "bias"))
        total = self._graph("Add", x, y)
        return self._graph("LayerNormalization", total, scale, bias, epsilon=self._config["layer_norm_eps"])

    def _weights(self, name: str) -> Weights:
        return self._tensors[name].astype(np.float32)
