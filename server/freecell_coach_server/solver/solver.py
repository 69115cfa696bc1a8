"""The solver's front: the whole operations that one call can ask for."""

from collections.abc import Sequence
from typing import NamedTuple

from ..game.board import Board
from ..game.moves import Move
from ..game.timeline import Turn
from ..kernel.lines import Moves
from .effort import Effort
from .game_search import GameSearch
from .known import KnownPosition, Verdict
from .lines import NO_MOVES, placed
from .ranking import Ranking
from .searcher import Searcher
from .strategies import Strategies


class Solution(NamedTuple):
    verdict: Verdict
    line: list[Move]
    shortest: bool


class Solver:
    """Made by `Engine.solver`. A `known_line` is a win that the caller has been given, perhaps partly played."""

    def __init__(self, searcher: Searcher) -> None:
        self.effort = searcher.effort
        self._strategies = Strategies.of(searcher)
        self._looked_up = False

    def close(self) -> None:
        self._strategies.decider.close()

    async def verdict(self, board: Board, effort: Effort, known_line: Moves = NO_MOVES) -> Verdict:
        known = await self._decided(board, effort, known_line)
        known.store()
        return known.verdict

    async def solve(self, board: Board, *, any_win: bool) -> Solution:
        known = await self._decided(board, self.effort)
        if not any_win:
            await self._strategies.shortener.shorten(known, self.effort)
        known.store()
        return Solution(known.verdict, placed(board, known.moves()), known.shortest)

    async def rank_moves(self, board: Board, wanted: int, known_line: Moves = NO_MOVES) -> Ranking:
        """The verdict and a first short line, or for no `wanted` moves the verdict alone. See `Ranking.refine`."""
        root = await self._decided(board, self.effort, known_line)
        ranking = Ranking(self._strategies, board, root, wanted)
        await ranking.start()
        return ranking

    async def search_move(self, turn: Turn, effort: Effort, known_line: Moves = NO_MOVES) -> GameSearch:
        """Verdicts and lengths before and after one move."""
        search = GameSearch(self._strategies, turn.before, self._open(turn.before, known_line))
        await search.add([turn])
        self._strategies.decider.try_at_once(search.first.known)
        await search.decide(effort)
        async for _ in search.measure(effort):
            if self._strategies.searcher.crowded():
                break
        return search

    async def search_game(self, first: Board, turns: Sequence[Turn], effort: Effort) -> GameSearch:
        """Verdicts for every position of a game. `GameSearch.measure` adds their lengths."""
        search = GameSearch(self._strategies, first, self._strategies.searcher.known(first))
        await search.add(turns)
        await search.decide(effort)
        return search

    def _open(self, board: Board, known_line: Moves) -> KnownPosition:
        known = self._strategies.searcher.known(board)
        if not self._looked_up:  # the call is about the first position that it asks of
            self._looked_up, self.effort.spent.cached = True, not known.undecided
        known.offer_remainder(known_line)
        if not board.won and not known.position.moves():
            known.note_loss()
        return known

    async def _decided(self, board: Board, effort: Effort, known_line: Moves = NO_MOVES) -> KnownPosition:
        known = self._open(board, known_line)
        self._strategies.decider.try_at_once(known)
        await self._strategies.decider.decide(known, effort)
        return known
