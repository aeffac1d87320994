"""Turns a phrase into a vector, on the calling thread."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from tokenizers import Tokenizer

from vivoxx.clinic.search.cache import ArrayCache, Floats
from vivoxx.errors import VivoxxError

_MAX_TOKENS = 128


class Embedder:
    def __init__(self, models_dir: Path) -> None:
        model = models_dir / "embedder" / "model.onnx"
        if not model.is_file():
            raise VivoxxError(f"{model} is missing. Run `vivoxx models`, or check VIVOXX_MODELS_DIR.")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # No pool: a phrase takes a millisecond, and speech needs the cores.
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        self.width: int = self._session.get_outputs()[0].shape[0]
        self._tokenizer = Tokenizer.from_file(str(model.with_name("tokenizer.json")))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        self.cache = ArrayCache(models_dir / "search-cache" / hashlib.sha256(model.read_bytes()).hexdigest()[:16])
        """For whatever is computed from this model's vectors."""

    def embed(self, text: str) -> Floats:
        """Of length 1. Never stored, because a caller's words come this way."""
        tokens = np.array(self._tokenizer.encode(text).ids, np.int64)
        vector: Floats = self._session.run(None, {"tokens": tokens})[0]
        return vector

    def embed_groups(self, groups: Sequence[Sequence[str]]) -> Floats:
        """A row for each text. Each group is cached by itself, so a change embeds only the group that it touches."""
        return np.concatenate([np.empty((0, self.width), np.float32), *map(self._embed_group, filter(None, groups))])

    def _embed_group(self, texts: Sequence[str]) -> Floats:
        return self.cache.remember(["vectors", *texts], lambda: np.stack([self.embed(text) for text in texts]))
