"""Turns a phrase into a vector, on the calling thread."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from numpy.typing import NDArray
from tokenizers import Tokenizer

from vivoxx.errors import VivoxxError

Vectors = NDArray[np.float32]

_MAX_TOKENS = 256


class Embedder:
    def __init__(self, folder: Path) -> None:
        model = folder / "model.onnx"
        if not model.is_file():
            raise VivoxxError(f"There is no embedding model in {folder}. Run `vivoxx up`, or check VIVOXX_MODELS_DIR.")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # No pool: a phrase takes a millisecond, and the cores are speech's.
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)

    def embed(self, text: str) -> Vectors:
        tokens = np.array(self._tokenizer.encode(text).ids, np.int64)
        [states] = self._session.run(None, {"tokens": tokens})
        vector: Vectors = states.mean(axis=0)
        return vector / np.linalg.norm(vector)

    def embed_all(self, texts: Iterable[str]) -> Vectors:
        return np.array([self.embed(text) for text in texts], np.float32).reshape(-1, 384)
