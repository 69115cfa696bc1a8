"""The four suit signs, from a font or from curves with random proportions."""

from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from .dice import Dice
from .materials import Materials, glyphs

Point = tuple[float, float]
_SIZE = 64


def signs(dice: Dice, materials: Materials) -> list[Image.Image]:
    """Masks, in the order ♣ ♦ ♥ ♠."""
    if materials.suit_fonts and dice.chance(0.4):
        font = dice.choice(materials.suit_fonts)
        masks = [glyphs(font, sign) for sign in "♣♦♥♠"]
    else:
        masks = [_club(dice), _diamond(dice), _heart(dice), _spade(dice)]
    return [mask.crop(mask.getbbox()) for mask in masks]


def hollow(mask: Image.Image) -> Image.Image:
    framed = Image.new("L", (mask.width + 8, mask.height + 8))
    framed.paste(mask, (4, 4))
    return ImageChops.subtract(framed, framed.filter(ImageFilter.MinFilter(9))).crop(framed.getbbox())


def _curve(*points: Point) -> list[Point]:
    """Bézier's."""
    found = []
    for step in range(13):
        level, share = list(points), step / 12
        while len(level) > 1:
            level = [(x + (u - x) * share, y + (v - y) * share) for (x, y), (u, v) in pairwise(level)]
        found.append(level[0])
    return found


def _mirrored(*halves: list[Point]) -> Image.Image:
    """Each half has x from 0 to 0.5 and y from 0 to 1."""
    mask = Image.new("L", (_SIZE, _SIZE))
    for half in halves:
        outline = [*half, *((-x, y) for x, y in reversed(half))]
        ImageDraw.Draw(mask).polygon([((x + 0.5) * (_SIZE - 1), y * (_SIZE - 1)) for x, y in outline], 255)
    return mask


def _lobes(dice: Dice) -> list[Point]:
    notch, widest, waist = dice.uniform(0.13, 0.32), dice.uniform(0.24, 0.36), dice.uniform(0.06, 0.3)
    top = _curve((0, notch), (dice.uniform(0.03, 0.14), -0.08), (0.5, -0.06), (0.5, widest))
    return top + _curve((0.5, widest), (0.5, widest + 0.24), (waist, dice.uniform(0.68, 0.82)), (0, 1))


def _stem(dice: Dice) -> list[Point]:
    foot, neck = dice.uniform(0.09, 0.26), dice.uniform(0.01, 0.05)
    return [(0, 0.45), *_curve((neck, 0.45), (neck, dice.uniform(0.75, 0.97)), (foot, 1)), (0, 1)]


def _heart(dice: Dice) -> Image.Image:
    return _mirrored(_lobes(dice))


def _spade(dice: Dice) -> Image.Image:
    body = dice.uniform(0.76, 0.88)
    return _mirrored([(x, body * (1 - y)) for x, y in _lobes(dice)], _stem(dice))


def _diamond(dice: Dice) -> Image.Image:
    pinch, reach = dice.uniform(0.78, 1.06), dice.uniform(0.36, 0.5)
    upper = _curve((0, 0), (reach / 2 * pinch, 0.5 - 0.25 * pinch), (reach, 0.5))
    return _mirrored(upper + [(x, 1 - y) for x, y in reversed(upper)])


def _club(dice: Dice) -> Image.Image:
    mask, radius, low = _mirrored(_stem(dice)), dice.uniform(0.2, 0.26), dice.uniform(0.54, 0.63)
    for x, y, size in ((0.5, radius, radius), (radius, low, radius), (1 - radius, low, radius), (0.5, 0.48, 0.11)):
        ImageDraw.Draw(mask).circle((x * _SIZE, y * _SIZE), size * _SIZE, 255)
    return mask
