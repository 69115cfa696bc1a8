"""Cuts drawn screenshots into the tiles that the two networks learn from, each with its right answers."""

import math
from io import BytesIO
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from freecell_coach_server.pictures import channels

from . import furniture, scenes
from .decks import any_deck
from .dice import Dice
from .materials import Materials
from .scenes import NO_CARD, Scene

TILE, READER_TILES = 320, 3
# The planes of a reader's answers.
CARD, EMPTY_PLACE, WHICH, TRUSTED, FIRST, WIDTH = range(6)


class Example(NamedTuple):
    reader_tiles: NDArray[np.uint8]
    reader_answers: NDArray[np.float16]
    finder_tiles: NDArray[np.uint8]
    finder_answers: NDArray[np.float16]


def example(seed: int, materials: Materials) -> Example:
    dice = Dice(seed)
    width = round(dice.scale(40, 72) if dice.chance(0.25) else dice.uniform(72, 135))
    scene = scenes.draw(dice, materials, any_deck(dice, materials, width), scenes.any_piles(dice))
    scene = scene._replace(picture=_worn(dice, scene.picture, width))
    tiles, answers = zip(*(_reader_tile(dice, scene) for _ in range(READER_TILES)), strict=True)
    tile, answer = _finder_tile(dice, materials, scene)
    return Example(np.stack(tiles), np.stack(answers), tile[None], answer[None])


def _worn(dice: Dice, picture: Image.Image, width: int) -> Image.Image:
    """As by being made smaller, sharpened and saved."""
    size = picture.size
    if dice.chance(0.3):
        share = min(1, dice.uniform(48, 95) / width)
        kind = dice.choice([Image.Resampling.NEAREST, Image.Resampling.BILINEAR, Image.Resampling.LANCZOS])
        picture = picture.resize((round(size[0] * share), round(size[1] * share)), kind)
    if dice.chance(0.12):
        picture = picture.filter(ImageFilter.SHARPEN)
    if dice.chance(0.35):
        picture.save(saved := BytesIO(), "JPEG", quality=dice.randint(35, 92))
        picture = Image.open(saved)
    return picture.resize(size, Image.Resampling.BICUBIC)


def _reader_tile(dice: Dice, scene: Scene) -> tuple[NDArray[np.uint8], NDArray[np.float16]]:
    width = channels.CARD_WIDTH * dice.scale(0.85, 1.55)
    across = width / scene.card_size[0]
    down, middle = across * (dice.scale(0.85, 1.18) if dice.chance(0.2) else 1), dice.choice(scene.marks)
    left = round(min(middle.x - dice.uniform(0.2, 0.8) * TILE / across, scene.picture.width - 0.8 * TILE / across))
    top = round(middle.y - dice.uniform(0.15, 0.6) * TILE / down)
    cut = Image.new("RGB", (round(TILE / across), round(TILE / down)), channels.PADDING)
    cut.paste(scene.picture, (-left, -top))
    across, down = TILE / cut.width, TILE / cut.height
    xs, ys = ((np.arange(TILE // stride) + 0.5) * stride for stride in (channels.STRIDE_X, channels.STRIDE_Y))
    answers = np.zeros((6, len(ys), len(xs)), np.float32)
    answers[WIDTH] = math.log(width / channels.CARD_WIDTH)
    for mark in scene.marks:
        x, y = (mark.x - left) * across, (mark.y - top) * down + channels.ANCHOR * width
        if not (-30 < x < TILE + 30 and -10 < y < TILE + 10):
            continue
        blob = np.outer(
            *(np.exp(-0.5 * each**2) for each in ((ys - y) / channels.SPREAD_Y, (xs - x) / channels.SPREAD_X))
        )
        plane = answers[EMPTY_PLACE if mark.card == NO_CARD else CARD]
        own = blob > np.maximum(plane, 0.02)
        np.maximum(plane, blob, out=plane)
        if mark.card != NO_CARD:
            whole = 0.46 * width < x < TILE - 0.46 * width and 0.1 * width < y < TILE - 0.25 * width
            answers[WHICH][own], answers[TRUSTED][own], answers[FIRST][own] = mark.card, whole, mark.first
    return np.asarray(cut.resize((TILE, TILE), Image.Resampling.BICUBIC)), answers.astype(np.float16)


def _finder_tile(dice: Dice, materials: Materials, scene: Scene) -> tuple[NDArray[np.uint8], NDArray[np.float16]]:
    """The scene as a window on a desktop. Some tiles hold no cards at all."""
    width = dice.scale(11, 150)
    share, tile = width / scene.card_size[0], furniture.table(dice, materials, (TILE, TILE))
    furniture.clutter(dice, materials, tile, dice.scale(20, 120), dice.choice([0, 5, 20]))
    side = TILE // channels.FINDER_STRIDE
    covered = Image.new("L", (TILE, TILE))
    if dice.chance(0.93):
        window = scene.picture.resize([round(each * share) for each in scene.picture.size], Image.Resampling.BILINEAR)
        middle = dice.choice(scene.marks)
        left, top = (round(dice.uniform(0.15, 0.85) * TILE - each * share) for each in (middle.x, middle.y))
        tile.paste(window, (left, top))
        for mark in scene.marks:
            x, y = round(left + mark.x * share - width / 2), round(top + mark.y * share)
            covered.paste(255, (x, y, x + round(width), y + round(scene.card_size[1] * share)))
    answers = [np.asarray(covered.resize((side, side), Image.Resampling.BOX)) / 255]
    answers.append(np.full((side, side), math.log(width / channels.FOUND_UNIT)))
    return np.array(tile), np.stack(answers).astype(np.float16)
