"""A tailored jacket over a plain top, both cut from one lofted torso."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from geometry import Floats, Mesh, grid_of, join, ramp, renumber, sheet, triangulate, unit
from parts import Part
from scipy.interpolate import CubicSpline
from topology import border_of

Outline = Sequence[tuple[float, float]]

# Rings from the top down: x of the centre, half the width, front y and z, back y and z, and roundness.
TORSO = (
    (0, 0.44, -1.56, -0.46, -1.12, -1.24, 0.9),
    (0, 0.64, -1.74, -0.29, -1.36, -1.47, 0.87),
    (0, 1.00, -1.90, -0.16, -1.52, -1.62, 0.9),
    (0, 1.46, -2.12, -0.02, -1.70, -1.70, 0.8),
    (0, 1.60, -2.40, 0.13, -2.10, -1.75, 0.72),
    (0, 1.50, -2.90, 0.35, -2.80, -1.72, 0.7),
    (0, 1.38, -3.50, 0.47, -3.50, -1.62, 0.7),
)
SLEEVE = (
    (1.36, 0.02, -1.91, -0.86, -1.89, -0.90, 1.0),
    (1.40, 0.22, -2.04, -0.50, -1.96, -1.24, 0.9),
    (1.44, 0.33, -2.32, -0.30, -2.24, -1.42, 0.85),
    (1.50, 0.36, -2.84, -0.22, -2.82, -1.44, 0.85),
    (1.57, 0.36, -3.50, -0.34, -3.50, -1.40, 0.85),
)
# Cuts as seen from the front, on the viewer's right. Each keeps the cloth to the left of its direction.
LAPEL = ((-0.1, -3.55), (0.7, -2.72), (0.98, -2.2), (0.3, -1.92))
COLLAR = ((0.3, -1.9), (0.72, -2.08), (0.94, -1.98), (0.66, -1.2))
SIDE_SEAM_Z = -0.9


def make_clothes() -> tuple[Part, Part]:
    torso = _loft(TORSO, rows=40, columns=44, arc=np.pi)
    cloth = torso.clipped(_outside_opening(torso.points))
    front = cloth.clipped(cloth.points[:, 2] - SIDE_SEAM_Z)
    back = cloth.clipped(SIDE_SEAM_Z - cloth.points[:, 2])
    collar_back = back.clipped(back.points[:, 1] + 1.63 + 0.35 * (back.points[:, 2] - SIDE_SEAM_Z))
    half = join(
        [
            _panel(cloth, height=0.02, thickness=0.05).tinted(0.85),
            _panel(_cut(front, list(pairwise(LAPEL))), height=0.06, thickness=0.07),
            _panel(_cut(front, list(pairwise(COLLAR))), height=0.06, thickness=0.07),
            _panel(collar_back, height=0.06, thickness=0.07),
            _loft(SLEEVE, rows=20, columns=28, arc=2 * np.pi).tinted(0.85),
        ]
    )
    top = torso.clipped(0.25 - _outside_opening(torso.points))
    top = top.clipped(-above_neckline(top.points))
    hem = top.clipped(above_neckline(top.points) + 0.07)
    top = join([_panel(top, height=-0.03, thickness=0.06), _panel(hem, height=-0.022, thickness=0.008)])
    return (
        Part("jacket", _both_sides(half), 0.85, "#2f4a6b", is_two_sided=True),
        Part("top", _both_sides(top), 0.8, "#f3eee6", is_two_sided=True),
    )


def above_neckline(points: Floats) -> Floats:
    """How far above the top's round neckline each point lies."""
    x, y, z = points.T
    front = np.minimum(-2.06 + 1.25 * x**2, -1.5)
    return np.asarray(y - front - (-1.35 - front) * ramp(z, -0.7, -1.2))


def _loft(rings: Sequence[Sequence[float]], rows: int, columns: int, arc: float) -> Mesh:
    """Runs from the front by the viewer's right, through `arc` radians."""
    down, around = grid_of(np.linspace(0, 1, rows), np.linspace(0, 1, columns))
    ring = CubicSpline(np.linspace(0, 1, len(rings)), rings)(down)
    centre_x, half_width, front_y, front_z, back_y, back_z, roundness = np.moveaxis(ring, -1, 0)
    around = arc * around ** (1.7 if arc == np.pi else 1)  # The front needs the detail.
    side, ahead = np.sin(around), np.cos(around)
    scale = (np.abs(side) ** (2 / roundness) + np.abs(ahead) ** (2 / roundness)) ** (-roundness / 2)
    frontness = (1 + scale * ahead) / 2
    y, z = back_y + (front_y - back_y) * frontness, back_z + (front_z - back_z) * frontness
    return sheet(np.stack([centre_x + half_width * scale * side, y, z], axis=-1))


def _outside_opening(points: Floats) -> Floats:
    edge_x = CubicSpline((-3.45, -2.7, -2.1, -1.6, -1.0), (-0.03, 0.31, 0.48, 0.51, 0.47))(points[:, 1])
    behind_neck = 1.15 * np.minimum(points[:, 2] - SIDE_SEAM_Z, 0)
    return np.asarray(np.hypot(points[:, 0], behind_neck) - edge_x)


def _cut(mesh: Mesh, cuts: Sequence[Outline]) -> Mesh:
    for (start_x, start_y), (end_x, end_y) in cuts:
        x, y, _ = mesh.points.T
        mesh = mesh.clipped((end_x - start_x) * (y - start_y) - (end_y - start_y) * (x - start_x))
    return mesh


def _panel(cloth: Mesh, height: float, thickness: float) -> Mesh:
    """Raises cloth off the torso, and gives its open edges a rim."""
    face = replace(cloth, points=cloth.points + height * cloth.normals)
    border = border_of(cloth.triangles)
    used, edges = renumber(border[cloth.points[border, 0].max(axis=1) > 0.001])
    points = np.concatenate([face.points[used], face.points[used] - thickness * cloth.normals[used]])
    quads = np.column_stack([edges[:, ::-1], edges + len(used)])
    return join([face, Mesh.of(points, triangulate(quads), 0.8)])


def _both_sides(half: Mesh) -> Mesh:
    on_middle = half.points[:, :1] < 0.005
    half = replace(
        half,
        points=np.where(on_middle, half.points * (0, 1, 1), half.points),
        normals=unit(np.where(on_middle, half.normals * (0.001, 1, 1), half.normals)),
    )
    return join([half, half.mirrored()])
