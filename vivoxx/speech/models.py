"""The models that all calls share."""

from dataclasses import dataclass
from pathlib import Path

import onnxruntime  # type: ignore[import-untyped]

from vivoxx.errors import VivoxxError
from vivoxx.speech.listening.parakeet import Context, Parakeet
from vivoxx.speech.listening.primer import PRIMERS, UNPRIMED, prime
from vivoxx.speech.listening.vad import open_vad_model
from vivoxx.speech.runtime import Device, InferenceSession
from vivoxx.speech.speaking.catalogue import Catalogue


class ModelsMissing(VivoxxError):
    pass


@dataclass(frozen=True)
class Models:
    parakeet: Parakeet
    vad: InferenceSession
    voices: Catalogue
    primers: dict[str, Context]
    """For every language that can be recognised."""

    @classmethod
    def load(cls, folder: Path, device: Device = "cpu") -> "Models":
        if not (folder / "parakeet" / "encoder-with-past.onnx").exists():
            raise ModelsMissing(f"Parakeet is not in {folder}. Run `vivoxx models`, or correct VIVOXX_MODELS_DIR.")
        # Piper speaks with random variation, and the primers must be the same at every start.
        onnxruntime.set_seed(1)
        parakeet, voices = Parakeet(folder / "parakeet", device), Catalogue.load(folder, device)
        primers = {language: prime(parakeet, voices.defaults[language]) for language in PRIMERS}
        return cls(parakeet, open_vad_model(), voices, dict.fromkeys(UNPRIMED, parakeet.no_context) | primers)
