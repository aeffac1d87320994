"""Kokoro's voices: more natural than Piper's, at several times the cost, and made a whole sentence at a time."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
from numpy.typing import NDArray

from vivoxx.speech.runtime import Device, InferenceSession, open_model
from vivoxx.speech.speaking.espeak import espeak
from vivoxx.speech.speaking.voice import Phone, Piece, UnusableVoice

ACCENTS = {"a": "en-us", "b": "en", "e": "es", "f": "fr", "i": "it", "p": "pt-br"}
"""espeak-ng's, by the first letter of a voice's name."""
BOUNDARY = "$"
FRAME_S = 0.025
SOUND_LEADS_S = 0.075
"""Each phoneme is heard about this long before the place that the durations give it."""
STYLE_WIDTH = 256


@dataclass
class KokoroVoice:
    id: str
    language: str
    _accent: str
    _styles: NDArray[np.float32]
    """One for each length of sentence."""
    _model: InferenceSession
    _vocabulary: dict[str, int]
    engine: str = "kokoro"
    sample_rate: int = 24_000

    def speak(self, text: str, speed: float) -> Iterator[Piece]:
        for phonemes in espeak().sentences(self._accent, text, self._vocabulary):
            symbols = [BOUNDARY, *phonemes, BOUNDARY]
            ids = [self._vocabulary[symbol] for symbol in symbols]
            inputs = {"input_ids": [ids], "style": self._styles[None, len(phonemes)], "speed": [speed]}
            samples, frames = self._model.run(None, inputs)
            seconds = frames.ravel().astype(float) * FRAME_S
            lead_s = min(SOUND_LEADS_S, seconds[0])
            seconds[[0, -1]] += -lead_s, lead_s
            yield Piece(samples.ravel(), list(map(Phone, symbols, seconds.tolist())))


def load_kokoro_voices(folder: Path, device: Device) -> list[KokoroVoice]:
    """One for each `.bin` file, sharing the folder's `model.onnx`."""
    if not (paths := sorted(folder.glob("*.bin"))):
        return []
    try:
        accents = [ACCENTS[path.name[0]] for path in paths]
        styles = [np.fromfile(path, np.float32).reshape(-1, STYLE_WIDTH) for path in paths]
        vocabulary = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]
        graph = _with_durations(onnx.load(folder / "model.onnx"))
    except Exception as error:
        raise UnusableVoice(folder, "model.onnx, tokenizer.json, and voices of European languages") from error
    model = open_model(graph, device)
    return [
        KokoroVoice(path.stem, accent.partition("-")[0], accent, style, model, vocabulary)
        for path, accent, style in zip(paths, accents, styles, strict=True)
    ]


def _with_durations(model: onnx.ModelProto) -> bytes:
    """The export keeps each phoneme's duration to itself: it is the one value that is rounded and then clipped."""
    rounded = {node.output[0] for node in model.graph.node if node.op_type == "Round"}
    (durations,) = (node.output[0] for node in model.graph.node if node.op_type == "Clip" and node.input[0] in rounded)
    model.graph.output.append(onnx.helper.make_tensor_value_info(durations, onnx.TensorProto.FLOAT, None))
    return bytes(model.SerializeToString())
