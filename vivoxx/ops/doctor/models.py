"""Checks of the speech service and the gateway, through the clients that a worker uses."""

import json
import time
from collections import Counter

import httpx
from httpx_sse import EventSource
from livekit import rtc
from livekit.agents import APIConnectOptions
from livekit.agents.llm import ChatContext
from pydantic import ValidationError
from rapidfuzz import fuzz, utils

from sse_contract.speech import Voices
from vivoxx.errors import VivoxxError
from vivoxx.ops.client_env import ClientEnv
from voice_providers import AllowList, Endpoint, allow_listed_client
from voice_providers.llm import build_llm
from voice_providers.service import Service
from voice_providers.stt import build_stt
from voice_providers.tts import SAMPLE_RATE, SpeechChunk, build_tts

PHRASE = "Good morning, I have an appointment today."
LEAST_LIKENESS = 80
PATIENT = APIConnectOptions(max_retry=0, timeout=25)


async def check_voices(installation: ClientEnv) -> str:
    response = await _get(installation, "/v1/voices")
    try:
        voices = Voices.model_validate_json(response.content).voices
    except ValidationError:  # A vendor's list has a shape of its own, and no call depends on it.
        return f"The service lists: {response.text[:300]}"
    defaults = [voice for voice in voices if voice.default]
    listing = ", ".join(f"{voice.language}: {voice.id}" for voice in defaults)
    if mechanical := [voice.language for voice in defaults if voice.engine == "espeak-ng"]:
        return (
            f"{listing}. espeak-ng stands in for {' and '.join(mechanical)}: `vivoxx models` tries for better voices."
        )
    return f"{listing}."


async def check_synthesis(installation: ClientEnv) -> str:
    sent = await _describe_frames(installation)
    chunks = await _speak(installation)
    duration_s = sum(len(chunk.pcm) for chunk in chunks) / 2 / SAMPLE_RATE
    visemes = sum(len(chunk.visemes) for chunk in chunks)
    if not (duration_s and visemes):
        raise VivoxxError(f"The service must send both audio and visemes. Check that it has `emit_visemes`. {sent}")
    return f"{duration_s:.1f} s of audio with {visemes} visemes. {sent}"


async def check_recognition(installation: ClientEnv) -> str:
    endpoint, _ = _speech(installation)
    return await _check_recogniser(installation, "dudoxx-stt", endpoint)


async def check_deepgram(installation: ClientEnv, endpoint: Endpoint) -> str:
    return await _check_recogniser(installation, "deepgram-onprem", endpoint)


async def _check_recogniser(installation: ClientEnv, provider: str, endpoint: Endpoint) -> str:
    pcm = b"".join(chunk.pcm for chunk in await _speak(installation))
    audio = rtc.AudioFrame(pcm, SAMPLE_RATE, num_channels=1, samples_per_channel=len(pcm) // 2)
    async with build_stt(provider, endpoint, AllowList([endpoint.url]), language="en") as recogniser:
        heard = (await recogniser.recognize(audio, conn_options=PATIENT)).alternatives[0].text
    account = f'"{PHRASE}" was heard as "{heard}"'
    if fuzz.ratio(PHRASE, heard, processor=utils.default_process) < LEAST_LIKENESS:
        raise VivoxxError(f"{account}. Check the service's recognition model, and its log.")
    return account


async def check_gateway(installation: ClientEnv) -> str:
    url, model, started_at = installation.gateway_url, installation.gateway_model, time.monotonic()
    question = ChatContext()
    question.add_message(role="user", content="Say hello.")
    async with (
        build_llm("litellm", Endpoint(url, installation.gateway_key), AllowList([url]), model=model) as gateway,
        gateway.chat(chat_ctx=question, conn_options=PATIENT) as reply,
    ):
        async for chunk in reply:
            if chunk.delta and chunk.delta.content:
                return f"The model {model} began its answer after {time.monotonic() - started_at:.1f} s."
    raise VivoxxError(f"The model {model} answered with no text. See the gateway's log.")


async def _speak(installation: ClientEnv) -> list[SpeechChunk]:
    voice = build_tts("dudoxx-tts", *_speech(installation), language="en")
    async with voice:
        return [chunk async for chunk in voice.speak(PHRASE)]


async def _describe_frames(installation: ClientEnv) -> str:
    """Each kind of frame with its fields, and one viseme as it came, since vendors' wires differ."""
    response = await _get(installation, "/v1/speak/sse", text=PHRASE, language="en", emit_visemes="true")
    try:
        frames = [(event.event, dict(event.json())) for event in EventSource(response).iter_sse() if event.data]
    except (httpx.TransportError, ValueError, TypeError):
        return f"It sent {response.headers.get('content-type')}, starting {response.content[:200]!r}."
    kinds = Counter(f"{frame.get('type', name)} ({', '.join(frame)})" for name, frame in frames)
    first_visemes = next((frame["visemes"] for _, frame in frames if frame.get("visemes")), None)
    listing = ", ".join(f"{count} {kind}" for kind, count in kinds.items())
    return f"It sent {listing}. Visemes: {json.dumps(first_visemes):.80}"


async def _get(installation: ClientEnv, path: str, **query: str) -> httpx.Response:
    endpoint, allow_list = _speech(installation)
    service = Service("speech service", endpoint)
    try:
        async with allow_listed_client(
            allow_list, headers={"X-API-Key": endpoint.key}, timeout=PATIENT.timeout
        ) as http:
            response = await http.get(service.url(path), params=query)
    except httpx.TransportError:
        raise service.unreachable() from None
    if not response.is_success:
        raise service.refused(response.status_code, f"and that it serves {path}")
    return response


def _speech(installation: ClientEnv) -> tuple[Endpoint, AllowList]:
    return Endpoint(installation.speech_url, installation.speech_key), AllowList([installation.speech_url])
