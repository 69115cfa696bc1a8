"""The first code that Pyodide runs. All the compiled modules are in one file, which is loaded once."""

import gc
import sys
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from pathlib import Path

NATIVE = Path(__file__).with_name("native.so")
MODULES = NATIVE.with_suffix(".txt").read_text().split()


class NativeFinder:
    @staticmethod
    def find_spec(name: str, _path: object = None, _target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, ExtensionFileLoader(name, str(NATIVE)), origin=str(NATIVE)) if name in MODULES else None


sys.meta_path.insert(0, NativeFinder())
gc.disable()  # nothing that is imported is garbage

from freecell_coach_server.transports.worker import Worker  # noqa: E402

worker = Worker()
gc.freeze()
gc.enable()
