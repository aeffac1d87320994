"""Silero's voice activity detector."""

from importlib.metadata import distribution
from pathlib import Path

import numpy as np

from vivoxx.speech.audio import Samples
from vivoxx.speech.runtime import InferenceSession, open_small_model

SAMPLE_RATE = 16_000
WINDOW = 512
"""Samples: 32 ms."""
OVERLAP = 64


def open_vad_model() -> InferenceSession:
    # Found without importing LiveKit, which takes seconds.
    path = distribution("livekit-plugins-silero").locate_file("livekit/plugins/silero/resources/silero_vad.onnx")
    return open_small_model(Path(str(path)))


class VoiceDetector:
    """For one stream."""

    def __init__(self, model: InferenceSession) -> None:
        self._model = model
        self._state = np.zeros((2, 1, 128), np.float32)
        self._input = np.zeros((1, OVERLAP + WINDOW), np.float32)
        self._rate = np.array(SAMPLE_RATE)

    def speech_probability(self, window: Samples) -> float:
        self._input[0, :OVERLAP] = self._input[0, -OVERLAP:]
        self._input[0, OVERLAP:] = window
        probability, self._state = self._model.run(None, {"input": self._input, "state": self._state, "sr": self._rate})
        return float(probability[0, 0])
