"""The solver's front: the whole operations that one call can ask for."""

from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from random import Random

from ..game.board import Board
from ..game.moves import Move
from ..game.rules import STANDARD, Rules
from ..game.timeline import Turn
from ..kernel.board.lines import Line
from ..kernel.board.placed import PlacedMoves, packed_move
from ..kernel.evaluation.weights import Purpose, network_for
from ..scheduling.runner import UNDER_LOAD, Phase, Runner
from .games.game_search import GameSearch
from .games.judging import MoveJudge
from .games.practice import find_deal, narrow_places
from .games.tasks import attempt_task, find_task
from .knowledge.cache import ResultCache
from .knowledge.course import goal_between
from .knowledge.known import KnownPosition
from .planning import continuation
from .planning.bearings import Bearings, find_bearings
from .planning.itinerary import prospect
from .planning.planner import Planner
from .planning.soundness import sound_plan
from .ranking.routes import safest_route
from .ranking.safest import SafestRanking
from .ranking.shortest import Ranking
from .strategies import shortening
from .strategies.chances import GAMES
from .strategies.dead_ends import find_blockage
from .strategies.tools import Tools
from .types import (
    DEFAULT_OBJECTIVE,
    NO_TRAIL,
    Aim,
    Attempt,
    Band,
    Blockage,
    Dealt,
    Goal,
    Itinerary,
    Judgement,
    MoveRanking,
    Narrowness,
    NarrowPlace,
    Objective,
    Outlook,
    Prospect,
    SearchedGame,
    Solution,
    Task,
    Trail,
    Verdict,
)

OWN_CACHE = 20_000  # positions, for a call that must be repeatable
LEAST_LEFT = 0.5  # of its budget, or a call that waited for a verdict starts afresh


class Solver:
    """One call's solver."""

    def __init__(self, cache: ResultCache, objective: Objective, runner: Runner) -> None:
        self.objective, self.runner, self._tools = objective, runner, Tools(cache, objective, runner)

    def close(self) -> None:
        self._tools.decider.close()

    async def wait_for_verdicts(self, boards: Sequence[Board], trail: Trail = NO_TRAIL) -> None:
        """Spends overtime on the boards in turn, until one is won, and on why the first is lost.

        Other operations then find the results in the cache.
        """
        if not (overtime := self.runner.patient()):
            return
        for board in boards:
            known = self._open(board, trail)
            await overtime.complete(self._verdict_phases(known))
            known.store()
            if known.cost is not None:
                break
            if known.lost and board is boards[0]:
                await self.blockage(board, overtime)
        if self.runner.left() < LEAST_LEFT:
            self.runner = self.runner.afresh()

    async def outlook(self, board: Board, runner: Runner, trail: Trail = NO_TRAIL) -> Outlook:
        known = self._open(board, trail)
        await runner.complete([*self._verdict_phases(known, 0.8), self._chance_phase(known)])
        known.store()
        return Outlook(known.verdict, known.chance)

    async def solve(self, board: Board, *, any_win: bool) -> Solution:
        known, route = self._open(board), None
        await self.runner.complete(self._verdict_phases(known))
        if self.objective.aim is Aim.SAFEST and known.line and not any_win:
            route = await self._safest_route(known)
        if not (route or any_win):
            await shortening.shorten(known, self.runner)
        known.store(after_answer=True)
        moves = known.position.spell_out(route) if route else known.moves()
        return Solution(known.verdict, known.placed(board, moves), _is_shortest(known) and not route)

    async def shorten(self, board: Board, win: PlacedMoves, runner: Runner) -> Solution:
        known = self._tools.known(board)
        await runner.complete(self._verdict_phases(known, 0.5))
        known.offer(win.moves)
        await shortening.shorten(known, runner)
        line = known.placed(board, known.moves())
        if known.cost is None or line.length > win.length:  # that one takes a card back
            return Solution(Verdict.WINNABLE, win, shortest=False)
        return Solution(Verdict.WINNABLE, line, _is_shortest(known))

    async def rank_moves(self, board: Board, wanted: int, trail: Trail = NO_TRAIL) -> MoveRanking:
        """Finds the verdict, and leaves the rest to `MoveRanking.refine`. `wanted` moves will be shown."""
        root, aim = self._open(board, trail), self.objective.aim
        bearings = self._bearings(root, trail, aim)
        await self.runner.complete(self._verdict_phases(root, 0.9))
        if root.undecided:  # it has a chance all the same
            last_try = Phase("a last try for the verdict", partial(self._tools.decider.decide, root))
            await self.runner.complete([self._chance_phase(root, 0.4), last_try])
        if aim is Aim.SAFEST and not root.ruled_out:  # the simulated player takes no card back
            return SafestRanking(self._tools, board, root, wanted, bearings)
        return Ranking(self._tools, board, root, wanted, bearings)

    async def plan(self, board: Board, runner: Runner, trail: Trail = NO_TRAIL) -> Itinerary | None:
        """The first plan of a safest hint, and nothing about other moves. None unless a win is found."""
        root = self._open(board, trail)
        bearings = self._bearings(root, trail, Aim.SAFEST)
        await runner.complete(self._verdict_phases(root, 0.8))
        if (root := root.current).line is None or board.won:
            return None
        await shortening.glance(root, runner)
        planner = Planner(self._tools, root, bearings)

        async def estimate_end(runner: Runner) -> None:
            await self._tools.chances.estimate([planner.end], runner)

        escape = Phase("a line that repeats no position", planner.escape, 0.8, grace=True)
        await runner.complete([escape, *planner.phases(), Phase("the chance at the plan's end", estimate_end)])
        return planner.publish(board, whole=False)

    async def plan_from_move(self, board: Board, move: Move, runner: Runner) -> Prospect | None:
        """The best plan that needs the move as its first step."""
        root = self._tools.known(board)
        found = await sound_plan(self._tools, root, packed_move(move), 0, runner) if root.position.is_settled else None
        return prospect(board, root.position, found) if found else None

    async def moves_to_win(self, board: Board, runner: Runner) -> int | None:
        known = self._open(board)
        await runner.complete(self._verdict_phases(known))
        await shortening.shorten(known, runner)
        known.store()
        return None if known.cost is None else known.length(board, known.cost)

    async def narrowness(self, board: Board, runner: Runner) -> Narrowness | None:
        ranking = Ranking(self._tools, board, self._tools.known(board), 0)
        await ranking.decide_options(runner, rounds=3)
        return ranking.narrowness()

    async def blockage(self, board: Board, runner: Runner) -> Blockage:
        """For a board that is proven lost."""
        return await find_blockage(self._tools.cache, board, runner)

    async def judge_move(self, turn: Turn, runner: Runner, trail: Trail = NO_TRAIL) -> Judgement:
        before, aim = self._open(turn.before, trail), self.objective.aim
        return await MoveJudge(self._tools, turn, before, self._bearings(before, trail, aim)).judge(aim, runner)

    async def search_game(self, first: Board, turns: Sequence[Turn], runner: Runner) -> SearchedGame:
        """Verdicts for every position of a game."""
        search = GameSearch(self._tools, first, self._tools.known(first))
        await search.add(turns, runner)
        await search.decide(runner)
        return search

    async def find_deal(self, rules: Rules, band: Band, random: Random) -> Dealt | None:
        return await find_deal(self._tools, rules, band, random, self.runner)

    def narrow_places(self, rules: Rules, random: Random) -> AsyncGenerator[NarrowPlace]:
        return narrow_places(self._tools, rules, random, self.runner)

    async def find_task(self, rules: Rules, random: Random) -> tuple[Board, Task] | None:
        return await find_task(self._tools, rules, random, self.runner)

    async def attempt_task(self, board: Board, task: Task) -> Attempt:
        return await attempt_task(self._tools, board, task, self.runner)

    def goal_reached(self, before: Board, after: Board) -> Goal | None:
        """What has been gained between two boards of a game. It takes no search."""
        return goal_between(self._tools.pack(before), self._tools.pack(after))

    def _open(self, board: Board, trail: Trail = NO_TRAIL) -> KnownPosition:
        known = self._tools.known(board)
        self.runner.note_lookup(found=not known.undecided)
        known.offer_remainder(trail.known_line)
        if course := continuation.read(trail.continuation, board.rules, self.objective.player_count):
            known.offer_remainder(course.line)
        if not (board.won or known.position.moves()):
            known.note_loss()
        return known

    def _bearings(self, known: KnownPosition, trail: Trail, aim: Aim) -> Bearings:
        """The shortest aim is not bound by a course that the caller did not bring, since a shorter one may be known."""
        cache = self._tools.cache if aim is Aim.SAFEST else None
        bearings = find_bearings(known.position, known.rules, trail, cache)
        if bearings.course:
            known.offer(bearings.course.rest)
        return bearings

    def _verdict_phases(self, known: KnownPosition, share: float = 1) -> list[Phase]:
        decider = self._tools.decider

        async def decide(runner: Runner) -> None:
            await decider.try_at_once(known, runner)
            await decider.decide(known, runner)

        return [
            Phase("the verdict", decide, share),
            Phase("the verdict, after a long wait", partial(decider.decide, known), 1, UNDER_LOAD, grace=True),
        ]

    def _chance_phase(self, known: KnownPosition, share: float = 1) -> Phase:
        return Phase("the position's chance", partial(self._tools.chances.estimate, [known]), share)

    async def _safest_route(self, known: KnownPosition) -> Line | None:
        await self.runner.complete([self._chance_phase(known, 0.1)])
        return await safest_route(self._tools, known, self.runner, 2 * GAMES)


def _is_shortest(known: KnownPosition) -> bool:
    """The proofs take no card back, and a win that does might be shorter."""
    return known.current.shortest and not known.rules.cards_back_helps


class SolverFactory:
    """Gives each call a solver, with what earlier calls have proven."""

    def __init__(self, cache_positions: int) -> None:
        self.cache = ResultCache(cache_positions)
        for rules in STANDARD.values():  # so that no call's budget pays for reading the files
            for purpose in Purpose:
                network_for(rules, purpose)
            network_for(rules, Purpose.SHORT, player_count=True)

    @contextmanager
    def solver(
        self, runner: Runner, objective: Objective = DEFAULT_OBJECTIVE, *, repeatable: bool = False
    ) -> Iterator[Solver]:
        """What earlier calls left in the cache would change a `repeatable` call, so it gets one of its own."""
        solver = Solver(ResultCache(OWN_CACHE) if repeatable else self.cache, objective, runner)
        try:
            yield solver
        finally:
            solver.close()
