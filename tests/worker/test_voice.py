from sse_contract.cascade import TtsSettings
from tests.speech.speaking.serving import KEY, serving_speech
from vivoxx.dialogue.ports import Clause
from vivoxx.speech.speaking.espeak import EspeakVoice
from vivoxx.worker.playout import Reply
from vivoxx.worker.troubles import Troubles
from vivoxx.worker.voice import Voice
from voice_providers import AllowList, Endpoint
from voice_providers.tts import build_tts

GREETING = Clause("Welcome to Dr Nguyen's.", "en", is_fixed=True)


async def test_pronunciations_reach_the_voice_and_its_cache_but_no_caption(monkeypatch):
    synthesised, speak = [], EspeakVoice.speak
    monkeypatch.setattr(EspeakVoice, "speak", lambda voice, *said: synthesised.append(said) or speak(voice, *said))
    respelled = {"pronunciations": {"en": [{"written": "Nguyen", "spoken": "Win"}]}, "speeds": {"en": 0.9}}
    german = {"pronunciations": {"de": [{"written": "Nguyen", "spoken": "Nüjen"}]}, "speeds": {"de": 2}}
    async with (
        serving_speech() as url,
        build_tts("dudoxx-tts", Endpoint(url, KEY), AllowList([url]), language="en") as tts,
    ):
        for settings in ({"speeds": {"en": 0.9}}, respelled, respelled, german):
            reply = Reply(1)
            await Voice(tts, TtsSettings(**settings), Troubles(print)).speak(GREETING, reply)
            assert reply.pcm
            assert [span.text for span in reply.spans] == [GREETING.text]
    assert synthesised == [
        ("Welcome to Doctor Nguyen's.", 0.9),
        ("Welcome to Doctor Win's.", 0.9),
        ("Welcome to Doctor Nguyen's.", 1),
    ]


async def test_the_default_voice_speaks_while_the_service_lacks_the_chosen_one(caplog):
    reply, troubles = Reply(1), Troubles(print)
    async with (
        serving_speech() as url,
        build_tts("dudoxx-tts", Endpoint(url, KEY), AllowList([url]), language="en") as tts,
    ):
        await Voice(tts, TtsSettings(voices={"en": "alba"}), troubles).speak(GREETING, reply)
    assert reply.pcm
    assert "synthesis" not in troubles
    assert "refuses the voice alba" in caplog.text
