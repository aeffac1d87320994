"""Bakes soft shadows into vertex colours, so that the page needs no shadow maps."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from geometry import Floats, Indices, Mesh, unit
from parts import Part
from topology import smooth

KEY_LIGHT = unit(np.array([-0.42, 0.48, 0.78]))
CELL = 0.014
REACH = 4.5
SAMPLES_PER_SQUARE_DM = 16_000


class Shadows:
    """Scatters points over the meshes, and looks at them from each light through a depth map."""

    def __init__(self, meshes: Sequence[Mesh]) -> None:
        self._meshes = meshes
        random = np.random.default_rng(7)
        self._lights = np.concatenate([_sky(90), unit(KEY_LIGHT + random.normal(0, 0.22, (30, 3)))])
        self._samples = np.concatenate([_scatter(mesh, random) for mesh in meshes]).astype(np.float32)

    def joined_by(self, mesh: Mesh) -> "Shadows":
        return Shadows([*self._meshes, mesh])

    def light_on(self, mesh: Mesh) -> Floats:
        """For each point, the share of the light on its side that reaches it."""
        reaching, possible = np.zeros(len(mesh.points)), np.full(len(mesh.points), 1e-3)
        for light in self._lights:
            across = unit(np.cross(light, (0.13, 0.9, 0.3)))
            view = np.column_stack([across, np.cross(light, across), light]).astype(np.float32)
            blockers, lit = self._samples @ view, (mesh.points + 1.1 * CELL * mesh.normals) @ view
            nearest = np.full(round(2 * REACH / CELL) ** 2, -REACH, np.float32)
            np.maximum.at(nearest, _cells(blockers), blockers[:, 2])
            strength = np.maximum(mesh.normals @ light - 0.08, 0) * (1 + 0.4 * light[1])
            reaching += strength * (lit[:, 2] > nearest[_cells(lit)] - 1.2 * CELL)
            possible += strength
        return np.asarray(reaching / possible)

    def shade(self, part: Part, darkest: float) -> Part:
        light = np.minimum(smooth(self.light_on(part.mesh), part.mesh.triangles, 2) / 0.9, 1)
        return replace(part, mesh=part.mesh.tinted(darkest + (1 - darkest) * light[:, None]))


def _sky(count: int) -> Floats:
    """Evenly spread directions, along a golden spiral."""
    rank = np.arange(count) + 0.5
    y, turn = 1 - 2 * rank / count, rank * np.pi * (3 - np.sqrt(5))
    return np.column_stack([np.sqrt(1 - y**2) * np.cos(turn), y, np.sqrt(1 - y**2) * np.sin(turn)])


def _scatter(mesh: Mesh, random: np.random.Generator) -> Floats:
    corners = mesh.points[mesh.triangles]
    areas = np.linalg.norm(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]), axis=1) / 2
    chosen = random.choice(len(areas), int(areas.sum() * SAMPLES_PER_SQUARE_DM), p=areas / areas.sum())
    return np.asarray(np.einsum("nk,nkd->nd", random.dirichlet((1, 1, 1), len(chosen)), corners[chosen]))


def _cells(points: Floats) -> Indices:
    row, column = ((points[:, :2] + REACH) / CELL).astype(int).T
    return np.asarray(row * round(2 * REACH / CELL) + column)
