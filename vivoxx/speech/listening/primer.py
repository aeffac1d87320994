"""Holds Parakeet to one language.

It takes no language as input. Alone, "Ja" comes out as "Yeah", and so does noise. After a few words in the right
language, neither does. The primer is encoded once, at the start, so its length adds almost nothing to a turn.
"""

from dataclasses import replace

import numpy as np

from vivoxx.speech.audio import Resampler, Samples
from vivoxx.speech.listening.parakeet import FRAME, Context, Parakeet
from vivoxx.speech.listening.vad import SAMPLE_RATE
from vivoxx.speech.speaking.voice import Voice

PRIMERS = {
    # English needs no pull towards itself. Single words teach the model that a single word is worth writing down.
    "en": ("Hello.", "Ten.", "Twelve.", "Twenty.", "Thank you."),
    "de": ("Guten Morgen und willkommen in unserer Praxis.", "Gut.", "Zwölf."),
    "fr": ("Bonjour et bienvenue dans notre cabinet.",),
}
"""None holds a yes or a no, which the model might echo."""
UNPRIMED = frozenset(
    [
        "bg",
        "cs",
        "da",
        "el",
        "es",
        "et",
        "fi",
        "hr",
        "hu",
        "it",
        "lt",
        "lv",
        "mt",
        "nl",
        "pl",
        "pt",
        "ro",
        "ru",
        "sk",
        "sl",
        "sv",
        "uk",
        "multi",
    ]
)
"""Parakeet's other languages, and Deepgram's name for any."""
PAUSE = SAMPLE_RATE // 5
LEVEL_ROWS = 100
"""The primer steadies the normalisation of a short answer as one more second of audio would."""


def prime(parakeet: Parakeet, voice: Voice) -> Context:
    spoken = np.concatenate([_say(voice, phrase) for phrase in PRIMERS[voice.language]])
    recognition = parakeet.recognise(np.pad(spoken, (FRAME, 0)), parakeet.no_context)
    context = recognition.context_at(recognition.frames)
    return replace(context, levels=context.levels.weighing(LEVEL_ROWS), peak=parakeet.no_context.peak)


def _say(voice: Voice, phrase: str) -> Samples:
    samples = np.concatenate([piece.samples for piece in voice.speak(phrase, speed=1)])
    return np.pad(Resampler(voice.sample_rate, SAMPLE_RATE).convert(samples, is_last=True), (0, PAUSE))
