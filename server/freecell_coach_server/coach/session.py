"""A live game. All of its state is the game so far and a few reminders, which a caller can carry elsewhere."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..game.board import Board
from ..game.errors import BadInput
from ..game.moves import NO_CARD, IllegalMove, Move
from ..game.timeline import MAX_STEPS, Step, Timeline, TooManyUndos
from ..solver.case import Verdict
from ..solver.inquiry import Inquiry
from ..solver.lines import packed
from ..solver.study import Study
from . import habits
from .advice import Advice, Adviser, Level, Question, verdict_words
from .reviews import Grade, Review, review_turn
from .warnings import Caution, Kind, dead_end, gravest
from .wording import Phrase, Words, named, say

QUIET_STEPS = 8  # a habit is not brought up again within this many steps
MOST_AT_ONCE = 2


class Feedback(NamedTuple):
    board: Board
    verdict: Verdict
    words: Words
    take_back: int = 0
    warnings: Sequence[Caution] = ()
    step: Step | None = None
    automatic: Sequence[Move] = ()
    refusal: Phrase | None = None
    review: Review | None = None
    advice: Advice | None = None


@dataclass
class Session:
    timeline: Timeline
    reminders: dict[Kind, int] = field(default_factory=dict)  # the step at which each kind was last given
    known_line: bytes = b""

    async def start(self, inquiry: Inquiry) -> Feedback:
        feedback = await self._status(inquiry)
        return feedback._replace(automatic=() if self.timeline.steps else self.timeline.opening)

    async def refuse(self, inquiry: Inquiry, error: BadInput) -> Feedback:
        return (await self._status(inquiry))._replace(refusal=_explained(error, self.timeline))

    async def hint(self, inquiry: Inquiry, level: Level, max_hints: int) -> Feedback:
        advice = await Adviser(inquiry, Question(self.timeline.board, level, max_hints, self.known_line)).final()
        if advice.hints and advice.hints[0].line:
            self.known_line = packed(advice.hints[0].line)
        return (await self._status(inquiry))._replace(advice=advice)

    async def step(self, inquiry: Inquiry, step: Step) -> Feedback:
        try:
            self.timeline.add(step)
        except BadInput as error:
            return await self.refuse(inquiry, error)
        if not isinstance(step.action, Move):
            feedback = await self._status(inquiry)
            warnings = [*feedback.warnings, *self._fresh(habits.in_undos(self.timeline.steps))]
            return feedback._replace(step=step, warnings=warnings)
        turn = self.timeline.turns[-1]
        review = await review_turn(inquiry, turn, inquiry.effort.part(0.85), self.known_line)
        if review.grade is Grade.BLUNDER:  # which says all that a warning of the lost game would
            self.reminders[Kind.GAME_LOST] = len(self.timeline.steps)
        feedback = await self._status(inquiry)
        # What history shows is raised with a move that could have been better, never with the best one.
        noticed = [] if review.grade in (Grade.BEST, Grade.ALREADY_LOST) else habits.in_play(turn)
        fresh = self._fresh([*review.warnings, *noticed])
        return feedback._replace(
            step=self.timeline.steps[-1],
            automatic=turn.automatic,
            review=review._replace(warnings=[caution for caution in fresh if caution.move]),
            warnings=[*feedback.warnings, *fresh],
        )

    def _fresh(self, cautions: list[Caution]) -> list[Caution]:
        """Those that are proven or have not been given lately."""
        now = len(self.timeline.steps)
        self.reminders = {
            kind: step for kind, step in self.reminders.items() if now - step < QUIET_STEPS or kind is Kind.GAME_LOST
        }
        fresh = gravest((c for c in cautions if c.proven or c.kind not in self.reminders), MOST_AT_ONCE)
        self.reminders |= {caution.kind: now for caution in fresh if not caution.proven}
        return fresh

    async def _status(self, inquiry: Inquiry) -> Feedback:
        board = self.timeline.board
        case = inquiry.open(board)
        case.offer_any_ending(self.known_line)
        if not board.won and not board.legal_moves():
            case.note_loss()
        inquiry.glance(case)
        await inquiry.decide(case, inquiry.effort.part(0.7))
        case.remember()
        if not case.lost:
            if case.line is not None:
                self.reminders.pop(Kind.GAME_LOST, None)
            return Feedback(board, case.verdict, (verdict_words(board, case.verdict),))
        take_back, way_back = await self._way_back(inquiry)
        caution = dead_end(board)
        repeated = Kind.GAME_LOST in self.reminders and caution.kind is Kind.GAME_LOST
        self.reminders.setdefault(Kind.GAME_LOST, len(self.timeline.steps))
        words = (verdict_words(board, Verdict.UNWINNABLE), way_back)
        return Feedback(board, Verdict.UNWINNABLE, words, take_back, [] if repeated else [caution])

    async def _way_back(self, inquiry: Inquiry) -> tuple[int, Phrase]:
        study = Study(inquiry, self.timeline.first_board)
        await study.add(self.timeline.standing)
        await study.decide(inquiry.effort)
        if study.first.lost:
            return 0, say("never-winnable")
        for back, turn in enumerate(reversed(self.timeline.standing), 1):
            if study.before(turn).verdict is Verdict.WINNABLE:
                return back, say("take-back", moves=back)
        return 0, say("take-back-unknown")


def _explained(error: BadInput, timeline: Timeline) -> Phrase:
    if isinstance(error, TooManyUndos):
        return say("too-many-undos", played=error.played)
    if not isinstance(error, IllegalMove):
        return say("too-many-steps", limit=MAX_STEPS) if len(timeline.steps) >= MAX_STEPS else say("not-a-move")
    card, other = (named(card) if card != NO_CARD else "" for card in (error.card, error.other))
    key = f"illegal-{error.fault.name.lower().replace('_', '-')}"
    return say(key, card=card, other=other, place=error.place.label, count=error.count, room=error.room)
