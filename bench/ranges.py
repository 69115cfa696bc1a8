"""Ranges of deals, decided by the whole command with its private server."""

import csv
import resource
import subprocess
import time
from collections.abc import Iterator
from typing import NamedTuple

from .batches import COMMAND
from .common import Figure
from .verdicts import IMPOSSIBLE

FIRST, LAST = 2_000_001, 2_100_000
MOST_OF_PEERS = 0.35  # half of what its fastest build takes


class Run(NamedTuple):
    printed: str
    seconds: float
    cpu: float  # with that of all that it started


def _run(*words: object) -> Run:
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    printed = subprocess.run(list(map(str, words)), capture_output=True, text=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return Run(printed, time.perf_counter() - start, sum(after[:2]) - sum(before[:2]))


def _decide(first: int, last: int) -> Run:
    return _run(COMMAND, "solve", "--deals", f"{first}-{last}", "--any", "--csv")


def beside_peer() -> Iterator[Figure]:
    ours = _decide(FIRST, LAST).cpu
    theirs = _run("freecell-solver-range-parallel-solve", FIRST, LAST, LAST, "-l", "looking-glass").cpu
    value = f"{ours:.1f} s, peer {theirs:.1f} s: {ours / theirs:.2f}"
    yield Figure(f"CPU time for deals {FIRST:,} to {LAST:,}", value, ours <= MOST_OF_PEERS * theirs)


def million_deals() -> Iterator[Figure]:
    run = _decide(1, 1_000_000)
    rows = csv.DictReader(run.printed.splitlines())
    not_won = {int(row["deal"]): row["verdict"] for row in rows if row["verdict"] != "winnable"}
    value = f"{run.seconds:.0f} s, and {run.cpu:.0f} s of CPU time; not won: {not_won}"
    yield Figure("Deals 1 to 1,000,000", value, not_won == dict.fromkeys(IMPOSSIBLE, "unwinnable"))
