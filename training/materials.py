"""The fonts and decks that pictures are drawn with. With none gathered, Pillow's own font is all there is."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

FOLDER = Path(__file__).parent.parent / ".materials"
CARD_SIZE = (120, 170)  # in a deck's sheet, which has a row for each suit
_GLYPH_SIZE = 72


class Materials(NamedTuple):
    fonts: list[Path | None]
    suit_fonts: list[Path]
    decks: list[Path]

    @staticmethod
    def gathered() -> "Materials":
        fonts, suits, decks = (sorted((FOLDER / name).glob("*")) for name in ("fonts", "suits", "decks"))
        return Materials([None, *fonts], suits, decks)


BARE = Materials([None], [], [])


@cache
def _font(path: Path | None) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.truetype(path, _GLYPH_SIZE) if path else ImageFont.load_default(_GLYPH_SIZE)


@lru_cache(maxsize=20_000)
def glyphs(font: Path | None, text: str, bold: int = 0) -> Image.Image:
    """A mask, cut close."""
    mask = Image.new("L", (round(_GLYPH_SIZE * 1.2 * (len(text) + 1)), 2 * _GLYPH_SIZE))
    ImageDraw.Draw(mask).text((20, 16), text, 255, _font(font), stroke_width=bold)
    return mask.crop(mask.getbbox())


@cache
def deck_faces(path: Path) -> list[Image.Image]:
    """In the order AC AD AH AS 2C ... KS."""
    sheet, (width, height) = Image.open(path).convert("RGBA"), CARD_SIZE
    corners = [(card // 4 * width, card % 4 * height) for card in range(52)]
    faces = [sheet.crop((x, y, x + width, y + height)) for x, y in corners]
    box = faces[8].getchannel("A").point(lambda alpha: 255 * (alpha > 128)).getbbox()
    return [face.crop(box) for face in faces]
