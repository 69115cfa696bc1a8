"""All that a screenshot holds besides cards: the table, empty places, buttons, words and other windows."""

import string
from itertools import product

from PIL import Image, ImageDraw, ImageFilter

from . import suits
from .brushes import at_height, faded, mottled, rounded, stamp
from .decks import RANKS, Deck
from .dice import Dice
from .materials import Materials, deck_faces, glyphs

Point = tuple[float, float]
_WORDS = "Score Time Moves Undo Hint New Game FreeCell Deal Options Help Menu Free cell 0:00 10 A K J Q 2 5 7".split()  # noqa: SIM905


def table(dice: Dice, materials: Materials, size: tuple[int, int]) -> Image.Image:
    colours = {
        dice.colour((0.25, 0.47), (0.5, 1), (0.2, 0.7)): 5,
        dice.colour(): 3,
        dice.grey(215, 255): 1.3,
        dice.grey(0, 70): 1,
        dice.colour((0.05, 0.14), (0.3, 0.8), (0.4, 0.9)): 1,
    }
    colour = dice.pick(colours)
    picture = mottled(dice, size, colour, dice.choice([0, 0, 5, 15, 45]), dice.scale(25, 500))
    if dice.chance(0.35):
        grain = mottled(dice, (128, 128), colour, dice.scale(8, 90), dice.scale(1, 8))
        weave = Image.new("RGB", size)
        for corner in ((x, y) for x in range(0, size[0], 128) for y in range(0, size[1], 128)):
            weave.paste(grain, corner)
        picture = Image.blend(picture, weave, dice.uniform(0.2, 0.9))
    if materials.decks and dice.chance(0.12):  # for a photograph
        art = deck_faces(dice.choice(materials.decks))[dice.randrange(40, 52)].convert("RGB")
        cut = (0.3 * art.width, 0.25 * art.height, 0.7 * art.width, 0.75 * art.height)
        picture = Image.blend(picture, art.resize(size, Image.Resampling.BILINEAR, cut), dice.uniform(0.2, 0.8))
    return picture


def _words(dice: Dice, materials: Materials, height: float) -> Image.Image:
    made_up = "".join(dice.choices(string.ascii_letters + string.digits * 3 + "   #:", k=dice.randint(2, 9))) + "s"
    return at_height(glyphs(dice.choice(materials.fonts), dice.choice([made_up, dice.choice(_WORDS)])), height)


def clutter(dice: Dice, materials: Materials, picture: Image.Image, unit: float, count: int) -> None:
    """Bars, buttons, words and signs, all over it. The unit is a card's width."""
    pen, signs = ImageDraw.Draw(picture), suits.signs(dice, materials)
    for _ in range(count):
        x, y = dice.uniform(0, picture.width), dice.uniform(0, picture.height)
        colour, ink = dice.choice([(dice.grey(215), dice.grey(0, 60)), (dice.colour(), dice.colour())])
        kind, height = (
            dice.pick({"bar": 1, "button": 3, "words": 3, "sign": 1, "ring": 0.5, "icons": 0.7, "list": 0.5}),
            unit * dice.scale(0.1, 0.4),
        )
        words = _words(dice, materials, height)
        if kind in ("icons", "list"):
            (_icons if kind == "icons" else _written_cards)(dice, materials, picture, (x, y), height, signs)
            continue
        if kind == "bar":
            pen.rectangle((0, y - height, picture.width, y + height), colour)
        elif kind == "button":
            half_x, half_y = words.width / 2 + height * dice.scale(0.3, 2), height * dice.scale(0.7, 2)
            pen.rounded_rectangle(
                (x - half_x, y - half_y, x + half_x, y + half_y), dice.uniform(0, 0.6) * height, colour, ink
            )
        elif kind == "ring":
            pen.circle((x, y), unit * dice.scale(0.1, 3), None, colour, dice.randint(1, 6))
        stamp(picture, at_height(dice.choice(signs), 2 * height) if kind == "sign" else words, x, y, ink)


def _icons(
    dice: Dice, materials: Materials, picture: Image.Image, at: Point, height: float, signs: list[Image.Image]
) -> None:
    """A column or a row of square buttons."""
    side, colour, across = height * dice.uniform(2, 4), dice.colour(), dice.chance(0.4)
    for step in range(dice.randint(3, 6)):
        x, y = at[0] + 1.15 * side * step * across, at[1] + 1.15 * side * step * (not across)
        ImageDraw.Draw(picture).rounded_rectangle(
            (x - 0.7 * side, y - side / 2, x + 0.7 * side, y + side / 2), 4, colour
        )
        letter = glyphs(dice.choice(materials.fonts), dice.choice("?@#%&+<>=$Oi"))
        stamp(picture, at_height(dice.choice([letter, letter, dice.choice(signs)]), height), x, y, dice.colour())


def _written_cards(
    dice: Dice, materials: Materials, picture: Image.Image, at: Point, height: float, signs: list[Image.Image]
) -> None:
    """As where a game is written out beside the table."""
    font, height = dice.choice(materials.fonts), 0.7 * height
    ImageDraw.Draw(picture).rectangle(
        (at[0] - height, at[1] - height, at[0] + 15 * height, at[1] + 8 * height), "white"
    )
    for row, column in product(range(5), range(dice.randint(1, 5))):
        x, y, suit = at[0] + 3 * height * column, at[1] + 1.7 * height * row, dice.randrange(4)
        stamp(picture, at_height(glyphs(font, dice.choice(RANKS)), height), x, y, (30, 30, 30))
        stamp(picture, at_height(signs[suit], height), x + 1.1 * height, y, (220 * (suit in (1, 2)), 0, 0))


def pointer(dice: Dice, picture: Image.Image, unit: float) -> None:
    x, y, size = dice.uniform(0, picture.width), dice.uniform(0, picture.height), unit * dice.uniform(0.12, 0.3)
    arrow = [(0, 0), (0, 1), (0.25, 0.78), (0.42, 1.1), (0.55, 1.04), (0.4, 0.72), (0.7, 0.7)]
    fill, edge = dice.sample(["white", "black"], 2)
    ImageDraw.Draw(picture).polygon([(x + size * u, y + size * v) for u, v in arrow], fill, edge)


def empty_places(dice: Dice, materials: Materials, deck: Deck) -> list[Image.Image]:
    """One for each suit, all in one style."""
    size, width = deck.size, deck.size[0]
    fill = dice.pick({(0, 0, 0): 3, (255, 255, 255): 3, dice.colour(): 1})
    ink = dice.pick({(0, 0, 0): 2, (255, 255, 255): 3, dice.colour(): 2})
    opacity, line = dice.pick({0.0: 3, dice.uniform(0.1, 0.5): 5, 1.0: 1.3}), width * dice.scale(0.01, 0.06)
    place = Image.new("RGBA", size, (*fill, 0))
    place.putalpha(faded(rounded(size, deck.radius), opacity))
    if dice.chance(0.08):  # a card's back
        place.paste((255, 255, 255, 255), mask=rounded(size, deck.radius))
        place.paste(mottled(dice, size, dice.colour(), 60, 3), mask=rounded(size, deck.radius, inset=0.06 * width))
    if not opacity or dice.chance(0.6):
        border = Image.new("RGBA", size, ink)
        border.putalpha(faded(rounded(size, deck.radius, line), dice.uniform(0.3, 1)))
        place.alpha_composite(border)
    kind, height = dice.pick({"none": 5, "sign": 3, "letter": 2.5, "words": 0.7}), width * dice.uniform(0.25, 0.7)
    letter = at_height(glyphs(dice.choice(materials.fonts), dice.choice("AAAAKF")), height)
    marks = {
        "none": [Image.new("L", (1, 1))] * 4,
        "sign": [at_height(sign, height) for sign in suits.signs(dice, materials)],
        "letter": [letter] * 4,
        "words": [at_height(_words(dice, materials, 20), 0.15 * width, 1, 0.8 * width)] * 4,
    }[kind]
    if kind == "sign" and dice.chance(0.15):
        marks = [mask.filter(ImageFilter.FIND_EDGES) for mask in marks]
    places, strength, coloured = [], dice.uniform(0.25, 1), kind == "sign" and dice.chance(0.35)
    for suit, mask in enumerate(marks):
        mark = Image.new("RGBA", mask.size, ((220, 20, 20) if suit in (1, 2) else (0, 0, 0)) if coloured else ink)
        mark.putalpha(faded(mask, strength))
        places.append(place.copy())
        places[-1].alpha_composite(mark, (max(0, (width - mask.width) // 2), max(0, (size[1] - mask.height) // 2)))
    return places
