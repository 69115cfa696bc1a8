"""The token that lets a page into the library. It is kept, so that a bookmark or a phone's icon goes on working."""

import re
import secrets
from contextlib import suppress
from pathlib import Path

from . import drawing
from .files import Trouble, make_folder, write_text


def new_key() -> str:
    return secrets.token_urlsafe(16)


def token_in(folder: Path, *, renew: bool) -> str:
    path = folder / "token"
    with suppress(OSError, ValueError):
        if not renew and re.fullmatch(r"[\w-]{22,}", kept := path.read_text(encoding="ascii").strip()):
            return kept
    token = new_key()
    try:
        make_folder(folder)
        write_text(path, f"{token}\n")  # which only its owner can read
    except Trouble as error:
        if renew:
            raise
        drawing.complain(f"the link will work for this run only: {error}")
    return token
