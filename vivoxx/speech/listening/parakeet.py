"""Parakeet, made to continue from audio that it has already heard.

Each encoder layer keeps its keys and values for earlier frames, and new frames attend to them. So a primer, or the
start of a long sentence, informs what follows and is never encoded again.
"""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from vivoxx.speech.audio import Samples
from vivoxx.speech.listening.features import HOP, BandLevels, Spectrum, log_mel
from vivoxx.speech.runtime import Device, RunOptions, open_model, open_small_model

Tensor = NDArray[np.float32]

ROWS_PER_FRAME = 8
FRAME = ROWS_PER_FRAME * HOP
"""Samples: 80 ms."""
REMEMBERED_FRAMES = 64
CONVOLUTION_REACH = 4
BLANK = 8192
MAX_TOKENS_PER_FRAME = 10
PEAK = 0.5
NO_STATE = np.zeros((2, 1, 640), np.float32)


@dataclass(frozen=True)
class Token:
    text: str
    """Begins with a space where it begins a word."""
    frame: int
    frames: int
    probability: float


@dataclass(frozen=True)
class DecoderState:
    last_token: int
    hidden: Tensor
    cells: Tensor


@dataclass(frozen=True)
class Context:
    """All that the model knows of earlier audio. It never changes, so calls can share a primer's."""

    past: dict[str, Tensor]
    decoder: DecoderState
    levels: BandLevels
    peak: float = 1e-4
    """The caller's loudest sample, by which their audio is brought to the primer's level."""


@dataclass(frozen=True)
class Recognition:
    tokens: list[Token]
    frames: int
    _earlier: Context
    _peak: float
    _spectrum: Spectrum
    _present: dict[str, Tensor]
    _states: list[DecoderState]
    """Before each token, and after the last."""

    def context_at(self, frame: int) -> Context:
        """For audio that goes on from this frame."""
        past = {}
        for name, tensor in self._present.items():
            end = tensor.shape[1] - (self.frames - frame)
            kept = CONVOLUTION_REACH if name.startswith("past_gated") else REMEMBERED_FRAMES
            past[name] = tensor[:, max(0, end - kept) : end].copy()
        decoder = self._states[sum(token.frame < frame for token in self.tokens)]
        levels = self._earlier.levels.including(self._spectrum[: frame * ROWS_PER_FRAME])
        return Context(past, decoder, levels, self._peak)

    def context_after_pause(self) -> Context:
        """Without the full stop that ends any clip: after one, the model can take the rest of a sentence for noise."""
        has_full_stop = any(token.text.strip() == "." for token in self.tokens[-1:])
        return replace(self.context_at(self.frames), decoder=self._states[-2 if has_full_stop else -1])


class Parakeet:
    def __init__(self, folder: Path, device: Device) -> None:
        self._encoder = open_model(folder / "encoder-with-past.onnx", device)
        self._decoder = open_small_model(folder / "decoder_joint-model.onnx")
        lines = (folder / "vocab.txt").read_text(encoding="utf-8").splitlines()
        pieces = (line.rpartition(" ")[0] for line in lines)
        self._pieces = ["" if piece.startswith("<") else piece.replace("▁", " ") for piece in pieces]
        past = {
            given.name: np.zeros((given.shape[0], CONVOLUTION_REACH * ("gated" in given.name), given.shape[2]), "f4")
            for given in self._encoder.get_inputs()
            if given.name.startswith("past_")
        }
        self.no_context = Context(past, DecoderState(BLANK, NO_STATE, NO_STATE), BandLevels())
        self._outputs = ["outputs", *(name.replace("past", "present") for name in past)]

    def recognise(self, samples: Samples, context: Context, options: RunOptions | None = None) -> Recognition:
        """The first `FRAME` samples only lead in: frame 0 follows them."""
        peak = max(context.peak, float(np.abs(samples).max()))
        spectrum = log_mel(samples * (PEAK / peak))
        features = context.levels.including(spectrum).normalise(spectrum)
        inputs = {"audio_signal": features.T[None], "length": [len(features)], "overlap": [1], **context.past}
        encoded, *present = self._encoder.run(self._outputs, inputs, options)
        tokens, states = self._decode(encoded, context.decoder, options)
        named = dict(zip(context.past, present, strict=True))
        return Recognition(tokens, encoded.shape[2], context, peak, spectrum[ROWS_PER_FRAME:], named, states)

    def _decode(
        self, encoded: Tensor, state: DecoderState, options: RunOptions | None
    ) -> tuple[list[Token], list[DecoderState]]:
        """Greedily. Each step gives a token or a blank, and the number of frames to skip."""
        tokens: list[Token] = []
        states = [state]
        frame = 0
        while frame < encoded.shape[2]:
            scores, skip, after = self._step(encoded[:, :, frame : frame + 1], states[-1], options)
            if after.last_token != BLANK:
                probability = 1 / np.exp(scores - scores[after.last_token]).sum()
                tokens.append(Token(self._pieces[after.last_token], frame, skip, float(probability)))
                states.append(after)
            is_stuck = len(tokens) >= MAX_TOKENS_PER_FRAME and tokens[-MAX_TOKENS_PER_FRAME].frame == frame
            frame += skip or int(after.last_token == BLANK or is_stuck)
        return tokens, states

    def _step(self, frame: Tensor, state: DecoderState, options: RunOptions | None) -> tuple[Tensor, int, DecoderState]:
        inputs = {
            "encoder_outputs": frame,
            "targets": [[state.last_token]],
            "target_length": [1],
            "input_states_1": state.hidden,
            "input_states_2": state.cells,
        }
        scores, hidden, cells = self._decoder.run(None, inputs, options)
        token_scores, skip_scores = scores[0, 0, : BLANK + 1], scores[0, 0, BLANK + 1 :]
        return token_scores, int(skip_scores.argmax()), DecoderState(int(token_scores.argmax()), hidden, cells)
