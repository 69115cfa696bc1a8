"""Grades a move by what the search knows of the positions before and after it."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from ..game.board import Board
from ..game.moves import Move
from ..game.timeline import Step, Timeline, Turn
from ..kernel.lines import Moves
from ..solver.effort import Effort
from ..solver.game_search import GamePosition, GameSearch
from ..solver.known import Verdict
from ..solver.lines import NO_MOVES
from ..solver.solver import Solver
from . import habits
from .hints import Hint, winning_hint
from .reasons import described
from .warnings import Caution, gravest, losing
from .wording import Words, say

INACCURACY, MISTAKE = 2, 5  # moves wasted
MOST_HABITS = 2


class Grade(Enum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    ALREADY_LOST = "already-lost"
    UNKNOWN = "unknown"


FAULTS = (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)


class Review(NamedTuple):
    turn: Turn
    grade: Grade
    words: Words
    wasted: int
    moves_to_win: tuple[int | None, int | None]  # before and after
    warnings: Sequence[Caution] = ()
    better: Hint | None = None


def _grade(before: GamePosition, after: GamePosition) -> Grade:
    if before.verdict is Verdict.UNWINNABLE:
        return Grade.ALREADY_LOST
    if Verdict.UNKNOWN in (before.verdict, after.verdict):
        return Grade.UNKNOWN
    if after.verdict is Verdict.UNWINNABLE:
        return Grade.BLUNDER
    if not after.measured:
        return Grade.UNKNOWN
    if after.wasted >= INACCURACY:
        return Grade.MISTAKE if after.wasted >= MISTAKE else Grade.INACCURACY
    return Grade.GOOD if after.wasted else Grade.BEST


def review(search: GameSearch, turn: Turn) -> Review:
    before, after = search.before(turn), search.after(turn)
    grade = _grade(before, after)
    line = before.line() if grade in FAULTS else []
    # The budget can end before a line that starts with this very move has been passed on to the next position.
    if line and turn.before.play(line[0]).key() == turn.before.play(turn.move).key():
        grade, line = Grade.BEST, []
    wasted = 0 if grade in (Grade.BEST, Grade.UNKNOWN) else after.wasted
    words: Words = (say(f"grade-{grade.value}", wasted=wasted),)
    if grade is Grade.UNKNOWN and after.verdict is not Verdict.UNKNOWN:
        words = (say("grade-lost-by-now") if after.lost else say("grade-unmeasured"),)
    moves_to_win = (before.moves_to_win, after.moves_to_win)
    if not line:
        return Review(turn, grade, words, wasted, moves_to_win)
    cautions = gravest(habits.in_move(turn.before, turn.move), MOST_HABITS)
    if grade is Grade.BLUNDER:
        cautions.insert(0, losing(turn.move))
    words += (say("instead", move=described(line[0]), grade=grade.value),)
    return Review(turn, grade, words, wasted, moves_to_win, cautions, winning_hint(turn.before, line))


async def review_turn(solver: Solver, turn: Turn, effort: Effort, known_line: Moves = NO_MOVES) -> Review:
    return review(await solver.search_move(turn, effort, known_line), turn)


async def review_move(solver: Solver, board: Board, move: Move, number: int) -> Review:
    timeline = Timeline(board)
    timeline.add(Step(move))
    timeline.turns[0].number = number
    return await review_turn(solver, timeline.turns[0], solver.effort)
