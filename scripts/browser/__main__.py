"""python -m scripts.browser: builds the npm package's engine, and then dist/browser."""

import gzip
import hashlib
import json
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

from . import contents, licences, native, toolchain
from .contents import IMPORTED_LATER, LIBRARY, PYODIDE, SITE
from .page import bundle, copy_page
from .paths import BUILT, NODE_PACKAGE, ROOT

WORK, ENGINE = ROOT / "build/browser", NODE_PACKAGE / "engine"
DISK = WORK / "disk"
NODE_MODULES = ("node:*", "fs", "path", "url", "crypto", "child_process", "tty")  # which Pyodide names


def _publish(name: str, data: bytes) -> str:
    """Named by its contents, so that it can be cached for good and is never mixed up with another release's."""
    stem, _, suffix = name.rpartition(".")
    (ENGINE / (hashed := f"{stem}-{hashlib.sha256(data).hexdigest()[:10]}.{suffix}")).write_bytes(data)
    return hashed


def _archive(paths: Iterable[Path], later: Iterable[Path]) -> bytes:
    """A line of JSON with each file's size, and then the files. One with no size is fetched when it is opened."""
    files = {str(path): (DISK / path).read_bytes() for path in sorted(paths)}
    sizes = {path: len(data) for path, data in files.items()} | dict.fromkeys(map(str, later))
    return gzip.compress(b"".join([json.dumps(sizes).encode(), b"\n", *files.values()]), mtime=0)


def _write_list(files: dict[str, str]) -> None:
    """Bundlers find a file by this very form of its address."""
    rows = "".join(f'  "{name}": new URL("./{file}", import.meta.url).href,\n' for name, file in files.items())
    (ENGINE / "files.js").write_text(f"export const files = {{\n{rows}}};\n")


def _used_modules() -> set[Path]:
    """Those that a start imports, which are a tenth of the standard library."""
    listing = subprocess.check_output(["node", NODE_PACKAGE / "worker/used-modules.mjs"], text=True)
    later = (path for pattern in IMPORTED_LATER for path in (DISK / LIBRARY).glob(f"{pattern}.pyc"))
    return {Path(line[1:]) for line in listing.split() if line.endswith(".pyc")} | {p.relative_to(DISK) for p in later}


def _engine() -> None:
    contents.lay_out(DISK)
    (DISK / SITE / "native.txt").write_text("\n".join(native.build(DISK / SITE / "native.so")))
    bundle(
        "worker/worker.ts",
        WORK / "worker.js",
        "--alias:ws=./worker/no-sockets.ts",
        *(f"--external:{name}" for name in NODE_MODULES),
    )
    # Under Node.js, Pyodide reads it from a folder by this name.
    interpreter = f"pyodide-{json.loads((PYODIDE / 'package.json').read_text())['version']}/pyodide.asm.wasm"
    (ENGINE / interpreter).parent.mkdir()
    shutil.copy(PYODIDE / "pyodide.asm.wasm", ENGINE / interpreter)
    files = {"worker": _publish("worker.js", (WORK / "worker.js").read_bytes()), "interpreter": interpreter}
    first, later = {SITE / "native.so", SITE / "native.txt"}, []
    for path, source, needed in contents.data():
        (DISK / path).parent.mkdir(exist_ok=True)
        shutil.copy(source, DISK / path)
        if needed:
            first.add(path)
        else:
            files[path.name] = _publish(f"{path.stem}.bin", source.read_bytes())
            later.append(path)
    (whole := ENGINE / "whole.bin").write_bytes(
        _archive(first | {p.relative_to(DISK) for p in DISK.rglob("*.pyc")}, later)
    )
    _write_list(files | {"disk": whole.name})
    _write_list(files | {"disk": _publish("disk.bin", _archive(first | _used_modules(), later))})
    whole.unlink()
    (ENGINE / "LICENCES.txt").write_text(licences.notices())


def main() -> None:
    toolchain.fetch()
    for folder in (DISK, ENGINE, BUILT):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
    _engine()
    shutil.copytree(ENGINE, BUILT / "engine")
    bundle(copy_page(WORK / "web") / "attach/attach.js", ENGINE / "attach.js", "--loader:.css=text")
    bundle("src/index.ts", BUILT / "freecell-coach.js")
    print(f"Built {BUILT.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
