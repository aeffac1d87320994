"""Silero as an `AgentSession`'s detector, reporting each window's verdict at once.

The plugin's own stream smooths the verdicts, waits out a fixed silence, keeps a minute of audio for each call and
hands every window to a thread. Here the dialogue decides how long a pause must be, and a window costs 0.1 ms.
"""

from functools import cache

import numpy as np
from livekit import rtc
from livekit.agents import vad
from livekit.plugins.silero import onnx_model
from onnxruntime import InferenceSession  # type: ignore[import-untyped]

SAMPLE_RATE = 16_000
WINDOW_MS = 32
WINDOW_SAMPLES = SAMPLE_RATE * WINDOW_MS // 1000
BEGINS_ABOVE = 0.5
ENDS_BELOW = 0.35


@cache
def shared_model() -> InferenceSession:
    return onnx_model.new_inference_session(force_cpu=True)


class Silero(vad.VAD):
    """Takes frames of one window each."""

    def __init__(self) -> None:
        super().__init__(capabilities=vad.VADCapabilities(update_interval=WINDOW_MS / 1000))

    def stream(self) -> vad.VADStream:
        return _Stream(self)


class _Stream(vad.VADStream):
    async def _main_task(self) -> None:
        model = onnx_model.OnnxModel(onnx_session=shared_model(), sample_rate=SAMPLE_RATE)
        was_voiced, samples = False, 0
        async for frame in self._input_ch:
            if not isinstance(frame, rtc.AudioFrame) or frame.samples_per_channel != WINDOW_SAMPLES:
                continue  # A flush, or the long silence that a session sends as it closes.
            samples += WINDOW_SAMPLES
            probability = model(np.frombuffer(frame.data, "<i2") / np.float32(32768))
            is_voiced = probability > (ENDS_BELOW if was_voiced else BEGINS_ABOVE)
            if is_voiced != was_voiced:
                self._event_ch.send_nowait(_change(samples, is_voiced=is_voiced))
            was_voiced = is_voiced


def _change(samples: int, *, is_voiced: bool) -> vad.VADEvent:
    return vad.VADEvent(
        type=vad.VADEventType.START_OF_SPEECH if is_voiced else vad.VADEventType.END_OF_SPEECH,
        samples_index=samples,
        timestamp=samples / SAMPLE_RATE,
        speech_duration=WINDOW_MS / 1000 if is_voiced else 0,
        silence_duration=0 if is_voiced else WINDOW_MS / 1000,
        speaking=is_voiced,
    )
