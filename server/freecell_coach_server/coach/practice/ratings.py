"""How hard a deal is, and the deal of the day."""

import hashlib
from datetime import date
from typing import NamedTuple

from ...game.board import Board
from ...game.phrases import Words, say
from ...solver.solver import Solver
from ...solver.types import Verdict
from ..wording.catalogues import percent
from .puzzles import Difficulty

# Sites keep their players' results by the day, so nothing that `daily_deal` uses may ever change.
_DAILY_DEALS = 1_000_000
_UNWINNABLE = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)  # of those, in FreeCell


class Rating(NamedTuple):
    verdict: Verdict
    chance: float
    words: Words
    difficulty: Difficulty | None = None
    par: int = 0
    shortest: bool = False


def daily_deal(day: date) -> int:
    digest = hashlib.sha256(f"freecell-coach {day.isoformat()}".encode()).digest()
    number = int.from_bytes(digest[:8]) % _DAILY_DEALS + 1
    return number + (number in _UNWINNABLE)


async def rate(solver: Solver, board: Board) -> Rating:
    verdict, chance = await solver.outlook(board, solver.runner.part(0.6))
    if verdict is not Verdict.WINNABLE:
        return Rating(verdict, chance, (say(f"rating-{verdict.value}"),))
    _, line, shortest = await solver.solve(board, any_win=False)
    band = min(Difficulty, key=lambda each: each.value.distance(chance))
    words = (say("rating", band=band.name.lower(), chance=percent(chance), par=len(line)),)
    return Rating(verdict, chance, words, band, len(line), shortest)
