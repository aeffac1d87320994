"""Adds and removes Piper voices while the service runs. It keeps them in memory alone: the API has their files."""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import fastapi
from fastapi import APIRouter, Header, Query, Request

from sse_contract.speech import MAX_VOICE_BYTES, VOICE_ID, VoiceInfo
from vivoxx.errors import VivoxxError
from vivoxx.speech.runtime import Device
from vivoxx.speech.scheduler import Scheduler
from vivoxx.speech.speaking.catalogue import Catalogue
from vivoxx.speech.speaking.events import Speaker
from vivoxx.speech.speaking.piper import NEEDED, PiperVoice
from vivoxx.speech.speaking.voice import UnusableVoice

AFTER_CALLS_S = 5

VoiceId = Annotated[str, fastapi.Path(pattern=VOICE_ID)]


class VoiceRefused(VivoxxError):
    pass


def voice_routes(catalogue: Catalogue, speaker: Speaker, scheduler: Scheduler) -> APIRouter:
    router = APIRouter(prefix="/v1/voices/{voice_id}")
    loading = asyncio.Lock()

    async def usable_voice(voice_id: str, config: memoryview, model: memoryview) -> PiperVoice:
        try:
            voice = await asyncio.to_thread(_load, voice_id, config, model, catalogue.device)
            return await scheduler.run(lambda _: voice.warm_up(), time.monotonic() + AFTER_CALLS_S)
        except UnusableVoice:
            raise VoiceRefused(f"These files do not speak. Upload {NEEDED}.") from None

    @router.put("")
    async def add(
        request: Request,
        voice_id: VoiceId,
        digest: Annotated[str, Query(min_length=1, max_length=64)],
        config_bytes: Annotated[int, Query(ge=0)],
        _length: Annotated[int, Header(alias="content-length", le=MAX_VOICE_BYTES)],
    ) -> VoiceInfo:
        """The body is the .onnx.json, which is `config_bytes` long, and then the .onnx."""
        if catalogue.is_built_in(voice_id):
            raise VoiceRefused("The speech service has a voice of this name already. Choose another name.")
        async with loading:
            body = memoryview(await request.body())
            if not catalogue.has(voice_id, digest):  # Each replica of the API may have sent it.
                catalogue.add(await usable_voice(voice_id, body[:config_bytes], body[config_bytes:]), digest)
                speaker.forget(voice_id)
        return next(info for info in catalogue.describe().voices if info.id == voice_id)

    @router.delete("", status_code=204)
    async def remove(voice_id: VoiceId) -> None:
        catalogue.remove(voice_id)

    return router


def _load(voice_id: str, config: memoryview, model: memoryview, device: Device) -> PiperVoice:
    """In a folder of its own, since a model may name files beside it."""
    with TemporaryDirectory() as folder:
        path = Path(folder, f"{voice_id}.onnx")
        path.write_bytes(model)
        path.with_suffix(".onnx.json").write_bytes(config)
        return PiperVoice(path, device)
