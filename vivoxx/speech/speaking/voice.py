"""What every engine's voices have in common."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from vivoxx.errors import VivoxxError
from vivoxx.speech.audio import Samples


class UnusableVoice(VivoxxError):
    def __init__(self, path: Path, needed: str) -> None:
        super().__init__(f"The voice in {path} cannot be loaded. Remove it, or put there {needed}.")


@dataclass(frozen=True)
class Phone:
    symbol: str
    """IPA: one sound, several, or a mark such as stress."""
    duration_s: float


@dataclass(frozen=True)
class Piece:
    """A stretch of audio, and the phones that follow those of earlier pieces. They may reach far beyond it."""

    samples: Samples
    phones: Sequence[Phone] = ()


class Voice(Protocol):
    id: str
    language: str
    engine: str
    sample_rate: int

    def speak(self, text: str, speed: float) -> Iterator[Piece]:
        """Each piece is made only when it is asked for."""
