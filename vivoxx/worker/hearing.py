"""The `AgentSession` that listens to the caller. It reports voice and words, and leaves turns to the `TurnTaker`."""

import asyncio
import sys
import time
from collections.abc import AsyncIterable, AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Protocol

from livekit import rtc
from livekit.agents import Agent, AgentSession, APIConnectOptions, ModelSettings, UserStateChangedEvent, stt
from livekit.agents.voice.agent_session import SessionConnectOptions

from vivoxx.worker.microphone import Microphone
from vivoxx.worker.troubles import Troubles
from vivoxx.worker.vad import WINDOW_MS, Silero
from voice_providers.stt import OnPremisesSTT

CONNECTION = APIConnectOptions(max_retry=0, timeout=2)
RECONNECT_AFTER_S = 0.5
PROVEN_AFTER_S = CONNECTION.timeout + 0.5
"""A stream that has lasted this long has connected."""


class Ear(Protocol):
    def voice_began(self) -> None: ...

    def voice_ended(self, at_s: float) -> None: ...

    def guessed(self, text: str) -> None: ...

    def recognised(self, text: str, up_to_s: float, *, is_provisional: bool) -> None: ...

    def lost_audio(self) -> None: ...


class Hearing(Agent):
    def __init__(self, recogniser: OnPremisesSTT, troubles: Troubles) -> None:
        super().__init__(instructions="")
        self._recogniser = recogniser
        self._troubles = troubles
        self._stream: stt.RecognizeStream | None = None
        """For a moment after it has failed, it takes nothing and raises `RuntimeError`."""
        self._streamed_s = 0.0
        self._provisional_from_s: float | None = None
        self._taken_from_s: float | None = None
        """This and the one before name a segment of the stream, by its start."""

    @asynccontextmanager
    async def listening_to(self, microphone: Microphone, ear: Ear) -> AsyncIterator[None]:
        self._ear = ear
        # No model is left to its default, which could be LiveKit Cloud's, and the session itself is kept out of the
        # room, where it would publish transcripts and take orders from any participant.
        session = AgentSession[None](
            stt=self._recogniser,
            vad=Silero(),
            turn_handling={
                "turn_detection": "manual",
                "interruption": {"mode": "vad"},
                "preemptive_generation": {"enabled": False},
            },
            # By default it would close at the fourth failed attempt to reconnect, and leave the call deaf.
            conn_options=SessionConnectOptions(max_unrecoverable_errors=sys.maxsize),
            aec_warmup_duration=None,
            user_away_timeout=None,
            session_close_transcript_timeout=0,
        )
        session.input.audio = microphone
        session.on("user_state_changed", self._notice_voice)
        try:
            await session.start(self, record=False, session_host=False)
            yield
        finally:
            await session.aclose()

    def switch_language(self, language: str) -> None:
        self._recogniser.update_options(language=language)

    def finalize(self) -> None:
        if self._stream:
            with suppress(RuntimeError):
                self._stream.flush()

    def take_provisional(self) -> None:
        """The provisional words have been used. Their segment is ended, and not passed on again."""
        if self._provisional_from_s is not None:
            self._taken_from_s, self._provisional_from_s = self._provisional_from_s, None
            self.finalize()

    async def stt_node(self, audio: AsyncIterable[rtc.AudioFrame], model_settings: ModelSettings) -> None:
        """Audio that comes while the recogniser is away is dropped: a late answer would fit another question."""
        transcriber = asyncio.create_task(self._keep_transcribing())
        try:
            async for frame in audio:
                if self._stream:
                    self._streamed_s += frame.duration
                    with suppress(RuntimeError):
                        self._stream.push_frame(frame)
        finally:
            transcriber.cancel()

    async def _keep_transcribing(self) -> None:
        while True:
            proof = asyncio.get_running_loop().call_later(PROVEN_AFTER_S, self._troubles.clear, "recognition")
            try:
                await self._transcribe()
            except Exception as error:  # Whatever it was, a call must not go deaf unnoticed.
                self._troubles.report("recognition", error)
                self._ear.lost_audio()
            finally:
                proof.cancel()
            await asyncio.sleep(RECONNECT_AFTER_S)

    async def _transcribe(self) -> None:
        async with self._recogniser.stream(conn_options=CONNECTION) as stream:
            self._stream, self._streamed_s = stream, 0
            self._provisional_from_s = self._taken_from_s = None
            try:
                async for event in stream:
                    self._pass_on(event)
            finally:
                self._stream = None

    def _pass_on(self, event: stt.SpeechEvent) -> None:
        if not event.alternatives or (heard := event.alternatives[0]).start_time == self._taken_from_s:
            return
        if event.type == stt.SpeechEventType.INTERIM_TRANSCRIPT:
            self._ear.guessed(heard.text)
            return
        text, is_provisional = heard.text.strip(), event.type == stt.SpeechEventType.PREFLIGHT_TRANSCRIPT
        if not is_provisional:
            self._provisional_from_s = None
        elif text:
            self._provisional_from_s = heard.start_time
        age_s = max(self._streamed_s - heard.end_time, 0) if heard.end_time else 0
        self._troubles.clear("recognition")
        self._ear.recognised(text, time.monotonic() - age_s, is_provisional=is_provisional)

    def _notice_voice(self, event: UserStateChangedEvent) -> None:
        if event.new_state == "speaking":
            self._ear.voice_began()
        else:
            self._ear.voice_ended(time.monotonic() - WINDOW_MS / 1000)
