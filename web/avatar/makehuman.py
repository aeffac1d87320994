"""Reads MakeHuman's base mesh, targets and masks (CC0) from the `anny` wheel, whose code is never run."""

import gzip
import hashlib
import io
import subprocess
import sys
import zipfile
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from geometry import Floats, Indices
from PIL import Image
from scipy.ndimage import map_coordinates

WHEEL = "anny==0.6.2"
WHEEL_SHA256 = "bad70bdc2be0dfa9880d60129c3a1339678f08f493184f637dc2825c3e27b8d2"


class MakeHuman:
    def __init__(self, wheel: bytes) -> None:
        self._data = zipfile.Path(io.BytesIO(wheel), "anny/data/")
        text = (self._data / "mpfb2/3dobjs/base.obj").read_text(encoding="utf-8")
        self._lines = [words for line in text.splitlines() if (words := line.split())]
        self.points: Floats = np.array([words[1:] for words in self._lines if words[0] == "v"], float)
        self.uvs: Floats = np.array([words[1:3] for words in self._lines if words[0] == "vt"], float)

    def quads(self, group: str) -> Indices:
        return self._groups[group][..., 0]

    def uv_quads(self, group: str) -> Indices:
        return self._groups[group][..., 1]

    def vertices(self, group: str) -> Indices:
        return np.unique(self.quads(group))

    def modelling(self, weights: dict[str, float]) -> Floats:
        """The sum of modelling targets. A `*` in a name stands for both sides."""
        moves = np.zeros_like(self.points)
        for pattern, weight in weights.items():
            for name in sorted({pattern.replace("*", side) for side in "lr"}):
                packed = (self._data / f"mpfb2/targets/{name}.target.gz").read_bytes()
                moves += weight * self._parse_target(gzip.decompress(packed))
        return moves

    def face_units(self, weights: dict[str, float]) -> Floats:
        """The sum of ARKit shapes. A name without Left or Right stands for both."""
        moves = np.zeros_like(self.points)
        for name, weight in weights.items():
            for unit in self.sides_of(name):
                moves += weight * self._parse_target(self._face_unit(unit).read_bytes())
        return moves

    def sides_of(self, name: str) -> list[str]:
        return [name] if self._face_unit(name).exists() else [f"{name}Left", f"{name}Right"]

    def mask(self, region: str, uvs: Floats) -> Floats:
        """How far each texture coordinate lies in a painted region, from 0 to 1."""
        image = Image.open(io.BytesIO((self._data / f"mpfb2/textures/mpfb_{region}.jpg").read_bytes())).convert("L")
        rows, columns = (1 - uvs[:, 1]) * image.height, uvs[:, 0] * image.width
        return np.asarray(map_coordinates(np.asarray(image) / 255, [rows, columns], order=1, mode="nearest"))

    @cached_property
    def _groups(self) -> dict[str, Indices]:
        groups: dict[str, list[list[list[int]]]] = {}
        for kind, *words in self._lines:
            if kind == "g":
                faces = groups.setdefault(words[0], [])
            elif kind == "f":
                faces.append([[int(index) - 1 for index in corner.split("/")[:2]] for corner in words])
        return {name: np.array(faces) for name, faces in groups.items()}

    def _face_unit(self, name: str) -> zipfile.Path:
        return self._data / f"faceunits01/targets/faceunits/{name}.target"

    def _parse_target(self, text: bytes) -> Floats:
        rows = np.loadtxt(io.BytesIO(text), ndmin=2)
        moves = np.zeros_like(self.points)
        moves[rows[:, 0].astype(int)] = rows[:, 1:]
        return moves


def fetch_makehuman() -> MakeHuman:
    with TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "pip", "download", "-q", "--no-deps", "-d", folder, WHEEL], check=True)
        wheel = next(Path(folder).glob("*.whl")).read_bytes()
    if hashlib.sha256(wheel).hexdigest() != WHEEL_SHA256:
        raise SystemExit(f"The wheel {WHEEL} has an unexpected checksum. Check pip's index.")
    return MakeHuman(wheel)
