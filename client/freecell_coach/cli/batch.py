"""Analyses many games side by side, and writes each result as it comes. A run that was stopped goes on from there."""

import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import nullcontext
from itertools import count
from pathlib import Path
from threading import Event

from ..sdk.blocking import Client
from ..sdk.errors import InvalidRequest, Overloaded, Unavailable
from ..v1.review_pb2 import Summary
from ..v1.service_pb2 import AnalyzeGameRequest
from . import drawing, spreadsheet
from .files import Trouble, shown
from .jobs import Job
from .progress_bar import progress_bar
from .results import Results

PATIENCE, LONGEST_PAUSE = 300, 10  # seconds, for a server that is busy or away
MOST_CUT_SHORT = 2  # analyses of one game, of which the last is written as it is


def run(jobs: Callable[[], Iterable[Job]], coaches: Sequence[Client], out: Path | None, *, as_csv: bool) -> bool:
    """False if any game was refused, now or in an earlier run."""
    results, fingerprints = Results(as_csv=as_csv), dict[str, str]()
    for job in jobs():
        fingerprints.setdefault(results.key(job.id), job.fingerprint)
    if not fingerprints:
        raise Trouble("there is no game to analyse")
    spreadsheet.print_in_utf8()
    with (
        results.kept_in(out, fingerprints) if out else nullcontext(),
        progress_bar(len(fingerprints.keys() - results.done.keys()), "games") as advance,
    ):
        return _work_through(jobs(), coaches, results, advance)


def _work_through(
    jobs: Iterable[Job], coaches: Sequence[Client], results: Results, advance: Callable[[int], None]
) -> bool:
    """Each client has one game under way."""
    seen, all_taken = set[str](), True
    idle, busy, stopping = list(coaches), dict[Future[Summary | str], tuple[Job, Client]](), Event()

    def refuse(job: Job, cause: str) -> None:
        nonlocal all_taken
        all_taken = False
        drawing.complain(f"{shown(job.source)}: {cause.splitlines()[0]}")

    def finish(job: Job, result: Summary | str) -> None:
        results.write(job, result)
        if isinstance(result, str):
            refuse(job, result)
        elif result.stats.cut_short:
            drawing.complain(f"{shown(job.source)}: the analysis was cut short, and a second run makes it again")
        advance(1)

    def collect() -> None:
        for future in wait(busy, return_when=FIRST_COMPLETED).done:
            job, coach = busy.pop(future)
            finish(job, future.result())
            idle.append(coach)

    pool = ThreadPoolExecutor(len(coaches))
    try:
        for job in jobs:
            if (key := results.key(job.id)) in seen:
                refuse(job, f"an earlier line has the id {shown(str(job.id)[:100])}")
            elif key in results.done:
                if error := results.done[key]:
                    refuse(job, error)
            elif isinstance(job.request, str):
                finish(job, job.request)
            else:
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
    return all_taken


def _analysed(coach: Client, request: AnalyzeGameRequest, stopping: Event) -> Summary | str:
    """A server's trouble is never written as a game's result, so that the next run tries that game again."""
    deadline, made = time.monotonic() + PATIENCE, count(1)
    for tries in count():
        try:
            *_, last = coach.analyze(request)
        except InvalidRequest as error:
            return str(error)
        except (Overloaded, Unavailable):
            if time.monotonic() > deadline or stopping.wait(min(0.2 * 2**tries, LONGEST_PAUSE)):
                raise
        else:
            if not last.summary.stats.cut_short or next(made) == MOST_CUT_SHORT:
                return last.summary
    raise AssertionError
