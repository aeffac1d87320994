"""Places on the head, as azimuth (0 at the nose, 90 at the ear on the viewer's right) and elevation, in degrees."""

import numpy as np
from body import Body
from geometry import Floats, unit
from numpy.typing import ArrayLike
from scipy.interpolate import RBFInterpolator

CENTRE = np.array([0, 0.12, -0.68])


def direction_of(places: ArrayLike) -> Floats:
    azimuth, elevation = np.moveaxis(np.radians(places), -1, 0)
    return np.stack([np.sin(azimuth) * np.cos(elevation), np.sin(elevation), np.cos(azimuth) * np.cos(elevation)], -1)


def place_of(points: Floats) -> tuple[Floats, Floats]:
    x, y, z = np.moveaxis(unit(points - CENTRE), -1, 0)
    return np.degrees(np.arctan2(x, z)), np.degrees(np.arcsin(y))


class Skull:
    """The head's smooth shape, without ears or face."""

    def __init__(self, body: Body) -> None:
        outside = body.source.vertices("body")
        points = body.points[outside][body.mask("ears")[outside] < 0.02]
        x, y, z = points.T
        is_scalp = (y > 0.25) | ((y > -0.2) & (z < -0.3) & (np.abs(x) > 0.55)) | ((y > -0.9) & (z < -0.9))
        spokes = points[is_scalp] - CENTRE
        self._radius = RBFInterpolator(unit(spokes), np.linalg.norm(spokes, axis=1), smoothing=0.01)

    def above(self, directions: Floats, height: Floats) -> Floats:
        radius = self._radius(directions.reshape(-1, 3)).reshape(height.shape)
        return np.asarray(CENTRE + directions * (radius + height)[..., None])
