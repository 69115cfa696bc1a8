"""A continuation as text. Its check sum tells a damaged one from one that is only stale."""

import binascii
from base64 import b64decode, urlsafe_b64encode

from ...game.errors import BadInput
from ..errors import blaming

LONGEST = 8192  # characters


def _check_sum(data: bytes) -> bytes:
    return binascii.crc32(data).to_bytes(4, "little")


def write(data: bytes) -> str:
    return urlsafe_b64encode(data + _check_sum(data)).decode() if data else ""


def read(text: str, field: str = "continuation") -> bytes:
    if not text:
        return b""
    with blaming(field):
        try:
            signed = b64decode(text[: LONGEST + 1], b"-_", validate=True)
        except ValueError:
            raise BadInput("damaged-continuation") from None
        if signed[-4:] != _check_sum(signed[:-4]):
            raise BadInput("damaged-continuation")
        return signed[:-4]
