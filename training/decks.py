"""Decks: one of Debian's, or one that is made up from the ways in which programs draw cards."""

from typing import Protocol

from PIL import Image, ImageChops, ImageDraw

from . import suits
from .brushes import at_height, fitted, mottled, rounded, stamp
from .dice import Colour, Dice
from .materials import Materials, deck_faces, glyphs

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
SUIT_WORDS = ("CLUB", "DIAMOND", "HEART", "SPADE")
_SIDE_ROWS = {4: 2, 5: 2, 6: 3, 7: 3, 8: 3, 9: 4, 10: 4}
_MIDDLE_PIPS: dict[int, list[float]] = {
    1: [0.5],
    2: [0, 1],
    3: [0, 0.5, 1],
    5: [0.5],
    7: [0.25],
    8: [0.25, 0.75],
    9: [0.5],
    10: [0.17, 0.83],
}
# Where the suit stands beside the rank.
_LAYOUTS = {"under": 44, "across": 22, "beside": 10, "before": 4, "mirrored": 3, "centred": 4, "none": 6, "word": 1.5}


class Deck(Protocol):
    size: tuple[int, int]
    radius: float
    least_step: float  # the pixels of a covered card that must show for its rank to be read
    full_step: float  # and for its suit too

    def face(self, card: int) -> Image.Image: ...


def any_deck(dice: Dice, materials: Materials, width: int) -> Deck:
    if materials.decks and dice.chance(0.27):
        return GatheredDeck(dice, materials, width)
    return TerminalDeck(dice, materials, width) if dice.chance(0.04) else DrawnDeck(dice, materials, width)


class GatheredDeck:
    def __init__(self, dice: Dice, materials: Materials, width: int) -> None:
        path = dice.choices(materials.decks, [4 if "kde" in each.name else 1.5 for each in materials.decks])[0]
        self._faces, self.size, self.radius = deck_faces(path), (width, round(width * dice.uniform(1.25, 1.6))), 4.0
        self.least_step, self.full_step = 0.125 * self.size[1], 0.25 * self.size[1]

    def face(self, card: int) -> Image.Image:
        return self._faces[card].resize(self.size, Image.Resampling.BILINEAR)


class DrawnDeck:
    def __init__(self, dice: Dice, materials: Materials, width: int) -> None:
        self._dice, self._materials, self._width = dice, materials, width
        self.size = width, round(width * (dice.uniform(1.28, 1.55) if dice.chance(0.85) else dice.uniform(0.9, 1.8)))
        self.radius = width * dice.choice([0, 0.03, 0.05, 0.07, 0.1, dice.uniform(0, 0.2)])
        self._dark = dice.chance(0.05)
        self._inks = self._choose_inks()
        self._blank, self._outline = self._choose_blank(), rounded(self.size, self.radius)
        self._signs, self._sign_stretch = suits.signs(dice, materials), dice.uniform(0.8, 1.1)
        self._pixels = dice.randint(6, 12) if dice.chance(0.12) else 0
        if dice.chance(0.03):
            self._signs[1:3] = map(suits.hollow, self._signs[1:3])
        elif dice.chance(0.07):
            self._signs = [self._sign_with_a_flaw(sign) for sign in self._signs]
        self._choose_index()
        self._choose_middle()

    def _choose_inks(self) -> list[Colour]:
        dice = self._dice
        red = dice.colour((-0.025, 0.015), (0.8, 1), (0.6, 1)) if dice.chance(0.8) else None
        red = red or dice.colour((-0.1, 0.07), (0.4, 1), (0.6, 1))
        black = dice.grey(0, 45) if dice.chance(0.85) else dice.colour((0.5, 0.75), (0, 0.8), (0.2, 0.7))
        if self._dark:
            red, black = dice.colour((-0.07, 0.07), (0.4, 0.9), (0.85, 1)), dice.colour((0.3, 0.7), (0, 0.3), (0.8, 1))
        elif dice.chance(0.06):
            diamond = dice.colour(dice.choice([(0.55, 0.68), (0.06, 0.13)]), (0.7, 1), (0.6, 0.95))
            return [dice.colour(dice.choice([(0.28, 0.42), (0.55, 0.66)]), (0.7, 1), (0.35, 0.7)), diamond, red, black]
        elif dice.chance(0.015):
            red = dice.grey(0, 140)
        return [black, red, red, black]

    def _choose_blank(self) -> Image.Image:
        dice, width = self._dice, self._width
        papers = {
            (255, 255, 255): 10,
            dice.colour((0, 1), (0, 0.06), (0.88, 1)): 5,
            dice.colour((0.08, 0.16), (0.05, 0.45), (0.8, 1)): 3,
            dice.grey(140, 235): 1.5,
        }
        paper = dice.colour((0, 1), (0, 0.5), (0, 0.3)) if self._dark else dice.pick(papers)
        blank = mottled(dice, self.size, paper, dice.choice([0, 0, 0, 3, 10]), dice.scale(2, width))
        edge = dice.pick({"none": 2, "grey": 5, "black": 4, "thick": 1})
        if edge != "none":
            line = width * dice.uniform(0.025, 0.06) if edge == "thick" else dice.uniform(0.6, max(1, width / 55))
            ink = dice.grey(90, 225) if edge == "grey" else dice.colour((0, 1), (0, 0.5), (0, 0.3))
            blank.paste(ink, mask=rounded(self.size, self.radius, line))
        if dice.chance(0.08):
            ink, inset = dice.colour((0, 1), (0, 0.7), (0.3, 0.9)), width * dice.uniform(0.02, 0.16)
            blank.paste(ink, mask=rounded(self.size, self.radius / 2, width / 80, inset))
        return blank

    def _sign_with_a_flaw(self, sign: Image.Image) -> Image.Image:
        """As a hand draws it."""
        rough = mottled(self._dice, sign.size, (128, 128, 128), 45, 14).convert("L")
        smooth = sign.reduce(6).resize(sign.size, Image.Resampling.BILINEAR)
        return ImageChops.add(smooth, rough, offset=-128).point(lambda level: 255 * (level > 128))

    def _coarse(self, mask: Image.Image) -> Image.Image:
        if not self._pixels:
            return mask
        small = at_height(mask, self._pixels).point(lambda level: 255 * (level > 100))
        return small.resize(mask.size, Image.Resampling.NEAREST)

    def _choose_index(self) -> None:
        dice, width = self._dice, self._width
        self._layout = layout = dice.pick(_LAYOUTS)
        small = layout in ("under", "none", "centred", "word") and dice.chance(0.85)
        height = max(6.5, width * (dice.scale(0.075, 0.25) if small else dice.scale(0.1, 0.44)))
        font, bold, stretch = (
            dice.choice(self._materials.fonts),
            dice.choice([0, 0, 0, 1, 2, 3]),
            dice.scale(0.72, 1.3),
        )
        if self._pixels and dice.chance(0.5):  # as on a home computer
            bold, stretch = dice.randint(2, 4), dice.uniform(1.1, 1.6)
        names = [*RANKS[:9], "T" if dice.chance(0.04) else "10", *RANKS[10:]]
        widest = min(height * stretch * dice.uniform(0.95, 1.7), 0.52 * width)
        self._ranks = [at_height(self._coarse(glyphs(font, name, bold)), height, stretch, widest) for name in names]
        sign_height = min(max(6, height * dice.uniform(0.6, 1.15)), 0.4 * width)
        self._signs = list(map(self._coarse, self._signs))
        self._corner_signs = [at_height(sign, sign_height, self._sign_stretch) for sign in self._signs]
        if layout == "word":
            self._corner_signs = [
                at_height(glyphs(font, word, bold), 0.8 * height, 1, 0.85 * width) for word in SUIT_WORDS
            ]
        self._left, self._top = (width * dice.scale(0.02, 0.11) for _ in range(2))
        self._gap = width * dice.scale(0.012, 0.09)
        self._lined_up = dice.chance(0.6)
        self._rank_ink = dice.choice([self._inks[3], dice.colour((0.2, 0.7), (0.5, 1), (0.5, 0.9))])
        self._one_rank_ink = dice.chance(0.03)
        self._on_right = dice.chance(0.5 if layout == "none" else 0.02)
        self._both_corners = layout == "under" and dice.chance(0.13)
        self._second_sign = dice.pick({"": 6, "right": 1.2} if layout == "under" else {"": 6, "under": 1})
        self._foot = dice.pick({"turned": 6 if height < 0.27 * width else 1, "upright": 0.6, "none": 2})
        self._index_width = self._left + max(self._corner_signs[3].width, self._ranks[7].width)
        self.least_step = self._top + height * dice.uniform(0.85, 1.1)
        below = layout in ("under", "centred", "word", "none") and self._second_sign != "right"
        self.full_step = self._top + height + (self._gap + sign_height) * below

    def _choose_middle(self) -> None:
        dice, (width, height) = self._dice, self.size
        roomy = self._layout in ("under", "none") and self._index_width < 0.27 * width
        self._middle = dice.pick({"pips": 9 if roomy else 1.2, "sign": 3, "rank": 0.3, "blank": 0.3})
        self._middle = "pips" if self._layout == "none" else self._middle
        pip = width * dice.uniform(0.15, 0.28)
        self._pips = [at_height(sign, pip, self._sign_stretch) for sign in self._signs]
        self._pip_x = min(0.36 * width, max(self._index_width + pip * dice.uniform(0.25, 0.6), 0.22 * width))
        self._art_top = width * dice.uniform(0.05, 0.2) if roomy else self.least_step + width * dice.uniform(0, 0.12)
        self._pip_y = min(self._art_top + pip / 2 + width * dice.uniform(0, 0.1), 0.42 * height)
        large = width * dice.uniform(0.25, 0.8)
        self._large = [at_height(sign, large, self._sign_stretch) for sign in self._signs]
        self._large_y = min(max(height * dice.uniform(0.48, 0.7), self.least_step + large / 2), height - large / 2)
        self._art_left = (
            self._index_width + width * dice.uniform(-0.02, 0.03) if roomy else width * dice.uniform(0, 0.15)
        )
        pictured = self._materials.decks and dice.chance(0.9 if self._middle == "pips" else 0.5)
        self._art = deck_faces(dice.choice(self._materials.decks)) if pictured else None
        self._art_frame = dice.pick({None: 1, dice.colour(value=(0, 0.7)): 1})
        self._art_sign, self._art_low = dice.chance(0.55) and roomy, not roomy

    def face(self, card: int) -> Image.Image:
        (rank, suit), face = divmod(card, 4), self._blank.copy()
        self._draw_middle(face, rank, suit)
        index = Image.new("L", self.size)
        rank_only = self._draw_index(index, rank, suit)
        if self._both_corners:
            index.paste(
                index.crop((0, 0, self._width // 3, self._width)),
                (round(self._width - self._index_width - self._left), 0),
            )
        if self._foot == "turned":
            index = ImageChops.lighter(index, index.transpose(Image.Transpose.ROTATE_180))
        elif self._foot == "upright" and (box := index.getbbox()) and 2 * box[3] < index.height:
            index.paste(index.crop(box), (index.width - box[2], index.height - box[3]))
        face.paste(self._inks[suit], mask=index)
        if self._one_rank_ink:
            stamp(face, self._ranks[rank], *rank_only, self._rank_ink)
        face.putalpha(self._outline)
        return face

    def _draw_index(self, index: Image.Image, rank: int, suit: int) -> tuple[float, float]:
        """Returns where the rank stands."""
        mask, sign, width, layout = self._ranks[rank], self._corner_signs[suit], self._width, self._layout
        left = max(self._left + mask.width / 2 * (not self._lined_up), mask.width / 2 + 1)
        x, y = max(left, (self._left + self._index_width) / 2 * self._lined_up), self._top + mask.height / 2
        right, under = width - self._left - sign.width / 2, y + mask.height / 2 + self._gap + sign.height / 2
        at_left = self._left + sign.width / 2
        if layout == "before":
            x = self._left + sign.width + self._gap + mask.width / 2
        elif layout == "mirrored" or self._on_right:
            x = width - x
        elif layout == "centred":
            x = width / 2
        layouts: dict[str, list[tuple[float, float]]] = {
            "under": [(x, under)],
            "centred": [(x, under)],
            "word": [(at_left, under)],
            "across": [(at_left if self._on_right else right, y)],
            "beside": [(x + (mask.width / 2 + self._gap + sign.width / 2) * (-1 if self._on_right else 1), y)],
            "before": [(at_left, y)],
            "mirrored": [(at_left, y)],
            "none": [(width - x, y)] * (rank == 0 or rank > 9),
        }
        layouts["right"] = [(width - x, y)]
        places = layouts[layout] + layouts.get(self._second_sign, [])
        stamp(index, mask, x, y, 255)
        for place in places:
            stamp(index, sign, *place, 255)
        return x, y

    def _draw_middle(self, face: Image.Image, rank: int, suit: int) -> None:
        (width, height), ink = self.size, self._inks[suit]
        if rank > 9 and self._art:
            self._draw_court(face, self._art[4 * rank + self._dice.randrange(4)], suit)
        elif self._middle == "pips" and 0 < rank < 10:
            rows = _SIDE_ROWS.get(rank + 1, 0)
            sides = [(x, row / (rows - 1)) for row in range(rows) for x in (self._pip_x, width - self._pip_x)]
            for x, down in sides + [(width / 2, down) for down in _MIDDLE_PIPS.get(rank + 1, [])]:
                stamp(face, self._pips[suit], x, self._pip_y + down * (height - 2 * self._pip_y), ink, turn=down > 0.5)
        elif self._middle == "rank":
            stamp(face, at_height(self._ranks[rank], 0.45 * width), width / 2, self._large_y, ink)
        elif self._middle != "blank":
            stamp(face, self._large[suit], width / 2, self._large_y, ink)

    def _draw_court(self, face: Image.Image, art: Image.Image, suit: int) -> None:
        """The figure is cut from a card of any suit, clear of its signs, so it tells nothing of this one's."""
        (width, height), left, top = self.size, round(self._art_left), round(self._art_top)
        bottom = height - (round(0.03 * width) if self._art_low else top)
        if bottom - top < 8 or width - 2 * left < 8:
            return
        cut = (0.36 * art.width, 0.1 * art.height, 0.7 * art.width, 0.62 * art.height)
        figure = art.resize((width - 2 * left, bottom - top), Image.Resampling.BILINEAR, cut).convert("RGB")
        box = (left, top, width - left, bottom)
        face.paste(figure if self._dark else ImageChops.multiply(figure, face.crop(box)), box)
        if self._art_frame:
            ImageDraw.Draw(face).rectangle(box, outline=self._art_frame)
        if self._art_sign:
            pip, paper = self._pips[suit], self._blank.getpixel((width // 2, height // 2))
            x = left + pip.width / 2 + 2 if self._dice.chance(0.7) else width - left - pip.width / 2 - 2
            ImageDraw.Draw(face).circle((x, top + pip.height / 2 + 2), pip.height / 2 + 1, paper)
            stamp(face, pip, x, top + pip.height / 2 + 2, self._inks[suit])


class TerminalDeck:
    """Cards made of characters, with a border of lines or dashes that runs through the middle of its cells."""

    def __init__(self, dice: Dice, materials: Materials, width: int) -> None:
        self._cell = width / dice.randint(5, 7)
        self._line = self._cell * dice.uniform(1.7, 2.2)
        self._on_border, self._dashed, self._filled = dice.chance(0.55), dice.chance(0.35), dice.chance(0.6)
        self.size, self.radius = (width, round(self._line * dice.choice([3, 4, 4, 5]))), 0.0
        self.least_step = self.full_step = self._line * (1 if self._on_border else 2)
        self._paper = dice.grey(200, 255) if self._filled else dice.grey(0, 40)
        black = dice.grey(0, 30) if self._filled else dice.grey(190, 255)
        red = dice.colour((-0.02, 0.02), (0.7, 1), (0.7, 1))
        self._inks = [black, red, red, black]
        self._plain = dice.colour((0.25, 0.55), (0, 1), (0.7, 1)) if not self._filled and dice.chance(0.5) else None
        mono = [font for font in materials.fonts if font and ("Mono" in font.name or "Code" in font.name)]
        self._font, self._ten = dice.choice(mono or materials.fonts), dice.choice(["10", "10", "T"])
        self._signs = [fitted(sign, 0.95 * self._cell, 0.55 * self._line) for sign in suits.signs(dice, materials)]
        self._indent = 0 if self._on_border else dice.choice([1, 1, 2])
        self._sign_first, self._foot = dice.chance(0.2), dice.chance(0.6)

    def face(self, card: int) -> Image.Image:
        (rank, suit), (width, height), cell, line = divmod(card, 4), self.size, self._cell, self._line
        face, ink = Image.new("RGB", self.size, self._paper), self._plain or self._inks[suit]
        pen = ImageDraw.Draw(face)
        pen.rectangle((cell / 2, line / 2, width - cell / 2, height - line / 2), outline=ink, width=round(width / 55))
        for step in range(1, 8) if self._dashed else ():
            pen.line((step * cell, 0, step * cell, height), self._paper, round(cell / 3))
            pen.line((0, step * line, width, step * line), self._paper, round(cell / 3))
        letters = self._ten if rank == 9 else RANKS[rank]
        marks = [(at_height(glyphs(self._font, each), 0.62 * line, 1, 0.85 * cell), ink) for each in letters]
        marks.insert(0 if self._sign_first else len(marks), (self._signs[suit], self._inks[suit]))
        starts = [(self._indent * cell, self.least_step - line)]
        starts += [(width - (len(marks) + self._indent) * cell, height - line)] * (self._foot and self._on_border)
        for x, y in starts:
            pen.rectangle((x, y, x + len(marks) * cell, y + line), self._paper)
            for place, (mask, colour) in enumerate(marks[:: -1 if y > line else 1] if self._on_border else marks):
                stamp(face, mask, x + (place + 0.5) * cell, y + line / 2, colour)
        return face.convert("RGBA")
