"""Pipecat with its default turn-taking (Silero and Smart Turn), for one call. Arguments: URL TOKEN ROOM.

It runs in an environment of its own, from `pipecat-requirements.txt`.
"""

import asyncio
import sys
from collections.abc import AsyncIterator

import httpx
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair, LLMUserAggregatorParams
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor
from pipecat.services.deepgram.stt import DeepgramSTTService
from pipecat.services.openai.llm import OpenAILLMService
from pipecat.services.settings import TTSSettings
from pipecat.services.tts_service import TTSService
from pipecat.transports.livekit.transport import LiveKitParams, LiveKitTransport
from pipecat.workers.runner import WorkerRunner

from benchmarks.peers import services


class Speech(TTSService):
    def __init__(self) -> None:
        settings = TTSSettings(model=None, voice=None, language=None)
        super().__init__(push_start_frame=True, push_stop_frames=True, sample_rate=services.TTS_RATE, settings=settings)
        self._http = httpx.AsyncClient()

    async def run_tts(self, text: str, context_id: str) -> AsyncIterator[frames.Frame]:
        async for pcm in services.speak(self._http, text):
            yield frames.TTSAudioRawFrame(pcm, services.TTS_RATE, 1, context_id=context_id)


class FixedReply(FrameProcessor):
    async def process_frame(self, frame: frames.Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        if isinstance(frame, frames.LLMContextFrame):
            await self.push_frame(frames.LLMFullResponseStartFrame())
            await self.push_frame(frames.LLMTextFrame(services.FIXED_REPLY))
            await self.push_frame(frames.LLMFullResponseEndFrame())
        else:
            await self.push_frame(frame, direction)


async def main(url: str, token: str, room: str) -> None:
    transport = LiveKitTransport(url, token, room, LiveKitParams(audio_in_enabled=True, audio_out_enabled=True))
    stt = DeepgramSTTService(api_key=services.SPEECH_KEY, base_url=services.SPEECH_URL)
    settings = OpenAILLMService.Settings(model=services.MODEL, temperature=0.2, max_completion_tokens=40)
    llm = OpenAILLMService(api_key=services.GATEWAY_KEY, base_url=services.GATEWAY_URL, settings=settings)
    context = LLMContext([{"role": "system", "content": services.INSTRUCTIONS}])
    user_params = LLMUserAggregatorParams(vad_analyzer=SileroVADAnalyzer())
    user, assistant = LLMContextAggregatorPair(context, user_params=user_params)
    reply = FixedReply() if services.IS_FIXED else llm
    pipeline = Pipeline([transport.input(), stt, user, reply, Speech(), transport.output(), assistant])
    worker = PipelineWorker(pipeline, params=PipelineParams(audio_out_sample_rate=services.TTS_RATE))

    async def greet(*_: object) -> None:
        await asyncio.sleep(1)
        await worker.queue_frame(frames.TTSSpeakFrame(services.GREETING))

    async def hang_up(*_: object) -> None:
        await worker.cancel()

    transport.add_event_handler("on_first_participant_joined", greet)
    transport.add_event_handler("on_participant_disconnected", hang_up)
    runner = WorkerRunner()
    await runner.add_workers(worker)
    await runner.run()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
