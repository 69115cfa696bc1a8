"""Runs a server as several processes on the same ports, replaces those that die, and adds up their metrics.

It has one thread and never starts gRPC, so it is safe to fork.
"""

import os
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe, wait
from typing import NamedTuple, NoReturn
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer

from prometheus_client import CollectorRegistry, Metric, make_wsgi_app
from prometheus_client.registry import Collector

from .settings import Address
from .sharing import Shared

PAUSE_SECONDS = 0.5  # before a process is replaced, so that one that dies at once does not take a core
SCRAPE_SECONDS = 2  # for the processes to answer, and for a scraper to ask


class Member(NamedTuple):
    """What one of the processes is told."""

    line: Connection  # it asks for the metrics, and closes if the supervisor dies
    announces: bool  # the last to start logs that the server is listening
    replaces: int | None  # the exit status of the process that it stands in for


class _Child(NamedTuple):
    pid: int
    line: Connection


class _Quiet(WSGIRequestHandler):
    timeout = SCRAPE_SECONDS

    def log_message(self, format: str, *arguments: object) -> None:
        pass


class _Exporter(WSGIServer):
    def __init__(self, address: Address) -> None:
        self.address_family = address.family
        super().__init__(address, _Quiet)

    def handle_error(self, *_: object) -> None:
        """A scraper that hangs up must not put a traceback among the log's JSON."""


class Supervisor(Collector):
    def __init__(self, shared: Shared, metrics: Address | None, *, private: bool) -> None:
        """A private server stops when its standard input closes."""
        self._parent = [0] * private
        self._shared, self._children = shared, dict[int, _Child]()
        self._latest, self._retired = dict[int, list[Metric]](), list[Metric]()
        self._stopping = False
        self.exporter = _Exporter(metrics) if metrics else None
        if self.exporter:
            (registry := CollectorRegistry()).register(self)
            self.exporter.set_app(make_wsgi_app(registry))

    def run(self, serve: Callable[[Member], None], on_ready: Callable[[], object]) -> int:
        """Until a signal, and then until every process has drained. Returns the exit status."""
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, self._stop)
        count = self._shared.processes
        for place in range(count):
            # Once the others are ready, since a connection stays with the process that took it.
            if place == count - 1 and not all(map(self._is_ready, list(self._children.values()))):
                self._stop()
            if not self._stopping:
                self._start(place, serve, announces=place == count - 1)
        status = 0 if self._is_ready(self._children.get(count - 1)) else 1
        on_ready()
        if status:
            self._stop()
        while self._children:
            scrapes = [self.exporter.socket] if self.exporter else []
            ready = wait([*(child.line for child in self._children.values()), *scrapes, *self._parent])
            if self.exporter and self.exporter.socket in ready:
                self.exporter.handle_request()
            if 0 in ready and not os.read(0, 1024):
                self._parent = []
                self._stop()
            for place, child in list(self._children.items()):
                if child.line.poll() and not self._receive(place):
                    self._replace(place, serve)
        return status

    def _stop(self, *_: object) -> None:
        self._stopping = True
        for child in self._children.values():
            with suppress(ProcessLookupError):
                os.kill(child.pid, signal.SIGTERM)

    @staticmethod
    def _is_ready(child: _Child | None) -> bool:
        try:
            return child is not None and child.line.recv() == []
        except (EOFError, OSError):
            return False

    def _start(
        self, place: int, serve: Callable[[Member], None], *, announces: bool = False, replaces: int | None = None
    ) -> None:
        ours, theirs = Pipe()
        signals = {signal.SIGTERM, signal.SIGINT}
        signal.pthread_sigmask(signal.SIG_BLOCK, signals)  # or a stop could come between the fork and the note of it
        if pid := os.fork():
            theirs.close()
            self._children[place] = _Child(pid, ours)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, signals)
            if self._stopping:
                self._stop()
            return
        for each in (ours, *(child.line for child in self._children.values())):
            each.close()
        if self.exporter:
            self.exporter.server_close()
        for number in signals:
            signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, signals)
        self._shared.own = place
        _be(serve, Member(theirs, announces, replaces))

    def _receive(self, place: int) -> bool:
        """False if the process has ended."""
        try:
            self._latest[place] = self._children[place].line.recv()
        except (EOFError, OSError):
            return False
        return True

    def _replace(self, place: int, serve: Callable[[Member], None]) -> None:
        child = self._children.pop(place)
        child.line.close()
        status = os.waitstatus_to_exitcode(os.waitpid(child.pid, 0)[1])
        self._shared.forget(place)
        # What it had counted by the last scrape stays in the sums, which must never fall.
        counted = (metric for metric in self._latest.pop(place, ()) if metric.type != "gauge")
        self._retired = list(_summed([*self._retired, *counted]))
        if not self._stopping:
            time.sleep(PAUSE_SECONDS)
            self._start(place, serve, replaces=status)

    def collect(self) -> Iterable[Metric]:
        deadline = time.monotonic() + SCRAPE_SECONDS
        for child in self._children.values():
            with suppress(OSError):
                child.line.send(None)
        for place, child in self._children.items():
            if child.line.poll(max(0, deadline - time.monotonic())):
                self._receive(place)
        return _summed([*self._retired, *(metric for each in self._latest.values() for metric in each)])


def _be(serve: Callable[[Member], None], member: Member) -> NoReturn:
    status = 1
    try:
        serve(member)
        status = 0
    except SystemExit as error:
        print(error, file=sys.stderr)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(status)


def _summed(metrics: Sequence[Metric]) -> Iterator[Metric]:
    values: dict[tuple[str, str, str], dict[tuple[str, tuple[tuple[str, str], ...]], float]] = {}
    for metric in metrics:
        sums = values.setdefault((metric.name, metric.documentation, metric.type), {})
        for name, labels, value, *_ in metric.samples:
            key, is_time = (name, tuple(labels.items())), name.endswith(("_created", "start_time_seconds"))
            sums[key] = min(sums.get(key, value), value) if is_time else sums.get(key, 0) + value
    for about, sums in values.items():
        whole = Metric(*about)
        for (name, pairs), value in sums.items():
            whole.add_sample(name, dict(pairs), value)
        yield whole
