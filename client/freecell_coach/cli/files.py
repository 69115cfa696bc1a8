"""Reads users' files however they were saved, and writes without losing anything."""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

LARGEST_FILE = 4 * 2**20  # room for the server's largest text in UTF-32
LARGEST_PICTURE = 12 * 2**20
# PNG, JPEG and WebP, and then GIF, BMP, TIFF and HEIC, which the server refuses as pictures of the wrong kind.
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|GIF8[79]a|BM....\0{4}|II\*\0|MM\0\*|....ftyp", re.DOTALL)
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet or an archive: save it as text or CSV",
    b"\x80": "a pickle, such as a PySolFC saved game, which is never loaded: export the board instead",
}


class Trouble(Exception):
    """Something that the user can put right. It is shown as one line."""


def shown(path: Path | str) -> str:
    """A name on one line, whatever it holds."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in str(path))


def read_input(path: Path | None, largest_text: int = LARGEST_FILE) -> str | bytes:
    """A text, or the bytes of a picture."""
    if sys.stdin is None and (path is None or str(path) == "-"):
        raise Trouble("standard input is closed: give --deal or a file")
    if path is None and sys.stdin.isatty():
        raise Trouble("give --deal, a file, or a board on standard input")
    most = max(largest_text, LARGEST_PICTURE) + 1
    if path is None or str(path) == "-":
        name, data = "standard input", sys.stdin.buffer.read(most)
    else:
        try:
            with path.open("rb") as file:
                name, data = shown(path), file.read(most)
        except OSError as error:
            raise Trouble(f"cannot read {shown(path)}: {error.strerror}") from None
    is_picture = _PICTURE.match(data)
    if len(data) > (limit := LARGEST_PICTURE if is_picture else largest_text):
        raise Trouble(f"{name} is larger than {limit // 2**20} MiB")
    return data if is_picture else _text(name, data)


def _text(name: str, data: bytes) -> str:
    for start, what in _NOT_TEXT.items():
        if data.startswith(start):
            raise Trouble(f"{name} is {what}")
    return data.decode(_encoding(data), errors="replace")


def _encoding(data: bytes) -> str:
    import chardet  # here, since most commands are given a deal and no file

    # It finds none for binary data, which the server refuses by name, or for a terminal's colour codes.
    return chardet.detect(data, max_bytes=LARGEST_FILE, include_encodings=_ENCODINGS)["encoding"] or "utf-8"


def text_lines(path: Path, longest: int) -> Iterator[str]:
    """Of a file of any size. A longer line is cut to `longest` characters."""
    try:
        with path.open("rb") as file:
            encoding = _encoding(file.read(LARGEST_FILE))
        with path.open(encoding=encoding, errors="replace") as text:
            while line := (rest := text.readline(longest)):
                while len(rest) == longest and not rest.endswith("\n"):
                    rest = text.readline(longest)
                yield line
    except OSError as error:
        raise Trouble(f"cannot read {shown(path)}: {error.strerror}") from None


def make_folder(path: Path) -> None:
    try:
        path.mkdir(0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Trouble(f"cannot make {shown(path)}: {error.strerror}") from None


def write_text(path: Path, pieces: Iterable[str], newline: str | None = None) -> None:
    """Replaces the file in one step, so that a failure or a power cut leaves the old one whole."""
    try:
        target = Path(os.path.realpath(path))  # so that a link stays one
        handle, draft = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.")
        try:
            with os.fdopen(handle, "w", encoding="utf-8", newline=newline) as file:
                file.writelines(pieces)
                file.flush()
                os.fsync(handle)
            if target.exists():
                shutil.copymode(target, draft)
            Path(draft).replace(target)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise Trouble(f"cannot write {shown(path)}: {error.strerror}") from None
