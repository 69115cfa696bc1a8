"""Chooses the files that Pyodide finds on its disk. Each has its path there."""

import shutil
import zipfile
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from babel.core import get_global

from freecell_coach.languages import CATALOGUES, DEFAULT

from .paths import NODE_PACKAGE, ROOT
from .toolchain import PYTHON, run

PYODIDE = NODE_PACKAGE / "node_modules/pyodide"
LIBRARY = Path(f"lib/python{PYTHON}")
SITE = LIBRARY / "site-packages"
OWN = ("freecell_coach_server", "freecell_coach")
LIBRARIES = ("google.protobuf", "google.rpc", "fluent.runtime", "fluent.syntax", "attr", "babel", "pytz", "fsrs")
PACKAGES = (*OWN, *LIBRARIES, "defusedxml", "typing_extensions")
# A start does not import these, but a call may.
ENCODINGS = ("utf_8_sig", "utf_16*", "utf_32*", "ascii", "latin_1", "cp1252", "unicode_escape")
IMPORTED_LATER = (
    "_strptime",
    "xml/parsers/*",
    "site-packages/google/protobuf/unknown_fields",
    *(f"encodings/{name}" for name in ENCODINGS),
)


def _origin(name: str) -> Path:
    spec = find_spec(name)
    assert spec
    return Path(next(iter(spec.submodule_search_locations or ()), None) or spec.origin or "")


def lay_out(disk: Path) -> None:
    """Every module that might be needed. They are compiled here, which would take seconds at each start."""
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as library:
        library.extractall(disk / LIBRARY)
    for name in PACKAGES:
        origin, target = _origin(name), disk / SITE / name.replace(".", "/")
        for source in origin.rglob("*.py"):
            (copy := target / source.relative_to(origin)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, copy)
        if origin.is_file():
            shutil.copy(origin, disk / SITE)
    (disk / SITE / "google/_upb").mkdir()
    (disk / SITE / "google/_upb/__init__.py").touch()
    shutil.copy(Path(__file__).with_name("start.py"), disk / SITE)
    options = ("-q", "-b", "-o2", "--invalidation-mode", "unchecked-hash", "-s", disk, "-p", "/")
    run("python", "-X", "no_debug_ranges", "-m", "compileall", *options, disk)


def data() -> Iterator[tuple[Path, Path, bool]]:
    """Each path with its source, and whether every start needs it. The others are fetched when they are opened."""
    server = ROOT / "server"
    for pattern in ("kernel/evaluation/weights/*.bin", "players/*.json", "coach/*/*.jsonl"):
        for source in sorted((server / "freecell_coach_server").glob(pattern)):
            yield SITE / source.relative_to(server), source, source.suffix == ".json"
    for tag, catalogue in CATALOGUES.items():
        yield SITE / "freecell_coach/languages" / catalogue.name, Path(str(catalogue)), tag == DEFAULT
    babel = _origin("babel")
    yield SITE / "babel/global.dat", babel / "global.dat", True
    for tag in sorted({parent for language in CATALOGUES for parent in _with_parents(language)}):
        yield SITE / f"babel/locale-data/{tag}.dat", babel / f"locale-data/{tag}.dat", tag in _with_parents(DEFAULT)


def _with_parents(tag: str) -> list[str]:
    parent = get_global("parent_exceptions").get(tag, "root")
    return [tag] if tag == "root" else [tag, *_with_parents(parent)]
