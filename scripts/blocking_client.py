"""Turns the source of the SDK's asyncio client into that of the blocking one."""

import re
import subprocess
import sys
from pathlib import Path

REWRITES = {
    r"\A.*": '"""The blocking client. Generated from aio.py by `make generate`: edit that file."""',
    r" +Make it inside the event loop.*\n": "",
    r"\b(async|await) ": "",
    r"\bAsync(Client|LiveGame)\b": r"\1",
    r"\b__a(enter|exit)__": r"__\1__",
    r"\bAsyncGenerator\b": "Iterator",
    r"\bAwaitable\[(\w+)\]": r"\1",
    r"\baclosing\b": "nullcontext",  # a plain generator is closed as soon as it is dropped
    r"\baio_transport\b": "blocking_transport",
    r"from asyncio import Lock, sleep": "from threading import Lock\nfrom time import sleep",
}


def blocking_client(asyncio_client: Path) -> str:
    source = asyncio_client.read_text()
    for pattern, replacement in REWRITES.items():
        source = re.sub(pattern, replacement, source)
    for tidying in (["check", "--fix-only"], ["format"]):  # the imports have changed, and lines are shorter
        command = [sys.executable, "-m", "ruff", *tidying, "--quiet", f"--stdin-filename={asyncio_client}"]
        source = subprocess.check_output(command, input=source, text=True)
    return source
