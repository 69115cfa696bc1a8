"""Reviews a move by what the search knows of the positions before and after it."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from ...game.board import Board
from ...game.moves import Move
from ...game.phrases import Words, say
from ...game.timeline import Step, Timeline, Turn
from ...kernel.board.placed import NO_LINE, PlacedMoves
from ...scheduling.runner import Runner
from ...solver.figures import NEGLIGIBLE
from ...solver.solver import Solver
from ...solver.types import Goal, GoalKind, History, PlannedLine, SearchedGame, Verdict, Weight
from .. import habits
from ..hints.dead_ends import DeadEnd, dead_end
from ..hints.hint import Hint, dip_words, planned_hint, winning_hint
from ..hints.plans import goal_name, is_open, plan_for
from ..hints.reasons import described
from ..warnings import Caution, gravest, losing, losing_moves, risky
from ..wording.catalogues import percent
from .grades import FAULTS, Grade, Remark, by_chance, by_length, by_verdicts

MOST_HABITS = 2
MOVES_REMEMBERED = 12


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
    opinion: PlannedLine | None = None  # for a fault: what the coach would have played, which starts with `better`
    repeats: bool = False  # it misses an idea that is charged at another move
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
    grade = _grade(search, turn, weight)
    lengths, chances = (before.moves_to_win, after.moves_to_win), (before.chance, after.chance)
    if turn.guessed and grade is not Grade.ALREADY_LOST:
        return Review(turn, Grade.UNKNOWN, (say("grade-guessed"),), 0, lengths, chances, after.verdict, dead_end=end)
    opinion = ((weight and weight.opinion) or before.planned_line()) if grade in FAULTS else None
    line = opinion.line if opinion else before.line() if grade in FAULTS else NO_LINE
    # The budget can end before a line that starts with this very move has been passed on to the next position.
    if line and turn.before.play(line[0]).key() == turn.before.play(turn.move).key():
        grade, line = Grade.BEST if weight or search.praiseworthy(turn) else Grade.UNKNOWN, NO_LINE
    wasted = 0 if grade in (Grade.BEST, Grade.UNKNOWN) or not after.measured else after.wasted
    result = Review(turn, grade, (), wasted, lengths, chances, after.verdict, weight and weight.thrown_away)
    result = result._replace(dead_end=end, planned=bool(weight and weight.towards))
    if line:
        return _as_fault(result._replace(opinion=opinion), line, by_chance=weight is not None)
    if grade not in (Grade.BEST, Grade.GOOD):
        return _as_is(result, weight)
    if turn.changes_nothing or _is_repeated(turn):
        key = "grade-no-change" if turn.changes_nothing else "grade-to-and-fro"
        return result._replace(grade=Grade.GOOD, words=(say(key),), planned=False)
    if turn.hinted and not (weight and weight.as_told):
        return result._replace(words=(say("grade-hinted"),))
    return _as_sound(result, weight) if weight else _as_is(result, weight)


def _is_repeated(turn: Turn) -> bool:
    """Whether the same move was made from the same position a moment ago."""
    lately = islice(turn.backwards(), 1, MOVES_REMEMBERED)
    return any(each.move.card == turn.move.card and _keys(each) == _keys(turn) for each in lately)


def _keys(turn: Turn) -> tuple[object, object]:
    return turn.before.key(), turn.after.key()


def _is_harmless(before: float, after: float) -> bool:
    return after > before - NEGLIGIBLE


def _grade(search: SearchedGame, turn: Turn, weight: Weight | None) -> Grade:
    before, after = search.before(turn), search.after(turn)
    if not (grade := by_verdicts(before, after)):
        if weight:
            return by_chance(weight, harmless=_is_harmless(before.chance, after.chance))
        return by_length(after, praiseworthy=search.praiseworthy(turn))
    undecided = grade is Grade.UNKNOWN and after.verdict is Verdict.UNKNOWN
    return by_chance(weight) if undecided and weight and by_chance(weight) in FAULTS else grade


def _as_is(review: Review, weight: Weight | None) -> Review:
    key = f"grade-{review.grade.value}"
    if review.grade is Grade.UNKNOWN and review.verdict_after is not Verdict.UNKNOWN:
        lost = review.verdict_after is Verdict.UNWINNABLE
        key = "grade-lost-by-now" if lost else "grade-unweighed" if weight else "grade-unmeasured"
    return review._replace(words=(say(key),))


def _as_sound(review: Review, weight: Weight) -> Review:
    if weight.narrowness:
        return review._replace(words=(say("well-found", count=losing_moves(weight.narrowness)),), well_found=True)
    if not weight.towards:
        return review._replace(words=(say(f"safety-{review.grade.value}"),))
    turn, goal = review.turn, weight.towards
    if goal.card is not None and turn.after.is_home(goal.card):
        key = "goal-passed" if turn.before.is_home(goal.card) else "goal-reached"
    elif goal.kind is GoalKind.EMPTY_COLUMN and turn.after.empty_columns:
        key = "goal-emptied" if turn.after.empty_columns > turn.before.empty_columns else "goal-passed"
    else:
        key = "keeps-to-plan" if weight.as_told else f"step-of-plan-{review.grade.value}"
    dip = dip_words(*review.chances, weight.opinion.chance) if weight.opinion else ()
    return review._replace(words=(say(key, goal=goal_name(goal), card=goal_name(goal), turn=turn.number % 3), *dip))


def _as_fault(review: Review, line: PlacedMoves, *, by_chance: bool) -> Review:
    turn, opinion, blunder = review.turn, review.opinion, review.grade is Grade.BLUNDER
    chance, best = review.chances[1], (opinion and opinion.chance) or 0
    missed = by_chance and not blunder and _is_harmless(*review.chances)
    cautions = gravest(habits.separating(habits.in_move(turn.before, turn.move), turn.before, line[0]), MOST_HABITS)
    if blunder:
        key, why, cautions = "grade-blunder", "blunder", [losing(turn.move), *cautions]
    elif by_chance:
        kind = "undecided" if review.verdict_after is Verdict.UNKNOWN else "missed" if missed else review.grade.value
        key, why, cautions = f"safety-{kind}", "safer", [risky(turn.move, chance, best, missed=missed), *cautions]
    else:
        key, why = f"grade-{review.grade.value}", "quicker"
    if opinion:
        better = planned_hint(turn.before, opinion, plan_for(turn.before, opinion.plans[0]))
        better = better._replace(chance=opinion.first_chance if by_chance else None)
    else:
        better = winning_hint(turn.before, line)
    words = (
        say(key, wasted=review.wasted, chance=percent(chance), best=percent(best)),
        say("instead", move=described(line[0]), why=why),
    )
    return review._replace(words=words, warnings=cautions, better=better.without_formula(), missed=missed)


async def review_turn(solver: Solver, turn: Turn, runner: Runner, history: History) -> Review:
    game, weight, blockage, abandoned = await solver.judge_move(turn, runner, history)
    result = review(game, turn, weight, blockage and dead_end(turn.after, blockage))
    return result._replace(abandoned=abandoned if abandoned and is_open(abandoned, turn.after) else None)


async def review_move(solver: Solver, board: Board, move: Move, history: History) -> Review:
    timeline = Timeline(board)
    timeline.add(Step(move))
    turn = timeline.turns[0]
    turn.number = len(history.earlier) + 1
    await solver.wait_for_verdicts([turn.after, board], history)
    return await review_turn(solver, turn, solver.runner, history)
