"""A real server of one's own, for a command or a test."""

import json
import subprocess
import threading
from pathlib import Path
from typing import Self

import grpc

from .errors import Unavailable
from .process import COMMAND, start

START_SECONDS, STOP_SECONDS = 30, 10


class PrivateServer:
    """Runs `freecell-coach-server` on a free loopback port until it is closed or this process ends.

    `options` are the server's flags. `address`, and `http_address` and `metrics_address` where
    those were asked for, are HOST:PORT.
    """

    def __init__(self, *options: str, log_file: Path | None = None) -> None:
        started = start(*options, log_file=log_file)
        if started is None:
            raise _failed(f"{COMMAND} is not installed: install the full package, or name a running server")
        self.process = started.process
        with started.log as log:
            addresses = self._await_addresses()
            if not addresses:
                self.close()
                log.seek(0)
                last = log.read().decode(errors="replace").strip().rpartition("\n")[2]
                raise _failed(f"the server did not start: {last.removeprefix(f'{COMMAND}: ')}")
        self.address: str = addresses["grpc"]
        self.http_address: str | None = addresses.get("http")
        self.metrics_address: str | None = addresses.get("metrics")

    def _await_addresses(self) -> dict[str, str]:
        watchdog = threading.Timer(START_SECONDS, self.process.kill)
        watchdog.start()
        try:
            line = self.process.stdout.readline() if self.process.stdout else b""
        finally:
            watchdog.cancel()
        return dict(json.loads(line or "{}"))

    def close(self) -> None:
        if not self.process.stdout or self.process.stdout.closed:
            return
        try:
            self.process.communicate(timeout=STOP_SECONDS)  # the server stops at the end of its input
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.communicate()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _failed(message: str) -> Unavailable:
    return Unavailable(message, grpc.StatusCode.UNAVAILABLE)
