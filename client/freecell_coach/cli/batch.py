"""Analyses many games side by side, and writes each result as it comes. A run that was stopped goes on from there."""

import csv
import json
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple, TextIO

from google.protobuf.json_format import ParseDict, ParseError
from rich.progress import MofNCompleteColumn, Progress, TimeRemainingColumn

from ..sdk.blocking import Client
from ..sdk.errors import InvalidRequest, Overloaded, Unavailable
from ..v1.review_pb2 import Summary
from ..v1.service_pb2 import AnalyzeGameRequest
from . import drawing, spreadsheet
from .files import Trouble, shown, text_lines

LONGEST_LINE = 2 * 2**20
PATIENCE, LONGEST_PAUSE = 300, 10  # seconds, for a server that is busy or away
REPORT_SECONDS = 60  # between lines of progress, where there is no terminal to draw on
_KEYS = ("record", "game", "player", "won")


class Job(NamedTuple):
    id: str | int
    source: str
    request: AnalyzeGameRequest | str  # or what is wrong with it


def is_json_lines(path: Path) -> bool:
    return path.suffix.lower() in (".jsonl", ".ndjson")


def jobs_in(path: Path) -> Iterator[Job]:
    for number, line in enumerate(text_lines(path, LONGEST_LINE), 1):
        if line.strip():
            yield _job(line, f"{path}:{number}")


def _job(line: str, source: str) -> Job:
    if len(line) >= LONGEST_LINE:
        return Job(source, source, f"the line is longer than {LONGEST_LINE // 2**20} MiB")
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError) as error:
        return Job(source, source, f"the line is not JSON: {error}")
    if not isinstance(fields, dict) or not isinstance(name := fields.get("id", source), str | int):
        return Job(source, source, 'a line must be an object, and its "id" a text or a whole number')
    try:
        request = ParseDict({key: fields[key] for key in _KEYS if key in fields}, AnalyzeGameRequest())
    except (ParseError, TypeError, RecursionError) as error:
        return Job(name, source, str(error).partition("\n")[0])
    return Job(name, source, request if request.WhichOneof("source") else 'the line has no "record" and no "game"')


class Results:
    """Rows of CSV, or lines of JSON. Each is one line, so only the last can have been cut short."""

    def __init__(self, file: TextIO, counting: str, *, as_csv: bool) -> None:
        self._file, self._counting, self._as_csv = file, counting, as_csv
        self.done: set[str] = set()
        self._has_lines = False

    def key(self, name: str | int) -> str:
        return spreadsheet.as_text(str(name)) if self._as_csv else str(name)

    def read_back(self, name: str) -> None:
        self._file.seek(0)
        end = 0
        while (line := self._file.readline()).endswith("\n"):
            try:
                if not self._as_csv:
                    self.done.add(str(json.loads(line)["id"]))
                elif end:
                    self.done.add(dict(zip(spreadsheet.HEADINGS, next(csv.reader([line])), strict=True))["id"])
                elif line != spreadsheet.HEADER:
                    raise ValueError
            except (ValueError, KeyError, TypeError):
                raise Trouble(
                    f"{name} holds something else than results in this format: choose another --out"
                ) from None
            end = self._file.tell()
        start = spreadsheet.HEADER if self._as_csv else '{"id": '
        if not (end or start.startswith(line) or line.startswith(start)):
            raise Trouble(f"{name} holds something else than results in this format: choose another --out")
        self._file.truncate(end)
        self._has_lines = bool(end)

    def write(self, job: Job, result: Summary | str) -> None:
        if self._as_csv:
            line = spreadsheet.HEADER * (not self._has_lines) + spreadsheet.row(
                job.source, result, self._counting, job.id
            )
        else:
            found: dict[str, Any] = (
                {"error": result} if isinstance(result, str) else {"summary": drawing.as_dict(result)}
            )
            line = json.dumps({"id": job.id, "source": job.source, "counting": self._counting, **found}) + "\n"
        self._file.write(line)
        self._file.flush()
        self._has_lines = True


@contextmanager
def results_in(path: Path | None, counting: str, *, as_csv: bool) -> Iterator[Results]:
    if not path:
        spreadsheet.print_in_utf8()
        yield Results(sys.stdout, counting, as_csv=as_csv)
        return
    with path.open("a+", encoding="utf-8", errors="replace", newline="") as file:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise Trouble(f"another run is writing {shown(path)}") from None
        results = Results(file, counting, as_csv=as_csv)
        results.read_back(shown(path))
        yield results


def run(
    jobs: Callable[[], Iterable[Job]], coaches: Sequence[Client], common: AnalyzeGameRequest, results: Results
) -> int:
    """Each client has one game under way. Returns the number that were refused."""
    total, seen, refused = sum(1 for _ in jobs()), set[str](), 0
    if not total:
        raise Trouble("there is no game to analyse")
    idle, busy, stopping = list(coaches), dict[Future[Summary | str], tuple[Job, Client]](), Event()

    def finish(job: Job, result: Summary | str) -> None:
        nonlocal refused
        results.write(job, result)
        if isinstance(result, str):
            refused += 1
            drawing.complain(f"{shown(job.source)}: {result.splitlines()[0]}")
        advance()

    def collect() -> None:
        for future in wait(busy, return_when=FIRST_COMPLETED).done:
            job, coach = busy.pop(future)
            finish(job, future.result())
            idle.append(coach)

    pool = ThreadPoolExecutor(len(coaches))
    try:
        with _progress(max(0, total - len(results.done))) as advance:
            for job in jobs():
                if (key := results.key(job.id)) in seen:
                    refused += 1
                    drawing.complain(f"{shown(job.source)}: an earlier line has the id {shown(str(job.id))}")
                elif key in results.done:
                    pass
                elif isinstance(job.request, str):
                    finish(job, job.request)
                else:
                    job.request.MergeFrom(_defaults(common, job.request))
                    busy[pool.submit(_analysed, idle[-1], job.request, stopping)] = job, idle[-1]
                    idle.pop()
                seen.add(key)
                if not idle:
                    collect()
            while busy:
                collect()
    finally:
        stopping.set()
        pool.shutdown(wait=False, cancel_futures=True)  # closing the clients ends their calls
    return refused


def _defaults(common: AnalyzeGameRequest, own: AnalyzeGameRequest) -> AnalyzeGameRequest:
    defaults = AnalyzeGameRequest()
    defaults.CopyFrom(common)
    if own.HasField("player"):
        defaults.ClearField("player")
    return defaults


def _analysed(coach: Client, request: AnalyzeGameRequest, stopping: Event) -> Summary | str:
    """A server's trouble is never written as a game's result, so that the next run tries that game again."""
    deadline = time.monotonic() + PATIENCE
    for tries in count():
        try:
            *_, last = coach.analyze(request)
        except InvalidRequest as error:
            return str(error)
        except (Overloaded, Unavailable):
            if time.monotonic() > deadline or stopping.wait(min(0.2 * 2**tries, LONGEST_PAUSE)):
                raise
        else:
            return last.summary
    raise AssertionError


@contextmanager
def _progress(total: int) -> Iterator[Callable[[], None]]:
    console, told = drawing.new_console(stderr=True), time.monotonic()
    columns = *Progress.get_default_columns()[1:2], MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, disable=not console.is_terminal, redirect_stdout=False) as progress:
        number = progress.add_task("", total=total)

        def advance() -> None:
            nonlocal told
            progress.advance(number)
            task = progress.tasks[0]
            if not console.is_terminal and time.monotonic() > told + REPORT_SECONDS:
                told = time.monotonic()
                drawing.complain(
                    f"{task.completed:.0f} of {total} games, {(task.time_remaining or 0) / 60:.0f} minutes left"
                )

        yield advance
