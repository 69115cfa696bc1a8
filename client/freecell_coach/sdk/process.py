"""Starts the server's process. It imports nothing slow, so that a command can do this before anything else."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import IO, NamedTuple

COMMAND = "freecell-coach-server"


class Started(NamedTuple):
    process: subprocess.Popen[bytes]
    log: IO[bytes]


_early: dict[tuple[str, ...], Started | None] = {}


def start_early(*options: str) -> None:
    """For the next `start` with these options. If none comes, the server ends with this process."""
    _early[options] = start(*options)


def start(*options: str, log_file: Path | None = None) -> Started | None:
    """None if the server is not installed."""
    if not log_file and options in _early:
        return _early.pop(options)
    folders = [str(Path(sys.executable).parent), sysconfig.get_path("scripts"), os.environ.get("PATH", "")]
    command = shutil.which(COMMAND, path=os.pathsep.join(folders))
    if command is None:
        return None
    quiet = [] if log_file else ["--log-level", "error"]
    log: IO[bytes] = log_file.open("a+b") if log_file else tempfile.TemporaryFile()  # noqa: SIM115
    # In a session of its own, so that Ctrl-C reaches only the parent, which may still need it.
    process = subprocess.Popen(
        [command, "--private", "--listen", "127.0.0.1:0", *quiet, *options],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=log,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # the same, on Windows
    )
    return Started(process, log)
