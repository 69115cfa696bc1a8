"""Searches the positions of a game: where it was lost, and how many moves each position needed."""

import asyncio
import math
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass

from ..game.board import Board
from ..game.moves import Move
from ..game.timeline import Turn
from .case import Case, Verdict
from .effort import Effort
from .inquiry import FIRST_WIDTH, WIDENING, Inquiry
from .lines import cost, packed, placed

QUOTAS = (20_000, 200_000)  # positions for each probe, in the rounds of bisection
WIDEST_PASS = 512
SUSPECT_WASTE = 2  # a move that seems to waste this many gets a second, wider look
LARGE_WASTE = 5
TURNS_BETWEEN_PAUSES = 32


@dataclass(eq=False)
class Stage:
    """A position in the game. Its best win is its own line, or a move that was played and what followed."""

    board: Board
    case: Case
    parent: "Stage | None" = None
    played: bytes = b""  # the moves from the parent
    cost: int | None = None
    via: "Stage | None" = None
    lost: bool = False
    swept: bool = False  # a beam has had its time here
    confirmed: bool = False  # a beam has won from here

    @property
    def verdict(self) -> Verdict:
        if self.cost is not None:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if self.lost else Verdict.UNKNOWN

    @property
    def moves_to_win(self) -> int | None:
        return None if self.cost is None else self.cost + self.board.cards_left

    @property
    def wasted(self) -> int:
        """By the move that led here."""
        if self.parent is None or self.parent.cost is None or self.cost is None:
            return 0
        return cost(self.played) + self.cost - self.parent.cost

    @property
    def measured(self) -> bool:
        """Whether `wasted` can be believed, or may only mean that no short line was looked for or found."""
        return self.confirmed or self.case.shortest or self.wasted < (LARGE_WASTE if self.swept else SUSPECT_WASTE)

    def line(self) -> list[Move]:
        stage, moves = self, bytearray()
        while stage.via:
            stage = stage.via
            moves += stage.played
        return placed(self.board, bytes(moves) + stage.case.moves())


class Study:
    """Links between stages, not copies of lines, carry what is known, so the work grows linearly with the game."""

    def __init__(self, inquiry: Inquiry, first: Board) -> None:
        self._inquiry = inquiry
        self.first = Stage(first, inquiry.open(first))
        self._stages = [self.first]
        self._after: dict[Turn, Stage] = {}

    async def add(self, turns: Sequence[Turn]) -> None:
        """Turns in the order played. One whose previous turn was not added starts from the first board."""
        for count, turn in enumerate(turns, 1):
            played = packed([turn.move, *turn.automatic])
            self._after[turn] = Stage(turn.after, self._inquiry.open(turn.after), self.before(turn), played)
            self._stages.append(self._after[turn])
            if count % TURNS_BETWEEN_PAUSES == 0:
                await asyncio.sleep(0)
        self._spread()

    def before(self, turn: Turn) -> Stage:
        return self._after.get(turn.previous, self.first) if turn.previous else self.first

    def after(self, turn: Turn) -> Stage:
        return self._after[turn]

    def _spread(self) -> None:
        """A win holds for every position before it, and a loss for every position after it."""
        for stage in self._stages:
            stage.cost, stage.via = stage.case.cost, None
            stage.lost = stage.case.lost or (stage.parent is not None and stage.parent.lost)
        for stage in reversed(self._stages):
            if stage.parent and stage.cost is not None:
                through = stage.cost + cost(stage.played)
                if stage.parent.cost is None or through < stage.parent.cost:
                    stage.parent.cost, stage.parent.via = through, stage

    def _undecided_paths(self) -> list[list[Stage]]:
        """Stretches of undecided positions, each in order of play; the latest first."""
        paths, taken = [], set()
        for end in reversed(self._stages):
            path: list[Stage] = []
            stage: Stage | None = end
            while stage and stage.verdict is Verdict.UNKNOWN and stage not in taken:
                taken.add(stage)
                path.append(stage)
                stage = stage.parent
            if path:
                paths.append(path[::-1])
        return paths

    async def decide(self, effort: Effort) -> None:
        """Along a line of play the verdict changes at most once, so bisection finds the place."""
        for quota in QUOTAS:
            for hopeful in (False, True):
                for path in self._undecided_paths():
                    await self._bisect(path, effort, quota, hopeful)
                self._spread()
        quota = QUOTAS[-1]
        while (paths := self._undecided_paths()) and not effort.over():
            before, quota = effort.spent.positions, min(quota * WIDENING, 2**40)
            # The first undecided position is most likely lost, and its proof settles all the rest.
            for path in paths:
                await self._inquiry.decide(path[0].case, effort, quota if len(paths) > 1 else math.inf)
            self._spread()
            if effort.spent.positions == before and len(self._undecided_paths()) == len(paths):
                return

    async def _bisect(self, path: list[Stage], effort: Effort, quota: int, hopeful: bool) -> None:
        """`hopeful` counts an undecided probe as a win, and so looks for the earliest provable loss."""
        low, high = 0, len(path) - 1
        middle = high  # most games and most moves end well, and then one probe settles everything
        while low <= high and not effort.over():
            case = path[middle].case
            await self._inquiry.decide(case, effort, quota)
            if case.line is not None or (hopeful and case.undecided):
                low = middle + 1
            else:
                high = middle - 1
            middle = (low + high) // 2

    async def measure(self, effort: Effort) -> AsyncIterator[None]:
        """Finds short lines from every winnable position, with the same care for each. Pauses after each pass."""
        width = FIRST_WIDTH
        while not effort.over():
            left = effort.left()
            for stage in self._stages:
                await self._improve(stage, effort, width)
            self._spread()
            used = left - effort.left()
            await self._give_benefit_of_doubt(effort, width * WIDENING)
            yield
            # Half of what would fit, since a pass that is cut short would judge moves by unequal searches.
            wider = min(WIDEST_PASS, width * WIDENING, int(width * effort.left() / max(used, 1e-9) / 2))
            if wider <= width:
                return
            width = wider

    async def _give_benefit_of_doubt(self, effort: Effort, width: int) -> None:
        """The line before a move may be short by luck, so the position after it is searched harder.

        That can shift the blame to the next move, which then gets the same benefit.
        """
        for stage in self._stages:
            if stage.wasted >= SUSPECT_WASTE:
                if stage.measured:
                    await self._improve(stage, effort, width)
                else:
                    stage.confirmed = await self._inquiry.confirm(stage.case, effort, width)
                if stage.case.cost is not None and stage.cost is not None:
                    stage.cost = min(stage.cost, stage.case.cost)
        self._spread()

    async def _improve(self, stage: Stage, effort: Effort, width: int) -> None:
        if stage.cost is None or effort.over():
            return
        case, parent = stage.case, stage.parent
        if parent:
            case.borrow(parent.case, stage.played[:2])
        # After a safe move home the search would only repeat the last one.
        repeat = parent and parent.case.position.key == case.position.key
        if not repeat and await self._inquiry.sweep(case, effort, width, stage.cost):
            case.remember()
        stage.swept |= not effort.over()
        await asyncio.sleep(0)
