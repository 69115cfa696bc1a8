"""Chooses deals and puzzles for a player."""

from collections.abc import Sequence
from contextlib import aclosing
from enum import Enum
from functools import partial
from random import Random
from typing import NamedTuple

from ...game.board import Board
from ...game.errors import BadInput
from ...game.moves import NO_CARD, Move, Zone
from ...game.phrases import Words, say
from ...game.rules import FREECELL, Rules
from ...solver.solver import Solver
from ...solver.types import Band, Dealt, Dilemma, Lure
from .. import habits
from ..habits.reach import digs
from ..warnings import Caution, Kind, gravest
from .models import models
from .puzzle_ratings import puzzle_rating, wanted_ease


class Difficulty(Enum):
    EASY = Band(0.85, 1)
    MEDIUM = Band(0.5, 0.7)
    HARD = Band(0, 0.25)


ANY = Band(0, 1)
# The positions after which it settles for a puzzle that teaches no habit, one that is too easy or too hard, and one
# whose answer does not practise the cure.
WORTH_LOOKING, WORTH_LOOKING_FOR_LEVEL, WORTH_LOOKING_FOR_ANSWER = 100_000, 1_000_000, 2_500_000
DRILL_SHARE = 0.85  # of the budget; the rest is for a puzzle that is not about the habit that was asked for
NEAR_ENOUGH = 0.1  # to the ease that is wanted
NEAREST_MODELS, NEAREST_OF_ALL = 12, 40  # to that ease; with fewer, a player would come to know them

_TO_CELL, _ONTO_CARD = (Zone.CELL, False), (Zone.COLUMN, False)
# Where the trap of each habit's drill goes.
DRILLED = {
    Kind.CELL_AS_STORAGE: _TO_CELL,
    Kind.CELLS_RUNNING_OUT: _TO_CELL,
    Kind.EMPTY_COLUMN_WASTED: (Zone.COLUMN, True),
    Kind.LOW_CARDS_NEGLECTED: _ONTO_CARD,
    Kind.LOW_CARD_BURIED: _ONTO_CARD,
    Kind.OVERLONG_RUN: _ONTO_CARD,
    Kind.PREMATURE_FOUNDATION: (Zone.FOUNDATION, False),
}


class Puzzle(NamedTuple):
    board: Board
    solutions: list[Move]
    trap: Move
    habit: Kind | None
    all_proven: bool  # every other move loses; otherwise they only cost much of the chance
    rating: float | None = None

    @property
    def words(self) -> Words:
        return move_task(self.board, self.solutions, all_proven=self.all_proven)


def move_task(board: Board, solutions: Sequence[Move], *, all_proven: bool) -> Words:
    return (say("puzzle-task" if all_proven else "drill-task", winning=len(solutions), moves=len(board.legal_moves())),)


async def new_deal(solver: Solver, rules: Rules, difficulty: Difficulty | None, random: Random) -> Dealt:
    if dealt := await solver.find_deal(rules, difficulty.value if difficulty else ANY, random):
        return dealt
    raise BadInput("no-winnable-deal")


async def new_puzzle(solver: Solver, rules: Rules, habit: Kind | None, rating: float | None, random: Random) -> Puzzle:
    """About a habit and for a player's rating, as far as those are given and the rules allow."""
    drilled = habit if habit in DRILLED else None
    puzzle = await _drill(solver, rules, drilled, rating, random) if drilled or rating is not None else None
    if puzzle := puzzle or await _narrow_puzzle(solver, rules, random):
        return puzzle
    raise BadInput("no-puzzle")


def faults(board: Board, move: Move, better: Move) -> list[Caution]:
    """The rules of thumb that a move breaks and a better one does not."""
    return gravest(habits.separating(habits.in_move(board, move), board, better))


def lure_for(habit: Kind | None) -> Lure:
    return Lure(DRILLED[habit], partial(habits.shows, habit)) if habit else Lure(None, lambda *_: True)


def _practises(habit: Kind | None, dilemma: Dilemma, move: Move) -> bool:
    """Whether an answer does what the habit's lesson advises."""
    board, trap = dilemma.board, dilemma.trap
    if habit and not habits.shows(habit, board, trap, move):
        return False
    if habit is Kind.LOW_CARDS_NEGLECTED:
        return digs(board, move)
    if habit is Kind.PREMATURE_FOUNDATION:
        return trap.card in (move.card, move.onto)
    if habit is Kind.OVERLONG_RUN:
        after = board.play(move)
        return move.onto == NO_CARD or len(after.run(move.target)) <= after.capacity()
    return not habit or DRILLED[habit] != _TO_CELL or move.target.zone is not Zone.CELL


async def _drill(
    solver: Solver, rules: Rules, habit: Kind | None, rating: float | None, random: Random
) -> Puzzle | None:
    def misfit(found: Dilemma) -> float:
        is_apt = any(_practises(habit, found, move) for move in found.solutions)
        return (not is_apt) + (0 if rating is None else abs(found.ease - wanted_ease(rating)))

    best, runner = None, solver.runner.part(DRILL_SHARE)
    kinds = [habit] if habit else DRILLED
    known = sorted((model for kind in kinds for model in models(kind)), key=misfit) if rules == FREECELL else []
    lure = lure_for(habit)._replace(
        models=known if rating is None else known[: NEAREST_MODELS if habit else NEAREST_OF_ALL]
    )
    async with aclosing(solver.dilemmas(rules, lure, random, runner)) as dilemmas:
        async for found in dilemmas:
            best = min(best or found, found, key=misfit)
            if misfit(best) < NEAR_ENOUGH or solver.runner.positions > (
                WORTH_LOOKING_FOR_LEVEL if misfit(best) < 1 else WORTH_LOOKING_FOR_ANSWER
            ):
                break
    if not best:
        return None
    solutions = sorted(best.solutions, key=lambda move: not _practises(habit, best, move))
    habit = habit or next((fault.kind for fault in faults(best.board, best.trap, solutions[0])), None)
    return Puzzle(best.board, solutions, best.trap, habit, all_proven=False, rating=puzzle_rating(best.ease))


async def _narrow_puzzle(solver: Solver, rules: Rules, random: Random) -> Puzzle | None:
    """The trap is a move that a bad habit leads to, or else the most tempting of those that lose."""
    puzzle = None
    async with aclosing(solver.narrow_places(rules, random)) as places:
        async for board, winning, losing in places:
            traps = ((move, fault.kind) for move in losing for fault in faults(board, move, winning[0]))
            trap, habit = next(traps, (losing[0], None))
            puzzle = Puzzle(board, winning, trap, habit, all_proven=True)
            if puzzle.habit or solver.runner.positions > WORTH_LOOKING:
                break
    return puzzle
