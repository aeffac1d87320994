from contextlib import aclosing

import pytest
from aiohttp import web

from sse_contract.speech import Viseme
from voice_providers import ProviderError
from voice_providers.tts import SpeechChunk, build_tts

ENDED = {"type": "SynthesisEnded"}


@pytest.fixture
async def client(vendor):
    async with build_tts("dudoxx-tts", vendor.endpoint, vendor.allow_list, language="de", voice="de_frenz") as client:
        yield client


async def spoken(client, text="Guten Tag", **options):
    return [chunk async for chunk in client.speak(text, **options)]


async def test_the_request_has_the_documented_fields_and_the_text_stays_text(client, vendor):
    await spoken(client, "Müller & Söhne?cache=true #1", speed=0.8)
    assert dict(vendor.requests[0].query) == {
        "text": "Müller & Söhne?cache=true #1",
        "language": "de",
        "voice": "de_frenz",
        "speed": "0.8",
        "sample_rate": "24000",
        "emit_visemes": "true",
    }


async def test_another_language_does_not_get_the_first_ones_voice(client, vendor):
    await spoken(client, language="fr")
    assert "voice" not in vendor.requests[0].query


async def test_utterances_share_one_connection(client, vendor):
    await spoken(client)
    await spoken(client)
    assert len({request.protocol for request in vendor.requests}) == 1


@pytest.mark.parametrize(("sent", "name"), [("kk", "kk"), ("MBP", "PP"), ("AI", "aa"), ("rest", "sil")])
async def test_visemes_of_either_set_come_with_their_audio(client, vendor, sent, name):
    vendor.spoken = [vendor.audio_frame(b"abcd", visemes=[{"name": sent, "start_ms": 10, "duration_ms": 5.5}]), ENDED]
    assert await spoken(client) == [SpeechChunk(b"abcd", (Viseme(name=name, start_ms=10, duration_ms=5.5),))]


async def test_a_service_without_visemes_still_speaks(client):
    assert [(len(chunk.pcm), chunk.visemes) for chunk in await spoken(client)] == [(4800, ())]


@pytest.mark.parametrize(
    ("viseme", "shown"),
    [
        ({"name": "ZZ", "start_ms": 0, "duration_ms": 1}, "named 'ZZ'"),
        ({"id": 4, "word": "Schmidt"}, "of the shape {'id': 'int', 'word': 'str'}"),
        (7, "of the type int"),
    ],
)
async def test_an_unknown_viseme_is_an_error_that_shows_its_shape(client, vendor, viseme, shown):
    vendor.spoken = [vendor.audio_frame(visemes=[viseme]), ENDED]
    with pytest.raises(ProviderError, match=shown):
        await spoken(client)


@pytest.mark.parametrize(
    ("frames", "cause"),
    [
        ([], "broke off"),
        ([{"type": "Error", "message": "out of memory"}], "broke off"),
        (["not JSON"], "unreadable"),
        ([{"type": "Audio", "audio": "a"}], "unreadable"),
        ([{"type": "Metadata", "sample_rate": 22050}], "speaks at 22050 Hz"),
    ],
)
async def test_speech_that_is_cut_short_or_wrong_is_an_error(client, vendor, frames, cause):
    vendor.spoken = [vendor.audio_frame(), *frames]
    with pytest.raises(ProviderError, match=cause):
        await spoken(client)


async def test_a_web_page_in_place_of_the_service_is_an_error(client, vendor):
    async def page(_request):
        return web.Response(text="<html>", content_type="text/html")

    vendor.fault = page
    with pytest.raises(ProviderError, match="Check that the address is that of a speech service"):
        await spoken(client)


async def test_an_interruption_hangs_up_on_the_service(client, vendor):
    vendor.spoken = [vendor.audio_frame(), None]
    async with aclosing(client.speak("Guten Tag")) as chunks:
        await anext(chunks)
    assert await vendor.client_left.wait()
