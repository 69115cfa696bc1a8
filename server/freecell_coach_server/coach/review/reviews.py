"""Reviews a move by what the search knows of the positions before and after it."""

from collections.abc import Sequence
from typing import NamedTuple

from ...game.board import Board
from ...game.moves import Move
from ...game.phrases import Words, say
from ...game.timeline import Step, Timeline, Turn
from ...kernel.board.placed import NO_LINE
from ...scheduling.runner import Runner
from ...solver.solver import Solver
from ...solver.types import NEGLIGIBLE, Goal, SearchedGame, Trail, Verdict, Weight
from .. import habits
from ..hints.dead_ends import DeadEnd, dead_end
from ..hints.hint import Hint, winning_hint
from ..hints.plans import goal_name
from ..hints.reasons import described
from ..warnings import Caution, gravest, losing, losing_moves, risky
from ..wording.catalogues import percent
from .grades import FAULTS, Grade, Remark, by_chance, by_length, by_verdicts

MOST_HABITS = 2


class Review(NamedTuple):
    turn: Turn
    grade: Grade
    words: Words
    wasted: int
    moves_to_win: tuple[int | None, int | None]  # before and after
    chances: tuple[float, float]
    verdict_after: Verdict
    thrown_away: float | None = None  # of the chance; only where that is the aim
    well_found: bool = False
    missed: bool = False  # the move did no harm, and is faulted only for what another would have gained
    warnings: Sequence[Caution] = ()
    better: Hint | None = None
    dead_end: DeadEnd | None = None
    planned: bool = False  # it is a step of a sound plan
    abandoned: Goal | None = None  # of the plan that the player was given, if the move leaves it
    said_lately: bool = False  # a live game has just told of the same missed chance

    @property
    def remark(self) -> Remark:
        if self.said_lately or self.grade is Grade.ALREADY_LOST:
            return Remark.NONE
        if self.grade in FAULTS:
            return Remark.FAULT
        return Remark.DOUBT if self.grade is Grade.UNKNOWN else Remark.PRAISE if self.well_found else Remark.ROUTINE


def review(search: SearchedGame, turn: Turn, weight: Weight | None = None, end: DeadEnd | None = None) -> Review:
    """With a `weight` the move is graded by the chance, and otherwise by length."""
    before, after = search.before(turn), search.after(turn)
    harmless = after.chance > before.chance - NEGLIGIBLE
    grade = by_verdicts(before, after) or (
        by_chance(weight, harmless=harmless) if weight else by_length(after, praiseworthy=search.praiseworthy(turn))
    )
    undecided = grade is Grade.UNKNOWN and after.verdict is Verdict.UNKNOWN
    if undecided and weight and by_chance(weight) in FAULTS:
        grade = by_chance(weight)
    lengths, chances = (before.moves_to_win, after.moves_to_win), (before.chance, after.chance)
    if turn.guessed and grade in FAULTS:
        return Review(turn, Grade.UNKNOWN, (say("grade-guessed"),), 0, lengths, chances, after.verdict, dead_end=end)
    line = ((weight and weight.safest) or before.line()) if grade in FAULTS else NO_LINE
    # The budget can end before a line that starts with this very move has been passed on to the next position.
    if line and turn.before.play(line[0]).key() == turn.before.play(turn.move).key():
        grade, line = Grade.BEST if weight or search.praiseworthy(turn) else Grade.UNKNOWN, NO_LINE
    wasted = 0 if grade in (Grade.BEST, Grade.UNKNOWN) or not after.measured else after.wasted
    if grade is Grade.UNKNOWN and after.verdict is not Verdict.UNKNOWN:
        key = "grade-lost-by-now" if after.lost else "grade-unweighed" if weight else "grade-unmeasured"
    elif undecided and grade in FAULTS:
        key = "safety-undecided"
    else:
        key = f"{'safety' if weight and not by_verdicts(before, after) else 'grade'}-{grade.value}"
    best = weight.safest_chance if weight else 0
    missed = bool(weight and line) and grade is not Grade.BLUNDER and harmless
    key = "safety-missed" if missed else key
    words: Words = (say(key, wasted=wasted, chance=percent(after.chance), best=percent(best)),)
    if weight and weight.towards and grade in (Grade.BEST, Grade.GOOD):
        key = "keeps-to-plan" if weight.as_told else f"step-of-plan-{grade.value}"
        words = (say(key, goal=goal_name(weight.towards)),)
    thrown_away = weight.thrown_away if weight else None
    result = Review(turn, grade, words, wasted, lengths, chances, after.verdict, thrown_away, dead_end=end)
    if weight and weight.narrowness and grade in (Grade.BEST, Grade.GOOD):
        return result._replace(words=(say("well-found", count=losing_moves(weight.narrowness)),), well_found=True)
    if not line:
        return result
    cautions = gravest(habits.separating(habits.in_move(turn.before, turn.move), turn.before, line[0]), MOST_HABITS)
    if grade is Grade.BLUNDER:
        cautions.insert(0, losing(turn.move))
    elif weight:
        cautions.insert(0, risky(turn.move, after.chance, best, missed=missed))
    why = "blunder" if grade is Grade.BLUNDER else "safer" if weight else "quicker"
    better = winning_hint(turn.before, line)._replace(chance=best or None)
    words += (say("instead", move=described(line[0]), why=why),)
    return result._replace(words=words, warnings=cautions, better=better, missed=missed)


async def review_turn(solver: Solver, turn: Turn, runner: Runner, trail: Trail) -> Review:
    game, weight, blockage, abandoned = await solver.judge_move(turn, runner, trail)
    result = review(game, turn, weight, blockage and dead_end(turn.after, blockage))
    return result._replace(abandoned=abandoned, planned=bool(weight and weight.towards))


async def review_move(solver: Solver, board: Board, move: Move, trail: Trail) -> Review:
    timeline = Timeline(board)
    timeline.add(Step(move))
    turn = timeline.turns[0]
    turn.number = len(trail.earlier) + 1
    await solver.wait_for_verdicts([turn.after, board], trail)
    return await review_turn(solver, turn, solver.runner, trail)
