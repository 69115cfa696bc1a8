"""How hard a deal is, and the deal of the day."""

import hashlib
from datetime import date
from typing import NamedTuple

from ...game.phrases import Words, say
from ...game.timeline import Timeline
from ...solver.solver import Solver
from ...solver.types import History, Verdict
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


async def rate(solver: Solver, start: Timeline, won_in: int) -> Rating:
    """For a game with no moves yet. `won_in` is the length of a win that the caller has found, or 0."""
    _, line, shortest = await solver.par(start.board, solver.runner)
    verdict, chance, _ = await solver.outlook(start.board, solver.runner, History(line.moves))
    if verdict is not Verdict.WINNABLE or not line:
        verdict = Verdict.UNKNOWN if verdict is Verdict.WINNABLE else verdict
        return Rating(verdict, chance, (say(f"rating-{verdict.value}"),))
    band = min(Difficulty, key=lambda each: each.value.distance(chance))
    par = start.length(player_count=solver.objective.player_count) + line.length
    par = min(par, won_in or par)
    words = [say("rating", band=band.name.lower(), chance=percent(chance), par=par)]
    words += [say("rating-by-hand")] * line.player_count + [say("rating-cut-short")] * solver.runner.cut_short
    return Rating(verdict, chance, tuple(words), band, par, shortest)
