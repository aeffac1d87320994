"""A stand-in for a vendor's speech service and for a gateway, written from their documentation, on a real socket."""

import asyncio
import base64
import json
from dataclasses import dataclass, field

import pytest
from aiohttp import WSMsgType, web

from voice_providers import AllowList, Endpoint

KEY = "secret-key-0123"


def audio_frame(pcm=b"\x01\x00" * 2400, **fields):
    return {"type": "Audio", "audio": base64.b64encode(pcm).decode(), "sequence": 1, **fields}


def results_frame(transcript, start, duration, **flags):
    words = [{"word": word, "start": start, "end": start + duration, "speaker": 0} for word in transcript.split()]
    return {
        "type": "Results",
        "start": start,
        "duration": duration,
        "metadata": {"request_id": "vendor-1"},
        "channel": {"alternatives": [{"transcript": transcript, "confidence": 0.9, "words": words}]},
        "added_in_a_later_version": True,
        **flags,
    }


@dataclass
class Vendor:
    url: str = ""
    requests: list = field(default_factory=list)
    bodies: list = field(default_factory=list)
    received: list = field(default_factory=list)
    """What came over WebSockets: the size of each piece of audio, and the type of each control message."""
    transcript: str = "my name is Maria Schmidt"
    spoken: list = field(default_factory=lambda: [audio_frame(), {"type": "SynthesisEnded"}])
    fault: object = None
    """A handler that answers in place of the usual ones."""
    client_left: asyncio.Event = field(default_factory=asyncio.Event)
    audio_frame = staticmethod(audio_frame)

    @property
    def endpoint(self):
        return Endpoint(self.url, KEY)

    @property
    def allow_list(self):
        return AllowList([self.url])

    async def handle(self, request):
        self.bodies.append(await request.text())
        self.requests.append(request)
        if self.fault:
            return await self.fault(request)
        routes = {"/v1/speak/sse": self.speak, "/v1/chat/completions": self.chat}
        return await routes.get(request.path, self.listen)(request)

    async def speak(self, request):
        if request.headers.get("X-API-Key") != KEY:
            raise web.HTTPUnauthorized
        return await self.stream(request, [{"type": "Metadata"}, {"type": "SynthesisStarted"}, *self.spoken])

    async def chat(self, request):
        if request.headers.get("Authorization") != f"Bearer {KEY}":
            raise web.HTTPUnauthorized
        chunks = [{"id": "1", "choices": [{"index": 0, "delta": {"content": text}}]} for text in ("Good ", "day")]
        return await self.stream(request, [*chunks, "[DONE]"])

    async def stream(self, request, frames):
        """A frame of None holds the stream open until the client leaves."""
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        for frame in frames:
            if frame is None:
                await self.hang(request)
            await response.write(
                f": ping\n\ndata: {frame if isinstance(frame, str) else json.dumps(frame)}\n\n".encode()
            )
        return response

    async def hang(self, _request):
        try:
            await asyncio.Future()
        finally:
            self.client_left.set()

    async def listen(self, request):
        if request.headers.get("Authorization") != f"Token {KEY}":
            raise web.HTTPForbidden
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "Metadata", "request_id": "vendor-1"})
        start = end = 0
        async for message in socket:
            self.received.append(len(message.data) if message.type == WSMsgType.BINARY else message.json()["type"])
            match self.received[-1]:
                case int(size):
                    end += size / 32_000
                    await socket.send_json(results_frame(self.transcript[:2], start, end - start, is_final=False))
                    await socket.send_json({"type": "SpeechStarted", "channel": [0], "timestamp": start})
                case "Finalize" | "CloseStream" as control:
                    if control == "Finalize" or end > start:
                        text = self.transcript if end > start else ""
                        await socket.send_json(results_frame(text, start, end - start, is_final=True))
                        await socket.send_json({"type": "UtteranceEnd", "channel": [0], "last_word_end": end})
                    start = end
                    if control == "CloseStream":
                        await socket.close()
        return socket


@pytest.fixture
async def start_vendor():
    runners = []

    async def start():
        vendor = Vendor()
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", vendor.handle)
        runners.append(web.AppRunner(app, handler_cancellation=True, access_log=None, shutdown_timeout=0.1))
        await runners[-1].setup()
        await web.TCPSite(runners[-1], "127.0.0.1", 0).start()
        vendor.url = f"http://127.0.0.1:{runners[-1].addresses[0][1]}"
        vendor.stop = runners[-1].sites.pop().stop
        return vendor

    yield start
    for runner in runners:
        await runner.cleanup()


@pytest.fixture
async def vendor(start_vendor):
    return await start_vendor()
