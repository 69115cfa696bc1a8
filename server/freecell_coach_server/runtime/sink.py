"""Writes log lines to standard error from a thread of its own, so that a failing disk or reader fails no call."""

import os
import threading
import time
from collections import deque

MOST_WAITING = 10_000  # lines
BATCH_SECONDS, FLUSH_SECONDS = 0.02, 1
WHOLE_WRITE = 4096  # bytes, which a pipe never mixes with those of another process
_STDERR = 2


class Sink:
    """Lines that cannot be written, or wait too long, are dropped and counted."""

    def __init__(self) -> None:
        self.dropped = 0
        self._lines: deque[str] = deque()
        self._ready, self._closed, self._torn = threading.Event(), False, False
        self._thread = threading.Thread(target=self._work, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def write(self, line: str) -> None:
        if len(self._lines) >= MOST_WAITING:
            self.dropped += 1
        else:
            self._lines.append(line + "\n")
            self._ready.set()

    def close(self) -> None:
        self._closed = True
        self._ready.set()
        self._thread.join(FLUSH_SECONDS)

    def _work(self) -> None:
        while self._lines or not self._closed:
            self._ready.wait(0 if self._closed else None)
            time.sleep(0 if self._closed else BATCH_SECONDS)  # each waking takes the GIL from the event loop
            self._ready.clear()
            piece = b""
            for line in [self._lines.popleft().encode() for _ in range(len(self._lines))]:
                if len(piece) + len(line) > WHOLE_WRITE:
                    self._send(piece)
                    piece = b""
                piece += line
            self._send(piece)

    def _send(self, data: bytes) -> None:
        try:
            if self._torn:  # half a line must not spoil the next
                self._torn = not os.write(_STDERR, b"\n")
            while data:
                data = data[os.write(_STDERR, data) :]
                self._torn = bool(data)
        except OSError:
            self.dropped += data.count(b"\n")
