"""The agent's audio track, fed by the wall clock."""

import asyncio
import itertools
import time
from collections.abc import Callable
from contextlib import suppress

from livekit import rtc

from vivoxx.worker.playout import FRAME_BYTES, FRAME_MS, SAMPLE_RATE

SUBSCRIPTION_WAIT_S = 3
"""A caller who takes no audio still gets captions and screens."""
PIECE_MS = FRAME_MS // 2
"""A source without a queue takes no other length."""


class Track:
    def __init__(self, room: rtc.Room, *, queue_ms: int) -> None:
        self._room = room
        self._queue_ms = queue_ms // PIECE_MS * PIECE_MS
        self._source = rtc.AudioSource(SAMPLE_RATE, 1, queue_size_ms=self._queue_ms)

    async def publish(self) -> None:
        track = rtc.LocalAudioTrack.create_audio_track("voice", self._source)
        # Without DTX the RTP clock runs on through silence, and the page can time the mouth by it.
        options = rtc.TrackPublishOptions(source=rtc.TrackSource.SOURCE_MICROPHONE, dtx=False)
        self._publication = await self._room.local_participant.publish_track(track, options)

    async def subscribed(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._publication.wait_for_subscription(), SUBSCRIPTION_WAIT_S)

    async def pace(self, next_frame: Callable[[], bytes]) -> None:
        """Sends frames for ever. Deadlines are absolute, so the frames after a late one catch up."""
        began_s = time.monotonic() - self._queue_ms / 1000
        try:
            for track_ms in itertools.count(step=FRAME_MS):
                await asyncio.sleep(began_s + track_ms / 1000 - time.monotonic())
                pcm = next_frame()
                for piece in pcm[: FRAME_BYTES // 2], pcm[FRAME_BYTES // 2 :]:
                    await self._source.capture_frame(rtc.AudioFrame(piece, SAMPLE_RATE, 1, len(piece) // 2))
        finally:
            await self._source.aclose()
