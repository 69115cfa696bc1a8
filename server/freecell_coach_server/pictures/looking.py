"""Finds the board in a picture, and sights the cards and empty places on it."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage
from scipy.special import expit, log_softmax

from . import channels, networks
from .channels import CARD_WIDTH, STRIDE_X, STRIDE_Y
from .types import Box

Scores = NDArray[np.float64]

MOST_CARD_WIDTHS = 26  # across or down a board; it bounds the work
FAINTEST = 0.08  # of a sighting that is kept
_STRIP, _OVERLAP = 448, 48  # in the reader's pixels. A strip takes a core for less than a tenth of a second.
_BLOB_MASS = 2 * math.pi * channels.SPREAD_X * channels.SPREAD_Y / (STRIDE_X * STRIDE_Y)


class Sighting(NamedTuple):
    """Of a card or an empty place, in the picture's own pixels."""

    x: float  # the middle of its top edge
    y: float
    width: float
    presence: float  # how likely it is to be there at all
    first: float = 1  # and to lie on no other card
    scores: Scores | None = None  # the logarithm of each card's likelihood; None for an empty place


class Region(NamedTuple):
    box: Box
    card_width: float


def locate(picture: Image.Image) -> Region | None:
    share = min(math.sqrt(channels.FINDER_PIXELS / (picture.width * picture.height)), 1.5, 2000 / max(picture.size))
    small = picture.resize([max(1, round(side * share)) for side in picture.size], Image.Resampling.BILINEAR, None, 2)
    covered, widths = networks.find(small)
    if (covered > 0.6).sum() < 4:
        return None
    width = float(np.median(widths[covered > 0.6]))
    square, cards = channels.FINDER_STRIDE, (covered > 0.35) & (np.abs(np.log(widths / width)) < 0.5)
    # The parts of a board lie within a few cards of one another. Anything further off is in another window.
    groups, _ = ndimage.label(ndimage.maximum_filter(cards, 2 * math.ceil(2 * width / square) + 1))
    rows, columns = np.nonzero(cards & (groups == np.bincount(groups[cards], minlength=1).argmax()))
    if not len(rows):
        return None
    margin = width / 3 + square / 2
    left, top = (max(0, (each.min() * square - margin) / share) for each in (columns, rows))
    right, bottom = (
        min(side, ((each.max() + 1) * square + margin) / share)
        for each, side in zip((columns, rows), picture.size, strict=True)
    )
    if max(right - left, bottom - top) > MOST_CARD_WIDTHS * width / share:
        return None
    return Region(Box(round(left), round(top), round(right), round(bottom)), width / share)


class Strip(NamedTuple):
    """A part of the board, from its top to its bottom, at the reader's scale."""

    picture: Image.Image
    left: float  # where its corner lies in the whole picture
    top: float
    scale: float
    own: tuple[float, float]  # what lies outside this span belongs to its neighbours


def strips(picture: Image.Image, region: Region, zoom: float) -> list[Strip]:
    box, scale, edge = region.box, zoom * CARD_WIDTH / region.card_width, 12
    size = round((box.right - box.left) * scale), round((box.bottom - box.top) * scale)
    board = Image.new("RGB", (size[0] + 2 * edge, size[1] + edge), channels.PADDING)
    board.paste(picture.resize(size, Image.Resampling.BICUBIC, box, 3), (edge, edge))
    count = math.ceil(board.width / _STRIP)
    found = []
    for start, end in ((board.width * each // count, board.width * (each + 1) // count) for each in range(count)):
        left = max(0, start - _OVERLAP)
        cut = board.crop((left, 0, min(board.width, end + _OVERLAP), board.height))
        # A card on the seam is taken by both sides, and `merged` makes it one.
        own = start - left - STRIDE_X, end - left + STRIDE_X
        found.append(Strip(cut, box.left + (left - edge) / scale, box.top - edge / scale, scale, own))
    return found


def sightings(strip: Strip) -> list[Sighting]:
    answers, found = np.pad(networks.read(strip.picture), ((0, 0), (1, 1), (2, 2)), constant_values=-20), []
    for kind in (channels.CARD, channels.EMPTY_PLACE):
        heat = expit(answers[kind])
        smooth = ndimage.gaussian_filter(heat, (0.4, 1))
        peaks = (smooth == ndimage.maximum_filter(smooth, (3, 7))) & (smooth > FAINTEST / 3)
        for row, column in np.argwhere(peaks[1:-1, 2:-2]):
            near = slice(row, row + 3), slice(column, column + 5)
            weights = heat[near] / (mass := heat[near].sum())
            down, across = ndimage.center_of_mass(weights)
            x, y = (column + across - 1.5) * STRIDE_X, (row + down - 0.5) * STRIDE_Y
            if mass < FAINTEST * _BLOB_MASS or not strip.own[0] <= x <= strip.own[1]:
                continue
            mean = np.tensordot(answers[:, near[0], near[1]], weights**2 / (weights**2).sum()).astype(np.float64)
            sighting = Sighting(
                strip.left + x / strip.scale,
                strip.top + (y - channels.ANCHOR * CARD_WIDTH) / strip.scale,
                CARD_WIDTH / strip.scale,
                min(1, float(mass) / (0.9 * _BLOB_MASS)),
            )
            found.append(_as_card(sighting, mean) if kind == channels.CARD else sighting)
    return found


def _as_card(sighting: Sighting, answers: Scores) -> Sighting:
    return sighting._replace(
        width=sighting.width * math.exp(answers[channels.WIDTH]),
        first=float(expit(answers[channels.FIRST_IN_PILE])),
        scores=np.add.outer(log_softmax(answers[channels.RANKS]), log_softmax(answers[channels.SUITS])).ravel(),
    )


def merged(looks: list[list[Sighting]]) -> list[Sighting]:
    """One sighting for each thing, from all the looks that were taken at it."""
    groups: list[dict[int, Sighting]] = []
    numbered = [(number, each) for number, look in enumerate(looks) for each in look]
    for number, each in sorted(numbered, key=lambda pair: -pair[1].presence):
        group = next((group for group in groups if _same_thing(next(iter(group.values())), each)), None)
        if group is None:
            groups.append(group := {})
        group.setdefault(number, each)
    return [_mean(list(group.values()), len(looks)) for group in groups]


def _same_thing(one: Sighting, other: Sighting) -> bool:
    alike = (one.scores is None) == (other.scores is None)
    reach = 0.3 if one.scores is None else 0.09
    return alike and abs(one.x - other.x) < 0.4 * one.width and abs(one.y - other.y) < reach * one.width


def _mean(group: list[Sighting], looks: int) -> Sighting:
    weights = [each.presence for each in group]
    x, y, width, _, first = np.average([each[:5] for each in group], 0, weights).tolist()
    scores = [each.scores for each in group if each.scores is not None]
    return Sighting(
        x, y, width, sum(weights) / looks, first, log_softmax(np.average(scores, 0, weights)) if scores else None
    )
