"""Chooses deals and puzzles for a player."""

from contextlib import aclosing
from enum import Enum
from random import Random
from typing import NamedTuple

from ...game.board import Board
from ...game.errors import BadInput
from ...game.moves import Move
from ...game.phrases import Words, say
from ...game.rules import Rules
from ...solver.solver import Solver
from ...solver.types import Band, Dealt, NarrowPlace
from .. import habits
from ..warnings import PLANNING, Kind, gravest


class Difficulty(Enum):
    EASY = Band(0.85, 1)
    MEDIUM = Band(0.5, 0.7)
    HARD = Band(0, 0.25)


ANY = Band(0, 1)
# The share of the budget that must be left to look further than a puzzle that teaches no habit, or another.
WORTH_LOOKING, WORTH_LOOKING_FOR_ONE = 0.98, 0.7


class Puzzle(NamedTuple):
    board: Board
    solutions: list[Move]
    trap: Move
    habit: Kind | None
    words: Words


async def new_deal(solver: Solver, rules: Rules, difficulty: Difficulty | None, random: Random) -> Dealt:
    if dealt := await solver.find_deal(rules, difficulty.value if difficulty else ANY, random):
        return dealt
    raise BadInput("no-winnable-deal")


async def new_puzzle(solver: Solver, rules: Rules, wanted: Kind | None, random: Random) -> Puzzle:
    best, wanted = None, None if wanted in PLANNING else wanted
    async with aclosing(solver.narrow_places(rules, random)) as places:
        async for place in places:
            puzzle = _puzzle(place, wanted)
            if puzzle.habit and wanted in (None, puzzle.habit):
                return puzzle
            best = best if best and best.habit else puzzle
            if solver.runner.left() < (WORTH_LOOKING_FOR_ONE if wanted else WORTH_LOOKING):
                break
    if best is None:
        raise BadInput("no-puzzle")
    return best


def _puzzle(place: NarrowPlace, wanted: Kind | None) -> Puzzle:
    """The trap is a move that a bad habit leads to, or else the most tempting of those that lose."""
    board, best = place.board, place.winning[0]
    task = (say("puzzle-task", winning=len(place.winning), moves=len(place.winning) + len(place.losing)),)
    traps: list[tuple[Move, Kind | None]] = [
        (move, caution.kind)
        for move in place.losing
        for caution in gravest(habits.separating(habits.in_move(board, move), board, best))
    ]
    trap, habit = min(traps, key=lambda trap: trap[1] is not wanted, default=(place.losing[0], None))
    return Puzzle(board, place.winning, trap, habit, task)
