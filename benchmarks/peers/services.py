"""What both peers share: where the services are, the prompt, and the speech request."""

import base64
import json
import os
from collections.abc import AsyncIterator

import httpx
from httpx_sse import aconnect_sse

SPEECH_URL = os.environ["SPEECH_URL"]
SPEECH_KEY = "none"
TTS_RATE = 22_050
GATEWAY_URL = os.environ["GATEWAY_URL"]
GATEWAY_KEY = os.environ["GATEWAY_KEY"]
MODEL = os.environ["GATEWAY_MODEL"]
IS_FIXED = os.environ["PEER_REPLY"] == "fixed"
"""A fixed sentence stands in for the language model, which shows the framework's own floor."""

GREETING = "Hello, I am the automated assistant of the Riverside Clinic. How can I help you today?"
FIXED_REPLY = "I can help with that, and I only need your full name and your date of birth to begin."
INSTRUCTIONS = (
    "You are the receptionist of the Riverside Clinic. Reply in one short spoken sentence. "
    "The clinic opens Monday to Friday, 8 am to 6 pm. Parking is free behind the building. "
    "To check in, book, move or cancel, ask for the full name and date of birth."
)


async def speak(http: httpx.AsyncClient, text: str) -> AsyncIterator[bytes]:
    async with aconnect_sse(http, "GET", f"{SPEECH_URL}/v1/speak/sse", params={"text": text}) as source:
        async for event in source.aiter_sse():
            if audio := json.loads(event.data).get("audio"):
                yield base64.b64decode(audio)
