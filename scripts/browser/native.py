"""Compiles the kernel and protobuf's C into one module of WebAssembly."""

import hashlib
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .paths import ROOT
from .toolchain import PYTHON_HEADERS, protobuf_source, run

OBJECTS = ROOT / "build/browser/objects"
# Pyodide's own way of throwing and of `longjmp`, which protobuf uses.
FLAGS = ["-fPIC", "-DNDEBUG", "-w", "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm", "-fvisibility=hidden"]
KERNEL_FLAGS = ["-O3", "-msimd128", "-DCYTHON_USE_MODULE_STATE=0", "-DCYTHON_CLINE_IN_TRACEBACK=0"]
PROTOBUF_MODULE = "google._upb._message"


def _compiled(source: Path, flags: list[str]) -> Path:
    digest = hashlib.sha256(repr((source, flags)).encode() + source.read_bytes()).hexdigest()[:16]
    if not (target := OBJECTS / f"{source.stem}-{digest}.o").exists():
        run("emcc", "-c", source, *flags, "-o", target)
    return target


def build(target: Path) -> list[str]:
    """Returns the names of the Python modules in it. Installing the project has left Cython's C in `build`."""
    common, protobuf = [*FLAGS, f"-I{PYTHON_HEADERS}"], protobuf_source()
    kernel = [each.relative_to(ROOT) for each in sorted(ROOT.glob("server/freecell_coach_server/kernel/*/*.pyx"))]
    jobs = [(ROOT / "build/cython" / each.with_suffix(".c"), common + KERNEL_FLAGS) for each in kernel]
    for pattern in ("google/protobuf/*.c", "python/*.c", "upb/**/*.c", "utf8_range/*.c"):
        flags = [*common, "-Os", f"-I{protobuf}", f"-I{protobuf / 'utf8_range'}"]
        jobs += [(source, flags) for source in sorted(protobuf.glob(pattern))]
    OBJECTS.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(lambda job: _compiled(*job), jobs))
    modules = [*(".".join(each.with_suffix("").parts[1:]) for each in kernel), PROTOBUF_MODULE]
    exports = ["__wasm_call_ctors", "__wasm_apply_data_relocs", *(f"PyInit_{each.split('.')[-1]}" for each in modules)]
    # The linker itself, since emcc would go on to a `wasm-opt` that conda-forge has too old a release of.
    options = [
        "-shared",
        "--experimental-pic",
        "--import-memory",
        "--unresolved-symbols=import-dynamic",
        "--strip-all",
        "--compress-relocations",
    ]
    run("wasm-ld", *options, *(f"--export-if-defined={name}" for name in exports), *objects, "-o", target)
    return modules
