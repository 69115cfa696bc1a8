"""Searches the positions of a game: where it was lost, and how many moves each position needed."""

import math
from collections.abc import AsyncIterator, Sequence

from ...game.board import Board
from ...game.timeline import Turn
from ...kernel.board.lines import Line, PackedMove
from ...kernel.board.placed import packed
from ...scheduling.runner import Runner
from ..figures import LONGEST_OWN, RISKY
from ..knowledge.known import KnownPosition
from ..planning.plan_state import PlanState
from ..planning.weighing import is_weightless
from ..strategies import shortening
from ..strategies.shortening import FIRST_WIDTH, WIDENING
from ..strategies.tools import Tools
from ..types import UNWEIGHED, Verdict, Weight
from .game_position import SUSPECT_WASTE, GamePosition
from .weighing import weigh_played

QUOTAS = (20_000, 200_000)  # positions for each probe, in the rounds of bisection
WIDEST_PASS = 512
TRUSTED_WIDTH = 256


class GameSearch:
    """Links between positions, not copies of lines, carry what is known, so the work grows linearly with the game."""

    def __init__(self, tools: Tools, first: Board, known: KnownPosition) -> None:
        self._tools, self._decider, self._chances = tools, tools.decider, tools.chances
        self._width_for_praise = FIRST_WIDTH
        self.first = GamePosition(first, known)
        self._positions = [self.first]
        self._after: dict[Turn, GamePosition] = {}
        self._next: dict[Turn | None, Turn] = {}  # the latest move that was made after each

    async def add(self, turns: Sequence[Turn], runner: Runner) -> None:
        """Turns in the order played. One whose previous turn was not added starts from the first board."""
        async for turn in runner.each(turns):
            played = packed([turn.move, *turn.automatic])
            self._after[turn] = GamePosition(turn.after, self._tools.known(turn.after), self.before(turn), played)
            self._positions.append(self._after[turn])
            self._next[turn.previous] = turn
        self._spread()

    def note_win(self, turn: Turn, line: Line) -> None:
        self.after(turn).known.offer(line)
        self._spread()

    def praiseworthy(self, turn: Turn) -> bool:
        return self.after(turn).compared(self._width_for_praise)

    def before(self, turn: Turn) -> GamePosition:
        return self._after.get(turn.previous, self.first) if turn.previous else self.first

    def after(self, turn: Turn) -> GamePosition:
        return self._after[turn]

    async def estimate_chances(self, runner: Runner, games: int) -> None:
        await self._chances.estimate([each.known for each in self._positions if not each.lost], runner, games)

    def takes_weighing(self, turn: Turn) -> bool:
        before, after = self.before(turn), self.after(turn)
        return before.winnable and (after.lost or not is_weightless(before.known, after.known))

    async def weigh(self, turn: Turn, runner: Runner, plan_state: PlanState | None = None) -> Weight:
        before, after = self.before(turn), self.after(turn)
        fell = before.chance - after.chance >= RISKY  # which is worth telling of, even where the verdict is not known
        if not before.winnable or (after.verdict is Verdict.UNKNOWN and not fell):
            return UNWEIGHED
        if not self.takes_weighing(turn):
            return Weight(0)
        for position in (before, after):
            position.know_own_verdict()
        if before.known.cost is None:  # its only known win is the player's, and takes a card back needlessly
            return UNWEIGHED
        return await weigh_played(self._tools, before, after, self._played_from(turn), plan_state, runner)

    def _played_from(self, turn: Turn) -> Line:
        """The move and the next few that stood after it, as far as they make a line."""
        here, steps = self.before(turn).known.position.along(Line()), list[PackedMove]()
        following: Turn | None = turn
        while following and len(steps) < LONGEST_OWN:
            if (after := self.after(following)).known.position.key != here.key:
                if after.played[0] not in here.moves():
                    break
                steps.append(after.played[0])
                here = here.along(Line(steps[-1:]))
            following = self._next.get(following)
        return Line(steps)

    def _spread(self) -> None:
        """A win holds for every position before it, and a loss for every position after it."""
        for position in self._positions:
            position.cost, position.via = position.known.cost, None
            position.lost = position.known.lost or (position.parent is not None and position.parent.lost)
        for position in reversed(self._positions):
            if position.parent and position.cost is not None:
                through = position.cost + position.played_cost
                if position.parent.cost is None or through < position.parent.cost:
                    position.parent.cost, position.parent.via = through, position

    def _undecided_paths(self) -> list[list[GamePosition]]:
        """Stretches of undecided positions, each in order of play; the latest first."""
        paths, taken = [], set()
        for end in reversed(self._positions):
            path: list[GamePosition] = []
            position: GamePosition | None = end
            while position and position.verdict is Verdict.UNKNOWN and position not in taken:
                taken.add(position)
                path.append(position)
                position = position.parent
            if path:
                paths.append(path[::-1])
        return paths

    async def decide(self, runner: Runner) -> None:
        """Along a line of play the verdict changes at most once, so bisection finds the place."""
        for quota in QUOTAS:
            for hopeful in (False, True):
                for path in self._undecided_paths():
                    await self._bisect(path, runner, quota, hopeful)
                self._spread()
        quota = QUOTAS[-1]
        while (paths := self._undecided_paths()) and not runner.over():
            before, quota = runner.positions, min(quota * WIDENING, 2**40)
            # The first undecided position is most likely lost, and its proof settles all the rest.
            for path in paths:
                await self._decider.decide(path[0].known, runner, quota if len(paths) > 1 else math.inf)
            self._spread()
            if runner.positions == before and len(self._undecided_paths()) == len(paths):
                return

    async def _bisect(self, path: list[GamePosition], runner: Runner, quota: int, hopeful: bool) -> None:
        """`hopeful` counts an undecided probe as a win, and so looks for the earliest provable loss."""
        low, high = 0, len(path) - 1
        middle = high  # most games and most moves end well, and then one probe settles everything
        while low <= high and not runner.over():
            known = path[middle].known
            await self._decider.decide(known, runner, quota)
            if known.cost is not None or (hopeful and known.undecided):
                low = middle + 1
            else:
                high = middle - 1
            middle = (low + high) // 2

    async def measure(self, runner: Runner) -> AsyncIterator[None]:
        """Finds short lines from every winnable position, with the same care for each. Pauses after each pass."""
        width = FIRST_WIDTH
        while not runner.over():
            left = runner.left()
            async for position in runner.each(self._positions):
                await self._improve(position, runner, width)
            self._spread()
            used = left - runner.left()
            await self._give_benefit_of_doubt(runner, width * WIDENING)
            # A call that is cut short must have looked as hard as most whole ones do.
            self._width_for_praise = TRUSTED_WIDTH if runner.cut_short else FIRST_WIDTH
            yield
            # Half of what would fit, since a pass that is cut short would judge moves by unequal searches.
            wider = min(WIDEST_PASS, width * WIDENING, int(width * runner.left() / max(used, 1e-9) / 2))
            if wider <= width:
                return
            width = wider

    async def _give_benefit_of_doubt(self, runner: Runner, width: int) -> None:
        """The line before a move may be short by luck, so the position after it is searched harder.

        That can shift the blame to the next move, which then gets the same benefit.
        """
        for position in self._positions:
            if position.wasted >= SUSPECT_WASTE:
                if position.measured:
                    await self._improve(position, runner, width)
                else:
                    position.beam_won = await shortening.beam_wins(position.known, runner, width)
                if position.known.cost is not None and position.cost is not None:
                    position.cost = min(position.cost, position.known.cost)
        self._spread()

    async def _improve(self, position: GamePosition, runner: Runner, width: int) -> None:
        if position.cost is None or runner.over():
            return
        known, parent = position.known, position.parent
        if parent:
            known.adapt_line_of(parent.known, position.played[0])
        # After a safe move home the search would only repeat the last one.
        repeat = parent and parent.known.position.key == known.position.key
        if not repeat and await shortening.try_to_beat(known, runner, width, position.cost):
            known.store()
        position.beamed = position.beamed if runner.over() else max(position.beamed, width)
