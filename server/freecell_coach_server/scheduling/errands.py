"""Work that is no search, in the form of a search of one slice, so that it takes its turn on the cores like one."""

from collections.abc import Callable
from typing import Generic, TypeVar

from ..kernel.searches.search import Ledger, Status

Result = TypeVar("Result")


class Errand(Generic[Result]):
    positions, status, ended = 0, Status.RUNNING, False
    result: Result

    def __init__(self, work: Callable[[], Result]) -> None:
        self._work = work

    def run(self, positions: int, memory: int, ledger: Ledger) -> bool:
        self.result, self.ended = self._work(), True
        return True
