"""A part of the figure is a mesh and its material. The page finds materials by name, to colour and light them."""

from dataclasses import dataclass

import numpy as np
from geometry import Floats, Mesh
from PIL import Image, ImageColor
from scipy.ndimage import gaussian_filter


@dataclass(frozen=True)
class Part:
    name: str
    mesh: Mesh
    roughness: float
    colour: str = "#ffffff"
    texture: Image.Image | None = None
    is_translucent: bool = False
    is_two_sided: bool = False


def linear(colour: str) -> Floats:
    srgb: Floats = np.array(ImageColor.getrgb(colour)) / 255
    return np.asarray(np.where(srgb < 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4))


def to_image(values: Floats) -> Image.Image:
    return Image.fromarray(np.round(np.clip(values, 0, 1) * 255).astype(np.uint8))


def noise(random: np.random.Generator, shape: tuple[int, int], grain: float | tuple[float, float]) -> Floats:
    """Tiling noise with a standard deviation of 1, blurred over `grain` pixels."""
    blurred = gaussian_filter(random.normal(size=shape), grain, mode="wrap")
    return np.asarray((blurred - blurred.mean()) / blurred.std())
