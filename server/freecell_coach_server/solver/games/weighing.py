"""Weighs a move that was played against the others, by the simulated player's chance."""

from functools import partial

from ...kernel.board.lines import Line
from ...kernel.board.placed import NO_LINE
from ...scheduling.runner import Phase, Runner
from ..knowledge.known import KnownPosition
from ..planning.soundness import sound_plan
from ..ranking.options import Option
from ..ranking.shortest import RIVAL_WIDTH, Ranking
from ..strategies import shortening
from ..strategies.chances import FEW_GAMES, FEWEST_GAMES
from ..strategies.tools import Tools
from ..types import EASY, RISKY, Weight
from .game_position import GamePosition

MOST_GAMES = 128
WORTH_A_LINE = 0.1  # a smaller gain is never shown
MOST_TRIED = 3


def is_weightless(before: GamePosition, after: GamePosition) -> bool:
    """Whether a move plainly throws nothing away: it is a safe one home, or leaves a game that is easy."""
    played = after.known
    if played.usual.key == before.known.usual.key or played.usual.plays_itself:
        return True
    return not after.lost and after.chance >= EASY and played.tally.games >= FEW_GAMES


async def weigh(tools: Tools, before: GamePosition, after: GamePosition, went_on: Line, runner: Runner) -> Weight:
    """For a move from a position that is proven winnable. `went_on` is the move, and what the player did next."""
    key, played = after.known.position.key, after.known
    if is_weightless(before, after):
        return Weight(0, NO_LINE)
    ranking = Ranking(tools, before.board, before.known, 1)

    def find_rivals() -> list[Option]:
        return [o for o in ranking.options if o.cost is not None and o.after.position.key != key and not o.safe_home]

    async def race(runner: Runner) -> None:
        await tools.chances.race([o.after for o in find_rivals()], runner, MOST_GAMES, None if after.lost else played)

    async def confirm_leader(runner: Runner) -> None:
        """A move that left the race early can still be ahead by luck, and the move would be faulted for that."""
        for _ in find_rivals():
            leader = max((rival.after for rival in find_rivals()), key=lambda known: (known.chance, known.tally.games))
            if leader.chance < after.chance + RISKY or _tried(leader, 2 * FEW_GAMES):
                return
            await tools.chances.play([leader], 2 * FEW_GAMES, runner)

    phases = [
        Phase("the other moves' verdicts", partial(ranking.decide_options, rounds=2), 0.3),
        Phase("their race against the move", race, 0.6),
        Phase("more games for its winner", confirm_leader, 0.4),
    ]
    await runner.complete(phases)
    rivals = find_rivals()
    safest = await _safest(tools, rivals, after, runner)
    compared = all(_tried(rival.after, FEWEST_GAMES) for rival in rivals) and (after.lost or _tried(played))
    if not compared or (safest and safest.after.chance > after.chance + RISKY and not _tried(safest.after)):
        return Weight(None, safest.line() if safest else NO_LINE, safest.after.chance if safest else 0)
    if safest is None:
        return Weight(before.chance if after.lost else 0, NO_LINE, 0, ranking.narrowness())
    thrown_away = max(0, round(safest.after.chance - after.chance, 4))
    if thrown_away >= RISKY and after.winnable:
        plan = await sound_plan(tools, before.known, after.played[0], safest.after.chance, runner, went_on)
        if plan:
            short_by = max(0, round(safest.after.chance - plan.end.chance, 4))
            return Weight(short_by, NO_LINE, safest.after.chance, ranking.narrowness(), plan.goal, unrivalled=False)
    return Weight(thrown_away, safest.line(), safest.after.chance, ranking.narrowness())


def _tried(known: KnownPosition, games: int = FEW_GAMES) -> bool:
    return known.tally.games >= games or known.usual.plays_itself


async def _safest(tools: Tools, rivals: list[Option], played: GamePosition, runner: Runner) -> Option | None:
    for option in sorted(rivals, key=lambda option: (-option.after.chance, not option.played_out, option.cost))[
        :MOST_TRIED
    ]:
        if played.lost or option.after.chance - played.chance >= WORTH_A_LINE:
            await shortening.try_to_beat(option.after, runner, RIVAL_WIDTH)
        if not option.taken_back():
            return option
    return None
