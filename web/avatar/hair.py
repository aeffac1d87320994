"""Hair parted at the side and swept back into a low bun: a solid body, with loose locks and stray hairs over it."""

from dataclasses import dataclass, replace

import numpy as np
from body import Body
from geometry import Floats, Mesh, grid_of, join, ramp, sheet, unit
from parts import Part, noise, to_image
from PIL import Image
from scipy.interpolate import CubicSpline
from skull import CENTRE, Skull, direction_of

HAIR_COLOUR = "#4a3226"
# Each side is lofted through guides that run from the parting to the bun. The first frames the face.
HEAVY_SIDE = (
    ((18, 34), (0, 31), (-24, 24), (-47, 11), (-72, -3), (-104, -10), (-135, -28), (-176, -38)),
    ((20.5, 45), (-6, 47), (-38, 39), (-64, 25), (-88, 13), (-116, 0), (-144, -19), (-178, -34)),
    ((33, 66), (-22, 72), (-68, 59), (-94, 42), (-114, 25), (-134, 7), (-155, -12), (-179, -30)),
    ((120, 72), (-165, 76), (-140, 61), (-140, 44), (-148, 27), (-157, 9), (-168, -10), (-180, -28)),
    ((160, 58), (170, 52), (175, 42), (177, 30), (177, 16), (177, 2), (177, -12), (178, -28)),
)
LIGHT_SIDE = (
    ((18.5, 35), (32, 33.5), (47, 26), (61, 13), (78, -1), (104, -10), (135, -28), (176, -38)),
    ((21, 45), (38, 44), (55, 35), (72, 24), (92, 12), (116, 0), (144, -19), (178, -34)),
    ((33, 66), (62, 61), (84, 51), (100, 38), (116, 23), (134, 7), (155, -12), (179, -30)),
    ((120, 75), (122, 65), (128, 53), (136, 40), (146, 25), (157, 9), (168, -10), (180, -28)),
    ((166, 58), (174, 52), (180, 42), (183, 30), (183, 16), (183, 2), (183, -12), (182, -28)),
)
BUN_CENTRE, BUN_RADII = np.array([0.2, -0.6, -1.46]), np.array([0.58, 0.44, 0.36])
LOCK_KINDS = 8


@dataclass(frozen=True)
class Side:
    skull: Skull
    guides: Floats
    fullness: float

    def at(self, across: Floats, along: Floats, lift: Floats | float) -> Floats:
        """`across` runs from the face (0) to the back of the head (1), and `along` from root to tip."""
        along = along + (1 - along) * (0.012 - 0.035 * ramp(across, 0.2, 0.42))  # The parting closes on the crown.
        guide = CubicSpline((0, 0.18, 0.45, 0.75, 1), self.guides)(across)
        steps = self.guides.shape[1]
        shares = CubicSpline(np.linspace(0, 1, steps), np.eye(steps))(along)
        directions = unit(np.einsum("...k,...kd->...d", shares, guide))
        parting_depth = 1 - 0.75 * ramp(across, 0.1, 0.5)
        rise = (1 - parting_depth * np.exp(-9 * along)) * (1 - 0.55 * ramp(along, 0.3, 0.85))
        from_face = 1 - 0.88 * np.exp(-11 * np.maximum(across, -0.02))
        waves = 0.009 * np.sin(34 * across + 4 * along) + 0.005 * np.sin(71 * across - 5 * along)
        over_ear = 0.1 * np.exp(-(((along - 0.69) / 0.13) ** 2) - 7 * np.maximum(across, 0))
        return self.skull.above(directions, 0.008 + (self.fullness + waves) * rise * from_face + over_ear + lift)


def make_hair(body: Body) -> tuple[Part, Part]:
    skull, random = Skull(body), np.random.default_rng(5)
    sides = Side(skull, direction_of(HEAVY_SIDE), 0.15), Side(skull, direction_of(LIGHT_SIDE), 0.125)
    solid = join([*map(_solid, sides), _bun()])
    # Translucent locks are drawn in this order, so the lowest layer comes first.
    locks = [_lock(side, random, place, 0.05, 0.002, 0.8) for side in sides for place in np.linspace(0.025, 0.14, 7)]
    for count, half_width, lift, brightness in ((22, 0.04, 0.01, 0.9), (24, 0.018, 0.024, 1.1)):
        places = random.permutation(np.linspace(0.03, 0.97, count) ** 1.4) + half_width
        locks += [_lock(side, random, place, half_width, lift, brightness) for place in places for side in sides]
    for place in (-0.03, -0.016, -0.004, 0.1, 0.2, 0.3, 0.4):
        locks += [_lock(side, random, place, 0.014, 0.008 if place < 0 else 0.035, 1, is_stray=True) for side in sides]
    strands = _strands(random)
    return (
        Part("hair", solid, 0.6, HAIR_COLOUR, strands, is_two_sided=True),
        Part("locks", join(locks), 0.6, HAIR_COLOUR, strands, is_translucent=True),
    )


def _solid(side: Side) -> Mesh:
    along, across = grid_of(np.linspace(0, 1, 30) ** 1.4, np.linspace(0.17, 1, 36) ** 2)
    shade = 0.55 + 0.2 * ramp(along, 0, 0.2)
    return _combed(side.at(across, along, -0.004), CENTRE, np.stack([3 * across, along], axis=-1), shade)


def _lock(
    side: Side,
    random: np.random.Generator,
    place: float,
    half_width: float,
    lift: float,
    brightness: float,
    is_stray: bool = False,
) -> Mesh:
    along, edge = grid_of(np.linspace(0, 1, 26) ** 1.3, np.linspace(-1, 1, 3))
    wander = random.normal(0, 0.012) * np.sin(along * random.uniform(2, 7))
    bounce = random.uniform(0.6, 1.2) * ramp(along, 0, 0.12) * (1 + 0.35 * np.sin(7 * along + random.uniform(0, 6)))
    points = side.at(place + edge * half_width + wander, along, lift * bounce * (1 - 0.7 * ramp(along, 0.35, 0.6)))
    kind = LOCK_KINDS - 1 if is_stray else random.integers(LOCK_KINDS - 1)
    uvs = np.stack([(kind + (edge + 1) / 2) / LOCK_KINDS, along], axis=-1)
    return _combed(points, CENTRE, uvs, brightness * random.uniform(0.75, 1.15) * (0.7 + 0.25 * ramp(along, 0, 0.25)))


def _bun() -> Mesh:
    """A coil, wound about the axis that points away from the head."""
    around, over = grid_of(np.linspace(0, 2 * np.pi, 40), np.linspace(0.02, np.pi - 0.02, 26))
    coils = 1 + 0.06 * np.abs(np.sin(3.5 * over + around)) * np.sin(over)
    sphere = np.stack([np.sin(over) * np.sin(around), np.sin(over) * np.cos(around), np.cos(over)], axis=-1)
    uvs = np.stack([(over + around / 3.5) / 2, around / np.pi], axis=-1)
    return _combed(
        BUN_CENTRE + sphere * BUN_RADII * coils[..., None], BUN_CENTRE, uvs, 0.55 + 0.25 * ramp(over, 0.8, 2.2)
    )


def _combed(grid: Floats, centre: Floats, uvs: Floats, shade: Floats) -> Mesh:
    """Hair that runs down the grid's columns. Its normals lean outwards, so that the locks light as one mass."""
    mesh = sheet(grid, shade.reshape(-1, 1), uv=uvs, strand=unit(np.gradient(grid, axis=0)))
    outwards = unit(mesh.points - centre)
    if (mesh.normals * outwards).sum() < 0:
        mesh = replace(mesh, triangles=mesh.triangles[:, ::-1], normals=-mesh.normals)
    return replace(mesh, normals=unit(outwards + mesh.normals))


def _strands(random: np.random.Generator) -> Image.Image:
    """Several locks side by side, each fraying at its edges and roots. The last holds only a few stray hairs."""
    shape = (192, 1024)
    fine, clumps = noise(random, shape, (24, 0.8)), noise(random, shape, (50, 4))
    along, kind = grid_of(np.linspace(0, 1, shape[0]), np.linspace(0, LOCK_KINDS, shape[1], endpoint=False))
    middle = np.sin(np.pi * (kind % 1))
    density = np.where(kind < LOCK_KINDS - 1, 1.15, 0.3) * middle**1.3 * ramp(along, -0.015, 0.04)
    cover = ramp(density - 0.3 + 0.2 * fine + 0.1 * clumps, 0, 0.6) * ramp(middle, 0, 0.3) * ramp(along, 0, 0.012)
    return to_image(np.stack([0.84 + 0.07 * fine + 0.055 * clumps, cover], axis=-1))
