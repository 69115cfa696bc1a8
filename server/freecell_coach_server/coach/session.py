"""A live game. All of its state is the game so far and a few reminders, which a caller can carry elsewhere."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple, TypeAlias

from ..game.board import Board
from ..game.errors import BadInput
from ..game.moves import IllegalMove, Move
from ..game.phrases import Phrase, Words, say
from ..game.timeline import MAX_STEPS, Step, Timeline, TooManyUndos, Turn
from ..kernel.board.lines import Moves
from ..kernel.board.placed import NO_MOVES, packed
from ..solver.figures import EASY, HARD
from ..solver.solver import Solver
from ..solver.types import DEFAULT_OBJECTIVE, Aim, History, Objective, Verdict
from . import habits
from .hints.advice import Advice, Adviser, Level, Question, at_level, ladder, verdict_words
from .hints.dead_ends import DeadEnd, dead_end
from .hints.plans import goal_name, plan_for
from .hints.tips import opening_scan, read_deal
from .refusals import refusal
from .review.grades import Grade
from .review.reviews import Review, review_turn
from .warnings import FINDINGS, Caution, Kind, game_over, gravest, narrow_place, tempting

QUIET_STEPS = 8  # a habit is not brought up again within this many steps
MOST_AT_ONCE = 2
MOST_TAKEN_BACK = 10  # moves, from the last position that can be won
SHARE_FOR_REVIEW, SHARE_FOR_OUTLOOK, SHARE_FOR_DEAD_END = 0.85, 0.7, 0.4  # each of what is left


class HintRequest(NamedTuple):
    level: Level
    max_hints: int
    saw_plan: bool = False
    allowed: tuple[Move, ...] = ()


# None starts the game, and BadInput is a step that could not be read.
Request: TypeAlias = Step | HintRequest | BadInput | None


class Feedback(NamedTuple):
    board: Board
    verdict: Verdict
    words: Words
    take_back: int = 0
    warnings: Sequence[Caution] = ()
    step: Step | None = None
    automatic: Sequence[Move] = ()
    refusal: Words = ()
    refusal_code: str = ""
    review: Review | None = None
    advice: Advice | None = None
    chance: float = 0
    dead_end: DeadEnd | None = None
    tip: Words = ()
    undone: Sequence[Move] = ()
    plan_note: Words = ()
    ladder: Sequence[Level] = ()


@dataclass
class Session:
    timeline: Timeline
    reminders: dict[Kind, int] = field(default_factory=dict)  # the step at which each kind was last given
    known_line: Moves = NO_MOVES
    objective: Objective = DEFAULT_OBJECTIVE
    continuation: bytes = b""
    _advised: tuple[Question, Advice] | None = None

    async def answer(self, solver: Solver, request: Request) -> Feedback:
        if isinstance(request, HintRequest):
            return await self._hint(solver, request)
        if isinstance(request, BadInput):
            return await self._refuse(solver, request)
        return await (self._step(solver, request) if request else self._start(solver))

    def _history(self, moves_back: int = 0) -> History:
        turns = self.timeline.standing[: len(self.timeline.standing) - moves_back]
        return History(self.known_line, self.continuation, [turn.before for turn in turns])

    async def _wait_for_verdicts(self, solver: Solver) -> None:
        """In a lost game, back to the last position that can be won."""
        history = self._history()
        await solver.wait_for_verdicts([self.timeline.board, *reversed(history.earlier)], history)

    async def _start(self, solver: Solver) -> Feedback:
        await self._wait_for_verdicts(solver)
        feedback = await self._forewarned(solver, await self._status(solver))
        if self.timeline.steps:
            return feedback
        tip: Words = ()
        if feedback.verdict is not Verdict.UNWINNABLE:
            obstacles = await read_deal(solver, self.timeline.board, solver.runner)
            tip = obstacles[0].words if obstacles else opening_scan(self.timeline.board)
        return feedback._replace(automatic=self.timeline.opening, tip=tip)

    async def _refuse(self, solver: Solver, error: BadInput) -> Feedback:
        return (await self._status(solver))._replace(refusal=_explained(error, self.timeline), refusal_code=error.code)

    async def _hint(self, solver: Solver, request: HintRequest) -> Feedback:
        board, (level, max_hints, saw_plan, allowed) = self.timeline.board, request
        question = Question(board, level if level is Level.VERDICT else Level.LINE, max_hints, allowed=allowed)
        # Each level of help on one position must tell of the same plan.
        if self._advised and self._advised[0] == question:
            advice = self._advised[1]
        else:
            advice = await Adviser(solver, question._replace(history=self._history())).final()
        if advice.hints and advice.hints[0].line:
            self._advised = question, advice
            self.known_line, self.continuation = packed(advice.hints[0].line), advice.continuation
        feedback = await self._status(solver)
        return feedback._replace(advice=at_level(advice, board, level), ladder=ladder(advice, saw_plan=saw_plan))

    async def _step(self, solver: Solver, step: Step) -> Feedback:
        standing = self.timeline.standing[-1:]
        warned = self.reminders.get(Kind.TEMPTING_MOVE) == len(self.timeline.steps)
        try:
            self.timeline.add(step)
        except BadInput as error:
            return await self._refuse(solver, error)
        self._advised = None
        if not isinstance(step.action, Move):
            await self._wait_for_verdicts(solver)
            feedback = await self._status(solver)
            warnings = [*feedback.warnings, *self._fresh(habits.in_undos(self.timeline.steps))]
            undone = [turn.move for turn in islice(standing[0].backwards(), step.action)]
            return feedback._replace(step=step, warnings=warnings, undone=undone)
        turn = self.timeline.turns[-1]
        if warned or solver.has_told_of(turn, self._history(1)):
            self.timeline.mark_hinted()
        await self._wait_for_verdicts(solver)
        review = await review_turn(solver, turn, solver.runner.part(SHARE_FOR_REVIEW), self._history(1))
        if review.grade is Grade.BLUNDER:  # which says all that a warning of the lost game would
            self.reminders[Kind.GAME_LOST] = len(self.timeline.steps)
        feedback = await self._status(solver)
        # What history shows is raised with a move that could have been better, never with the best one.
        noticed = [] if review.planned or review.grade in (Grade.BEST, Grade.ALREADY_LOST) else habits.in_play(turn)
        if feedback.verdict is Verdict.WINNABLE and not review.planned:
            noticed[:0] = await self._drifting(solver, turn)
        if self.objective.aim is Aim.SAFEST and feedback.verdict is Verdict.WINNABLE and feedback.chance < EASY:
            narrowness = await solver.narrowness(turn.after, solver.runner)
            noticed += [narrow_place(narrowness)] if narrowness else []
        fresh = self._fresh([*review.warnings, *noticed], quiet=(Kind.RISKY_MOVE,) if review.missed else ())
        left = review.abandoned if feedback.verdict is Verdict.WINNABLE else None
        about_move = [caution for caution in fresh if caution.move]
        feedback = feedback._replace(
            step=self.timeline.steps[-1],
            automatic=turn.automatic,
            plan_note=(say("plan-left", goal=goal_name(left)),) if left else (),
            review=review._replace(warnings=about_move, said_lately=review.missed and not about_move),
            warnings=[*feedback.warnings, *fresh],
        )
        return await self._forewarned(solver, feedback)

    async def _forewarned(self, solver: Solver, feedback: Feedback) -> Feedback:
        """With a warning of the move that this player is about to make, if it is a bad one."""
        if self._said_lately(Kind.TEMPTING_MOVE) or not (
            trap := await solver.trap(self.timeline.board, solver.runner, self._history())
        ):
            return feedback
        self.reminders[Kind.TEMPTING_MOVE] = len(self.timeline.steps)
        others = [caution for caution in feedback.warnings if caution.kind is not Kind.NARROW_PLACE]
        return feedback._replace(warnings=[*others, tempting(trap)])

    def _said_lately(self, kind: Kind) -> bool:
        return len(self.timeline.steps) - self.reminders.get(kind, -QUIET_STEPS) < QUIET_STEPS

    async def _drifting(self, solver: Solver, turn: Turn) -> list[Caution]:
        """A player who shuffles harmless moves is given a goal, and later hints keep to it."""
        caution = None if self._said_lately(Kind.AIMLESS_MOVES) else habits.in_harmless_play(turn)
        planned_line = await solver.opinion(turn.after, solver.runner, self._history()) if caution else None
        if not (caution and planned_line):
            return []
        plan = plan_for(turn.after, planned_line.plan)
        self.known_line, self.continuation = planned_line.line.moves, planned_line.continuation
        return [caution._replace(words=caution.words + plan.words[:1], cards=() if plan.card is None else (plan.card,))]

    def _fresh(self, cautions: list[Caution], quiet: Sequence[Kind] = ()) -> list[Caution]:
        """What the search has found, and those habits and `quiet` findings that have not been brought up lately."""
        now = len(self.timeline.steps)
        self.reminders = {
            kind: step for kind, step in self.reminders.items() if now - step < QUIET_STEPS or kind is Kind.GAME_LOST
        }
        found = [caution for caution in cautions if caution.kind in FINDINGS and caution.kind not in quiet]
        new = (caution for caution in cautions if caution not in found and caution.kind not in self.reminders)
        fresh = gravest(new, max(1, MOST_AT_ONCE - len(found)))
        self.reminders |= {caution.kind: now for caution in fresh}
        return found + fresh

    async def _status(self, solver: Solver) -> Feedback:
        board = self.timeline.board
        verdict, chance, _ = await solver.outlook(board, solver.runner.part(SHARE_FOR_OUTLOOK), self._history())
        if verdict is not Verdict.UNWINNABLE:
            if verdict is Verdict.WINNABLE:
                self.reminders.pop(Kind.GAME_LOST, None)
            return Feedback(board, verdict, (verdict_words(board, verdict),), chance=chance)
        end = dead_end(board, await solver.blockage(board, solver.runner.part(SHARE_FOR_DEAD_END)))
        take_back, way_back = await self._way_back(solver)
        caution = game_over(board)
        repeated = Kind.GAME_LOST in self.reminders and caution.kind is Kind.GAME_LOST
        self.reminders.setdefault(Kind.GAME_LOST, len(self.timeline.steps))
        # What came before a typed board is not known, so nothing is said of who is to blame for it.
        begun = self.timeline.steps or self.timeline.deal
        words = (verdict_words(board, Verdict.UNWINNABLE), *([way_back] if begun else []))
        return Feedback(board, Verdict.UNWINNABLE, words, take_back, [] if repeated else [caution], dead_end=end)

    async def _way_back(self, solver: Solver) -> tuple[int, Phrase]:
        search = await solver.search_game(self.timeline.first_board, self.timeline.standing, solver.runner)
        if search.first.lost:
            return 0, say("never-winnable")
        earlier = enumerate(map(search.before, reversed(self.timeline.standing)), 1)
        if not (
            chances := dict(islice(((back, each.chance) for back, each in earlier if each.winnable), MOST_TAKEN_BACK))
        ):
            return 0, say("take-back-unknown")
        # The last position that can be won may be one that only a machine would win.
        fair = min(HARD, max(chances.values()) / 2)
        back = next(back for back, chance in chances.items() if chance >= fair)
        return back, say("take-back" if back == min(chances) else "take-back-further", moves=back)


def _explained(error: BadInput, timeline: Timeline) -> Words:
    if isinstance(error, TooManyUndos):
        return (say("too-many-undos", played=error.played),)
    if not isinstance(error, IllegalMove) and len(timeline.steps) >= MAX_STEPS:
        return (say("sentence", text=error.phrase),)
    return refusal(error, timeline.board)
