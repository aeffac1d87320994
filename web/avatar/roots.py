"""The hairline and the brows, drawn hair by hair on a film that lies on the skin and takes the hair's colour."""

from dataclasses import replace

import numpy as np
from geometry import Floats, grid_of, ramp
from hair import HAIR_COLOUR
from parts import Part, to_image
from PIL import Image, ImageChops, ImageDraw, ImageFilter
from scipy.interpolate import PchipInterpolator
from scipy.ndimage import distance_transform_edt, map_coordinates
from skull import place_of

# The texture spans 180 degrees each way, of one half of the head. It is drawn large and reduced.
DRAWN_PX, REDUCTION = 3072, 3
PX_PER_DEGREE = DRAWN_PX / 180
# Azimuth and elevation, from the forehead by the temple, the sideburn and the ear to the nape.
HAIRLINE = (
    *((0, 33), (14, 32.5), (28, 30), (40, 25), (49, 17), (55, 9), (62, 2), (69, -5), (74, -17), (79, -19)),
    *((82, -8), (88, -1), (100, -1), (110, -10), (116, -25), (128, -42), (150, -52), (180, -54)),
)
# Its mirror image lies hidden under the heavier side.
PARTING = ((18, 32), (19, 39), (21, 46), (25, 55), (30, 63))
# From the brow's inner end to its tail: azimuth, elevation, half its thickness, and the slant of its hairs.
BROW = PchipInterpolator(
    (0, 0.15, 0.4, 0.7, 1),
    ((7.3, 3.5, 1.2, 75), (10.8, 4.5, 1.6, 35), (17.5, 6.0, 1.5, 15), (27, 6.7, 1.2, -5), (37.5, 3.8, 0.3, -28)),
)
FILM_HEIGHT = 0.003


def make_roots(skin: Part) -> Part:
    random = np.random.default_rng(4)
    cover = ImageChops.screen(_hairline(random), _brow(random)).reduce(REDUCTION)
    mesh = skin.mesh
    azimuth, elevation = place_of(mesh.points)
    uvs = np.column_stack([np.abs(azimuth), 90 - elevation]) / 180
    near_hair = np.asarray(cover.filter(ImageFilter.BoxBlur(14))) > 0
    is_hairy = map_coordinates(near_hair, uvs.T[::-1] * cover.width, order=0, mode="nearest") & (
        mesh.points[:, 1] > -1.1
    )
    is_ear = (mesh.extras["ears"] > 0.3) & (np.abs(mesh.points[:, 0]) > 0.7)
    shade = np.repeat(0.72 * mesh.colours[:, :1], 3, axis=1)
    film = replace(mesh, points=mesh.points + FILM_HEIGHT * mesh.normals, colours=shade, extras={"uv": uvs})
    film = film.subset(is_hairy[mesh.triangles].any(axis=1) & ~is_ear[mesh.triangles].any(axis=1))
    texture = Image.merge("LA", [Image.new("L", cover.size, 255), cover])
    return Part("roots", film, 0.8, HAIR_COLOUR, texture, is_translucent=True)


def _hairline(random: np.random.Generator) -> Image.Image:
    """Thin and sparse at the edge, and opaque a few degrees in."""
    scalp = Image.new("1", (DRAWN_PX, DRAWN_PX))
    ImageDraw.Draw(scalp).polygon(_pixels(np.array([*HAIRLINE, (180, 90), (0, 90)])), fill=1)
    depth = distance_transform_edt(np.asarray(scalp)) / PX_PER_DEGREE
    cover = to_image(ramp(depth, -0.5, 6) * (depth > 0))
    ImageDraw.Draw(cover).line(_pixels(np.array(PARTING)), fill=70, width=26, joint="curve")
    cover = cover.filter(ImageFilter.GaussianBlur(10))
    hairs = Image.new("L", cover.size)
    pen = ImageDraw.Draw(hairs)
    rows, columns = np.nonzero((depth > 0) & (depth < 6))
    for pick in random.choice(len(rows), 5200):
        if random.random() > 0.12 + depth[rows[pick], columns[pick]] / 4:
            continue
        root = np.array([columns[pick] / PX_PER_DEGREE, 90 - rows[pick] / PX_PER_DEGREE])
        slant = np.interp(root[0], (0, 25, 50, 70, 80, 120, 180), (80, 45, 5, -25, -35, 20, 90)) + random.normal(0, 7)
        pen.line(_hair(root, slant, random.uniform(3, 8)), fill=int(random.uniform(90, 220)), width=2)
    return ImageChops.screen(cover, hairs)


def _brow(random: np.random.Generator) -> Image.Image:
    shadow, hairs = (Image.new("L", (DRAWN_PX, DRAWN_PX)) for _ in range(2))
    along, across = grid_of(np.linspace(0.04, 1, 30), np.array([-0.85, 0.85]))
    edges = BROW(along)[..., :2] + np.stack([0 * across, across * BROW(along)[..., 2]], axis=-1)
    ImageDraw.Draw(shadow).polygon(_pixels(np.concatenate([edges[:, 0], edges[::-1, 1]])), fill=125)
    pen = ImageDraw.Draw(hairs)
    for place, offset in random.uniform((0, -1), (0.96, 1), (420, 2)):
        azimuth, elevation, half_thickness, slant = BROW(place)
        root = np.array([azimuth - 0.6, elevation + 0.85 * offset * half_thickness - 0.3])
        strength = random.uniform(130, 250) * (0.55 + 0.45 * ramp(place, 0, 0.2))
        pen.line(_hair(root, slant - 16 * offset + random.normal(0, 7), random.uniform(1.3, 2.6)), int(strength), 2)
    return ImageChops.screen(shadow.filter(ImageFilter.GaussianBlur(7)), hairs)


def _hair(root: Floats, slant_degrees: float, length: float) -> list[float]:
    slant = np.radians(slant_degrees)
    return _pixels(np.stack([root, root + length * np.array([np.cos(slant), np.sin(slant)])]))


def _pixels(places: Floats) -> list[float]:
    return [float(value) for value in ((places * (1, -1) + (0, 90)) * PX_PER_DEGREE).ravel()]
