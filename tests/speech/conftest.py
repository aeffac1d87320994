"""The real service on a real socket, in this process, so that a test can also see into its models."""

import asyncio
import json
import socket
from dataclasses import dataclass

import httpx
import numpy as np
import pytest
import uvicorn
from websockets.asyncio.client import connect

from vivoxx.speech.app import create_app
from vivoxx.speech.audio import Resampler, to_pcm
from vivoxx.speech.models import Models
from vivoxx.speech.speaking.piper import PiperVoice

KEY = "speech-key"
VOICE = "en_US-ljspeech-medium.onnx"


@pytest.fixture(scope="session")
def models(models_dir):
    return Models.load(models_dir)


@pytest.fixture(scope="session")
def steady_voice(models_dir, tmp_path_factory):
    """The file of a Piper voice without random variation, so that each test hears the same in any order."""
    path = tmp_path_factory.mktemp("voices") / VOICE
    path.symlink_to(models_dir / "voices" / VOICE)
    config = json.loads((models_dir / "voices" / f"{VOICE}.json").read_bytes())
    config["inference"] |= {"noise_scale": 0, "noise_w": 0}
    path.with_suffix(".onnx.json").write_text(json.dumps(config))
    return path


@pytest.fixture(scope="session")
def say(steady_voice):
    voice = PiperVoice(steady_voice)

    def say(*parts, rate=16_000):
        """A number among the texts is a pause, in seconds."""
        pieces = []
        for part in parts:
            if isinstance(part, str):
                pieces += [piece.samples for piece in voice.speak(part, speed=0.9)]
            else:
                pieces.append(np.zeros(round(part * voice.sample_rate), np.float32))
        return Resampler(voice.sample_rate, rate).convert(np.concatenate(pieces), is_last=True)

    return say


@dataclass
class Service:
    url: str
    http: httpx.AsyncClient
    requests_in_progress: set
    key: str = KEY

    def listen(self, query="", path="/v1/listen/dg", **options):
        options.setdefault("additional_headers", {"Authorization": f"Token {KEY}"})
        return connect(f"{self.url.replace('http', 'ws')}{path}?{query}", proxy=None, **options)

    async def frames_for(self, samples, query="", *, message_bytes=1024):
        async with self.listen(query) as stream:
            pcm = to_pcm(samples)
            for start in range(0, len(pcm), message_bytes):
                await stream.send(pcm[start : start + message_bytes])
            await stream.send('{"type": "CloseStream"}')
            return [json.loads(frame) async for frame in stream]

    async def finals_for(self, samples, query="", **options):
        frames = await self.frames_for(samples, query, **options)
        return [frame["channel"]["alternatives"][0]["transcript"] for frame in frames if frame.get("is_final")]

    async def speak(self, text, **query):
        response = await self.http.get("/v1/speak/sse", params={"text": text, **query})
        response.raise_for_status()
        return [json.loads(line[6:]) for line in response.text.splitlines() if line.startswith("data: ")]


@pytest.fixture
async def service(models):
    server = uvicorn.Server(uvicorn.Config(create_app(models, KEY), log_config=None, access_log=False))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        serving = asyncio.create_task(server.serve([listener]))
        async with httpx.AsyncClient(base_url=url, headers={"X-API-Key": KEY}, trust_env=False, timeout=None) as http:
            await http.get("/health")
            yield Service(url, http, server.server_state.tasks)
        server.should_exit = True
        await serving
