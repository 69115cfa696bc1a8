"""Fetches the compiler, and protobuf's source, the first time that they are needed."""

import asyncio
import hashlib
import io
import os
import re
import subprocess
import tarfile
import tomllib
from pathlib import Path
from urllib.request import urlopen

import rattler
from google.protobuf import __version__ as protobuf_version

from .paths import ROOT

# Those that the npm package `pyodide` was built with. A module from any other would not load.
EMSCRIPTEN, PYTHON = "4.0.9", "3.13"
TOOLS = ROOT / f".tools/emscripten-{EMSCRIPTEN}"
PYTHON_HEADERS = TOOLS / f"include/python{PYTHON}"

_NARROW = re.compile(r"(#define (?:SIZE|ALIGN)OF_(?:LONG|SIZE_T|VOID_P|UINTPTR_T|PTHREAD_T)) 8")
_NATIVE = re.compile(r"#define (?:HAVE_GCC_ASM_FOR_\w+|HAVE_GCC_UINT128_T|HAVE___UINT128_T) 1")


def run(tool: str, *arguments: str | Path) -> None:
    path = f"{TOOLS / 'bin'}{os.pathsep}{os.environ['PATH']}"
    subprocess.run([TOOLS / "bin" / tool, *arguments], check=True, env=os.environ | {"PATH": path})


async def _install() -> None:
    wanted = [f"emscripten={EMSCRIPTEN}", f"python={PYTHON}"]
    packages = await rattler.solve(["conda-forge"], wanted, virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(packages, TOOLS, show_progress=False)


def fetch() -> None:
    """Python's headers are conda-forge's, changed for a machine whose pointers have 32 bits."""
    if not (done := TOOLS / "ready").exists():
        print("Fetching Emscripten from conda-forge, which takes 2 GB of disk.", flush=True)
        asyncio.run(_install())
        text = (config := PYTHON_HEADERS / "pyconfig.h").read_text()
        config.unlink()  # it is a link into a cache that other environments share
        config.write_text(_NATIVE.sub("", _NARROW.sub(r"\1 4", text)))
        run("embuilder", "build", "sysroot")
        done.touch()


def protobuf_source() -> Path:
    """Of the version in the lock file. In pure Python, protobuf would take longer than the search."""
    locked = tomllib.loads((ROOT / "uv.lock").read_text())["package"]
    (package,) = (each for each in locked if (each["name"], each["version"]) == ("protobuf", protobuf_version))
    if not (folder := ROOT / f".tools/protobuf-{protobuf_version}").exists():
        with urlopen(package["sdist"]["url"]) as download:
            data = download.read()
        if f"sha256:{hashlib.sha256(data).hexdigest()}" != package["sdist"]["hash"]:
            raise SystemExit("protobuf's source is not the one that the lock file names")
        with tarfile.open(fileobj=io.BytesIO(data)) as archive:
            archive.extractall(folder.parent, filter="data")
    return folder
