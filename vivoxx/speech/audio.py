"""Mono audio, as the models take it and as the wires carry it."""

import numpy as np
import soxr  # type: ignore[import-untyped]
from numpy.typing import NDArray

Samples = NDArray[np.float32]
"""Between -1 and 1."""
NO_SAMPLES: Samples = np.zeros(0, np.float32)
BYTES_PER_SAMPLE = 2


def from_pcm(pcm: bytes) -> Samples:
    return np.asarray(np.frombuffer(pcm, "<i2") / 32768, np.float32)


def to_pcm(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()


class Resampler:
    """Converts a stream chunk by chunk, without seams. It holds a few milliseconds back until the last chunk."""

    def __init__(self, from_rate: int, to_rate: int) -> None:
        self._stream = None if from_rate == to_rate else soxr.ResampleStream(from_rate, to_rate, 1, quality="MQ")

    def convert(self, samples: Samples, *, is_last: bool = False) -> Samples:
        return self._stream.resample_chunk(samples, last=is_last) if self._stream else samples
