"""What a player has done in the course and in practice: lessons, a puzzle rating, and puzzles that are to return."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

from .puzzle_ratings import after_try

MOST_REPEATS, MOST_LESSONS = 40, 60
LEARNT = timedelta(days=60)  # a puzzle that could wait so long does not return
_FIRST_WAIT = (timedelta(minutes=10),)
_SCHEDULER = Scheduler(learning_steps=_FIRST_WAIT, relearning_steps=_FIRST_WAIT, enable_fuzzing=False)


class Repeat(NamedTuple):
    puzzle: bytes
    memory: Card
    tried: datetime

    @property
    def learnt(self) -> bool:
        """It stays in the record, or a merge with an older copy would bring it back."""
        return self.memory.due - self.tried > LEARNT


@dataclass
class Practice:
    boards: dict[str, int] = field(default_factory=dict)  # how many are done, by lesson
    rating: float | None = None
    tries: int = 0  # that the rating rests on
    repeats: dict[str, Repeat] = field(default_factory=dict)  # by the key of the position

    def note_board(self, lesson: str, done: int) -> None:
        self.boards[lesson] = max(self.boards.get(lesson, 0), done)

    def note_try(self, key: str, puzzle: bytes, now: datetime, *, solved: bool) -> None:
        """The first try at a puzzle since it was set."""
        before = self.repeats.get(key)
        # A second try before it is due shows only that the answer has just been seen.
        if (solved and not before) or (before and now < before.memory.due):
            return
        memory = before.memory if before else Card(card_id=0, due=now)  # without an id, it sleeps to make one
        memory, _ = _SCHEDULER.review_card(memory, Rating.Good if solved else Rating.Again, now)
        self.repeats[key] = Repeat(puzzle, memory, now)
        self._trim()

    def note_rated(self, first: float, puzzle: float, *, solved: bool) -> None:
        self.rating = after_try(self.rating or first, self.tries, puzzle, solved=solved)
        self.tries += 1

    def forget_rating(self) -> None:
        """It then starts again from the player's level."""
        self.rating, self.tries = None, 0

    def due(self, now: datetime) -> list[str]:
        """The longest overdue first."""
        times = sorted((each.memory.due, key) for key, each in self.repeats.items() if not each.learnt)
        return [key for due, key in times if due <= now]

    def _trim(self) -> None:
        self.boards = dict(sorted(self.boards.items())[:MOST_LESSONS])
        self.repeats = dict(sorted(self.repeats.items(), key=lambda each: (each[1].tried, each[0]))[-MOST_REPEATS:])

    @classmethod
    def merged(cls, records: Iterable["Practice"]) -> "Practice":
        """Of one player on several devices. Neither their order nor a second copy changes the result."""
        whole = cls()
        for record in records:
            for lesson, done in record.boards.items():
                whole.note_board(lesson, done)
            if (record.tries, record.rating or 0) > (whole.tries, whole.rating or 0):
                whole.rating, whole.tries = record.rating, record.tries
            for key, repeat in record.repeats.items():
                both = whole.repeats.get(key, repeat), repeat
                whole.repeats[key] = max(both, key=lambda each: (each.tried, each.memory.due, each.puzzle))
        whole._trim()
        return whole
