"""Writes the protocol's Python code, docs/api.md and the SDK's blocking client. `--check` only compares."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from google.protobuf.descriptor_pb2 import FileDescriptorSet

from .api_reference import reference
from .blocking_client import blocking_client

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = Path("freecell_coach/v1")
SDK = ROOT / "client/freecell_coach/sdk"


def _protoc(*arguments: str) -> None:
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = [sys.executable, "-W", "ignore", "-m", "grpc_tools.protoc", "-I.", *arguments]
    subprocess.run(command, cwd=ROOT / "protos", env=os.environ | {"PATH": path}, check=True)


def generate() -> dict[Path, str]:
    if sys.version_info >= (3, 14):
        sys.exit("the generator runs on Python 3.11 to 3.13: name one, as in `make lint PYTHON=python3.13`")
    protos = sorted(str(PACKAGE / path.name) for path in (ROOT / "protos" / PACKAGE).glob("*.proto"))
    with tempfile.TemporaryDirectory() as folder:
        descriptors = Path(folder, "descriptors")
        _protoc(f"--python_out={folder}", f"--mypy_out=quiet:{folder}", *protos)
        _protoc(f"--grpc_python_out={folder}", f"--mypy_grpc_out=quiet:{folder}", str(PACKAGE / "service.proto"))
        _protoc(f"--descriptor_set_out={descriptors}", "--include_source_info", *protos)
        files = {ROOT / "client" / PACKAGE / path.name: path.read_text() for path in Path(folder, PACKAGE).iterdir()}
        files[ROOT / "docs/api.md"] = reference(FileDescriptorSet.FromString(descriptors.read_bytes()))
    return files | {SDK / "blocking.py": blocking_client(SDK / "aio.py")}


def main() -> None:
    files = generate()
    left_over = set((ROOT / "client" / PACKAGE).glob("*_pb2*")) - set(files)
    stale = [path for path, text in files.items() if not path.exists() or path.read_text() != text]
    if "--check" in sys.argv and (stale or left_over):
        sys.exit(f"out of date (run `make generate`): {', '.join(path.name for path in [*stale, *left_over])}")
    for path in stale:
        path.write_text(files[path])
    for path in left_over:
        path.unlink()


if __name__ == "__main__":
    main()
