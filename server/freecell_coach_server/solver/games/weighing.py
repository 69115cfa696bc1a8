"""Weighs a move that was played against the others, by the simulated player's chance."""

from functools import partial

from ...kernel.board.placed import NO_LINE
from ...scheduling.effort import Effort
from ...scheduling.phases import Phase
from ..knowledge.known import KnownPosition
from ..ranking.options import Option
from ..ranking.shortest import RIVAL_WIDTH, Ranking
from ..strategies.chances import FEW_GAMES
from ..strategies.tools import Tools
from ..types import EASY, Weight
from .game_position import GamePosition

MOST_GAMES = 128
WORTH_A_LINE = 0.1  # a smaller gain is never shown
MOST_TRIED = 3


async def weigh(tools: Tools, before: GamePosition, after: GamePosition, effort: Effort) -> Weight:
    """For a move from a position that is proven winnable."""
    key, played = after.known.position.key, after.known
    if key == before.known.position.key or played.position.plays_itself:
        return Weight(0, NO_LINE)
    if not after.lost and min(before.chance, after.chance) >= EASY and played.tally.games >= FEW_GAMES:
        return Weight(0, NO_LINE)
    ranking = Ranking(tools, before.board, before.known, 1)

    def find_rivals() -> list[Option]:
        return [o for o in ranking.options if o.cost is not None and o.after.position.key != key and not o.safe_home]

    async def race(effort: Effort) -> None:
        await tools.chances.race([o.after for o in find_rivals()], effort, MOST_GAMES, None if after.lost else played)

    phases = [
        Phase("the other moves' verdicts", partial(ranking.decide_options, rounds=2), 0.3),
        Phase("their race against the move", race, 0.85),
    ]
    await tools.workbench.ticket.complete(phases, effort)
    rivals = find_rivals()
    safest = await _safest(tools, rivals, after, effort)
    if not all(_tried(rival.after) for rival in rivals) or not (after.lost or _tried(played)):
        return Weight(None, safest.line() if safest else NO_LINE, safest.after.chance if safest else 0)
    if safest is None:
        return Weight(before.chance if after.lost else 0, NO_LINE, 0, ranking.narrowness())
    thrown_away = max(0, round(safest.after.chance - after.chance, 4))
    return Weight(thrown_away, safest.line(), safest.after.chance, ranking.narrowness())


def _tried(known: KnownPosition) -> bool:
    return known.tally.games >= FEW_GAMES or known.position.plays_itself


async def _safest(tools: Tools, rivals: list[Option], played: GamePosition, effort: Effort) -> Option | None:
    for option in sorted(rivals, key=lambda option: (-option.after.chance, option.cost))[:MOST_TRIED]:
        if played.lost or option.after.chance - played.chance >= WORTH_A_LINE:
            await tools.shortener.try_to_beat(option.after, effort, RIVAL_WIDTH)
        if not option.taken_back():
            return option
    return None
