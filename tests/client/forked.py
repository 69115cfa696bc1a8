"""Runs a command in a process of its own that is forked with the imports done, which are most of a command's time."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from freecell_coach.cli.main import main

AVAILABLE = "forkserver" in multiprocessing.get_all_start_methods()


def _be_command(arguments, environment, folder, streams):
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    for number, (name, path) in enumerate(zip(("stdin", "stdout", "stderr"), streams, strict=True)):
        os.dup2(os.open(path, os.O_RDWR), number)
        setattr(sys, name, open(number, "w" if number else "r", closefd=False))  # noqa: SIM115
    sys.argv = arguments
    main()


def run_forked(command, typed, folder):
    context, arguments = multiprocessing.get_context("forkserver"), list(map(str, command))
    context.set_forkserver_preload([__name__, f"{__package__}.warm"])
    with tempfile.TemporaryDirectory() as scratch:
        streams = [Path(scratch, name) for name in ("in", "out", "err")]
        for path, text in zip(streams, (typed, "", ""), strict=True):
            path.write_text(text)
        process = context.Process(target=_be_command, args=(arguments, dict(os.environ), folder, streams), daemon=True)
        process.start()
        process.join()
        return subprocess.CompletedProcess(command, process.exitcode, streams[1].read_text(), streams[2].read_text())
