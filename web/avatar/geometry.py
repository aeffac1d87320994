"""Triangle meshes, and the ways of making and cutting them that the parts share."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Mesh:
    points: Floats
    triangles: Indices
    normals: Floats
    colours: Floats
    """Linear, and multiplied by the material's colour."""
    extras: dict[str, Floats] = field(default_factory=dict)
    """More values for each point, such as "uv"."""
    morphs: dict[str, Floats] = field(default_factory=dict)

    @classmethod
    def of(cls, points: Floats, triangles: Indices, colour: ArrayLike = 1.0, **extras: Floats) -> Self:
        return cls(points, triangles, normals_of(points, triangles), np.ones_like(points) * np.asarray(colour), extras)

    def tinted(self, factors: ArrayLike) -> Self:
        return replace(self, colours=self.colours * np.asarray(factors))

    def mirrored(self) -> Self:
        flip = np.array([-1, 1, 1])
        return replace(self, points=self.points * flip, normals=self.normals * flip, triangles=self.triangles[:, ::-1])

    def subset(self, keeps_triangle: Mask) -> "Mesh":
        used, triangles = renumber(self.triangles[keeps_triangle])
        return self._resampled(sparse.eye_array(len(self.points), format="csr")[used], triangles)

    def in_drawing_order(self) -> "Mesh":
        """Numbers the points as the triangles first use them. Neighbours then lie together, and compress better."""
        used, first_use = np.unique(self.triangles, return_index=True)
        order = used[np.argsort(first_use)]
        ranks = np.zeros(len(self.points), int)
        ranks[order] = np.arange(len(order))
        return self._resampled(sparse.eye_array(len(self.points), format="csr")[order], ranks[self.triangles])

    def clipped(self, depth: Floats) -> "Mesh":
        """The part where `depth`, given for each point, is positive. Triangles are cut along its zero line."""
        count, inside = len(self.points), depth[self.triangles] > 0
        cuts: dict[tuple[int, int], int] = {}
        pieces = self.triangles[inside.all(axis=1)].tolist()
        for corners in self.triangles[inside.any(axis=1) & ~inside.all(axis=1)].tolist():
            polygon = []
            for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
                if depth[start] > 0:
                    polygon.append(start)
                if (depth[start] > 0) != (depth[end] > 0):
                    polygon.append(cuts.setdefault((min(start, end), max(start, end)), count + len(cuts)))
            pieces += [[polygon[0], *polygon[at : at + 2]] for at in range(1, len(polygon) - 1)]
        blend = sparse.eye_array(count + len(cuts), count, format="lil")
        for (start, end), point in cuts.items():
            share = np.clip(depth[start] / (depth[start] - depth[end]), 0.02, 0.98)
            blend[point, start], blend[point, end] = 1 - share, share
        used, triangles = renumber(np.array(pieces))
        return self._resampled(blend.tocsr()[used], triangles)

    def _resampled(self, blend: sparse.csr_array, triangles: Indices) -> "Mesh":
        extras, morphs = ({name: blend @ each for name, each in by.items()} for by in (self.extras, self.morphs))
        return Mesh(blend @ self.points, triangles, unit(blend @ self.normals), blend @ self.colours, extras, morphs)


def join(meshes: Sequence[Mesh]) -> Mesh:
    starts = np.cumsum([0, *(len(mesh.points) for mesh in meshes[:-1])])
    return Mesh(
        points=np.concatenate([mesh.points for mesh in meshes]),
        triangles=np.concatenate([mesh.triangles + start for mesh, start in zip(meshes, starts, strict=True)]),
        normals=np.concatenate([mesh.normals for mesh in meshes]),
        colours=np.concatenate([mesh.colours for mesh in meshes]),
        extras={name: np.concatenate([mesh.extras[name] for mesh in meshes]) for name in meshes[0].extras},
        morphs={name: np.concatenate([mesh.morphs[name] for mesh in meshes]) for name in meshes[0].morphs},
    )


def sheet(grid: Floats, colour: ArrayLike = 1.0, **extras: Floats) -> Mesh:
    """A mesh through a grid of points. It faces the side from which the rows run down and the columns run right."""
    index = np.arange(grid.shape[0] * grid.shape[1]).reshape(grid.shape[:2])
    quads = np.stack([index[:-1, :-1], index[1:, :-1], index[1:, 1:], index[:-1, 1:]], axis=-1).reshape(-1, 4)
    flat = {name: values.reshape(index.size, -1) for name, values in extras.items()}
    return Mesh.of(grid.reshape(-1, 3), triangulate(quads), colour, **flat)


def ellipsoid(radii: ArrayLike, rings: int, sectors: int, roundness: float = 1.0, colour: ArrayLike = 1.0) -> Mesh:
    """About the origin, with its poles on the y axis. A `roundness` below 1 makes it boxier."""
    down, around = grid_of(np.linspace(0.01, np.pi - 0.01, rings), np.linspace(-np.pi, np.pi, sectors + 1))
    sphere = np.stack([np.sin(down) * np.sin(around), np.cos(down), np.sin(down) * np.cos(around)], axis=-1)
    return sheet(signed_power(sphere, roundness) * np.asarray(radii), colour)


def grid_of(rows: Floats, columns: Floats) -> tuple[Floats, Floats]:
    row, column = np.meshgrid(rows, columns, indexing="ij")
    return row, column


def triangulate(quads: Indices) -> Indices:
    return quads[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)


def renumber(faces: Indices) -> tuple[Indices, Indices]:
    """The points that `faces` use, and the faces as indices into those."""
    used, inverse = np.unique(faces, return_inverse=True)
    return used, inverse.reshape(faces.shape)


def normals_of(points: Floats, triangles: Indices) -> Floats:
    first, second, third = points[triangles].transpose(1, 0, 2)
    sums = np.zeros_like(points)
    np.add.at(sums, triangles, np.cross(second - first, third - first)[:, None])
    sums[~sums.any(axis=1)] = (0, 0, 1)
    return unit(sums)


def unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-20))


def signed_power(values: Floats, exponent: float | Floats) -> Floats:
    return np.asarray(np.sign(values) * np.abs(values) ** exponent)


def ramp(values: ArrayLike, start: float, end: float) -> Floats:
    """Rises smoothly from 0 at `start` to 1 at `end`, which may be the lower of the two."""
    share = np.clip((np.asarray(values) - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def mix(first: ArrayLike, second: ArrayLike, share: Floats) -> Floats:
    """Blends vectors or colours, by one share for each."""
    return np.asarray(np.asarray(first) * (1 - share[..., None]) + np.asarray(second) * share[..., None])
