"""Converts NVIDIA's Parakeet TDT 0.6B v3 from its safetensors to quantised ONNX, for one clip at a time.

The folder loads in onnx-asr as `nemo-conformer-tdt`. The speech service uses `encoder-with-past.onnx` instead, on the
same weights: through its inputs `past_*` and outputs `present_*`, new audio attends to audio already encoded.
"""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors import safe_open

from vivoxx.ops.models.onnx_graph import Graph, Weights

LAYERS = 24
WIDTH = 1024
HEADS = 8
HEAD_WIDTH = WIDTH // HEADS
CONVOLUTION_REACH = 4
MEL_BANDS = 128
DECODER_WIDTH = 640
BLANK = 8192
DURATIONS = 5
MAX_FRAMES = 512
"""41 seconds, past and new audio together: the length of the table of positions."""
NO_PAST = {
    "keys": np.zeros((HEADS, 0, HEAD_WIDTH), np.float32),
    "values": np.zeros((HEADS, 0, HEAD_WIDTH), np.float32),
    "gated": np.zeros((1, CONVOLUTION_REACH, WIDTH), np.float32),
}
"""What each layer remembers of earlier frames, at the start of a clip."""


@dataclass(frozen=True)
class Checkpoint:
    """The tensors whose names begin with a prefix."""

    path: Path
    prefix: str = ""

    def __getitem__(self, name: str) -> Weights:
        # Opened anew each time, since every page read stays resident for as long as the file is mapped.
        with safe_open(self.path, framework="np") as tensors:
            return np.asarray(tensors.get_tensor(self.prefix + name))

    def under(self, name: str) -> "Checkpoint":
        return Checkpoint(self.path, f"{self.prefix}{name}.")

    def weight_and_bias(self, name: str) -> tuple[Weights, Weights]:
        return self[f"{name}.weight"], self[f"{name}.bias"]


def convert(source: Path, target: Path) -> None:
    """`source` holds the publisher's `model.safetensors` and `tokenizer.json`."""
    target.mkdir(parents=True, exist_ok=True)
    checkpoint = Checkpoint(source / "model.safetensors")
    _write_encoder(Graph(target / "encoder-with-past.onnx"), checkpoint)
    _write_decoder(Graph(target / "decoder_joint-model.onnx"), checkpoint)
    _write_vocabulary(source / "tokenizer.json", target / "vocab.txt")
    config = {"model_type": "nemo-conformer-tdt", "features_size": MEL_BANDS, "subsampling_factor": 8}
    (target / "config.json").write_text(json.dumps(config))


def _write_encoder(graph: Graph, checkpoint: Checkpoint) -> None:
    features = graph.input("audio_signal", np.float32, [1, MEL_BANDS, "features"])
    # With one clip, the padding can be dropped instead of masked in every layer.
    features = graph("Slice", features, [0], graph.input("length", np.int64, [1]), [2])
    x = _subsample(graph, checkpoint.under("encoder.subsampling"), features)
    # The first frame lacks its left neighbour, so audio that continues other audio overlaps it.
    x = graph("Slice", x, graph.input("overlap", np.int64, [1]), [MAX_FRAMES], [1])
    frames = graph("Shape", x, start=1, end=2)
    positions = _Positions(graph, frames, past_frames=graph("Shape", "past_keys_0", start=1, end=2))
    for index in range(LAYERS):
        x = _Layer(graph, checkpoint.under(f"encoder.layers.{index}"), index, positions).apply(x)
    x = graph.exact_linear(x, *checkpoint.weight_and_bias("encoder_projector"))
    graph.output("outputs", graph.transpose(x, 0, 2, 1), np.float32, [1, DECODER_WIDTH, "frames"])
    graph.output("encoded_lengths", frames, np.int64, [1])
    graph.save()
    no_past = {f"past_{name}_{index}": nothing for name, nothing in NO_PAST.items() for index in range(LAYERS)}
    graph.save_variant("encoder-model.onnx", fixed_inputs={**no_past, "overlap": np.array([0])})


def _subsample(graph: Graph, weights: Checkpoint, features: str) -> str:
    """Eight feature frames become one, of 80 ms."""
    x = graph("Unsqueeze", graph.transpose(features, 0, 2, 1), [1])
    for index, kernel, groups in [(0, 3, 1), (2, 3, 256), (3, 1, 1), (5, 3, 256), (6, 1, 1)]:
        shape = {"group": groups, "strides": [1 + kernel // 2] * 2, "pads": [kernel // 2] * 4}
        x = graph("Conv", x, *weights.weight_and_bias(f"layers.{index}"), **shape)
        if groups == 1:
            x = graph("Relu", x)
    x = graph("Reshape", graph.transpose(x, 0, 2, 1, 3), [1, -1, 4096])
    return graph.exact_linear(x, *weights.weight_and_bias("linear"))


class _Positions:
    """Scores the distance from each new frame to every frame. The projections never change, so they are a table."""

    def __init__(self, graph: Graph, frames: str, past_frames: str) -> None:
        self._graph = graph
        distances = np.arange(MAX_FRAMES - 1, -MAX_FRAMES - 1, -1)
        angles = distances[:, None] * 10000.0 ** (-np.arange(0, WIDTH, 2) / WIDTH)
        self._sinusoids = np.stack([np.sin(angles), np.cos(angles)], axis=2).reshape(-1, WIDTH).astype(np.float32)
        self._all_frames = graph("Add", past_frames, frames)
        self._rows = graph("Sub", [MAX_FRAMES], self._all_frames), graph("Add", [MAX_FRAMES], frames)
        self._skew = graph("Sub", frames, [1]), graph.constant([-1])
        self._skewed_shape = graph("Concat", [HEADS], frames, [-1], axis=0)

    def score(self, queries: str, projection: Weights) -> str:
        graph = self._graph
        table = (self._sinusoids @ projection.T).reshape(-1, HEADS, HEAD_WIDTH).transpose(1, 0, 2)
        by_distance = graph("FusedMatMul", queries, graph("Slice", table, *self._rows, [1]), transB=1)
        # Read back with rows one shorter, each row shifts by one: columns turn from distances into frames.
        flat = graph("Slice", graph("Reshape", by_distance, [HEADS, -1]), *self._skew, [1])
        return graph("Slice", graph("Reshape", flat, self._skewed_shape), [0], self._all_frames, [2])


@dataclass(frozen=True)
class _Layer:
    """One Conformer block."""

    graph: Graph
    weights: Checkpoint
    index: int
    positions: _Positions

    def apply(self, x: str) -> str:
        graph = self.graph
        x = graph("Add", x, self._feed_forward(self._norm(x, "feed_forward1"), "feed_forward1"))
        x = graph("Add", x, self._attend(self._norm(x, "self_att")))
        x = graph("Add", x, self._convolve(self._norm(x, "conv")))
        x = graph("Add", x, self._feed_forward(self._norm(x, "feed_forward2"), "feed_forward2"))
        return self._norm(x, "out")

    def _feed_forward(self, x: str, name: str) -> str:
        weights = self.weights.under(name)
        x = self._swish(self.graph.linear(x, weights["linear1.weight"]))
        return self.graph.linear(x, weights["linear2.weight"] * np.float32(0.5))

    def _attend(self, x: str) -> str:
        graph, weights = self.graph, self.weights.under("self_attn")
        projected = graph.linear(x, np.concatenate([weights[f"{part}_proj.weight"] for part in "qkv"]))
        by_head = graph.transpose(graph("Reshape", projected, [-1, 3 * HEADS, HEAD_WIDTH]), 1, 0, 2)
        queries, keys, values = graph.split(by_head, 3, axis=0)
        keys, values = self._after_past("keys", keys), self._after_past("values", values)
        scale = HEAD_WIDTH**-0.5
        content_queries, position_queries = (graph("Add", queries, weights[f"bias_{to}"][:, None]) for to in "uv")
        by_content = graph("FusedMatMul", content_queries, keys, transB=1, alpha=scale)
        by_position = self.positions.score(position_queries, weights["relative_k_proj.weight"] * scale)
        attended = graph("MatMul", graph("Softmax", graph("Add", by_content, by_position), axis=-1), values)
        merged = graph("Reshape", graph.transpose(attended, 1, 0, 2), [1, -1, WIDTH])
        return graph.linear(merged, weights["o_proj.weight"])

    def _convolve(self, x: str) -> str:
        graph, weights = self.graph, self.weights.under("conv")
        signal, gate = graph.split(graph.linear(x, weights["pointwise_conv1.weight"][..., 0]), 2, axis=2)
        x = self._after_past("gated", graph("Mul", signal, graph("Sigmoid", gate)))
        batch_norm_scale = weights["norm.weight"] / np.sqrt(weights["norm.running_var"] + 1e-5)
        kernel = weights["depthwise_conv.weight"] * batch_norm_scale[:, None, None]
        bias = weights["norm.bias"] - weights["norm.running_mean"] * batch_norm_scale
        # In two dimensions, because the runtime's depthwise convolution is slow in one.
        x = graph("Unsqueeze", graph.transpose(x, 0, 2, 1), [2])
        x = graph("Conv", x, kernel[:, :, None], bias, group=WIDTH, pads=[0, 0, 0, CONVOLUTION_REACH])
        x = self._swish(graph.transpose(graph("Squeeze", x, [2]), 0, 2, 1))
        return graph.linear(x, weights["pointwise_conv2.weight"][..., 0])

    def _after_past(self, name: str, new: str) -> str:
        rows, _, width = NO_PAST[name].shape
        past = self.graph.input(f"past_{name}_{self.index}", np.float32, [rows, f"past_{name}", width])
        present = self.graph("Concat", past, new, axis=1)
        self.graph.output(f"present_{name}_{self.index}", present, np.float32, [rows, f"present_{name}", width])
        return present

    def _norm(self, x: str, name: str) -> str:
        return self.graph("LayerNormalization", x, *self.weights.weight_and_bias(f"norm_{name}"))

    def _swish(self, x: str) -> str:
        return self.graph("Mul", x, self.graph("Sigmoid", x))


def _write_decoder(graph: Graph, checkpoint: Checkpoint) -> None:
    """One step: the last token and one encoded frame give scores for the next token and for its duration."""
    frame = graph.input("encoder_outputs", np.float32, [1, DECODER_WIDTH, 1])
    x = graph("Gather", checkpoint["decoder.embedding.weight"], graph.input("targets", np.int32, [1, 1]))
    graph.input("target_length", np.int32, [1])  # Unused, but onnx-asr gives it.
    state_shape = [2, 1, DECODER_WIDTH]
    hidden, cells = (graph.split(graph.input(f"input_states_{n}", np.float32, state_shape), 2, axis=0) for n in (1, 2))
    for layer in range(2):
        hidden[layer], cells[layer] = _lstm(
            graph, checkpoint.under("decoder.lstm"), layer, x, hidden[layer], cells[layer]
        )
        x = hidden[layer]
    x = graph.linear(x, *checkpoint.weight_and_bias("decoder.decoder_projector"))
    x = graph("Relu", graph("Add", x, graph.transpose(frame, 0, 2, 1)))
    scores = graph.linear(x, *checkpoint.weight_and_bias("joint.head"))
    graph.output("outputs", scores, np.float32, [1, 1, BLANK + 1 + DURATIONS])
    graph.output("output_states_1", graph("Concat", *hidden, axis=0), np.float32, state_shape)
    graph.output("output_states_2", graph("Concat", *cells, axis=0), np.float32, state_shape)
    graph.save()


def _lstm(graph: Graph, weights: Checkpoint, layer: int, x: str, hidden: str, cell: str) -> tuple[str, str]:
    from_input = graph.linear(x, weights[f"weight_ih_l{layer}"], weights[f"bias_ih_l{layer}"])
    from_hidden = graph.linear(hidden, weights[f"weight_hh_l{layer}"], weights[f"bias_hh_l{layer}"])
    admit, forget, update, emit = graph.split(graph("Add", from_input, from_hidden), 4, axis=2)
    kept = graph("Mul", graph("Sigmoid", forget), cell)
    cell = graph("Add", kept, graph("Mul", graph("Sigmoid", admit), graph("Tanh", update)))
    return graph("Mul", graph("Sigmoid", emit), graph("Tanh", cell)), cell


def _write_vocabulary(tokenizer_path: Path, path: Path) -> None:
    tokenizer = json.loads(tokenizer_path.read_bytes())
    pieces = {index: piece for piece, index in tokenizer["model"]["vocab"].items()}
    pieces |= {added["id"]: added["content"] for added in tokenizer["added_tokens"]} | {BLANK: "<blk>"}
    path.write_text("".join(f"{pieces[index]} {index}\n" for index in range(BLANK + 1)), encoding="utf-8")
