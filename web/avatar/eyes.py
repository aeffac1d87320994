"""Eyeballs and upper lashes."""

from dataclasses import replace

import numpy as np
from body import Body
from geometry import Floats, Indices, ellipsoid, grid_of, join, mix, ramp, renumber, sheet
from parts import Part, linear, noise, to_image
from PIL import Image, ImageDraw
from scipy import sparse
from scipy.ndimage import map_coordinates
from scipy.sparse.csgraph import shortest_path

EYEBALL_RADIUS, IRIS_RADIUS, CORNEA_HEIGHT = 0.153, 0.07, 0.006


def make_eyeball(body: Body, side: int) -> Part:
    ball = ellipsoid(1, rings=28, sectors=28)
    facing = ball.points[:, [2, 0, 1]]  # The pole, where the mesh is finest, becomes the pupil.
    points = facing * EYEBALL_RADIUS
    points[:, 2] += CORNEA_HEIGHT * ramp(np.hypot(points[:, 0], points[:, 1]), 1.15 * IRIS_RADIUS, 0)
    centre = body.centre_of("joint-l-eye") * (side, 1, 1)
    ball = replace(ball, points=points + centre, normals=facing, extras={"uv": facing[:, :2] * (0.5, -0.5) + 0.5})
    return Part("eye", ball.subset(facing[ball.triangles, 2].max(axis=1) > -0.1), roughness=0.12, texture=_iris())


def make_lashes(body: Body) -> Part:
    """On MakeHuman's upper lash cards. Its lower ones do not follow a squint."""
    cards = []
    for side in "lr":
        grid = _lash_grid(body, f"helper-{side}-eyelashes-2")
        middle_lash = body.points[grid[len(grid) // 2]]
        lengths = np.concatenate([[0], np.linalg.norm(np.diff(middle_lash, axis=0), axis=1).cumsum()])
        uvs = np.stack(grid_of(np.linspace(0, 1, len(grid)), 0.02 + 0.96 * lengths / lengths[-1]), axis=-1)
        morphs = {name: moves[grid.ravel()] for name, moves in body.morphs.items()}
        morphs["eyeBlink"] += (0, 0, 0.02)  # Clear of the lower lid.
        cards.append(replace(sheet(body.points[grid], uv=uvs), morphs=morphs))
    return Part("lashes", join(cards), 1, "#1a110d", _lashes(), is_translucent=True, is_two_sided=True)


def _lash_grid(body: Body, group: str) -> Indices:
    """A card's points as a grid: rows from the inner corner of the eye outwards, columns from root to tip."""
    used, quads = renumber(body.source.quads(group))
    links = sparse.coo_array((np.ones(quads.size), (quads.ravel(), np.roll(quads, -1, axis=1).ravel())))
    steps = shortest_path(links.tocsr(), directed=False, unweighted=True).astype(int)
    corners = np.flatnonzero(np.bincount(quads.ravel()) == 1)
    root, tip = corners[np.argsort(steps[corners[0], corners])[:2]]
    columns = (steps[root] - steps[tip] + steps[root, tip]) // 2
    rows = steps[root] - columns
    grid = np.zeros((rows.max() + 1, columns.max() + 1), int)
    grid[rows, columns] = used
    if np.abs(body.points[grid[0], 0]).mean() > np.abs(body.points[grid[-1], 0]).mean():
        grid = grid[::-1]
    return grid if body.points[grid[:, 0], 2].mean() < body.points[grid[:, -1], 2].mean() else grid[:, ::-1]


def _iris() -> Image.Image:
    down, across = grid_of(np.linspace(-1, 1, 384), np.linspace(-1, 1, 384))
    radius = np.hypot(across, down) * EYEBALL_RADIUS / IRIS_RADIUS
    polar = [np.degrees(np.arctan2(down, across)) + 180, np.minimum(radius, 1) * 39]
    fibres = map_coordinates(noise(np.random.default_rng(2), (360, 40), (0.8, 4)), polar, order=1, mode="wrap")
    # Light from above gathers in the lower half, and the rim is dark.
    brightness = (
        np.clip(1 + 0.25 * fibres, 0.3, 2)
        * (0.8 + 1.1 * ramp(down, -0.1, 0.35))
        * (1.15 - 0.95 * ramp(radius, 0.72, 0.98))
    )
    iris = mix(0.003, linear("#5e3d24") * brightness[..., None], ramp(radius, 0.38, 0.45))
    white: Floats = mix(linear("#e9e2dd"), linear("#e6c4bc"), ramp(radius, 1.4, 2.3))
    return to_image(mix(iris, white, ramp(radius, 0.96, 1.07)) ** (1 / 2.2))


def _lashes() -> Image.Image:
    random = np.random.default_rng(3)
    cover = Image.new("L", (2048, 512))
    pen = ImageDraw.Draw(cover)
    pen.rectangle((60, 0, 2048, 170), fill=255)
    along = np.linspace(0, 1, 8)
    for place in np.linspace(0.06, 0.98, 190) + random.normal(0, 0.004, 190):
        x = place * 2048 + ((place - 0.35) * 130 + random.normal(0, 22)) * along**2
        y = along * random.uniform(375, 490) * (0.55 + 0.45 * ramp(place, 0, 0.6))
        half_width = 9 * (1 - along) ** 0.7 + 0.5
        outline = np.concatenate([np.column_stack([x - half_width, y]), np.column_stack([x + half_width, y])[::-1]])
        pen.polygon(outline.ravel().tolist(), fill=255)
    return Image.merge("LA", [Image.new("L", (512, 128), 255), cover.reduce(4)])
