"""The solver's front: the whole operations that one call can ask for."""

from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import contextmanager
from random import Random

from ..game.board import Board
from ..game.cards import DECK
from ..game.deals import lay_out
from ..game.moves import Move
from ..game.rules import STANDARD, Rules
from ..game.timeline import Turn
from ..kernel.board.lines import Line
from ..kernel.board.placed import packed_move
from ..kernel.evaluation.weights import Purpose, network_for
from ..kernel.searches.sweep import Sweep
from ..players.abilities import ORDINARY_ABILITY
from ..scheduling.runner import Runner
from .figures import FEW_GAMES, GAMES, OBSTACLE_POSITIONS, PAR_POSITIONS
from .games.dilemmas import dilemmas
from .games.game_search import GameSearch
from .games.judging import MoveJudge
from .games.practice import PROBE_QUOTA, find_deal, narrow_places
from .games.tasks import attempt_task, find_task
from .knowledge.cache import ResultCache
from .knowledge.known import KnownPosition
from .planning.main_line import goal_between
from .planning.plan_state import find_plan_state, offer_wins
from .planning.planned_line import planned_line, prospect
from .planning.planner import opinion_of
from .planning.weighing import plan_from_move
from .ranking.allowed import Allowed
from .ranking.routes import safest_route
from .ranking.safest import SafestRanking
from .ranking.shortest import Ranking
from .ranking.traps import find_trap
from .strategies import shortening
from .strategies.dead_ends import find_blockage
from .strategies.deciding import Decider
from .strategies.obstacles import find_obstacles
from .strategies.tools import Tools
from .types import (
    DEFAULT_OBJECTIVE,
    NO_HISTORY,
    Aim,
    Band,
    Blockage,
    Dealt,
    Dilemma,
    Goal,
    History,
    Judgement,
    Lure,
    MoveRanking,
    Narrowness,
    NarrowPlace,
    Objective,
    Obstacle,
    Outlook,
    PlannedLine,
    Prospect,
    SearchedGame,
    Solution,
    Task,
    TaskResult,
    Trap,
)

OWN_CACHE = 20_000  # positions


class Solver:
    """One call's solver."""

    def __init__(self, cache: ResultCache, objective: Objective, runner: Runner) -> None:
        self.objective, self.runner, self._tools = objective, runner, Tools(cache, objective, runner)

    def close(self) -> None:
        self._tools.decider.close()

    async def wait_for_verdicts(self, boards: Sequence[Board], history: History = NO_HISTORY) -> None:
        """Spends overtime on the boards in turn, until one is won, and on why the first is lost.

        Other operations then find the results in the cache, and have their whole budget. A loss that another call has
        proven is the same as this one would find, so it only saves time.
        """
        if not (overtime := self.runner.patient()):
            return
        async for board in overtime.each(boards):
            known = self._open(board, history)
            known.recall_loss(self._tools.cache.shared)
            await Decider().verdict(known, overtime)
            known.store()
            if not known.lost:
                break
            if board is boards[0]:
                await self.blockage(board, overtime)
        self.runner = self.runner.afresh()

    async def outlook(self, board: Board, runner: Runner, history: History = NO_HISTORY) -> Outlook:
        known = self._open(board, history)
        await self._verdict_and_chance(known, runner)
        known.store()
        return known.outlook

    async def solve(self, board: Board, *, any_win: bool) -> Solution:
        known, route = self._open(board), None
        await self._tools.decider.verdict(known, self.runner)
        if self.objective.aim is Aim.SAFEST and known.line and not any_win:
            route = await self._safest_route(known)
        if not (route or any_win):
            await shortening.shorten(known, self.runner)
        known.store()
        moves = known.position.spell_out(route) if route else known.moves()
        return Solution(known.verdict, known.placed(board, moves), _is_shortest(known) and not route)

    async def first_wins(self, rules: Rules, deals: range, quota: int) -> list[int]:
        """The length of the win that `solve` would take first, for up to MOST_DEALS. 0 for the few that need more."""
        dealing = self._tools.pack(lay_out(list(DECK), rules))
        await self.runner.run(sweep := Sweep(dealing.usual, network_for(rules, Purpose.QUICK), deals, quota))
        return sweep.lengths()

    async def par(self, board: Board, runner: Runner) -> Solution:
        """The shortest win within a fixed number of positions. Asked first in a call, it is the same for every call."""
        known, runner = self._tools.known(board), runner.at_most(PAR_POSITIONS)
        await self._tools.decider.verdict(known, runner)
        await shortening.shorten(known, runner)
        return Solution(known.verdict, known.placed(board, known.moves()), _is_shortest(known))

    async def rank_moves(
        self, board: Board, wanted: int, history: History = NO_HISTORY, allowed: Sequence[Move] = ()
    ) -> MoveRanking:
        """Finds the verdict, and leaves the rest to `MoveRanking.refine`. `wanted` of the `allowed` will be shown."""
        root, aim = self._open(board, history), self.objective.aim
        await self._tools.decider.verdict(root, self.runner.part(0.9))
        if root.undecided:  # it has a chance all the same
            await self._tools.chances.estimate([root], self.runner.part(0.4))
            await self._tools.decider.decide(root, self.runner)
        plan_state = find_plan_state(self._tools, root.current, history)
        by_chance = aim is Aim.SAFEST and not root.ruled_out  # the simulated player takes no card back
        only = Allowed(allowed, plan_state.main_line, map(self._tools.pack, history.earlier)) if allowed else None
        ranking = (SafestRanking if by_chance else Ranking)(self._tools, board, root, wanted, plan_state, only)
        if wanted:
            await ranking.foresee(history.earlier, self.runner)
        return ranking

    async def trap(self, board: Board, runner: Runner, history: History) -> Trap | None:
        """None where there is none to be found in time, and for a call that has no player."""
        root = self._open(board, history)
        if not self.objective.player or root.line is None or runner.over():
            return None
        ranking = Ranking(self._tools, board, root, 0)
        await ranking.foresee(history.earlier, runner)
        return await find_trap(self._tools, root, ranking.options, find_plan_state(self._tools, root, history), runner)

    def has_told_of(self, turn: Turn, history: History) -> bool:
        """Whether the move was made within a plan that the player was given, or keeps to the line that came with it."""
        main_line = find_plan_state(self._tools, self._tools.known(turn.before), history).main_line
        return main_line.at < main_line.last or bool(
            main_line.rest and main_line.moved_to(self._tools.pack(turn.after))
        )

    async def ordinary_chance(self, board: Board, runner: Runner) -> float:
        """The ordinary player's, whoever is asking. It is rough, and takes a few milliseconds."""
        known = self._tools.known(board, ORDINARY_ABILITY)
        await self._tools.decider.decide(known, runner, PROBE_QUOTA)
        await self._tools.chances.estimate([known], runner, 2 * FEW_GAMES)
        return known.chance

    async def obstacles(self, board: Board, runner: Runner) -> list[Obstacle]:
        """The greatest first. None for a board that is easy."""
        return await find_obstacles(self._tools, board, runner.at_most(OBSTACLE_POSITIONS))

    async def opinion(self, board: Board, runner: Runner, history: History = NO_HISTORY) -> PlannedLine | None:
        """The first plan of a top hint, and nothing about other moves. None unless a win is found."""
        known, aim = self._open(board, history), self.objective.aim
        await self._tools.decider.verdict(known, runner.part(0.8))
        if (root := known.current).line is None or board.won:
            return None
        plan_state = find_plan_state(self._tools, root, history)
        if aim is Aim.SHORTEST:
            await shortening.shorten(root, runner)
        else:
            shortening.glance(root, runner)
        root.store()
        return planned_line(board, await opinion_of(self._tools, root, plan_state, runner), aim)

    async def plan_from_move(self, board: Board, move: Move, runner: Runner) -> Prospect | None:
        """The rest of the best plan that needs the move as its first step, from the board after it."""
        root, after = self._tools.known(board), self._tools.known(later := board.play(move))
        found = await plan_from_move(self._tools, root, packed_move(move), runner)
        if not (found and found.plan.steps[1:] and found.plan.first.position.key == after.position.key):
            return None
        return prospect(later, after, found.plan.steps[1:], found.plan.goal, found.end)

    async def moves_to_win(self, board: Board, runner: Runner) -> int | None:
        known = self._open(board)
        await self._tools.decider.verdict(known, runner)
        await shortening.shorten(known, runner)
        known.store()
        return None if known.cost is None else known.length(board, known.cost)

    async def narrowness(self, board: Board, runner: Runner) -> Narrowness | None:
        ranking = Ranking(self._tools, board, self._tools.known(board), 0)
        await ranking.decide_options(runner, rounds=3)
        return ranking.narrowness()

    async def blockage(self, board: Board, runner: Runner) -> Blockage:
        """For a board that is proven lost."""
        return await find_blockage(self._tools.blockages, board, runner)

    async def judge_move(self, turn: Turn, runner: Runner, history: History = NO_HISTORY) -> Judgement:
        before = self._open(turn.before, history)
        return await MoveJudge(self._tools, turn, before, find_plan_state(self._tools, before, history)).judge(runner)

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

    def dilemmas(self, rules: Rules, lure: Lure, random: Random, runner: Runner) -> AsyncGenerator[Dilemma]:
        return dilemmas(self._tools, rules, lure, random, runner)

    async def ordinary_outlook(self, board: Board) -> Outlook:
        """As a dilemma's moves are judged."""
        known = self._tools.known(board, ORDINARY_ABILITY)
        await self._verdict_and_chance(known, self.runner.part(0.5))
        self._tools.decider.close()
        return known.outlook

    async def short_win(self, board: Board) -> Solution:
        """For a board with few cards, of which many are tried."""
        found = await self.par(board, self.runner.at_most(PROBE_QUOTA))
        self._tools.decider.close()
        return found

    async def find_task(self, rules: Rules, lengths: range, random: Random) -> tuple[Board, Task] | None:
        return await find_task(self._tools, rules, lengths, random, self.runner)

    async def attempt_task(self, board: Board, task: Task) -> TaskResult:
        return await attempt_task(self._tools, board, task, self.runner)

    def goal_reached(self, before: Board, after: Board) -> Goal | None:
        """What has been gained between two boards of a game. It takes no search."""
        return goal_between(self._tools.pack(before), self._tools.pack(after))

    def _open(self, board: Board, history: History = NO_HISTORY) -> KnownPosition:
        known = self._tools.known(board)
        self.runner.note_lookup(found=not known.undecided)
        offer_wins(self._tools, known, history)
        if not (board.won or known.position.moves()):
            known.note_loss()
        return known

    async def _verdict_and_chance(self, known: KnownPosition, runner: Runner) -> None:
        await self._tools.decider.verdict(known, runner.part(0.8))
        await self._tools.chances.estimate([known], runner)

    async def _safest_route(self, known: KnownPosition) -> Line | None:
        await self._tools.chances.estimate([known], self.runner.part(0.1))
        return await safest_route(self._tools, known, self.runner, 2 * GAMES)


def _is_shortest(known: KnownPosition) -> bool:
    """The proofs take no card back, and a win that does might be shorter."""
    return known.current.shortest and not known.rules.cards_back_helps


class SolverFactory:
    """Gives each call a solver, with the facts that earlier calls have found."""

    def __init__(self, cache_positions: int) -> None:
        self.cache = ResultCache(cache_positions)

    @staticmethod
    def load_networks() -> None:
        """All at once, so that no call's budget pays for reading a file."""
        for rules in STANDARD.values():
            for purpose in Purpose:
                network_for(rules, purpose)
            network_for(rules, Purpose.SHORT, player_count=True)

    @contextmanager
    def solver(self, runner: Runner, objective: Objective = DEFAULT_OBJECTIVE) -> Iterator[Solver]:
        """Only a budget in time starts from the lines and losses that other calls left, which change its answer."""
        solver = Solver(ResultCache(OWN_CACHE, self.cache) if runner.repeatable else self.cache, objective, runner)
        try:
            yield solver
        finally:
            solver.close()
