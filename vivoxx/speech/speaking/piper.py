"""A Piper voice, cut in three so that it speaks before a sentence is fully made.

The encoder gives every phoneme's duration and a latent frame for each 256 samples. The flow and the vocoder look only
a little way around each frame, so they can run on a part.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
import onnx
from numpy.typing import NDArray
from piper import PiperConfig
from piper.const import BOS, EOS, PAD

from vivoxx.speech.audio import Samples
from vivoxx.speech.runtime import Device, open_model
from vivoxx.speech.speaking.espeak import espeak
from vivoxx.speech.speaking.voice import Phone, Piece, UnusableVoice

Latent = NDArray[np.float32]

FRAME = 256
FIRST_CHUNK_FRAMES = 20
CHUNK_FRAMES = 96
VOCODER_REACH = 14
FLOW_REACH = 32
PEAK = 0.7
NEEDED = "a whole Piper voice with one speaker, and its .onnx.json"


@dataclass(frozen=True)
class Cuts:
    """The tensors at which the graph is cut."""

    durations: str
    prior: str
    mask: str
    latent: str


def find_cuts(graph: onnx.GraphProto) -> Cuts:
    """By the graph's structure, since the names differ from one export to the next."""
    producers = {name: node for node in graph.node for name in node.output}

    def upstream(node: onnx.NodeProto, operator: str) -> onnx.NodeProto:
        while node.op_type != operator:
            node = producers[node.input[0]]
        return node

    def downstream(node: onnx.NodeProto, operator: str) -> onnx.NodeProto:
        while node.op_type != operator:
            node = next(user for user in graph.node if node.output[0] in user.input)
        return node

    def every(operator: str) -> list[onnx.NodeProto]:
        return [node for node in graph.node if node.op_type == operator]

    (rounding,) = every("Ceil")
    masking = producers[upstream(every("ConvTranspose")[0], "Conv").input[0]]
    sampling = downstream(every("RandomNormalLike")[-1], "Add")
    return Cuts(rounding.output[0], sampling.output[0], mask=masking.input[1], latent=masking.output[0])


class PiperVoice:
    engine = "piper"

    def __init__(self, path: Path, device: Device = "cpu") -> None:
        try:
            self._config = PiperConfig.from_dict(json.loads(path.with_suffix(".onnx.json").read_bytes()))
            model = onnx.load(path)
            self._cuts = find_cuts(model.graph)
            parts = _cut(model, self._cuts)
        except Exception as error:
            raise UnusableVoice(path, NEEDED) from error
        self._encoder, self._flow, self._vocoder = (open_model(part, device) for part in parts)
        self.id = path.stem
        self.language = self._config.espeak_voice.partition("-")[0]
        self.sample_rate = self._config.sample_rate
        self._path = path

    def warm_up(self) -> Self:
        """It also shows that the model and its settings fit."""
        try:
            next(self.speak("1", speed=1))
        except Exception as error:
            raise UnusableVoice(self._path, NEEDED) from error
        return self

    def speak(self, text: str, speed: float) -> Iterator[Piece]:
        gain = self._gain
        for piece in self._unscaled(text, speed):
            yield Piece(piece.samples * gain, piece.phones)

    @cached_property
    def _gain(self) -> float:
        """Piper scales each sentence by its peak, which a stream cannot know."""
        return PEAK / max(float(np.abs(piece.samples).max()) for piece in self._unscaled("1, 2, 3.", speed=1))

    def _unscaled(self, text: str, speed: float) -> Iterator[Piece]:
        config = self._config
        for phonemes in espeak().sentences(config.espeak_voice, text, config.phoneme_id_map, config.vowel_clusters):
            prior, phones = self._encode(phonemes, speed)
            for samples in self._chunks(prior):
                yield Piece(samples, phones)
                phones = []

    def _encode(self, phonemes: list[str], speed: float) -> tuple[Latent, list[Phone]]:
        config = self._config
        symbols = [BOS, PAD, *(symbol for phoneme in phonemes for symbol in (phoneme, PAD)), EOS]
        ids = [config.phoneme_id_map[symbol][0] for symbol in symbols]
        scales = [config.noise_scale, config.length_scale / speed, config.noise_w_scale]
        prior, frames = self._encoder.run(None, {"input": [ids], "input_lengths": [len(ids)], "scales": scales})
        # The pad after each phoneme is part of its sound.
        seconds = np.add.reduceat(frames.ravel(), range(0, len(ids), 2)).astype(float) * FRAME / self.sample_rate
        return prior, list(map(Phone, symbols[::2], seconds.tolist()))

    def _chunks(self, prior: Latent) -> Iterator[Samples]:
        opening = self._through_flow(prior[..., : FIRST_CHUNK_FRAMES + VOCODER_REACH + FLOW_REACH])
        yield self._vocode(opening, 0, FIRST_CHUNK_FRAMES)
        latent = opening if opening.shape == prior.shape else self._through_flow(prior)
        for start in range(FIRST_CHUNK_FRAMES, latent.shape[2], CHUNK_FRAMES):
            yield self._vocode(latent, start, start + CHUNK_FRAMES)

    def _through_flow(self, prior: Latent) -> Latent:
        latent: Latent = self._flow.run(None, {self._cuts.prior: prior, self._cuts.mask: np.ones_like(prior[:, :1])})[0]
        return latent

    def _vocode(self, latent: Latent, start: int, end: int) -> Samples:
        first = max(0, start - VOCODER_REACH)
        samples: Samples = self._vocoder.run(None, {self._cuts.latent: latent[..., first : end + VOCODER_REACH]})[0]
        return samples.ravel()[(start - first) * FRAME : (end - first) * FRAME]


def _cut(model: onnx.ModelProto, cuts: Cuts) -> list[bytes]:
    tensors = vars(cuts).values()
    model.graph.value_info.extend(onnx.helper.make_tensor_value_info(t, onnx.TensorProto.FLOAT, None) for t in tensors)
    extractor = onnx.utils.Extractor(model)
    parts = [
        (["input", "input_lengths", "scales"], [cuts.prior, cuts.durations]),
        ([cuts.prior, cuts.mask], [cuts.latent]),
        ([cuts.latent], ["output"]),
    ]
    return [extractor.extract_model(inputs, outputs).SerializeToString() for inputs, outputs in parts]
