import os
import subprocess
import sys

import httpx
import pytest
from livekit import rtc

from voice_providers import AllowList, Endpoint
from voice_providers.stt import build_stt
from voice_providers.tts import SAMPLE_RATE, build_tts

SHOW_PRIMERS = """
import pathlib, sys
from vivoxx.speech.models import Models
primers = Models.load(pathlib.Path(sys.argv[1])).primers
print([primers[language].past["past_keys_23"].sum() for language in ("en", "de", "fr")])
"""


@pytest.mark.parametrize(
    ("variables", "cure"), [({}, "Set VIVOXX_SPEECH_KEY"), ({"VIVOXX_SPEECH_KEY": "key"}, "Run `vivoxx models`")]
)
def test_without_a_key_or_models_it_stops_and_says_what_to_do(tmp_path, variables, cure):
    variables = {"PATH": os.environ["PATH"], "VIVOXX_MODELS_DIR": str(tmp_path), **variables}
    stopped = subprocess.run([sys.executable, "-m", "vivoxx.speech"], env=variables, capture_output=True, text=True)
    assert stopped.returncode == 1
    assert cure in stopped.stderr


@pytest.mark.models
def test_the_primers_are_the_same_at_every_start(models_dir):
    first, second = (subprocess.check_output([sys.executable, "-c", SHOW_PRIMERS, models_dir]) for _ in range(2))
    assert first == second


@pytest.mark.models
async def test_no_word_or_key_reaches_the_log_even_at_debug(stack):
    endpoint, allow_list = Endpoint(stack.env.speech_url, stack.env.speech_key), AllowList([stack.env.speech_url])
    async with build_tts("dudoxx-tts", endpoint, allow_list, language="en") as tts:
        pcm = b"".join([chunk.pcm async for chunk in tts.speak("I have a question about my medication.")])
    audio = rtc.AudioFrame(pcm, SAMPLE_RATE, 1, len(pcm) // 2)
    heard = await build_stt("dudoxx-stt", endpoint, allow_list, language="en").recognize(audio)
    async with httpx.AsyncClient(trust_env=False) as http:
        assert (await http.get(f"{endpoint.url}/v1/speak/sse?text=medication")).status_code == 401
    assert "medication" in heard.alternatives[0].text
    assert "medication" not in stack.logs()
    assert endpoint.key not in stack.logs()
