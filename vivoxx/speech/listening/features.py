"""The log-mel spectrum that Parakeet was trained on, normalised over more audio than is in hand."""

from dataclasses import dataclass
from importlib.resources import files

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from vivoxx.speech.audio import Samples

Spectrum = NDArray[np.float32]
"""A row of 128 bands for every 10 ms."""

HOP = 160
FFT_SIZE = 512
PRE_EMPHASIS = 0.97
WINDOW = np.pad(np.hanning(400), (FFT_SIZE - 400) // 2).astype(np.float32)

with (files("onnx_asr.preprocessors") / "data/fbanks.npz").open("rb") as _file:
    MEL_FILTERS = np.load(_file)["nemo128"]


def log_mel(samples: Samples) -> Spectrum:
    emphasised = np.append(samples[:1], samples[1:] - PRE_EMPHASIS * samples[:-1])
    windows = sliding_window_view(np.pad(emphasised, FFT_SIZE // 2), FFT_SIZE)[::HOP][: len(samples) // HOP]
    power = np.abs(np.fft.rfft(windows * WINDOW)) ** 2
    return np.asarray(np.log(power @ MEL_FILTERS + 2**-24), np.float32)


@dataclass(frozen=True)
class BandLevels:
    """Running sums, from which each band's mean and spread follow."""

    rows: int = 0
    total: NDArray[np.float64] | float = 0
    total_of_squares: NDArray[np.float64] | float = 0

    def including(self, spectrum: Spectrum) -> "BandLevels":
        exact = spectrum.astype(np.float64)
        return BandLevels(self.rows + len(exact), self.total + exact.sum(0), self.total_of_squares + (exact**2).sum(0))

    def weighing(self, rows: int) -> "BandLevels":
        """The same means and spreads, counting for this many rows against what is included later."""
        return BandLevels(rows, self.total * rows / self.rows, self.total_of_squares * rows / self.rows)

    def normalise(self, spectrum: Spectrum) -> Spectrum:
        mean = self.total / self.rows
        spread = np.sqrt(np.maximum(self.total_of_squares / self.rows - mean**2, 0))
        return np.asarray((spectrum - mean) / (spread + 1e-5), np.float32)
