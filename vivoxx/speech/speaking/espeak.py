"""espeak-ng: phonemes for the models, and a voice of last resort for a language that has no other.

Piper's wheel holds the whole library, so nothing is needed from the system. It has one global state, hence the lock.
"""

import ctypes
import itertools
import threading
from collections.abc import Container, Iterator
from functools import cache
from typing import Any

from piper import espeakbridge
from piper.phonemize_espeak import ESPEAK_DATA_DIR, EspeakPhonemizer

from vivoxx.speech.audio import BYTES_PER_SAMPLE, from_pcm
from vivoxx.speech.speaking.voice import Phone, Piece

# From speak_lib.h.
SYNCHRONOUS_OUTPUT = 2
IPA_PHONEME_EVENTS = 0x0003
END_OF_EVENTS, PHONEME_EVENT = 0, 7
RATE_PARAMETER = 1
UTF8_WITH_END_PAUSE = 0x1001

WORDS_PER_MINUTE = 160
MAX_PHONEMES = 300
"""A model's cost grows with the square of a sentence, so a longer one is spoken in parts."""


class _Event(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_int),
        ("unique_identifier", ctypes.c_uint),
        ("text_position", ctypes.c_int),
        ("length", ctypes.c_int),
        ("audio_position_ms", ctypes.c_int),
        ("sample", ctypes.c_int),
        ("user_data", ctypes.c_void_p),
        ("phoneme", ctypes.c_char * 8),
    )


_Callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.POINTER(_Event))


class Espeak:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._phonemizer = EspeakPhonemizer()
        self._library = ctypes.CDLL(espeakbridge.__file__)
        self.sample_rate: int = self._library.espeak_Initialize(
            SYNCHRONOUS_OUTPUT, 0, bytes(ESPEAK_DATA_DIR), IPA_PHONEME_EVENTS
        )
        self._pcm = bytearray()
        self._onsets: list[tuple[str, float]] = []
        self._callback = _Callback(self._collect)
        self._library.espeak_SetSynthCallback(self._callback)

    def sentences(
        self, voice: str, text: str, known: Container[str], vowel_clusters: set[tuple[str, ...]] | None = None
    ) -> Iterator[list[str]]:
        """The phonemes of each, without those that a model does not know."""
        with self._lock:
            sentences = self._phonemizer.phonemize(voice, text, vowel_clusters)
        for sentence in sentences:
            yield from _in_parts([phoneme for phoneme in sentence if phoneme in known])

    def synthesise(self, voice: str, text: str, speed: float) -> Piece:
        with self._lock:
            return self._synthesise(voice, text, speed)

    def _synthesise(self, voice: str, text: str, speed: float) -> Piece:
        self._pcm, self._onsets = bytearray(), [("", 0.0)]
        espeakbridge.set_voice(voice)
        self._library.espeak_SetParameter(RATE_PARAMETER, round(WORDS_PER_MINUTE * speed), 0)
        # Its noise is seeded by the clock, and a primer must be the same at every start.
        self._library.espeak_ng_SetRandSeed(ctypes.c_long(1))
        encoded = text.encode()
        self._library.espeak_Synth(encoded, ctypes.c_size_t(len(encoded) + 1), 0, 0, 0, UTF8_WITH_END_PAUSE, None, None)
        samples = from_pcm(bytes(self._pcm))
        onsets = itertools.pairwise([*self._onsets, ("", len(samples) / self.sample_rate)])
        return Piece(samples, [Phone(symbol, end_s - start_s) for (symbol, start_s), (_, end_s) in onsets])

    def _collect(self, audio: int | None, samples: int, events: Any) -> int:
        if audio:
            self._pcm += ctypes.string_at(audio, samples * BYTES_PER_SAMPLE)
        for event in itertools.takewhile(lambda event: event.type != END_OF_EVENTS, events):
            # A change of language comes as a phoneme too: "(en)".
            if event.type == PHONEME_EVENT and not event.phoneme.startswith(b"("):
                self._onsets.append((event.phoneme.decode(errors="ignore"), event.audio_position_ms / 1000))
        return 0


def _in_parts(phonemes: list[str]) -> Iterator[list[str]]:
    while len(phonemes) > MAX_PHONEMES:
        end = next((index for index in range(MAX_PHONEMES, 0, -1) if phonemes[index] == " "), MAX_PHONEMES)
        yield phonemes[:end]
        phonemes = phonemes[end:]
    if phonemes:
        yield phonemes


@cache
def espeak() -> Espeak:
    return Espeak()


class EspeakVoice:
    engine = "espeak-ng"

    def __init__(self, language: str) -> None:
        self.id = f"{language}-espeak"
        self.language = language
        self.sample_rate = espeak().sample_rate

    def speak(self, text: str, speed: float) -> Iterator[Piece]:
        yield espeak().synthesise(self.language, text, speed)
