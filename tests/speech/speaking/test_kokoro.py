"""Kokoro is not among the standard models, so a graph with its inputs and outputs stands in."""

import asyncio
import json
import threading

import httpx
import numpy as np
import pytest

from tests.speech.speaking.serving import KEY
from vivoxx.ops.models.onnx_graph import Graph
from vivoxx.speech.app import create_app
from vivoxx.speech.models import Models
from vivoxx.speech.speaking.catalogue import Catalogue
from vivoxx.speech.speaking.utterance import utter
from vivoxx.speech.speaking.voice import UnusableVoice


@pytest.fixture
def models_dir(tmp_path):
    """Every phoneme lasts four frames, at the loudness that the style gives."""
    folder = tmp_path / "kokoro"
    folder.mkdir()
    graph = Graph(folder / "model.onnx")
    four_each = graph("ConstantOfShape", graph("Shape", graph.input("input_ids", np.int64, [1, "tokens"])))
    four_each = graph("Add", four_each, np.float32(4))
    frames = graph("Clip", graph("Round", graph("Div", four_each, graph.input("speed", np.float32, [1]))))
    length = graph("Cast", graph("Mul", graph("ReduceSum", frames, [1], keepdims=0), np.float32(600)), to=7)
    loudness = graph("ReduceMax", graph.input("style", np.float32, [1, 256]))
    graph.output("waveform", graph("Expand", loudness, length), np.float32, [1, "samples"])
    graph.save()
    (folder / "tokenizer.json").write_text(json.dumps({"model": {"vocab": {"$": 0, "m": 1, "a": 2}}}))
    (np.arange(510, dtype=np.float32) / 10).repeat(256).tofile(folder / "ff_siwis.bin")
    return tmp_path


def test_french_prefers_kokoro_to_espeak_and_german_keeps_espeak(models_dir):
    defaults = Catalogue.load(models_dir, "cpu").defaults
    assert (defaults["fr"].engine, defaults["de"].engine) == ("kokoro", "espeak-ng")


def test_it_speaks_in_the_style_for_the_sentences_length_with_visemes_from_its_durations(models_dir):
    (chunk,) = utter(Catalogue.load(models_dir, "cpu").defaults["fr"], "ma", speed=1, sample_rate=24_000)
    assert (len(chunk.samples), chunk.samples[0]) == pytest.approx((4 * 2400, 0.2))
    assert [(v.name, v.start_ms) for v in chunk.visemes] == [("sil", 0), ("PP", 25), ("aa", 125), ("sil", 225)]


async def test_a_sentence_of_kokoros_holds_up_no_other_work(models_dir, monkeypatch):
    voices, has_begun, may_end = Catalogue.load(models_dir, "cpu"), threading.Event(), threading.Event()
    monkeypatch.setattr(voices.defaults["fr"], "speak", lambda *_: has_begun.set() or may_end.wait(30) * [])
    app = create_app(Models(parakeet=None, vad=None, voices=voices, primers={}), KEY)
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://speech", headers={"X-API-Key": KEY})
    async with app.router.lifespan_context(app), client:
        french = asyncio.create_task(client.get("/v1/speak/sse?language=fr&text=Bonjour"))
        await asyncio.to_thread(has_begun.wait)
        german = await client.get("/v1/speak/sse?language=de&text=Hallo")
        assert ("SynthesisEnded" in german.text, french.done()) == (True, False)
        may_end.set()
        await french


def test_voices_without_their_model_are_an_error(models_dir):
    (models_dir / "kokoro" / "model.onnx").unlink()
    with pytest.raises(UnusableVoice, match=r"model\.onnx"):
        Catalogue.load(models_dir, "cpu")
