"""python -m scripts.browser.site: builds dist/site, the whole page with the engine inside."""

import hashlib
import json
import shutil
from pathlib import Path

from .page import bundle, copy_page
from .paths import NODE_PACKAGE, ROOT

SOURCE = ROOT / "client/site"
POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob: data:; base-uri 'none'"


def write_service_worker(folder: Path) -> None:
    """It lists every file, and changes with any of them, which is how a browser learns of a new release."""
    (target := folder / "offline.js").unlink(missing_ok=True)
    files = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}
    release = hashlib.sha256(b"".join(name.encode() + path.read_bytes() for name, path in files.items())).hexdigest()
    # Many hosts redirect index.html to its folder, and a browser refuses a redirect from a cache.
    listed = {"release": release[:16], "files": [name.replace("index.html", "./") for name in files]}
    target.write_text(f"const BUILD = {json.dumps(listed)};\n{(SOURCE / 'offline.js').read_text()}")


def main() -> None:
    folder = copy_page(ROOT / "dist/site")
    shutil.rmtree(folder / "attach")
    shutil.copytree(ROOT / "dist/browser/engine", folder / "engine")
    shutil.copy(SOURCE / "engine.js", folder / "net")
    bundle(NODE_PACKAGE / "src/json.ts", folder / "client.js")
    page = folder / "index.html"
    policy = f'<meta http-equiv="content-security-policy" content="{POLICY}">'
    page.write_text(page.read_text().replace("<title>", f"{policy}\n  <title>"))
    write_service_worker(folder)
    print(f"Built {folder.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
