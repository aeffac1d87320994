import json
import math

import numpy as np
import onnxruntime
import pytest
from safetensors.numpy import save_file

from vivoxx.ops.models.embedder import convert

WIDTH, WORDS = 32, 50
CONFIG = {
    "hidden_size": WIDTH,
    "num_attention_heads": 4,
    "num_hidden_layers": 2,
    "layer_norm_eps": 1e-12,
    "pad_token_id": 1,
}


def random_weights():
    random = np.random.default_rng(0)
    tables = {"word": WORDS, "position": 40, "token_type": 2}
    weights = {f"embeddings.{name}_embeddings.weight": random.normal(size=(n, WIDTH)) for name, n in tables.items()}
    shapes = {"embeddings.LayerNorm": (WIDTH,)}
    for layer in range(CONFIG["num_hidden_layers"]):
        square = ["attention.self.query", "attention.self.key", "attention.self.value", "attention.output.dense"]
        parts = dict.fromkeys(square, (WIDTH, WIDTH)) | {
            "attention.output.LayerNorm": (WIDTH,),
            "intermediate.dense": (4 * WIDTH, WIDTH),
            "output.dense": (WIDTH, 4 * WIDTH),
            "output.LayerNorm": (WIDTH,),
        }
        shapes |= {f"encoder.layer.{layer}.{part}": shape for part, shape in parts.items()}
    for name, shape in shapes.items():
        weights[f"{name}.weight"] = random.normal(float(len(shape) == 1), shape[-1] ** -0.5, shape)
        weights[f"{name}.bias"] = random.normal(0, 0.1, shape[0])
    return {name: values.astype(np.float32) for name, values in weights.items()}


def plain_forward_pass(weights, config, tokens):
    def linear(x, name):
        return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def normalise(x, name):
        standard = (x - x.mean(-1, keepdims=True)) / x.std(-1, keepdims=True)
        return standard * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    x = weights["embeddings.word_embeddings.weight"][tokens] + weights["embeddings.token_type_embeddings.weight"][0]
    x = normalise(x + weights["embeddings.position_embeddings.weight"][2 : 2 + len(tokens)], "embeddings")
    for layer in (f"encoder.layer.{n}" for n in range(config["num_hidden_layers"])):
        query, key, value = (
            np.split(linear(x, f"{layer}.attention.self.{role}"), config["num_attention_heads"], axis=1)
            for role in ("query", "key", "value")
        )
        odds = [np.exp(q @ k.T / math.sqrt(q.shape[1])) for q, k in zip(query, key, strict=True)]
        attended = np.hstack([each / each.sum(1, keepdims=True) @ v for each, v in zip(odds, value, strict=True)])
        x = normalise(x + linear(attended, f"{layer}.attention.output.dense"), f"{layer}.attention.output")
        wide = linear(x, f"{layer}.intermediate.dense")
        activated = wide * (1 + np.vectorize(math.erf)(wide / math.sqrt(2))) / 2
        x = normalise(x + linear(activated, f"{layer}.output.dense"), f"{layer}.output")
    return x[0] / np.linalg.norm(x[0])


@pytest.mark.parametrize("length", [1, 7, 30])
def test_the_quantised_graph_gives_the_vector_of_a_plain_forward_pass(tmp_path, length):
    weights = random_weights()
    save_file(weights, tmp_path / "model.safetensors")
    (tmp_path / "config.json").write_text(json.dumps(CONFIG))
    (tmp_path / "tokenizer.json").write_text("{}")
    tokens = np.random.default_rng(length).integers(WORDS, size=length)

    convert(tmp_path, tmp_path / "converted")

    [vector] = onnxruntime.InferenceSession(tmp_path / "converted/model.onnx").run(None, {"tokens": tokens})
    assert vector @ plain_forward_pass(weights, CONFIG, tokens) == pytest.approx(1, abs=0.002)
