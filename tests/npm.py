"""The TypeScript package, as npm packs it."""

import json
import shutil

from .operation.test_http import output
from .support import ROOT, lacking, tool

PACKAGE = ROOT / "client/typescript"


def installed_example(folder):
    """The example, with the packed package installed beside only the dependencies that it declares."""
    if not (PACKAGE / "node_modules").exists():
        lacking("client/typescript/node_modules (npm ci)")
    # A copy, since packing writes files and tests run side by side.
    source = shutil.copytree(
        PACKAGE, folder / "client/typescript", ignore=shutil.ignore_patterns("node_modules", "dist")
    )
    (source / "node_modules").symlink_to(PACKAGE / "node_modules")
    shutil.copytree(ROOT / "protos", folder / "protos")
    project = shutil.copytree(
        ROOT / "examples/typescript", folder / "example", ignore=shutil.ignore_patterns("node_modules")
    )
    packed = source / output(tool("npm"), "pack", "--silent", cwd=source).strip()
    (project / "node_modules").mkdir()
    output("tar", "-xf", packed, cwd=project / "node_modules")
    installed = (project / "node_modules/package").rename(project / "node_modules/freecell-coach")
    for name in [*json.loads((installed / "package.json").read_text())["dependencies"], "@types/node", ".bin/tsc"]:
        (project / "node_modules" / name).parent.mkdir(exist_ok=True)
        (project / "node_modules" / name).symlink_to(PACKAGE / "node_modules" / name)
    return project
