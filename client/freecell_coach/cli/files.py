"""Reads users' files however they were saved, and writes without losing anything."""

import codecs
import os
import sys
import tempfile
from pathlib import Path

LARGEST_FILE = 4 * 2**20  # room for the server's largest text in UTF-32
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet or an archive: save it as text or CSV",
    b"\x80": "a pickle, such as a PySolFC saved game, which is never loaded: export the board instead",
}


class Trouble(Exception):
    """Something that the user can put right. It is shown as one line."""


def shown(path: Path | str) -> str:
    """A name on one line, whatever it holds."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in str(path))


def read_text(path: Path | None) -> str:
    if sys.stdin is None and (path is None or str(path) == "-"):
        raise Trouble("standard input is closed: give --deal or a file")
    if path is None and sys.stdin.isatty():
        raise Trouble("give --deal, a file, or a board on standard input")
    if path is None or str(path) == "-":
        name, data = "standard input", sys.stdin.buffer.read(LARGEST_FILE + 1)
    else:
        try:
            with path.open("rb") as file:
                name, data = shown(path), file.read(LARGEST_FILE + 1)
        except OSError as error:
            raise Trouble(f"cannot read {shown(path)}: {error.strerror}") from None
    if len(data) > LARGEST_FILE:
        raise Trouble(f"{name} is larger than {LARGEST_FILE // 2**20} MiB")
    for start, what in _NOT_TEXT.items():
        if data.startswith(start):
            raise Trouble(f"{name} is {what}")
    return _decoded(data)


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if data.count(0) > len(data) // 4:  # UTF-16 without its mark
        return data.decode("utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        # Cards and moves are ASCII in every old Windows encoding, so a wrong guess can spoil only a title.
        return data.decode("cp1252", errors="replace")


def write_text(path: Path, text: str) -> None:
    """Replaces the file in one step, so that a failure leaves the old one whole."""
    try:
        handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
        try:
            with os.fdopen(handle, "w", encoding="utf-8") as file:
                file.write(text)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise Trouble(f"cannot write {shown(path)}: {error.strerror}") from None
