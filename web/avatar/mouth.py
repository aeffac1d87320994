"""Teeth, gums and tongue."""

from dataclasses import dataclass, replace

import numpy as np
from body import Body
from geometry import Floats, Mesh, ellipsoid, grid_of, join, ramp, renumber, sheet, triangulate, unit
from parts import Part, linear
from scipy.interpolate import CubicSpline

ENAMEL, GUM, TONGUE = linear("#f4eee2"), linear("#c97478"), linear("#c47476")


@dataclass(frozen=True)
class Arch:
    tooth_widths: tuple[float, ...]
    """From the middle outwards."""
    tooth_height: float
    """Negative for teeth whose gum lies below them."""
    half_width: float
    bite: tuple[float, float, float]
    """Where the front teeth's edges meet, from the point where the lips do."""


UPPER = Arch((0.082, 0.064, 0.068, 0.064, 0.062, 0.085), 0.125, 0.275, (0, -0.03, 0))
LOWER = Arch((0.052, 0.056, 0.062, 0.064, 0.064, 0.09), -0.095, 0.25, (0, -0.03, -0.036))


def make_mouth(body: Body, skin: Part) -> Part:
    behind_lips = _behind_lips(skin.mesh)
    upper, lower = _teeth(UPPER, behind_lips), _teeth(LOWER, behind_lips).tinted(0.7)
    upper = replace(upper, morphs={name: np.zeros_like(upper.points) for name in body.morphs})
    mouth = join([upper, _following_jaw(lower, body), _tongue(body)])
    light = 0.08 + 0.9 * ramp(mouth.points[:, 2] - behind_lips[2], -0.36, -0.01) ** 1.5
    light *= 1 - 0.9 * ramp(np.abs(mouth.points[:, 0]), 0.1, 0.27)
    return Part("mouth", mouth.tinted(light[:, None]), roughness=0.6, is_two_sided=True)


def _behind_lips(skin: Mesh) -> Floats:
    x, y, z = skin.points.T
    is_central = np.abs(x) < 0.02
    stays_up = np.linalg.norm(skin.morphs["viseme_aa"], axis=1) < 0.05
    lip_line_y = y[is_central & stays_up & (skin.extras["lips"] > 0.5)].min()
    inside_upper_lip = is_central & (np.abs(y - lip_line_y - 0.03) < 0.035) & (z > 0)
    return np.array([0, lip_line_y, z[inside_upper_lip].min() - 0.004])


def _teeth(arch: Arch, behind_lips: Floats) -> Mesh:
    angle = np.linspace(0, 1.5, 200)
    depth = 0.36 * (1 - np.cos(angle)) + 0.02 * angle**3
    line = np.column_stack([arch.half_width * np.sin(angle), 0.2 * depth, -depth]) + behind_lips + arch.bite
    curve = CubicSpline(np.concatenate([[0], np.linalg.norm(np.diff(line, axis=0), axis=1).cumsum()]), line)
    pieces = []
    for rank, (width, end) in enumerate(zip(arch.tooth_widths, np.cumsum(arch.tooth_widths), strict=True)):
        thickness, along = 0.018 + 0.005 * rank, unit(curve(end - width / 2, 1) * (1, 0, 1))
        axes = np.stack([along, (0, 1, 0), np.cross(along, (0, 1, 0))])
        tooth = ellipsoid((0.54 * width, abs(arch.tooth_height) / 2, thickness), 7, 8, roundness=0.42)
        points = (tooth.points + np.array([0, arch.tooth_height / 2, -thickness])) @ axes + curve(end - width / 2)
        pieces.append(Mesh.of(points, tooth.triangles, ENAMEL))
    heights, places = grid_of(np.array([0.85, 1.0, 1.6]), np.linspace(0, sum(arch.tooth_widths), 10))
    gum = curve(places) + np.stack(
        [0 * heights, heights * arch.tooth_height, -0.008 - 0.03 * (heights - 1) ** 2], axis=-1
    )
    half = join([*pieces, sheet(gum, GUM)])
    return join([half, half.mirrored()])


def _following_jaw(teeth: Mesh, body: Body) -> Mesh:
    """Moves the teeth by the affine map that best fits MakeHuman's own stand-in for them."""
    stand_in = body.source.vertices("helper-lower-teeth")
    known, wanted = (np.column_stack([each, np.ones(len(each))]) for each in (body.points[stand_in], teeth.points))
    follow = wanted @ np.linalg.pinv(known)
    return replace(teeth, morphs={name: follow @ moves[stand_in] for name, moves in body.morphs.items()})


def _tongue(body: Body) -> Mesh:
    used, quads = renumber(body.source.quads("helper-tongue"))
    tongue = Mesh.of(body.points[used] - (0, 0.06, 0.035), triangulate(quads), TONGUE)
    return replace(tongue, morphs={name: moves[used] for name, moves in body.morphs.items()})
