"""The notices that must go with the folder, since it holds other projects' code."""

from importlib.metadata import distribution

from .toolchain import EMSCRIPTEN, PYTHON, TOOLS

DISTRIBUTIONS = (
    "protobuf",
    "googleapis-common-protos",
    "attrs",
    "babel",
    "pytz",
    "fsrs",
    "defusedxml",
    "typing_extensions",
)
HEAD = """Besides FreeCell Coach, this folder holds the following. The licences follow, where a package gives its text.

Pyodide, unchanged, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
    Its source is at https://github.com/pyodide/pyodide
fluent.runtime and fluent.syntax (Mozilla), Connect (The Connect Authors) and Protobuf-ES (Buf Technologies),
    under the Apache License 2.0, which is given below for googleapis-common-protos.
    Part of Protobuf-ES is Google's, under the licence that is given below for protobuf.
"""


def notices() -> str:
    texts = {
        "Python": (TOOLS / f"lib/python{PYTHON}/LICENSE.txt").read_text(),
        "Emscripten": (TOOLS / f"lib/emscripten-{EMSCRIPTEN}/LICENSE").read_text(),
    }
    for name in DISTRIBUTIONS:
        texts[name] = next(file.read_text() for file in distribution(name).files or () if file.stem == "LICENSE")
    return HEAD + "".join(f"\n\n===== {name} =====\n\n{text}" for name, text in texts.items())
