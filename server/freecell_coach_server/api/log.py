"""The log: one JSON object a line on standard error, written so that a failing disk or reader fails no call."""

import logging
import os
import threading
import time
from collections import deque

import structlog

MOST_WAITING = 10_000  # lines
BATCH_SECONDS, FLUSH_SECONDS = 0.02, 1
_STDERR = 2


class Sink:
    """Stands in for a file. Lines that cannot be written, or wait too long, are dropped and counted."""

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
            self._lines.append(line)
            self._ready.set()

    def flush(self) -> None:
        """Nothing: a logger calls it after each line, and must not wait."""

    def close(self) -> None:
        self._closed = True
        self._ready.set()
        self._thread.join(FLUSH_SECONDS)

    def _work(self) -> None:
        while self._lines or not self._closed:
            self._ready.wait(0 if self._closed else None)
            time.sleep(0 if self._closed else BATCH_SECONDS)  # each waking takes the GIL from the event loop
            self._ready.clear()
            self._send("".join(self._lines.popleft() for _ in range(len(self._lines))).encode())

    def _send(self, data: bytes) -> None:
        try:
            if self._torn:  # half a line must not spoil the next
                self._torn = not os.write(_STDERR, b"\n")
            while data:
                data = data[os.write(_STDERR, data) :]
                self._torn = bool(data)
        except OSError:
            self.dropped += data.count(b"\n")


SINK = Sink()


def configure_logs(level: str) -> None:
    """The libraries' lines too. JSON escapes whatever users wrote."""
    steps: list[structlog.typing.Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        structlog.processors.format_exc_info,
    ]
    render = structlog.processors.JSONRenderer()
    SINK.start()
    structlog.configure(
        processors=[*steps, render],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.WriteLoggerFactory(SINK),  # type: ignore[arg-type]
        cache_logger_on_first_use=True,
    )
    handler = logging.StreamHandler(SINK)
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(foreign_pre_chain=steps, processor=render))
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.captureWarnings(capture=True)
