"""The voices that the service has."""

from collections.abc import Sequence
from pathlib import Path

from sse_contract.speech import VoiceInfo, Voices
from vivoxx.errors import VivoxxError
from vivoxx.speech.runtime import Device
from vivoxx.speech.speaking.espeak import EspeakVoice
from vivoxx.speech.speaking.kokoro import load_kokoro_voices
from vivoxx.speech.speaking.piper import PiperVoice
from vivoxx.speech.speaking.voice import Voice

LANGUAGES = ("en", "de", "fr")
"""Each has a voice even if none is installed."""
STANDARD_VOICES = ("en_US-ljspeech-medium", "de_DE-kerstin-medium", "fr_FR-siwis-medium")
"""They stay the defaults when others are added."""


class NoSuchVoice(VivoxxError):
    pass


class Catalogue:
    """The first voice of each language is its default."""

    def __init__(self, voices: Sequence[Voice], device: Device) -> None:
        self.device = device
        self._digests: dict[str, str] = {}
        self._voices = {voice.id: voice for voice in voices}
        self.defaults = {voice.language: voice for voice in reversed(voices)}

    @classmethod
    def load(cls, models_dir: Path, device: Device) -> "Catalogue":
        paths = sorted(models_dir.glob("voices/*.onnx"), key=lambda path: (path.stem not in STANDARD_VOICES, path))
        piper = [PiperVoice(path, device).warm_up() for path in paths]
        return cls([*piper, *load_kokoro_voices(models_dir / "kokoro", device), *map(EspeakVoice, LANGUAGES)], device)

    def is_built_in(self, voice_id: str) -> bool:
        return voice_id in self._voices and voice_id not in self._digests

    def has(self, voice_id: str, digest: str) -> bool:
        return self._digests.get(voice_id) == digest

    def add(self, voice: Voice, digest: str) -> None:
        """It never becomes a default, which would change calls that are under way."""
        self._voices[voice.id], self._digests[voice.id] = voice, digest

    def remove(self, voice_id: str) -> None:
        if self._digests.pop(voice_id, None):
            del self._voices[voice_id]

    def choose(self, voice_id: str | None, language: str) -> Voice:
        if voice_id and voice_id not in self._voices:
            raise NoSuchVoice(f"There is no such voice. Leave `voice` out, or use one of: {', '.join(self._voices)}.")
        if not voice_id and language not in self.defaults:
            spoken = ", ".join(sorted(self.defaults))
            raise NoSuchVoice(f"No voice speaks that language. Install a Piper voice for it, or use one of: {spoken}.")
        return self._voices[voice_id] if voice_id else self.defaults[language]

    def describe(self) -> Voices:
        return Voices(
            voices=tuple(
                VoiceInfo(
                    id=voice.id,
                    language=voice.language,
                    engine=voice.engine,
                    default=voice is self.defaults.get(voice.language),
                    digest=self._digests.get(voice.id),
                )
                for voice in self._voices.values()
            )
        )
