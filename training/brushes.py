"""Masks and textures."""

import numpy as np
from PIL import Image, ImageDraw

from .dice import Colour, Dice

_FINE = 3  # shapes are drawn so many times larger, for smooth edges


def fitted(mask: Image.Image, width: float, height: float) -> Image.Image:
    return mask.resize((max(1, round(width)), max(1, round(height))), Image.Resampling.BILINEAR)


def at_height(mask: Image.Image, height: float, stretch: float = 1, widest: float = 1e9) -> Image.Image:
    return fitted(mask, min(widest, stretch * height * mask.width / mask.height), height)


def stamp(
    picture: Image.Image, mask: Image.Image, x: float, y: float, ink: Colour | int, *, turn: bool = False
) -> None:
    """Centred on x and y."""
    mask = mask.transpose(Image.Transpose.ROTATE_180) if turn else mask
    picture.paste(ink, (round(x - mask.width / 2), round(y - mask.height / 2)), mask)


def rounded(size: tuple[int, int], radius: float, line: float = 0, inset: float = 0) -> Image.Image:
    """A rectangle, or with `line` only its outline."""
    width, height = (_FINE * side for side in size)
    mask, edge = Image.new("L", (width, height)), min(round(_FINE * inset), width // 3, height // 3)
    box, thickness = (edge, edge, width - 1 - edge, height - 1 - edge), max(1, round(_FINE * line))
    ImageDraw.Draw(mask).rounded_rectangle(box, _FINE * radius, None if line else 255, 255, thickness)
    return mask.reduce(_FINE)


def faded(mask: Image.Image, share: float) -> Image.Image:
    return mask.point([round(level * share) for level in range(256)])


def mottled(dice: Dice, size: tuple[int, int], colour: Colour, strength: float, grain: float) -> Image.Image:
    """A colour that wanders by about `strength`, over distances of `grain` pixels."""
    shape = (max(2, round(size[1] / grain)), max(2, round(size[0] / grain)), dice.choice([1, 1, 1, 3]))
    noise = np.random.default_rng(dice.getrandbits(32)).standard_normal(shape, np.float32)
    small = np.clip(noise * strength + colour, 0, 255).astype(np.uint8)
    return Image.fromarray(small).resize(size, Image.Resampling.BILINEAR)
