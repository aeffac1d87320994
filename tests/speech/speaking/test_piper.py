import shutil

import numpy as np
import onnx
import piper
import pytest

from vivoxx.speech.speaking.espeak import MAX_PHONEMES
from vivoxx.speech.speaking.piper import PiperVoice
from vivoxx.speech.speaking.voice import UnusableVoice

pytestmark = pytest.mark.models

VOICE = "en_US-ljspeech-medium.onnx"
SENTENCE = "Your appointment is on Tuesday the fifth of January at half past ten."


@pytest.fixture
def renamed_voice(steady_voice, tmp_path):
    """With other names for the tensors inside, as another export would have."""
    model = onnx.load(steady_voice)
    for node in model.graph.node:
        for names in (node.input, node.output):
            names[:] = [f"t{hash(name)}" if name.startswith("/") else name for name in names]
    onnx.save(model, tmp_path / VOICE)
    shutil.copy(f"{steady_voice}.json", tmp_path)
    return tmp_path / VOICE


def test_the_chunks_of_any_export_join_into_pipers_own_audio(renamed_voice):
    chunks = [piece.samples for piece in PiperVoice(renamed_voice).speak(SENTENCE, speed=1)]
    (whole,) = piper.PiperVoice.load(renamed_voice).synthesize(SENTENCE)
    joined = np.concatenate(chunks)
    assert len(chunks) > 2
    assert np.abs(joined / np.abs(joined).max() - whole.audio_float_array).max() < 1e-3


def test_an_endless_sentence_is_encoded_in_parts(models):
    first = next(models.voices.defaults["en"].speak("and so on " * 190, speed=1))
    assert MAX_PHONEMES / 2 < len(first.phones) <= MAX_PHONEMES + 2


def test_a_damaged_voice_is_named(models_dir, tmp_path):
    (tmp_path / VOICE).write_bytes(b"half a download")
    shutil.copy(models_dir / "voices" / f"{VOICE}.json", tmp_path)
    with pytest.raises(UnusableVoice, match=VOICE):
        PiperVoice(tmp_path / VOICE)
