"""Keeps slowly computed arrays on disk, under a hash of what they were computed from."""

import hashlib
import json
import uuid
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


class ArrayCache:
    """Only saves time: a folder that is read-only, full or damaged gives the same results."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def remember(self, inputs: Sequence[object], compute: Callable[[], Floats]) -> Floats:
        path = self._folder / f"{hashlib.sha256(json.dumps(inputs).encode()).hexdigest()}.npy"
        with suppress(OSError, ValueError, EOFError):
            stored: Floats = np.load(path)
            return stored
        array = compute()
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            draft = path.with_stem(uuid.uuid4().hex)  # Another process may be writing the same array.
            np.save(draft, array)
            draft.replace(path)
        return array
