"""A text as a client gets it: at its rate, with visemes, and beginning with sound."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from sse_contract.speech import Viseme
from vivoxx.speech.audio import NO_SAMPLES, Resampler, Samples
from vivoxx.speech.speaking.visemes import to_visemes
from vivoxx.speech.speaking.voice import Phone, Voice

AUDIBLE = 0.004
"""-48 dBFS: low enough to keep the start of an "f" or an "h"."""
LEAD_IN_S = 0.003


@dataclass(frozen=True)
class Chunk:
    samples: Samples
    visemes: list[Viseme]
    """Those of a whole sentence come with its first chunk."""


def utter(voice: Voice, text: str, speed: float, sample_rate: int) -> Iterator[Chunk]:
    resampler = Resampler(voice.sample_rate, sample_rate)
    phones: list[Phone] = []
    next_phone_ms = 0.0
    has_begun = False
    # espeak-ng takes control characters as commands.
    for piece in voice.speak("".join(letter if letter.isprintable() else " " for letter in text), speed):
        samples = piece.samples
        phones += piece.phones
        if not has_begun:
            silence = _leading_silence(samples, voice.sample_rate)
            samples = samples[silence:]
            next_phone_ms -= 1000 * silence / voice.sample_rate
        if len(samples):
            has_begun = True
            yield Chunk(resampler.convert(samples), to_visemes(phones, next_phone_ms))
            next_phone_ms += 1000 * sum(phone.duration_s for phone in phones)
            phones = []
    if len(rest := resampler.convert(NO_SAMPLES, is_last=True)):
        yield Chunk(rest, [])


def _leading_silence(samples: Samples, sample_rate: int) -> int:
    audible = np.flatnonzero(np.abs(samples) > AUDIBLE)
    return max(0, int(audible[0]) - round(LEAD_IN_S * sample_rate)) if len(audible) else len(samples)
