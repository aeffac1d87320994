"""The smallest speech service that speaks both wires, with no keys, primer, cache or visemes.

Arguments: PARAKEET_DIR VOICE.onnx PORT.
"""

import asyncio
import base64
import json
import sys
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np
import onnx_asr
import uvicorn
from fastapi import FastAPI, WebSocket
from fastapi.responses import StreamingResponse
from livekit.plugins.silero import onnx_model as silero
from piper import PiperVoice

from benchmarks.peers.piper_stream import Floats, SplitVoice, session_options

T = TypeVar("T")

RATE = 16_000
WINDOW = 512
WINDOW_MS = 32
WINDOWS_BEFORE_SPEECH = 10
METADATA = {"request_id": "0", "model_uuid": "0", "model_info": {"name": "parakeet", "version": "3", "arch": "tdt"}}


class Service:
    def __init__(self, parakeet_dir: Path, voice_path: Path) -> None:
        self._parakeet = onnx_asr.load_model("nemo-conformer-tdt", parakeet_dir, sess_options=session_options())
        self._phonemiser, self._voice = PiperVoice.load(voice_path), SplitVoice(voice_path)
        self._vad_session = silero.new_inference_session(force_cpu=True)
        self._pool = ThreadPoolExecutor(1)
        self._parakeet.recognize(np.zeros(RATE, np.float32))

    async def listen(self, socket: WebSocket) -> None:
        await socket.accept()
        asked = socket.query_params.get("endpointing", "")
        endpointing_ms = max(96, int(asked)) if asked.isdigit() and int(asked) > 25 else 200
        vad = silero.OnnxModel(onnx_session=self._vad_session, sample_rate=RATE)
        rest, is_voiced, quiet_ms = np.zeros(0, np.float32), False, 0
        heard: list[Floats] = []

        async def send_final(*, from_finalize: bool) -> None:
            nonlocal heard, is_voiced
            text = await self._run(partial(self._parakeet.recognize, np.concatenate(heard))) if is_voiced else ""
            heard, is_voiced = [], False
            await socket.send_json(_results(text, from_finalize))

        while (message := await socket.receive())["type"] != "websocket.disconnect":
            if message.get("text"):
                if json.loads(message["text"])["type"] == "Finalize":
                    await send_final(from_finalize=True)
                continue
            rest = np.concatenate([rest, np.frombuffer(message["bytes"], "<i2") / np.float32(32768)])
            while len(rest) >= WINDOW:
                window, rest = rest[:WINDOW], rest[WINDOW:]
                heard.append(window)
                if vad(window) > (0.35 if is_voiced else 0.5):
                    is_voiced, quiet_ms = True, 0
                elif not is_voiced:
                    heard = heard[-WINDOWS_BEFORE_SPEECH:]
                elif (quiet_ms := quiet_ms + WINDOW_MS) >= endpointing_ms:
                    await send_final(from_finalize=False)

    async def speak(self, text: str) -> StreamingResponse:
        return StreamingResponse(self._audio_events(text), media_type="text/event-stream")

    async def _audio_events(self, text: str) -> AsyncIterator[str]:
        for phonemes in self._phonemiser.phonemize(text):
            prior = await self._run(partial(self._voice.encode, self._phonemiser.phonemes_to_ids(phonemes)))
            chunks = self._voice.chunks(prior)
            while (pcm := await self._run(partial(next, chunks, None))) is not None:
                audio = base64.b64encode((np.clip(pcm * 2, -1, 1) * 32767).astype("<i2").tobytes()).decode()
                yield f"data: {json.dumps({'type': 'Audio', 'audio': audio})}\n\n"

    async def _run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._pool, work)


def _results(text: str, from_finalize: bool) -> dict[str, object]:
    return {
        "type": "Results",
        "is_final": True,
        "speech_final": True,
        "from_finalize": from_finalize,
        "start": 0,
        "duration": 0,
        "channel_index": [0, 1],
        "metadata": METADATA,
        "channel": {"alternatives": [{"transcript": text, "confidence": 1.0, "words": []}]},
    }


def main(parakeet_dir: str, voice_path: str, port: str) -> None:
    service, app = Service(Path(parakeet_dir), Path(voice_path)), FastAPI()
    for route in "/v1/listen", "/v1/listen/dg":
        app.add_api_websocket_route(route, service.listen)
    app.add_api_route("/v1/speak/sse", service.speak)
    uvicorn.run(app, host="127.0.0.1", port=int(port), log_level="info", access_log=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
