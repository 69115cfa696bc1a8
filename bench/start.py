"""What a command costs around its search."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from .common import Figure


def cold_start() -> Iterator[Figure]:
    """With compiled bytecode, as pip leaves an installed package."""
    command, seconds = [str(Path(sys.executable).with_name("freecell-coach")), "hint", "--deal", "5"], []
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        for _ in range(10):
            start = time.perf_counter()
            subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
            seconds.append(time.perf_counter() - start)
    yield Figure("`freecell-coach hint --deal 5`, median of nine", f"{median(seconds[1:]):.2f} s")
