"""The body of `GET /v1/speak/sse`."""

import base64
import json
import time
import uuid
from collections.abc import AsyncGenerator
from enum import IntEnum

from cachetools import LRUCache
from pydantic import BaseModel, ConfigDict, Field

from vivoxx.speech.audio import to_pcm
from vivoxx.speech.languages import Language
from vivoxx.speech.scheduler import Scheduler
from vivoxx.speech.speaking.utterance import Chunk, utter
from vivoxx.speech.speaking.voice import Voice

MAX_TEXT_LENGTH = 2000
CACHE_BYTES = 64 * 2**20
"""About 17 minutes of speech."""


class SampleRate(IntEnum):
    WIDEBAND = 16_000
    HALF_CD = 22_050
    STANDARD = 24_000
    STUDIO = 48_000


class SpeakRequest(BaseModel):
    model_config = ConfigDict(frozen=True)

    text: str = Field(min_length=1, max_length=MAX_TEXT_LENGTH)
    language: Language = "en"
    voice: str | None = None
    sample_rate: SampleRate = SampleRate.STANDARD
    speed: float = Field(default=1, ge=0.5, le=2)
    emit_visemes: bool = False
    cache: bool = False
    """The client's word that the text is a fixed phrase, with nothing in it about a patient."""


class Speaker:
    def __init__(self, scheduler: Scheduler, slow_lane: Scheduler, cache_bytes: int = CACHE_BYTES) -> None:
        """`slow_lane` is for Kokoro, whose sentences take too long for any call's final to wait behind one."""
        self._scheduler = scheduler
        self._slow_lane = slow_lane
        self._phrases = LRUCache[SpeakRequest, list[bytes]](cache_bytes, getsizeof=_size)

    async def events(self, request: SpeakRequest, voice: Voice) -> AsyncGenerator[bytes]:
        audio_format = {"encoding": "pcm_s16le", "sample_rate": request.sample_rate, "channels": 1}
        metadata = _event("Metadata", request_id=str(uuid.uuid4()), voice=voice.id, **audio_format)
        yield metadata + _event("SynthesisStarted")
        if request in self._phrases:
            for event in self._phrases[request]:
                yield event
        else:
            audio = []
            async for event in self._synthesise(request, voice):
                audio += [event] * request.cache
                yield event
            if request.cache and _size(audio) <= self._phrases.maxsize:
                self._phrases[request] = audio
        yield _event("SynthesisEnded")

    def forget(self, voice_id: str) -> None:
        for request in [request for request in self._phrases if request.voice == voice_id]:
            del self._phrases[request]

    async def _synthesise(self, request: SpeakRequest, voice: Voice) -> AsyncGenerator[bytes]:
        """Each chunk is due when those before it have been played."""
        chunks = utter(voice, request.text, request.speed, request.sample_rate)
        scheduler = self._slow_lane if voice.engine == "kokoro" else self._scheduler
        due = time.monotonic()
        while chunk := await scheduler.run(lambda _: next(chunks, None), due):
            due += len(chunk.samples) / request.sample_rate
            yield _audio_event(chunk, request.emit_visemes)


def _audio_event(chunk: Chunk, emit_visemes: bool) -> bytes:
    visemes = {"visemes": [viseme.model_dump(by_alias=False) for viseme in chunk.visemes]} if emit_visemes else {}
    return _event("Audio", **visemes, audio=base64.b64encode(to_pcm(chunk.samples)).decode())


def _event(kind: str, **fields: object) -> bytes:
    return f"event: {kind}\ndata: {json.dumps({'type': kind, **fields})}\n\n".encode()


def _size(events: list[bytes]) -> int:
    """With room for the key, so that silent phrases are not free."""
    return sum(map(len, events), start=4 * MAX_TEXT_LENGTH)
