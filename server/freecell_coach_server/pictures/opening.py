"""From a file's bytes to its pixels."""

from io import BytesIO

from PIL import Image, ImageOps, UnidentifiedImageError

from ..game.errors import BadInput
from .types import LEAST_SIDE, MOST_PIXELS

_BEHIND = (40, 110, 70)  # what shows through a transparent table
# Measured: a WebP takes that much for each pixel while it is decoded, and a PNG with transparency three quarters of it.
_BYTES_FOR_A_PIXEL, _BYTES_FOR_READING = 16, 48 * 2**20


def open_picture(data: bytes) -> Image.Image:
    """It reads only the header."""
    try:
        picture: Image.Image = Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
    except UnidentifiedImageError:
        raise BadInput("not-a-picture") from None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):  # Pillow's limit is far above ours
        raise BadInput("too-many-pixels", millions=MOST_PIXELS // 10**6) from None
    except (OSError, ValueError):
        raise BadInput("damaged-picture") from None
    if picture.width * picture.height > MOST_PIXELS:
        raise BadInput("too-many-pixels", millions=MOST_PIXELS // 10**6)
    if min(picture.size) < LEAST_SIDE:
        raise BadInput("no-board-in-picture")
    return picture


def memory_for(picture: Image.Image) -> int:
    return _BYTES_FOR_A_PIXEL * picture.width * picture.height + _BYTES_FOR_READING


def decoded(picture: Image.Image) -> Image.Image:
    try:
        picture.load()
        ImageOps.exif_transpose(picture, in_place=True)
    except (OSError, ValueError, SyntaxError):
        raise BadInput("damaged-picture") from None
    if picture.mode.startswith("I"):  # grey in 16 bits, which `convert` would clip to white
        picture = picture.point(lambda level: level / 257).convert("L")
    if not picture.has_transparency_data:
        return picture if picture.mode == "RGB" else picture.convert("RGB")
    picture, table = picture.convert("RGBA"), Image.new("RGB", picture.size, _BEHIND)
    table.paste(picture, mask=picture)
    return table
