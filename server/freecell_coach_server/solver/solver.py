"""The solver's front: the whole operations that one call can ask for."""

from collections.abc import AsyncGenerator, Sequence
from enum import Enum
from random import Random
from typing import NamedTuple

from ..game.board import Board
from ..game.rules import Rules
from ..game.timeline import Turn
from ..kernel.board.lines import Moves
from ..kernel.board.placed import NO_MOVES, PlacedMoves, placed
from ..scheduling.effort import Effort
from .games.game_search import GameSearch
from .games.practice import Band, Dealt, NarrowPlace, find_deal, narrow_places
from .games.weighing import UNWEIGHED, Weight, weigh
from .knowledge.cache import Blockage
from .knowledge.known import KnownPosition, Verdict
from .ranking.options import Narrowness
from .ranking.routes import safest_route
from .ranking.safest import SafestRanking
from .ranking.shortest import Ranking
from .strategies.chances import GAMES
from .strategies.dead_ends import find_blockage
from .strategies.tools import Tools
from .strategies.workbench import Workbench


class Aim(Enum):
    SHORTEST = "shortest"
    SAFEST = "safest"


class Outlook(NamedTuple):
    verdict: Verdict
    chance: float


class Solution(NamedTuple):
    verdict: Verdict
    line: PlacedMoves
    shortest: bool


class Solver:
    """Made by `Engine.solver`. A `known_line` is a win that the caller has been given, perhaps partly played."""

    def __init__(self, workbench: Workbench) -> None:
        self.effort, self.pause = workbench.effort, workbench.pause
        self._tools = Tools.of(workbench)
        self._looked_up = False

    def close(self) -> None:
        self._tools.decider.close()

    async def wait_for_verdicts(self, boards: Sequence[Board], known_line: Moves = NO_MOVES) -> None:
        """Spends overtime on the boards in turn, until one is won, and on why the first is lost.

        Other operations then find the results in the cache.
        """
        overtime = self.effort.with_overtime()
        for board in boards if self.effort.overtime else ():
            known = await self._decided(board, overtime, known_line)
            known.store()
            if known.line is not None:
                break
            if known.lost and board is boards[0]:
                await self.blockage(board, overtime)
        if self.effort.overtime and self.effort.left() < 0.5:
            self.effort.start_afresh()

    async def outlook(self, board: Board, effort: Effort, known_line: Moves = NO_MOVES) -> Outlook:
        known = await self._decided(board, effort.part(0.8), known_line)
        await self._tools.chances.play([known], GAMES, effort)
        known.store()
        return Outlook(known.verdict, known.chance)

    async def solve(self, board: Board, *, any_win: bool, aim: Aim = Aim.SHORTEST) -> Solution:
        known, route = await self._decided(board, self.effort), None
        if aim is Aim.SAFEST and known.line and not any_win:
            await self._tools.chances.play([known], GAMES, self.effort.part(0.1))
            route = await safest_route(self._tools, known, self.effort, 2 * GAMES, whole=True)
        if not (route or any_win):
            await self._tools.shortener.shorten(known, self.effort)
        known.store(after_answer=True)
        moves = known.position.spell_out(route) if route else known.moves()
        return Solution(known.verdict, placed(board, moves), known.shortest and not route)

    async def rank_moves(
        self, board: Board, wanted: int, known_line: Moves = NO_MOVES, aim: Aim = Aim.SHORTEST
    ) -> Ranking:
        """The verdict and a first short line, or for no `wanted` moves the verdict alone. See `Ranking.refine`."""
        root = await self._decided(board, self.effort.part(0.9), known_line)
        if root.undecided:  # it has a chance all the same
            await self._tools.chances.play([root], GAMES, self.effort.part(0.4))
            await self._tools.decider.decide(root, self.effort)
        if aim is Aim.SAFEST:
            ranking: Ranking = SafestRanking(self._tools, board, root, wanted, known_line)
        else:
            ranking = Ranking(self._tools, board, root, wanted)
        await ranking.start()
        return ranking

    async def narrowness(self, board: Board, effort: Effort) -> Narrowness | None:
        ranking = Ranking(self._tools, board, self._tools.workbench.known(board), 0)
        await ranking.decide_options(effort, rounds=3)
        return ranking.narrowness()

    async def blockage(self, board: Board, effort: Effort) -> Blockage:
        """For a board that is proven lost."""
        return await find_blockage(self._tools.workbench, board, effort)

    async def search_move(self, turn: Turn, effort: Effort, known_line: Moves = NO_MOVES) -> GameSearch:
        """Verdicts before and after one move. `GameSearch.measure` adds their lengths."""
        search = GameSearch(self._tools, turn.before, self._open(turn.before, known_line))
        await search.add([turn])
        self._tools.decider.try_at_once(search.first.known)
        await search.decide(effort)
        return search

    async def search_game(self, first: Board, turns: Sequence[Turn], effort: Effort) -> GameSearch:
        """Verdicts for every position of a game."""
        search = GameSearch(self._tools, first, self._tools.workbench.known(first))
        await search.add(turns)
        await search.decide(effort)
        return search

    async def weigh(self, search: GameSearch, turn: Turn, effort: Effort) -> Weight:
        before, after = search.before(turn), search.after(turn)
        if before.verdict is not Verdict.WINNABLE or after.verdict is Verdict.UNKNOWN:
            return UNWEIGHED
        return await weigh(self._tools, before, after, effort)

    async def find_deal(self, rules: Rules, band: Band, random: Random) -> Dealt | None:
        return await find_deal(self._tools, rules, band, random)

    def narrow_places(self, rules: Rules, random: Random) -> AsyncGenerator[NarrowPlace]:
        return narrow_places(self._tools, rules, random)

    def _open(self, board: Board, known_line: Moves) -> KnownPosition:
        known = self._tools.workbench.known(board)
        if not self._looked_up:  # the call is about the first position that it asks of
            self._looked_up, self.effort.spent.cached = True, not known.undecided
        known.offer_remainder(known_line)
        if not board.won and not known.position.moves():
            known.note_loss()
        return known

    async def _decided(self, board: Board, effort: Effort, known_line: Moves = NO_MOVES) -> KnownPosition:
        known = self._open(board, known_line)
        self._tools.decider.try_at_once(known)
        await self._tools.decider.decide(known, effort)
        if known.undecided and self.effort.cut_short():
            await self._tools.decider.decide(known, self.effort.with_grace())
        return known
