"""Who she is: the base mesh shaped into one woman with a friendly resting face, and the shapes that animate it."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from geometry import Floats, ramp
from makehuman import MakeHuman

SHAPES = json.loads((Path(__file__).parents[1] / "src/avatar/shapes.json").read_text(encoding="utf-8"))

ANCESTRY = {"caucasian": 0.55, "asian": 0.25, "african": 0.2}
AGE = {"young": 0.92, "old": 0.08}
FEATURES = {
    "head/head-oval": 0.5,
    "forehead/forehead-temple-incr": 0.3,
    "head/head-fat-decr": 0.2,
    "forehead/forehead-scale-vert-decr": 0.1,
    "ears/*-ear-flap-decr": 0.05,
    "ears/*-ear-scale-decr": 0.35,
    "ears/*-ear-scale-vert-decr": 0.3,
    "ears/*-ear-lobe-incr": 0.6,
    "ears/*-ear-trans-up": 0.2,
    "eyebrows/eyebrows-trans-backward": 0.25,
    "eyes/*-eye-eyefold-convex": 0.35,
    "eyes/*-eye-scale-incr": 0.75,
    "eyes/*-eye-height2-incr": 0.2,
    "eyes/*-eye-bag-decr": 0.5,
    "eyes/*-eye-corner1-up": 0.15,
    "cheek/*-cheek-bones-incr": 0.05,
    "nose/nose-point-up": 0.15,
    "nose/nose-scale-vert-decr": 0.15,
    "nose/nose-scale-horiz-decr": 0.25,
    "nose/nose-point-width-decr": 0.25,
    "nose/nose-volume-decr": 0.15,
    "mouth/mouth-scale-depth-decr": 0.2,
    "mouth/mouth-scale-horiz-incr": 0.15,
    "mouth/mouth-angles-up": 0.35,
    "mouth/mouth-upperlip-middle-up": 0.3,
    "mouth/mouth-lowerlip-height-decr": 0.2,
    "chin/chin-height-decr": 0.2,
    "chin/chin-bones-decr": 0.45,
    "chin/chin-width-decr": 0.2,
    "chin/chin-prominent-incr": 0.15,
    "neck/measure-neck-circ-decr": 0.4,
    "neck/neck-double-decr": 0.5,
}
RESTING_SMILE = {"mouthSmile": 0.38}
# The base mesh's lips do not quite meet.
RESTING_FACE = {"mouthClose": 0.035, "cheekSquint": 0.25, "eyeWide": 0.12, "browOuterUp": 0.15}
# The resting face raises the lower lids, so the upper ones have less far to go.
FULL_BLINK = 0.9
# How much of the resting smile each viseme takes out again; 0.3 where none is given.
UNSMILING = {"PP": 0.5, "CH": 0.8, "RR": 0.8, "O": 1.0, "U": 1.0, "SS": 0.15, "I": 0.15}
# How far the tip of the tongue moves up and forwards.
TONGUE_TIP = {"TH": (0.1, 0.16), "DD": (0.1, 0.1), "nn": (0.12, 0.1), "RR": (0.06, -0.05), "U": (-0.03, -0.08)}


@dataclass(frozen=True)
class Body:
    source: MakeHuman
    points: Floats
    morphs: dict[str, Floats]

    def centre_of(self, group: str) -> Floats:
        return np.asarray(self.points[self.source.vertices(group)].mean(axis=0))

    def mask(self, region: str) -> Floats:
        """How far each point lies in one of MakeHuman's painted regions."""
        uvs = np.zeros((len(self.points), 2))
        uvs[self.source.quads("body")] = self.source.uvs[self.source.uv_quads("body")]
        return self.source.mask(region, uvs)


def shape_body(source: MakeHuman) -> Body:
    person = {
        f"macrodetails/{ancestry}-female-{age}": ancestry_share * age_share
        for ancestry, ancestry_share in ANCESTRY.items()
        for age, age_share in AGE.items()
    }
    points = source.points + source.modelling(person | FEATURES)
    points -= points[np.concatenate([source.vertices("joint-l-eye"), source.vertices("joint-r-eye")])].mean(axis=0)
    points += source.face_units(RESTING_SMILE | RESTING_FACE)
    # The slope of the shoulders is the jacket's to give, so the base of the neck is tucked inside its collar.
    flare = np.maximum(np.abs(points[:, 0]) - 0.42, 0) * ramp(points[:, 1], -1.0, -1.25)
    points[:, :2] -= np.column_stack([0.45 * flare * np.sign(points[:, 0]), 0.6 * flare])
    points[:, 2] += 0.12 * ramp(points[:, 2], -1.1, -1.5) * ramp(points[:, 1], -1.0, -1.4)
    return Body(source, points, _visemes(source, points) | _gestures(source))


def _visemes(source: MakeHuman, points: Floats) -> dict[str, Floats]:
    smile, tongue = source.face_units(RESTING_SMILE), source.vertices("helper-tongue")
    tipness = ramp(points[tongue, 2] - points[tongue, 2].max(), -0.45, 0)
    visemes = {}
    for name, recipe in SHAPES["visemes"].items():
        if recipe:
            moves = source.face_units(recipe) - UNSMILING.get(name, 0.3) * smile
            # On its own, mouthUpperUp lifts the sides of the lip and leaves its middle hanging.
            moves += source.modelling({"mouth/mouth-upperlip-middle-up": 0.9 * recipe.get("mouthUpperUp", 0)})
            up, forwards = TONGUE_TIP.get(name, (0, 0))
            moves[tongue, 1:] += np.column_stack([up * tipness**2, forwards * tipness])
            visemes[f"viseme_{name}"] = moves
    return visemes


def _gestures(source: MakeHuman) -> dict[str, Floats]:
    """Both sides in one shape, as the page never moves one side alone."""
    names = [name for recipe in SHAPES["gestures"].values() for name in recipe]
    return {name: source.face_units({name: FULL_BLINK if name == "eyeBlink" else 1}) for name in names}
