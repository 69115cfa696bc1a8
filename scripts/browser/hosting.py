"""A plain static host, for the tests and the benchmark."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Host(ThreadingHTTPServer):
    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=str(folder)))
        self.address = f"127.0.0.1:{self.server_port}"
        self.asked: list[str] = []  # the paths that were fetched
        self.broken: list[str] = []  # a path fails if it holds any of these


class _Files(SimpleHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        self.server.asked.append(self.path)
        if any(part in self.path for part in self.server.broken):
            self.send_error(503)
        else:
            super().do_GET()

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def hosted(folder: Path) -> Iterator[Host]:
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        yield host
        host.shutdown()
