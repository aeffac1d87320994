import asyncio
import json
import threading

import numpy as np
import pytest
from deepgram import AsyncDeepgramClient, DeepgramClientEnvironment
from deepgram.listen.v1.types import ListenV1Metadata, ListenV1Results
from websockets import ConnectionClosed, InvalidStatus

from vivoxx.speech.audio import to_pcm
from vivoxx.speech.listening import deepgram, listener

pytestmark = pytest.mark.models


async def close_reason(stream):
    with pytest.raises(ConnectionClosed) as closed:
        await anext(frame async for frame in stream if "Metadata" not in frame)
    return closed.value.rcvd


@pytest.mark.parametrize("path", ["/v1/listen", "/v1/listen/dg"])
@pytest.mark.parametrize("headers", [{}, {"Authorization": "Token wrong"}, {"Authorization": "Token "}])
async def test_listening_needs_the_key(service, path, headers):
    with pytest.raises(InvalidStatus, match="403"):
        await service.listen(path=path, additional_headers=headers)


async def test_a_browser_gives_its_key_as_a_subprotocol(service):
    async with service.listen(additional_headers={}, subprotocols=["token", service.key]) as stream:
        assert stream.subprotocol == "token"
        assert json.loads(await stream.recv())["type"] == "Metadata"


async def test_frames_come_in_deepgrams_order_and_words_in_stream_time(service, say):
    speech = say("I would like to check in.")
    audio = np.pad(speech, (32_000, 24_000))
    frames = await service.frames_for(audio, "interim_results=false")
    assert [frame["type"] for frame in frames] == ["Metadata", "SpeechStarted", "Results", "UtteranceEnd", "Metadata"]
    _, started, final, ended, closing = frames
    words = final["channel"]["alternatives"][0]["words"]
    assert [word["word"] for word in words] == ["i", "would", "like", "to", "check", "in"]
    assert (final["is_final"], final["speech_final"], final["from_finalize"]) == (True, True, False)
    assert started["timestamp"] == pytest.approx(2, abs=0.2)
    assert words[0]["start"] == pytest.approx(2, abs=0.35)
    assert ended["last_word_end"] == words[-1]["end"] == pytest.approx(2 + len(speech) / 16_000, abs=0.35)
    assert closing["duration"] == len(audio) / 16_000


@pytest.mark.parametrize(("endpointing", "finals"), [("64", 2), ("true", 2), ("1", 2), ("1500", 1), ("false", 1)])
async def test_endpointing_sets_the_pause_that_ends_a_segment(service, say, endpointing, finals):
    heard = await service.finals_for(say("Monday morning.", 0.8, "Friday morning.", 0.5), f"endpointing={endpointing}")
    assert len(heard) == finals
    assert " ".join(heard).lower().count("morning") == 2


async def test_finalize_is_always_answered_and_repeats_nothing(service, say):
    async with service.listen("endpointing=false&interim_results=false") as stream:
        await stream.send(to_pcm(say(0.2, "Good morning.")))
        for control in ("Finalize", "KeepAlive", "Finalize", "CloseStream"):
            await stream.send(json.dumps({"type": control}))
        answers = [frame for frame in [json.loads(frame) async for frame in stream] if frame.get("from_finalize")]
    assert [answer["channel"]["alternatives"][0]["transcript"][:12] for answer in answers] == ["Good morning", ""]


@pytest.mark.parametrize(("rate", "message_bytes"), [(8000, 333), (48_000, 2**20)])
async def test_other_rates_and_any_size_of_message_are_heard(service, say, rate, message_bytes):
    audio = say(0.3, "What time do you open?", 0.5, rate=rate)
    heard = await service.finals_for(audio, f"sample_rate={rate}&language=en-GB", message_bytes=message_bytes)
    assert "what time do you open" in " ".join(heard).lower()


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ("encoding=opus", 1003),
        ("channels=2", 1008),
        ("sample_rate=96000", 1008),
        ("language=ja", 1008),
        ("endpointing=soon", 1008),
    ],
)
async def test_a_stream_that_cannot_be_served_is_closed_with_the_parameters_name(service, query, code):
    async with service.listen(query) as stream:
        closed = await close_reason(stream)
    assert closed.code == code
    assert closed.reason.startswith(query.partition("=")[0])


async def test_text_that_is_no_control_message_closes_the_stream(service):
    async with service.listen() as stream:
        await stream.send("hello")
        assert "KeepAlive" in (await close_reason(stream)).reason


async def test_an_idle_stream_is_closed(service, monkeypatch):
    monkeypatch.setattr(deepgram, "IDLE_TIMEOUT_S", 0.05)
    async with service.listen() as stream:
        closed = await close_reason(stream)
    assert (closed.code, closed.reason[:8]) == (1011, "NET-0001")


async def test_a_stream_that_waits_for_its_final_answers_pings_and_notices_a_hang_up(service, say, models, monkeypatch):
    is_recognising, is_stopped = threading.Event(), threading.Event()

    def recognise_for_ever(_samples, _context, options):
        is_recognising.set()
        while not options.terminate:
            is_stopped.wait(0.001)
        is_stopped.set()

    monkeypatch.setattr(models.parakeet, "recognise", recognise_for_ever)
    monkeypatch.setattr(listener, "SPEECH_FADES", 0)
    async with service.listen() as stream:
        await stream.send(to_pcm(say("Hello.")))
        await stream.send('{"type": "Finalize"}')
        await asyncio.to_thread(is_recognising.wait)
        for _ in range(100):
            await stream.send(bytes(1024))
            await (await stream.ping())
    assert await asyncio.to_thread(is_stopped.wait, 30)


async def test_simultaneous_calls_each_get_their_own_words(service, say):
    days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"]
    calls = [service.finals_for(say(0.3, f"Can I come on {day}?", 0.4, f"{day} is good.", 0.4)) for day in days]
    for day, finals in zip(days, await asyncio.gather(*calls), strict=True):
        assert len(finals) == 2
        assert {other for final in finals for other in days if other in final} == {day}


@pytest.mark.filterwarnings("ignore:websockets.*deprecated:DeprecationWarning")
async def test_deepgrams_own_sdk_works_against_it(service, say):
    url = service.url.replace("http", "ws")
    environment = DeepgramClientEnvironment(base=service.url, production=url, agent=url, agent_rest=service.url)
    client = AsyncDeepgramClient(api_key=service.key, environment=environment, httpx_client=service.http)
    async with client.listen.v1.connect(model="nova-3", encoding="linear16", sample_rate=16_000) as stream:
        await stream.send_keep_alive()
        await stream.send_media(to_pcm(say(0.3, "Where can I park?")))
        await stream.send_finalize()
        await stream.send_close_stream()
        frames = [frame async for frame in stream]
    # The SDK does not check what it reads, so each frame is held to its own type here.
    frames = [type(frame).model_validate(frame.model_dump()) for frame in frames]
    finals = [frame for frame in frames if isinstance(frame, ListenV1Results) and frame.is_final]
    assert "park" in finals[0].channel.alternatives[0].transcript
    assert isinstance(frames[-1], ListenV1Metadata)
