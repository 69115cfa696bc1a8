"""The lessons, in order. Their words are in the catalogues, under `course-` and each lesson's name."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeAlias

from ...game.errors import BadInput, quoted
from ...game.moves import NO_CARD, Move, Zone
from ...game.rules import FREECELL, Autoplay, Rules
from ...solver.solver import Solver
from ..practice.puzzles import new_puzzle
from ..practice.tasks import new_task, trap_in
from ..warnings import PLANNING, Kind
from .exercises import Exercise, Form
from .questions import HowMany, Nearest, WhereIs, what_it_costs, which_host
from .short_decks import ShortDeck

Setter: TypeAlias = Callable[[Solver, Random, float], Awaitable[Exercise]]  # the last is the player's puzzle rating
SAFE = Autoplay.SAFE
WORTH_LOOKING_FOR_TRAP = 2_000_000  # positions


@dataclass(frozen=True)
class Drill:
    habit: Kind | None
    rules: Rules = FREECELL

    async def __call__(self, solver: Solver, random: Random, rating: float) -> Exercise:
        return Exercise.of(await new_puzzle(solver, self.rules, self.habit, rating, random))


@dataclass(frozen=True)
class Planning:
    form: Form
    lengths: range
    rules: Rules = FREECELL
    habit: Kind | None = None

    async def __call__(self, solver: Solver, random: Random, _: float) -> Exercise:
        while True:
            board, task, _words = await new_task(solver, self.rules, random, self.lengths)
            trap = await trap_in(solver, board, task, self.habit) if self.habit in PLANNING else None
            if trap or self.habit not in PLANNING or solver.runner.positions > WORTH_LOOKING_FOR_TRAP:
                return Exercise(self.form, board.with_autoplay(SAFE), task=task, trap=trap, habit=self.habit)


class Lesson(NamedTuple):
    name: str
    boards: Sequence[Setter]  # it is passed with the last, and then they come round again
    habits: Sequence[Kind] = ()  # that it is the cure for
    then_play: bool = False  # the player is ready for a whole deal


def _only_builds(moves: list[Move]) -> bool:
    return all(move.onto != NO_CARD for move in moves)


def _fills_a_column(moves: list[Move]) -> bool:
    return moves[0].fills_column


def _moves_a_run(moves: list[Move]) -> bool:
    return moves[0].size > 2


def _empties_last_column(moves: list[Move]) -> bool:
    return moves[0].source.slot == 4 and any(move.fills_column and move.target.slot == 4 for move in moves)


def _frees_the_cell(moves: list[Move]) -> bool:
    return sum(move.target.zone is Zone.CELL for move in moves) > 1


def _builds_a_run(moves: list[Move]) -> bool:
    return moves[0].onto != NO_CARD and moves[1].onto == moves[0].card


def _mistake(habit: Kind) -> Lesson:
    return Lesson(habit.value, (Drill(habit),) * 2, [habit])


PARTS = {
    "rules": [
        Lesson("places", [WhereIs(Zone.CELL), WhereIs(Zone.FOUNDATION), WhereIs(Zone.COLUMN)]),
        Lesson("home", [ShortDeck(2, 4, 0, range(1))]),
        Lesson(
            "building",
            [
                ShortDeck(3, 4, 0, range(1, 2), _only_builds, single_cards=True),
                ShortDeck(4, 5, 0, range(2, 3), _only_builds, SAFE, single_cards=True),
            ],
        ),
        Lesson("cells", [ShortDeck(3, 4, 2, range(2, 4), autoplay=SAFE, single_cards=True, needs_cells=True)]),
        Lesson(
            "empty-columns", [ShortDeck(4, 5, 0, range(2, 4), _fills_a_column, SAFE, short_column=0, single_cards=True)]
        ),
    ],
    "formula": [
        Lesson("runs", [HowMany(0), HowMany(1), HowMany(2, to_empty=True)]),
        Lesson("moving-runs", [ShortDeck(5, 5, 2, range(2, 5), _moves_a_run, SAFE, run=3)]),
    ],
    "first-game": [
        Lesson("aces", [Nearest(1), Nearest(2)], [Kind.AIMLESS_MOVES]),
        Lesson(
            "obvious-moves", [ShortDeck(4, 6, 0, range(3, 5), _only_builds, SAFE, single_cards=True, unneeded_cells=2)]
        ),
        Lesson("short-column", [ShortDeck(5, 5, 0, range(3, 7), _empties_last_column, SAFE, short_column=1)]),
        Lesson(
            "sparing-cells",
            [ShortDeck(4, 5, 1, range(3, 5), _frees_the_cell, SAFE, needs_cells=True)],
            [Kind.CELLS_RUNNING_OUT, Kind.AIMLESS_PARKING],
        ),
        Lesson("building-runs", [ShortDeck(6, 6, 2, range(4, 7), _builds_a_run, SAFE)]),
        Lesson("undo", [ShortDeck(5, 5, 1, range(3, 10), autoplay=SAFE, has_trap=True)], then_play=True),
    ],
    "mistakes": [
        _mistake(Kind.CELL_AS_STORAGE),
        _mistake(Kind.EMPTY_COLUMN_WASTED),
        _mistake(Kind.LOW_CARDS_NEGLECTED),
        _mistake(Kind.OVERLONG_RUN),
        Lesson(
            "impulsive-undo",
            [Planning(Form.PLAN, range(2, 4)), Planning(Form.PLAN, range(3, 5))],
            [Kind.IMPULSIVE_UNDO],
        ),
    ],
    "finer-points": [
        _mistake(Kind.PREMATURE_FOUNDATION),
        Lesson("higher-host", [which_host] * 2, [Kind.LOW_CARD_BURIED]),
        Lesson("plan-cost", [what_it_costs, Planning(Form.TASK, range(4, 7))], [Kind.COSTLY_GOAL]),
    ],
}
LESSONS = {lesson.name: lesson for lessons in PARTS.values() for lesson in lessons}
CURES = {habit: lesson.name for lesson in LESSONS.values() for habit in lesson.habits}
TERMS = ("home", "cell", "run", "park", "host", "plan", "repay", "line", "chance", "blunder", "par", "accuracy")


def lesson_named(name: str) -> Lesson:
    if name not in LESSONS:
        raise BadInput("no-such-lesson", word=quoted(name), lessons=", ".join(LESSONS))
    return LESSONS[name]


def setter_of(lesson: str, index: int) -> Setter:
    boards = lesson_named(lesson).boards
    return boards[index % len(boards)]


def puzzle_setter(rules: Rules, habit: Kind | None, rating: float, *, plan: bool) -> Setter:
    """Undoing is cured by planning blind, and the other faults of planning by a task."""
    longest = min(max(round((rating - 900) / 120), 3), 8)
    if habit is Kind.IMPULSIVE_UNDO:
        return Planning(Form.PLAN, range(2, max(4, longest)), rules, habit)
    if plan or habit in PLANNING:
        return Planning(Form.TASK, range(max(2, longest - 2), longest + 1), rules, habit if habit in PLANNING else None)
    return Drill(habit, rules)
