"""Decodes what may take long, such as texts and long games, without holding up the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from freecell_coach.v1 import game_pb2, service_pb2

from ..game.rules import RuleChoices
from ..game.timeline import Timeline
from ..notation.conventions import Reading
from ..notation.records import Record, split_records
from ..solver.engine import Overloaded
from . import decoding
from .errors import blaming

Result = TypeVar("Result")

FEW_MOVES = 200  # replayed in a millisecond or two
SMALL_REQUEST = 4096  # bytes of JSON, parsed in as long
THREADS = 2  # so that one huge text does not hold up all others; more would only fight over the GIL
_NO_CHOICES = RuleChoices()


class Reader:
    def __init__(self, most_waiting: int) -> None:
        self._threads = ThreadPoolExecutor(THREADS)
        self._waiting, self._most_waiting = 0, most_waiting

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _run(self, work: Callable[[], Result], *, quick: bool = False) -> Result:
        if quick:
            return work()
        if self._waiting >= self._most_waiting:
            raise Overloaded(f"the server is busy reading {self._waiting} texts")
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        finally:
            self._waiting -= 1

    async def request(self, parse: Callable[[], Result], size: int) -> Result:
        return await self._run(parse, quick=size <= SMALL_REQUEST)

    async def position(self, message: game_pb2.Position) -> decoding.Position:
        return await self._run(lambda: decoding.position(message), quick=_is_quick(message))

    async def game(self, message: game_pb2.Game, field: str, choices: RuleChoices = _NO_CHOICES) -> Timeline:
        quick = _is_quick(message.start) and len(message.steps) <= FEW_MOVES
        return await self._run(lambda: decoding.game(message, field, choices), quick=quick)

    async def record(
        self, request: service_pb2.AnalyzeGameRequest | service_pb2.ReadGameRequest, choices: RuleChoices
    ) -> Reading:
        return await self._run(lambda: decoding.record(request.record, choices, request.convention, request.layout))

    async def split(self, text: str) -> list[Record]:
        with blaming("text"):
            return await self._run(lambda: split_records(decoding.limited(text, decoding.MAX_RECORD_TEXT)))


def _is_quick(position: game_pb2.Position) -> bool:
    return not position.HasField("text") and len(position.moves) <= FEW_MOVES
