"""Copies the fonts and renders the decks that Debian has installed, into one folder that training can take anywhere."""

import os
import subprocess
import sys
from io import BytesIO
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from PIL import Image

from .materials import CARD_SIZE, FOLDER

KDE, GNOME = Path("/usr/share/carddecks"), Path("/usr/share/aisleriot/cards")
# Never trained on, so that screenshots of real programs with these decks are a fair test.
HELD_OUT = {"ancient-egyptians", "jolly-royal", "nicu-white", "penguins", "bellot", "plastic", "tango", "tango_nuevo"}
# Their suits or their letters are not those that FreeCell is played with.
OTHER_SIGNS = {"xskat-german", "tarocco", "swiss-xvii", "future", "guyenne-classic", "slavic_costumes"}
FACES_OF_A_FAMILY = 3
_KEPT_CHARACTERS = [*range(32, 127), *map(ord, "♣♦♥♠")]
_NOT_LETTERS = ("Symbols PS", "D050000L", "Keyboard", "Initials", "Math", "Hairline", "Thin", "Dingbats")
_SUITS, _RANKS = ("club", "diamond", "heart", "spade"), (*range(1, 11), "jack", "queen", "king")


def gnome_sheet(path: Path) -> Image.Image:
    width, height = CARD_SIZE
    command = ["rsvg-convert", f"--width={13 * width}", f"--height={5 * height}", str(path)]
    sheet = Image.open(BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))
    return sheet.crop((0, 0, 13 * width, 4 * height))


def kde_sheet(path: Path) -> Image.Image:
    """KDE's decks name each card, and are written for Qt's renderer."""
    from PySide6 import QtCore, QtGui, QtSvg

    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _ = QtGui.QGuiApplication.instance() or QtGui.QGuiApplication([])
    (width, height), renderer = CARD_SIZE, QtSvg.QSvgRenderer(str(path))
    sheet = QtGui.QImage(13 * width, 4 * height, QtGui.QImage.Format.Format_RGBA8888)
    sheet.fill(0)
    with QtGui.QPainter(sheet) as painter:
        for row, suit in enumerate(_SUITS):
            for column, rank in enumerate(_RANKS):
                renderer.render(painter, f"{rank}_{suit}", QtCore.QRectF(column * width, row * height, width, height))
    return Image.frombytes("RGBA", (sheet.width(), sheet.height()), bytes(sheet.constBits()))


def copy_fonts(folder: Path, characters: str) -> None:
    listing = subprocess.run(
        ["fc-list", f":charset={characters}", "--format", "%{family[0]}\t%{slant}\t%{weight}\t%{file}\n"],
        capture_output=True,
        check=True,
        text=True,
    )
    families: dict[str, list[Path]] = {}
    rows = (line.split("\t") for line in listing.stdout.splitlines())
    # Upright before italic, and of those the regular and the bold first.
    for family, _, _, name in sorted(rows, key=lambda row: (row[1] != "0", row[2] not in ("80", "200"), row[3])):
        path = Path(name)
        if path.suffix in (".ttf", ".otf") and not any(word in family for word in _NOT_LETTERS):
            families.setdefault(family, []).append(path)
    folder.mkdir(parents=True, exist_ok=True)
    for path in (path for paths in families.values() for path in paths[:FACES_OF_A_FAMILY]):
        font, cutter = TTFont(path), Subsetter(Options(hinting=False, layout_features=[]))
        cutter.populate(unicodes=_KEPT_CHARACTERS)
        cutter.subset(font)
        font.save(folder / path.name)


def main() -> None:
    if not (KDE.is_dir() and GNOME.is_dir()):
        sys.exit("install the packages in training/packages.txt first")
    copy_fonts(FOLDER / "fonts", "30-39 41-5a 61-7a")
    copy_fonts(FOLDER / "suits", "2660 2663 2665 2666")
    (FOLDER / "decks").mkdir(exist_ok=True)
    sources = [(f"kde-{path.parent.name[4:]}", kde_sheet, path) for path in sorted(KDE.glob("svg-*/*.svgz"))]
    sources += [(f"gnome-{path.stem}", gnome_sheet, path) for path in sorted(GNOME.glob("*.svgz"))]
    for name, render, path in sources:
        if name.isascii() and name.partition("-")[2] not in HELD_OUT | OTHER_SIGNS:
            render(path).save(FOLDER / "decks" / f"{name}.webp", quality=92)


if __name__ == "__main__":
    main()
