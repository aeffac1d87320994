"""An ordinary livekit-agents pipeline, tuned for speed. Its agent's name is `peer`.

200 ms of silence ends a turn, speech is synthesised ahead, and 200 ms of speech interrupts.
"""

from collections.abc import AsyncIterator

import httpx
from livekit.agents import (
    DEFAULT_API_CONNECT_OPTIONS,
    Agent,
    AgentServer,
    AgentSession,
    APIConnectOptions,
    JobContext,
    ModelSettings,
    cli,
    llm,
    tts,
)
from livekit.plugins import deepgram, openai, silero

from benchmarks.peers import services


class Speech(tts.TTS[None]):
    def __init__(self) -> None:
        capabilities = tts.TTSCapabilities(streaming=False)
        super().__init__(capabilities=capabilities, sample_rate=services.TTS_RATE, num_channels=1)
        self._http = httpx.AsyncClient()

    def synthesize(
        self, text: str, *, conn_options: APIConnectOptions = DEFAULT_API_CONNECT_OPTIONS
    ) -> tts.ChunkedStream:
        stream = SpeechStream(tts=self, input_text=text, conn_options=conn_options)
        stream.http = self._http
        return stream


class SpeechStream(tts.ChunkedStream):
    http: httpx.AsyncClient

    async def _run(self, output_emitter: tts.AudioEmitter) -> None:
        output_emitter.initialize(request_id="0", sample_rate=services.TTS_RATE, num_channels=1, mime_type="audio/pcm")
        async for pcm in services.speak(self.http, self.input_text):
            output_emitter.push(pcm)


class FixedAgent(Agent):
    async def llm_node(
        self, chat_ctx: llm.ChatContext, tools: list[llm.Tool], model_settings: ModelSettings
    ) -> AsyncIterator[str]:
        yield services.FIXED_REPLY


server = AgentServer(host="127.0.0.1", port=0, load_fnc=lambda: 0.0, num_idle_processes=1, http_proxy=None)


@server.rtc_session(agent_name="peer")
async def answer(job: JobContext) -> None:
    session = AgentSession[None](
        stt=deepgram.STT(base_url=f"{services.SPEECH_URL}/v1/listen/dg", api_key=services.SPEECH_KEY, language="en"),
        vad=silero.VAD.load(min_silence_duration=0.2),
        llm=openai.LLM(
            model=services.MODEL,
            base_url=services.GATEWAY_URL,
            api_key=services.GATEWAY_KEY,
            temperature=0.2,
            max_completion_tokens=40,
        ),
        tts=Speech(),
        turn_handling={
            "turn_detection": "vad",
            "endpointing": {"min_delay": 0.2},
            "interruption": {"mode": "vad", "min_duration": 0.2},
            "preemptive_generation": {"preemptive_tts": True},
        },
    )
    agent = (FixedAgent if services.IS_FIXED else Agent)(instructions=services.INSTRUCTIONS)
    await session.start(agent, room=job.room, record=False, session_host=False)
    session.say(services.GREETING)


if __name__ == "__main__":
    cli.run_app(server)
