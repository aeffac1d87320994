"""Word error of a running `vivoxx up`'s speech service, streamed in real time, beside Parakeet given whole clips.

    python -m benchmarks.speech_accuracy FOLDER

FOLDER holds `*.jsonl` files with a line for each clip: `{"file": "en/1.wav", "lang": "en", "text": "…"}`.
"""

import argparse
import asyncio
import json
import re
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]
import soxr  # type: ignore[import-untyped]
from livekit import rtc
from livekit.agents.stt import RecognizeStream, SpeechEventType
from num2words import num2words  # type: ignore[import-untyped]
from rapidfuzz.distance import Levenshtein
from rich import print as show
from rich.table import Table

from vivoxx.config.environment import Environment
from vivoxx.ops.client_env import ClientEnv
from vivoxx.speech.audio import Samples, to_pcm
from vivoxx.speech.listening.vad import SAMPLE_RATE, WINDOW
from vivoxx.worker.providers import ENDPOINTING_MS, REVISE_MS
from voice_providers import AllowList, Endpoint
from voice_providers.stt import build_stt

TARGET_POINTS = 1
USED = SpeechEventType.PREFLIGHT_TRANSCRIPT, SpeechEventType.FINAL_TRANSCRIPT


@dataclass(frozen=True)
class Clip:
    group: str
    language: str
    text: str
    samples: Samples


@dataclass(frozen=True)
class Streamed:
    text: str
    wait_s: float | None
    """From sending the audio that ended the last pause to getting its words."""


def read_clips(folder: Path) -> list[Clip]:
    clips = []
    for index in sorted(folder.glob("*.jsonl")):
        for row in map(json.loads, index.read_bytes().splitlines()):
            samples, rate = soundfile.read(folder / row["file"], dtype="float32")
            clips.append(Clip(index.stem, row["lang"], row["text"], soxr.resample(samples, rate, SAMPLE_RATE)))
    return clips


def words_of(text: str, language: str) -> list[str]:
    spelled_out = re.sub(r"\d+", lambda digits: f" {num2words(digits[0], lang=language)} ", text)
    return re.findall(r"\w+", spelled_out.lower())


def word_error_percent(clips: Sequence[Clip], heard: Sequence[str]) -> float:
    pairs = [(words_of(c.text, c.language), words_of(text, c.language)) for c, text in zip(clips, heard, strict=True)]
    return 100 * sum(Levenshtein.distance(*pair) for pair in pairs) / sum(len(said) for said, _ in pairs)


async def stream_clip(clip: Clip, endpoint: Endpoint) -> Streamed:
    """With a call's settings. Like a call, it does not wait for the final that repeats provisional words."""
    client = build_stt(
        "dudoxx-stt",
        endpoint,
        AllowList([endpoint.url]),
        language=clip.language,
        endpointing_ms=ENDPOINTING_MS,
        revise_ms=REVISE_MS,
    )
    text_by_start_s: dict[float, str] = {}
    wait_s = None
    sent_at: list[float] = []
    async with client.stream() as stream, asyncio.TaskGroup() as tasks:
        tasks.create_task(_send(stream, np.pad(clip.samples, SAMPLE_RATE // 2), sent_at))
        async for event in stream:
            if event.type not in USED or not (heard := event.alternatives[0]).text:
                continue
            if event.type == SpeechEventType.PREFLIGHT_TRANSCRIPT or heard.text != text_by_start_s.get(
                heard.start_time
            ):
                wait_s = time.monotonic() - sent_at[round(heard.end_time * SAMPLE_RATE / WINDOW) - 1]
            text_by_start_s[heard.start_time] = heard.text
    return Streamed(" ".join(text_by_start_s.values()), wait_s)


async def _send(stream: RecognizeStream, samples: Samples, sent_at: list[float]) -> None:
    began = time.monotonic()
    for end in range(WINDOW, len(samples), WINDOW):
        await asyncio.sleep(began + end / SAMPLE_RATE - time.monotonic())
        sent_at.append(time.monotonic())
        stream.push_frame(rtc.AudioFrame(to_pcm(samples[end - WINDOW : end]), SAMPLE_RATE, 1, WINDOW))
    stream.end_input()


async def stream_all(clips: Sequence[Clip], endpoint: Endpoint, at_once: int) -> list[Streamed]:
    lines = asyncio.Semaphore(at_once)

    async def in_turn(clip: Clip) -> Streamed:
        async with lines:
            return await stream_clip(clip, endpoint)

    return await asyncio.gather(*map(in_turn, clips))


def report(clips: Sequence[Clip], whole: Sequence[str], streamed: Sequence[Streamed]) -> bool:
    """Whether every group of clips meets the target."""
    table = Table("Clips", "Count", "Whole, % wrong", "Streamed, % wrong", "Target", "Wait, median ms", "p95 ms")
    verdicts = []
    for group in [*dict.fromkeys(clip.group for clip in clips), "all"]:
        chosen = [index for index, clip in enumerate(clips) if group in (clip.group, "all")]
        said = [clips[index] for index in chosen]
        before = word_error_percent(said, [whole[index] for index in chosen])
        after = word_error_percent(said, [streamed[index].text for index in chosen])
        waits_ms = np.percentile([1000 * wait for index in chosen if (wait := streamed[index].wait_s)], [50, 95])
        verdicts.append(after <= before + TARGET_POINTS)
        figures = f"{before:.1f}", f"{after:.1f}", "met" if verdicts[-1] else "missed", *map("{:.0f}".format, waits_ms)
        table.add_row(group, str(len(chosen)), *figures)
    show(table)
    return all(verdicts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--at-once", type=int, default=1, help="simultaneous streams")
    arguments = parser.parse_args()
    if not (clips := read_clips(arguments.folder)):
        parser.error(f"{arguments.folder} has no .jsonl file that lists clips.")
    environment = Environment()
    running = ClientEnv.read(environment.data_dir)
    streamed = asyncio.run(stream_all(clips, Endpoint(running.speech_url, running.speech_key), arguments.at_once))
    import onnx_asr  # After vivoxx, which turns off the telemetry of ONNX Runtime.

    parakeet = onnx_asr.load_model("nemo-conformer-tdt", environment.models_dir / "parakeet")
    sys.exit(not report(clips, [parakeet.recognize(clip.samples) for clip in clips], streamed))


if __name__ == "__main__":
    main()
