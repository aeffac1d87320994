"""The caller's audio as an `AgentSession`'s input: whichever track they now publish, without the agent's echo."""

import asyncio

from livekit import rtc
from livekit.agents.voice import io

from vivoxx.worker.echo import EchoGate, levels_of
from vivoxx.worker.vad import SAMPLE_RATE, WINDOW_MS, WINDOW_SAMPLES

QUIET = rtc.AudioFrame(bytes(WINDOW_SAMPLES * 2), SAMPLE_RATE, 1, WINDOW_SAMPLES)
CLOSING_WINDOWS = 10
"""The quiet that follows a track's end, so that a word cut off by muting ends like any other."""


class Microphone(io.AudioInput):
    def __init__(self, echo: EchoGate) -> None:
        super().__init__(label="caller")
        self._echo = echo
        self._windows = asyncio.Queue[rtc.AudioFrame]()
        self._track: rtc.Track | None = None
        self._reader: asyncio.Task[None] | None = None

    def switch_to(self, track: rtc.Track | None) -> None:
        if track is self._track:
            return
        if self._reader:
            self._reader.cancel()
        self._track, self._reader = track, asyncio.create_task(self._read(track)) if track else None

    async def __anext__(self) -> rtc.AudioFrame:
        return await self._windows.get()

    async def _read(self, track: rtc.Track) -> None:
        stream = rtc.AudioStream(track, sample_rate=SAMPLE_RATE, num_channels=1, frame_size_ms=WINDOW_MS)
        try:
            async for event in stream:
                (level,) = levels_of(bytes(event.frame.data), WINDOW_SAMPLES)
                self._windows.put_nowait(QUIET if self._echo.is_echo(level) else event.frame)
        finally:
            for _ in range(CLOSING_WINDOWS):
                self._windows.put_nowait(QUIET)
            await stream.aclose()
