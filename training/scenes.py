"""Draws a screenshot of a board, as some program might show it."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageFilter

from . import furniture
from .brushes import faded, rounded
from .decks import Deck, TerminalDeck
from .dice import Dice
from .materials import Materials

NO_CARD = -1


class Piles(NamedTuple):
    columns: Sequence[Sequence[int]]
    cells: Sequence[int]
    foundations: Sequence[int]  # the top card of each


class Mark(NamedTuple):
    x: float  # the middle of its top edge
    y: float
    card: int
    first: bool = True  # it lies on no other card


class Scene(NamedTuple):
    picture: Image.Image
    marks: list[Mark]
    card_size: tuple[int, int]


def any_piles(dice: Dice) -> Piles:
    """No game: each card is drawn anew, so that the network learns to see and never to guess."""

    def cards(count: int, share: float = 1) -> list[int]:
        return [dice.randrange(52) if dice.chance(share) else NO_CARD for _ in range(count)]

    late = dice.chance(0.4)
    heights = [dice.choice([0, 0, 1, 1, 2, 3, 5, 8, 12]) if late else dice.randint(5, 8) for _ in range(10)]
    columns = list(map(cards, heights[: dice.choice([7, 8, 8, 8, 10])]))
    return Piles(columns, cards(4, dice.choice([0, 0.5, 0.8])), cards(4, dice.choice([0, 0.5, 0.9])))


def draw(dice: Dice, materials: Materials, deck: Deck, piles: Piles, *, plain: bool = False) -> Scene:
    """A `plain` scene shows the whole of each index and every empty place, and nothing lies over the cards."""
    return _Artist(dice, materials, deck, plain).scene(piles)


class _Artist:
    def __init__(self, dice: Dice, materials: Materials, deck: Deck, plain: bool) -> None:
        self._dice, self._materials, self._deck, self._plain = dice, materials, deck, plain
        width = deck.size[0]
        self._marks: list[Mark] = []
        self._shadow = self._glow(dice.scale(0.01, 0.05), dice.uniform(0.15, 0.7)) if dice.chance(0.5) else None
        self._shadow_drop = round(width * dice.uniform(-0.02, 0.03))
        self._greyed = dice.uniform(0.12, 0.42) if dice.chance(0.13) else 0
        self._lit = dice.choice([0.03, 0.3]) if dice.chance(0.2) and not plain else 0
        self._light, self._light_kind = dice.colour((0, 1), (0.6, 1), (0.7, 1)), dice.choice(["line", "glow", "tint"])
        self._wobble = width * 0.02 * dice.chance(0.08)
        self._picture = Image.new("RGB", (1, 1))

    def _glow(self, blur: float, strength: float) -> Image.Image:
        (width, height), margin = self._deck.size, self._deck.size[0] // 8
        mask = Image.new("L", (width + 2 * margin, height + 2 * margin))
        mask.paste(rounded(self._deck.size, self._deck.radius), (margin, margin))
        return faded(mask.filter(ImageFilter.GaussianBlur(blur * width)), strength)

    def _step(self) -> float:
        dice, deck, width = self._dice, self._deck, self._deck.size[0]
        if isinstance(deck, TerminalDeck):
            return deck.least_step * dice.choice([1, 1, 1, 1.5])
        least = max(deck.least_step, 0.14 * width)
        if dice.chance(0.42) and not self._plain:
            return dice.uniform(least, max(least, deck.full_step))
        return min(max(least, deck.full_step) + width * dice.scale(0.02, 0.3), 0.8 * deck.size[1])

    def scene(self, piles: Piles) -> Scene:
        dice, (width, height), step = self._dice, self._deck.size, self._step()
        pitch = width * (1 + dice.scale(0.015, 0.75))
        heads = [(card, False) for card in piles.cells], [(card, True) for card in piles.foundations]
        head = [place for group in (heads if dice.chance(0.7) else heads[::-1]) for place in group]
        span = max(pitch * (len(piles.columns) - 1), 1.02 * width * (len(head) - 1)) + width
        left, right, above, below = (width * dice.scale(0.02, 1.6) for _ in range(4))
        top = above + height + width * dice.scale(0.06, 0.8)
        tallest = max(map(len, piles.columns))
        size = round(left + span + right), round(top + step * max(0, tallest - 1) + height + below)
        self._picture = furniture.table(dice, self._materials, size)
        furniture.clutter(dice, self._materials, self._picture, width, 0 if self._plain else dice.choice([0, 3, 8, 14]))
        self._draw_head(head, left, span, above)
        empty = (
            furniture.empty_places(dice, self._materials, self._deck)[0] if self._plain or dice.chance(0.7) else None
        )
        start, squeeze = left + (span - pitch * (len(piles.columns) - 1)) / 2, dice.chance(0.3) and not self._plain
        for index, column in enumerate(piles.columns):
            own = max(self._deck.least_step, 0.14 * width, step * min(1, 6 / max(1, len(column)))) if squeeze else step
            self._draw_column(column, start + index * pitch, top, min(own, step), empty)
        if dice.chance(0.2) and not self._plain:
            furniture.pointer(dice, self._picture, width)
        return Scene(self._picture, self._marks, self._deck.size)

    def _draw_head(self, head: list[tuple[int, bool]], left: float, span: float, y: float) -> None:
        dice, width = self._dice, self._deck.size[0]
        pitch = dice.uniform(1.02 * width, (span - width) / (len(head) - 1))
        spare = span - width - pitch * (len(head) - 1)
        places = [furniture.empty_places(dice, self._materials, self._deck) for _ in range(2)]
        faint, stacked = dice.uniform(0.45, 0.8) if dice.chance(0.12) and not self._plain else 1, dice.chance(0.15)
        for index, (card, home) in enumerate(head):
            x = left + width / 2 + index * pitch + spare * (home != head[0][1])
            if card == NO_CARD:
                self._put(places[home][index % 4], Mark(x, y, card))
                continue
            face = self._deck.face(card)
            for depth in range(3 * (stacked and home), 0, -1):  # the edges of the cards beneath
                self._picture.paste(face, (round(x - width * (0.5 + depth / 70)), round(y + width * depth / 70)), face)
            if faint < 1 and home:
                face.putalpha(faded(face.getchannel("A"), faint))
            self._put(face, Mark(x, y, card))

    def _draw_column(self, column: Sequence[int], x: float, top: float, step: float, empty: Image.Image | None) -> None:
        dice = self._dice
        if empty and not column:
            self._put(empty, Mark(x, top, NO_CARD))
        free = len(column) - dice.randint(1, 3)
        for level, card in enumerate(column):
            face = self._deck.face(card)
            mark = Mark(x + dice.uniform(-1, 1) * self._wobble, top + level * step, card, not level)
            if self._shadow:
                self._halo(self._shadow, mark, (0, 0, 0), self._shadow_drop)
            if self._greyed and level < free:
                face = _tinted(face, (0, 0, 0), self._greyed)
            if dice.chance(self._lit):
                face = self._highlighted(face, mark)
            self._put(face, mark)

    def _highlighted(self, face: Image.Image, mark: Mark) -> Image.Image:
        if self._light_kind == "tint":
            return _tinted(face, self._light, 0.25)
        if self._light_kind == "glow":
            self._halo(self._glow(0.05, 1).point(lambda level: 2 * level), mark, self._light, 0)
        else:
            face.paste(
                (*self._light, 255),
                mask=rounded(face.size, self._deck.radius, face.width * self._dice.scale(0.02, 0.07)),
            )
        return face

    def _halo(self, mask: Image.Image, mark: Mark, colour: tuple[int, int, int], drop: int) -> None:
        margin = (mask.width - self._deck.size[0]) // 2
        self._picture.paste(colour, (round(mark.x - mask.width / 2), round(mark.y) - margin + drop), mask)

    def _put(self, face: Image.Image, mark: Mark) -> None:
        corner = round(mark.x - face.width / 2), round(mark.y)
        self._picture.paste(face, corner, face)
        self._marks.append(mark._replace(x=corner[0] + face.width / 2, y=corner[1]))


def _tinted(face: Image.Image, colour: tuple[int, int, int], share: float) -> Image.Image:
    tinted = Image.blend(face, Image.new("RGBA", face.size, colour), share)
    tinted.putalpha(face.getchannel("A"))
    return tinted
