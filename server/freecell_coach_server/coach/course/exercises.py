"""What an exercise is, and how far a player has come with it."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from ...game.board import Board
from ...game.cards import Card
from ...game.moves import Move
from ...game.phrases import Phrase, Words, say
from ...game.timeline import Step, Timeline
from ...solver.types import Task
from ..practice.puzzles import Puzzle, move_task
from ..practice.tasks import task_words
from ..warnings import Kind


class Form(Enum):
    CLEAR = "clear"  # bring a short deck home
    QUESTION = "question"
    MOVE = "move"  # find one of a few good moves
    TASK = "task"
    PLAN = "plan"  # a task, with every move named before any is made
    OWN_BLUNDER = "own-blunder"  # any move that keeps the win will do
    OWN_COSTLY_MOVE = "own-costly-move"  # any move that a review would not fault


class Choice(NamedTuple):
    name: Phrase
    reason: Words
    right: bool = False


class Exercise(NamedTuple):
    form: Form
    board: Board
    question: Words = ()
    choices: Sequence[Choice] = ()
    marked: Sequence[Card] = ()  # that a question is about
    task: Task | None = None
    solutions: Sequence[Move] = ()
    trap: Move | None = None
    habit: Kind | None = None
    all_proven: bool = False
    rating: float | None = None

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Exercise":
        return cls(Form.MOVE, **puzzle._asdict())

    @property
    def instructions(self) -> Words:
        about = [say("exercise-about", habit=say(f"habit-{self.habit.value}"))] if self.habit else []
        if self.task:
            return (*task_words(self.task), *[say("exercise-plan")] * (self.form is Form.PLAN), *about)
        if self.form is Form.MOVE:
            return (*move_task(self.board, self.solutions, all_proven=self.all_proven), *about)
        return self.question or (say(f"exercise-{self.form.value}"),)


class Attempt(NamedTuple):
    exercise: Exercise
    moves: tuple[Move, ...] = ()  # that stand
    missed: bool = False  # there has been a wrong try, or a hint
    done: bool = False

    def timeline(self) -> Timeline:
        timeline = Timeline(self.exercise.board, None, self.exercise.task is not None)
        for move in self.moves:
            timeline.add(Step(move))
        return timeline


class Tone(Enum):
    PLAIN = "plain"
    RIGHT = "right"
    WRONG = "wrong"


class Reply(NamedTuple):
    attempt: Attempt
    tone: Tone = Tone.PLAIN
    words: Words = ()
    moral: Words = ()
    hinted: Move | None = None
    stuck: Card | None = None
    dead_end: Sequence[Move] = ()  # from the board as it stands: the try, and how far the game then gets
