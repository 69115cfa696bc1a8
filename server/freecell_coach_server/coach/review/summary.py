"""Sums up a reviewed game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import takewhile
from statistics import fmean
from typing import NamedTuple

from ...game.autoplay import is_as_good_as_won, is_safe
from ...game.board import Board
from ...game.moves import HOME
from ...game.phrases import Words, say
from ...game.timeline import Timeline, Turn
from ...players.player import Player
from ...solver.figures import EASY, GRADED_SHARE
from ...solver.types import Aim, Objective, SearchedGame, Verdict
from .. import habits
from ..habits.impulsive_undo import WINDOW
from ..hints.dead_ends import DeadEnd
from ..hints.hint import Hint, winning_hint
from ..hints.reasons import described
from ..warnings import FINDINGS, Kind
from ..wording.catalogues import percent
from .grades import FAULTS, Grade
from .lessons import GameLesson
from .par import Par
from .reviews import Review

KEPT_PER_WASTED_MOVE = 0.7  # of a move's accuracy
HALF_THE_GAME = 0.5  # a move that throws away this much chance has no accuracy left
MOST_COSTLY = 3
STOOD_OUT = 0.03  # of the chance, gained by one move
BLUNDER_COST = 20  # in wasted moves, for ranking habits and turning points
MOST_TURNING_POINTS = 3

# Raise it when games come to be judged differently, so that libraries have theirs analysed again.
EDITION = 4


class Outcome(Enum):
    WON = "won"
    LOST = "lost"
    NEVER_WINNABLE = "never-winnable"
    GIVEN_UP = "given-up"
    UNKNOWN = "unknown"


@dataclass
class Habit:
    kind: Kind
    times: int = 0
    wasted: int = 0
    blunders: int = 0
    thrown_away: float = 0
    harm: int = 0

    @property
    def cost(self) -> int:
        return max(self.times, self.harm)


class Usage(NamedTuple):
    mean_cells_used: float
    moves_with_cells_full: int
    moves_with_empty_column: int


class Summary(NamedTuple):
    outcome: Outcome
    verdict: Verdict  # of the last position
    words: Words
    losing_move: int
    losing_range: tuple[int, int]
    accuracy: float | None
    moves_played: int
    best_known: int | None
    turning_points: Sequence[Review]
    usage: Usage
    habits: Sequence[Habit]
    finish: Hint | None
    blunders: Sequence[Board]  # the position before each
    costly_moves: Sequence[Board]  # likewise
    best_move: Words
    lesson: GameLesson | None
    par: Par | None
    ungraded: int  # the moves at stake that have no grade, where they are too many for an accuracy
    dead_end: DeadEnd | None = None
    player: Player | None = None  # having learned from the game


def summarise(
    timeline: Timeline,
    search: SearchedGame,
    reviews: Mapping[Turn, Review],
    objective: Objective,
    lesson: GameLesson | None,
    par: Par | None,
) -> Summary:
    standing, aim, player_count = timeline.standing, objective.aim, objective.player_count
    last = search.after(standing[-1]) if standing else search.first
    played, rules, best = timeline.length(player_count=player_count), timeline.start.rules, search.first.moves_to_win
    if best is not None:
        best = par.moves if par else best + len(timeline.opening) * (not player_count)
    losing_move, losing_range, finish = 0, (0, 0), None
    words: Words
    if last.board.won:
        comparison = say("summary-best-known", best=best) if best and best < played else say("summary-unbeaten")
        won = "summary-won-by-hand" if player_count else "summary-won"
        outcome, words = Outcome.WON, (say(won, played=played), comparison)
    elif standing and is_as_good_as_won(last.board):
        outcome, words = Outcome.WON, (say("summary-as-good-as-won", played=played),)
    elif timeline.said_won and last.verdict is Verdict.WINNABLE:
        outcome, words = Outcome.WON, (say("summary-said-won", played=played, rest=last.line().length),)
    elif search.first.lost:
        outcome, words = Outcome.NEVER_WINNABLE, (say("summary-never-winnable"),)
    elif last.verdict is Verdict.WINNABLE:
        finish = winning_hint(last.board, last.line())
        outcome = Outcome.GIVEN_UP
        words = (say("summary-given-up", moves=finish.line.length, move=described(finish.line[0])),)
    elif last.lost:
        outcome = Outcome.LOST
        suspects = [turn for turn in standing if not search.after(turn).winnable and not search.before(turn).lost]
        losing_range = (
            _with_guessed_neighbours(standing, suspects[0], -1),
            _with_guessed_neighbours(standing, suspects[-1], 1),
        )
        if reviews[suspects[0]].grade is Grade.BLUNDER:
            losing_move = suspects[0].number
            words = (say("summary-lost", number=str(losing_move), move=described(suspects[0].move)),)
        elif not search.first.winnable:
            words = (say("summary-lost-by", last=str(losing_range[1])),)
        else:
            words = (say("summary-lost-between", first=str(losing_range[0]), last=str(losing_range[1])),)
    else:
        outcome, words = Outcome.UNKNOWN, (say("summary-unknown"),)
    if timeline.said_won and outcome is not Outcome.WON:
        words += (say("summary-not-believed"),)
    if last.lost and any(last.board.home) and not rules.cards_back:
        words += (say("no-taking-back"),)
    at_stake = _at_stake(reviews.values(), objective)
    graded = [review for review in at_stake if review.grade is not Grade.UNKNOWN]
    ungraded = len(at_stake) - len(graded) if len(graded) < GRADED_SHARE * len(at_stake) else 0
    if ungraded:
        graded, words = [], (*words, say("summary-ungraded", count=ungraded))
    return Summary(
        outcome,
        last.verdict,
        words,
        losing_move,
        losing_range,
        _safety(graded, lost=last.lost) if aim is Aim.SAFEST else _brevity(graded),
        played,
        best,
        _turning_points(reviews.values(), losing_move, aim),
        _usage(standing),
        _habits(timeline, reviews, aim, lesson if last.lost or aim is Aim.SAFEST else None),
        finish,
        list(dict.fromkeys(review.turn.before for review in reviews.values() if review.grade is Grade.BLUNDER)),
        _costly_moves(reviews.values()),
        _best_move([reviews[turn] for turn in standing]) if outcome is Outcome.WON else (),
        lesson,
        par,
        ungraded,
    )


def _costly_moves(reviews: Iterable[Review]) -> list[Board]:
    mistakes = [each for each in reviews if each.grade is Grade.MISTAKE and each.thrown_away and not each.turn.guessed]
    mistakes.sort(key=lambda each: -(each.thrown_away or 0))
    return list(dict.fromkeys(each.turn.before for each in mistakes))[:MOST_COSTLY]


def _best_move(reviews: Sequence[Review]) -> Words:
    """Of the player's own: one that was hard to find, or else the one that did most for the chance."""
    own = [
        each
        for each in reviews
        if each.grade in (Grade.BEST, Grade.GOOD) and not (each.turn.hinted or each.turn.guessed)
    ]
    best = max(own, key=lambda each: (each.well_found, each.chances[1] - each.chances[0]), default=None)
    if not best:
        return ()
    (before, after), which = (
        best.chances,
        say("your-best", number=str(best.turn.number), move=described(best.turn.move)),
    )
    if best.well_found:
        return which, *best.words
    return (
        (which, say("your-best-gain", before=percent(before), after=percent(after)))
        if before and after - before >= STOOD_OUT
        else ()
    )


def _with_guessed_neighbours(standing: list[Turn], turn: Turn, direction: int) -> int:
    """The number of the furthest move that may have been played in this one's place."""
    return [turn, *takewhile(lambda each: each.guessed, standing[standing.index(turn) :: direction])][-1].number


def _at_stake(reviews: Iterable[Review], objective: Objective) -> list[Review]:
    """The moves that an accuracy should rest on, which are the player's own.

    Safe moves home are left out, so that a game scores the same with autoplay as without, unless they cost. With the
    safest aim, an easy ending earns nothing.
    """
    chosen = [
        review
        for review in reviews
        if review.grade is not Grade.ALREADY_LOST and not review.turn.guessed
        if review.grade in FAULTS or not review.turn.hinted
        if objective.player_count or not _is_safe_home(review.turn)
    ]
    return [review for review in chosen if objective.aim is Aim.SHORTEST or min(review.chances) < EASY] or chosen


def _is_safe_home(turn: Turn) -> bool:
    return turn.move.target == HOME and is_safe(turn.before, turn.move.card)


def _brevity(reviews: list[Review]) -> float | None:
    scores = [0 if each.grade is Grade.BLUNDER else 100 * KEPT_PER_WASTED_MOVE**each.wasted for each in reviews]
    return fmean(scores) if scores else None


def _safety(reviews: list[Review], *, lost: bool) -> float | None:
    """The one move that lost a game is not averaged away."""
    scores = [
        0 if review.grade is Grade.BLUNDER else 100 * max(0, 1 - (review.thrown_away or 0) / HALF_THE_GAME)
        for review in reviews
    ]
    return fmean(scores) / (2 if lost else 1) if scores else None


def _harm(review: Review, aim: Aim) -> int:
    """In moves, or in percentage points."""
    if aim is Aim.SAFEST:
        return round(100 * (review.chances[0] if review.thrown_away is None else review.thrown_away))
    return BLUNDER_COST if review.grade is Grade.BLUNDER else review.wasted


def _turning_points(reviews: Iterable[Review], losing_move: int, aim: Aim) -> list[Review]:
    faults = (review for review in reviews if review.grade in FAULTS)
    worst = sorted(faults, key=lambda review: (review.turn.number == losing_move, _harm(review, aim)), reverse=True)
    return sorted(worst[:MOST_TURNING_POINTS], key=lambda review: review.turn.number)


def _usage(turns: Sequence[Turn]) -> Usage:
    boards = [turn.after for turn in turns]
    return Usage(
        fmean([len(board.cells) - board.free_cells for board in boards] or [0]),
        sum(bool(board.cells) and not board.free_cells for board in boards),
        sum(board.empty_columns > 0 for board in boards),
    )


def _habits(timeline: Timeline, reviews: Mapping[Turn, Review], aim: Aim, lesson: GameLesson | None) -> list[Habit]:
    found: dict[Kind, Habit] = {}
    for review in reviews.values():
        for caution in review.warnings:
            if caution.kind not in FINDINGS:
                habit = found.setdefault(caution.kind, Habit(caution.kind))
                habit.times += 1
                habit.wasted += review.wasted
                habit.blunders += review.grade is Grade.BLUNDER
                habit.thrown_away += review.thrown_away or 0
                habit.harm += _harm(review, aim)
    if lesson and lesson.habit:
        _charge(found.setdefault(lesson.habit, Habit(lesson.habit)), lesson, reviews, aim)
    start = 0  # of the steps that no burst of undos has been counted in
    for end in range(1, len(timeline.steps) + 1):
        for caution in habits.in_undos(timeline.steps[max(start, end - WINDOW) : end]):
            found.setdefault(caution.kind, Habit(caution.kind)).times += 1
            start = end
    return sorted(found.values(), key=lambda habit: -habit.cost)


def _charge(habit: Habit, lesson: GameLesson, reviews: Mapping[Turn, Review], aim: Aim) -> None:
    """A lesson's habit counts once for all its moves, unless one of them has been charged with it already."""
    turns, before, after = lesson.slip
    if any(caution.kind is habit.kind for turn in turns for caution in reviews[turn].warnings):
        return
    habit.times += 1
    habit.blunders += any(reviews[turn].grade is Grade.BLUNDER for turn in turns)
    habit.thrown_away += max(0, before - after) if aim is Aim.SAFEST else 0
    habit.harm += round(100 * max(0, before - after)) if aim is Aim.SAFEST else BLUNDER_COST
