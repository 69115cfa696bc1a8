"""The JavaScript of both builds."""

import shutil
import subprocess
from pathlib import Path

from freecell_coach_server.transports import page_words

from .paths import NODE_PACKAGE, ROOT


def bundle(source: str | Path, target: Path, *options: str) -> None:
    command = [str(NODE_PACKAGE / "node_modules/.bin/esbuild"), str(source), "--bundle", "--format=esm", "--minify"]
    options += ("--log-level=warning", "--external:#engine", f"--outfile={target}")
    subprocess.run([*command, *options], cwd=NODE_PACKAGE, check=True)
    # The list of the engine's files stays among them, since their addresses are taken from its own.
    target.write_text(target.read_text().replace('"#engine"', '"./engine/files.js"'))


def copy_page(folder: Path) -> Path:
    """With the module of words that a server would make."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(ROOT / "client/freecell_coach/web", folder, ignore=shutil.ignore_patterns("*.d.ts"))
    (folder / "catalogues.js").write_text(page_words.module())
    return folder
