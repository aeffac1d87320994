"""Head, neck and ears. Colours are factors on the skin's own, so that any skin colour keeps its blush and lips."""

from dataclasses import replace

import numpy as np
from body import Body
from clothes import above_neckline
from geometry import Floats, Mesh, ellipsoid, join, mix, normals_of, ramp, renumber, triangulate
from parts import Part, linear, noise, to_image
from PIL import Image
from shadows import Shadows
from topology import smooth, subdivide

BLUSH, LIPS, INSIDE_MOUTH, INNER_LID = (1, 0.7, 0.72), (0.76, 0.37, 0.46), (0.36, 0.08, 0.11), (0.78, 0.47, 0.55)
# Colour, strength, centre and radii of soft patches, each on both sides of the face.
PATCHES = (
    (BLUSH, 0.5, (0.43, -0.34, 0.1), (0.22, 0.2, 0.4)),  # Cheeks
    (BLUSH, 0.3, (0, -0.33, 0.42), (0.13, 0.12, 0.2)),  # Tip of the nose
    (BLUSH, 0.2, (0, -0.95, 0.25), (0.2, 0.14, 0.3)),  # Chin
    (BLUSH, 0.5, (0.8, -0.2, -0.65), (0.12, 0.4, 0.3)),  # Ears
    ((0.7, 0.58, 0.6), 0.6, (0.33, 0.085, 0.13), (0.19, 0.06, 0.2)),  # Upper lids
    ((0.55, 0.45, 0.44), 0.6, (0.36, -0.055, 0.12), (0.11, 0.022, 0.2)),  # Lower lashes
    ((1.02, 1.04, 1.03), 0.6, (0.3, -0.17, 0.15), (0.16, 0.06, 0.2)),  # Under the eyes
)


def make_skin(body: Body) -> Part:
    source = body.source
    centres = body.points[source.quads("body")].mean(axis=1)
    is_shown = (above_neckline(centres) > -0.25) & (np.abs(centres[:, 0]) < np.where(centres[:, 1] > -1, 1, 0.66))
    used, quads = renumber(source.quads("body")[is_shown])
    used_uvs, uv_quads = renumber(source.uv_quads("body")[is_shown])
    (finer, quads), (finer_uvs, uv_quads) = subdivide(quads), subdivide(uv_quads)
    points = finer @ body.points[used]
    source_uvs = np.zeros((len(points), 2))
    source_uvs[quads] = (finer_uvs @ source.uvs[used_uvs])[uv_quads]

    mesh = Mesh.of(points, triangulate(quads), uv=np.round(points[:, :2] * 230 + points[:, 2:] * 80) / 256)
    regions = {name: smooth(source.mask(name, source_uvs), quads, 2) for name in ("lips", "ears", "inside-mouth")}
    # MakeHuman lays the lining of the eye sockets out in the top left of its texture.
    regions["socket"] = smooth(
        1.0 * ((source_uvs[:, 0] < 0.11) & (source_uvs[:, 1] > 0.5) & (points[:, 1] > -0.3)), quads, 2
    )
    mesh = replace(
        mesh,
        colours=_complexion(points, regions),
        extras=mesh.extras | {name: regions[name] for name in ("lips", "ears")},
        morphs={name: finer @ moves[used] for name, moves in body.morphs.items()},
    )
    smile = mesh.morphs["mouthSmile"]  # As it comes, it dents the cheeks.
    mesh.morphs["mouthSmile"] = mix(smile, smooth(smile, quads, 30), ramp(np.abs(points[:, 0]), 0.26, 0.38))
    is_behind_eye = (regions["socket"] > 0.5) & (points[:, 2] < 0)
    mesh = mesh.subset(~is_behind_eye[mesh.triangles].all(axis=1))
    return Part("skin", mesh, roughness=0.52, colour="#e0b096", texture=_mottling())


def shade_skin(skin: Part, surroundings: Shadows) -> Part:
    """Bakes shadows in. Lids and lips that are hidden only at rest must not show dark when they move."""
    mesh = skin.mesh
    moved_points = mesh.points + 0.6 * mesh.morphs["viseme_aa"] + mesh.morphs["eyeBlink"]
    moved = replace(mesh, points=moved_points, normals=normals_of(moved_points, mesh.triangles))
    at_rest, in_motion = (surroundings.joined_by(each).light_on(each) for each in (mesh, moved))
    light = smooth(np.maximum(at_rest, 0.4 * at_rest + 0.6 * in_motion), mesh.triangles, 5)
    # Red fades least, as light does that has passed through skin.
    return replace(skin, mesh=mesh.tinted(np.minimum(0.15 + 0.93 * light[:, None], 1) ** np.array([0.66, 0.84, 0.9])))


def make_earrings(body: Body) -> Part:
    ear = body.points[(body.mask("ears") > 0.5) & (body.points[:, 0] > 0) & (body.points[:, 1] > -1)]
    lobe = ear[ear[:, 1] < ear[:, 1].min() + 0.09].mean(axis=0)
    pearl = ellipsoid(0.032, rings=8, sectors=12, colour=linear("#f4eee6"))
    pearl = replace(pearl, points=pearl.points + lobe + (0.016, 0.012, 0.035))
    return Part("pearls", join([pearl, pearl.mirrored()]), roughness=0.25)


def _complexion(points: Floats, regions: dict[str, Floats]) -> Floats:
    folded = np.column_stack([np.abs(points[:, 0]), points[:, 1:]])
    colours: Floats = np.ones_like(points)
    for colour, strength, centre, radii in PATCHES:
        colours = mix(colours, colour, strength * np.exp(-(((folded - centre) / radii) ** 2).sum(axis=1)))
    colours = mix(colours, LIPS, 0.92 * ramp(regions["lips"], 0.1, 0.85))
    throat = mix(INSIDE_MOUTH, np.multiply(INSIDE_MOUTH, 0.25), ramp(points[:, 2], 0.2, -0.05))
    colours = mix(colours, throat, regions["inside-mouth"])
    return 0.98 * mix(colours, INNER_LID, regions["socket"])


def _mottling() -> Image.Image:
    random = np.random.default_rng(1)
    grains = {0.8: (0.008, 0.008, 0.008), 3.0: (0.003, 0.005, 0.006), 14.0: (0.002, 0.005, 0.006)}
    layers = [noise(random, (512, 512), grain)[..., None] * depth for grain, depth in grains.items()]
    return to_image(0.975 + np.sum(layers, axis=0))
