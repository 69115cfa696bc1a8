"""From a file's bytes to its pixels."""

from io import BytesIO

from PIL import Image, ImageOps, UnidentifiedImageError

from ..game.errors import BadInput
from .types import LEAST_SIDE, MOST_PIXELS

_BEHIND = (40, 110, 70)  # what shows through a transparent table
Image.MAX_IMAGE_PIXELS = None  # our own limit is lower, and is checked before decoding


def open_picture(data: bytes) -> Image.Image:
    try:
        picture: Image.Image = Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
    except UnidentifiedImageError:
        raise BadInput("not-a-picture") from None
    except (OSError, ValueError):
        raise BadInput("damaged-picture") from None
    if picture.width * picture.height > MOST_PIXELS:
        raise BadInput("too-many-pixels", width=picture.width, height=picture.height, millions=MOST_PIXELS // 10**6)
    if min(picture.size) < LEAST_SIDE:
        raise BadInput("no-board-in-picture")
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
