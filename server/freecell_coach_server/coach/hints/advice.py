"""Advice on a position: hints, warnings and the plan, at the level that was asked for."""

from collections.abc import AsyncGenerator, Sequence
from enum import IntEnum
from functools import cache, cached_property, partial
from typing import NamedTuple

from ...game.board import Board
from ...game.moves import HOME, Move, Zone
from ...game.phrases import Phrase, Words, say
from ...kernel.board.lines import Moves
from ...kernel.board.placed import NO_MOVES
from ...solver.solver import Solver
from ...solver.types import Aim, Choice, MoveRanking, Verdict
from .. import habits
from ..measures import Measures, measure
from ..review.grades import NEGLIGIBLE
from ..warnings import Caution, game_over, gravest, losing, narrow_place, risky
from ..wording.catalogues import named
from .dead_ends import DeadEnd, dead_end
from .hint import Hint, bare_hint, taken_back_hint, winning_hint
from .plans import Plan, plan_for
from .reasons import described
from .tips import opening_scan

DEFAULT_HINTS = 3
# The other moves get a narrower beam than the best one, so a smaller gap may be the solver's noise.
CLEARLY_WORSE = 4
RISKY = 0.25  # likewise, of chance: most moves get only a few games
MOST_DOUBTFUL = 4


class Level(IntEnum):
    VERDICT = 1
    IDEA = 2
    CARD = 3
    MOVE = 4
    LINE = 5


class Question(NamedTuple):
    board: Board
    level: Level = Level.LINE
    max_hints: int = DEFAULT_HINTS
    known_line: Moves = NO_MOVES
    aim: Aim = Aim.SHORTEST


class Advice(NamedTuple):
    verdict: Verdict
    measures: Measures
    words: Words
    won: bool = False
    hints: Sequence[Hint] = ()
    warnings: Sequence[Caution] = ()
    plan: Plan | None = None
    chance: float | None = None
    dead_end: DeadEnd | None = None
    tip: Words = ()


def verdict_words(board: Board, verdict: Verdict) -> Phrase:
    if verdict is Verdict.UNWINNABLE and any(board.home):
        return say("verdict-unwinnable-as-played")
    return say("won" if board.won else f"verdict-{verdict.value}")


def about(caution: Caution) -> Caution:
    """A warning against a move that has not been made says first which move it means."""
    if caution.move is None:
        return caution
    return caution._replace(words=(say("think-twice", move=described(caution.move)), *caution.words))


def at_level(advice: Advice, board: Board, level: Level) -> Advice:
    """Takes out of whole advice what a level from IDEA up must not give away."""
    if level is Level.LINE or not advice.hints:
        return advice
    top, plan = advice.hints[0], advice.plan and advice.plan.without_distance()
    if level is Level.MOVE:
        hints = [bare_hint(board, h.move, h.verdict)._replace(chance=h.chance) for h in advice.hints if h.move]
        return advice._replace(plan=plan, hints=hints)
    shown = level is Level.CARD and top.line
    hints = [Hint(top.card, top.verdict, (say("look-at", card=named(top.card)),))] if shown else []
    return advice._replace(plan=plan, hints=hints, warnings=() if top.line else advice.warnings)


def unsearched_warnings(board: Board) -> list[Caution]:
    moves = board.legal_moves()
    if not moves:
        return [] if board.won else [game_over(board)]
    tempting = [about(caution) for move in moves for caution in habits.in_move(board, move)]
    return gravest([*habits.in_position(board), *tempting])


class Adviser:
    def __init__(self, solver: Solver, question: Question) -> None:
        self._solver, self._question, self._board = solver, question, question.board
        self._measures = measure(self._board)
        self._hints: dict[Moves, Hint] = {}
        self._doubts = cache(partial(habits.in_move, self._board))
        self._dead_end: DeadEnd | None = None

    @cached_property
    def _tip(self) -> Words:
        return opening_scan(self._board)

    def first_look(self) -> Advice:
        """No hint is guessed: those come once they are proven."""
        verdict = Verdict.WINNABLE if self._board.won else Verdict.UNKNOWN
        return Advice(verdict, self._measures, (say("won" if self._board.won else "thinking"),), self._board.won)

    async def final(self) -> Advice:
        ranking = await self._rank()
        async for _ in ranking.refine(self._most_doubtful):
            pass
        return await self._advice(ranking)

    async def snapshots(self) -> AsyncGenerator[tuple[Advice, bool]]:
        """Each with whether it is the last. One that a player could not tell from the last is left out."""
        yield self.first_look(), False
        await self._solver.pause(first=True)
        ranking = await self._rank()
        shown = None
        async for _ in ranking.refine(self._most_doubtful):
            if (advice := await self._advice(ranking) if shown else self._first_hint(ranking)) != shown:
                yield (shown := advice), False
        yield await self._advice(ranking), True

    def _most_doubtful(self) -> list[Move]:
        doubtful = filter(self._doubts, self._board.legal_moves())
        return sorted(doubtful, key=lambda move: -max(each.severity for each in self._doubts(move)))[:MOST_DOUBTFUL]

    async def _rank(self) -> MoveRanking:
        board, level, max_hints, known_line, aim = self._question
        wanted = max_hints if level >= Level.MOVE else int(level > Level.VERDICT)
        await self._solver.wait_for_verdicts([board], known_line)
        ranking = await self._solver.rank_moves(board, wanted, known_line, aim)
        if ranking.outlook.verdict is Verdict.UNWINNABLE:
            self._dead_end = dead_end(board, await self._solver.blockage(board, self._solver.effort))
        return ranking

    def _first_hint(self, ranking: MoveRanking) -> Advice:
        """It goes out alone, before any time is spent on its rivals."""
        board, line = self._board, ranking.publish_first()
        hint = winning_hint(board, line)
        words = (verdict_words(board, Verdict.WINNABLE),)
        advice = Advice(Verdict.WINNABLE, self._measures, words, hints=[hint], plan=plan_for(board, line))
        return at_level(advice, board, self._question.level)

    async def _advice(self, ranking: MoveRanking) -> Advice:
        board, level, listed = self._board, self._question.level, ranking.publish()
        verdict, chance = ranking.outlook
        words = (verdict_words(board, verdict),)
        advice = Advice(verdict, self._measures, words, board.won, chance=chance, dead_end=self._dead_end)
        if verdict is Verdict.UNWINNABLE:
            advice = advice._replace(warnings=[game_over(board)])
        if not listed:
            return advice
        hints: list[Hint] = []
        for option in listed:
            if len(hints) >= DEFAULT_HINTS:
                await self._solver.pause()
            hints.append(self._hint(option))
        hints = [hint._replace(chance=option.chance) for hint, option in zip(hints, listed, strict=True)]
        advice = advice._replace(hints=hints)
        if hints[0].line:
            warnings = self._warnings(ranking) if level >= Level.MOVE else ()
            advice = advice._replace(plan=plan_for(board, hints[0].line), tip=self._tip, warnings=warnings)
        return at_level(advice, board, level)

    def _hint(self, option: Choice) -> Hint:
        if option.cost is None:
            return bare_hint(self._board, option.move, option.verdict)
        moves = option.moves()
        if moves not in self._hints:
            self._hints[moves] = (taken_back_hint if option.taken_back() else winning_hint)(self._board, option.line())
        return self._hints[moves]

    def _warnings(self, ranking: MoveRanking) -> list[Caution]:
        """The search has the last word: a rule of thumb speaks only against a move that turned out badly."""
        top, *others = ranking.ranked()
        safest = self._question.aim is Aim.SAFEST
        much_worse = partial(_much_riskier, before=ranking.outlook.chance) if safest else _much_longer
        harmful = [o for o in others if o.verdict is Verdict.UNWINNABLE or much_worse(o, top)]
        narrowness = ranking.narrowness() if safest else None
        cautions = [narrow_place(narrowness)] if narrowness else []
        for option in sorted(harmful, key=lambda option: (_temptation(option.move), option.estimate)):
            causes = gravest(habits.separating(self._doubts(option.move), self._board, top.move), 1)
            if option.verdict is Verdict.UNWINNABLE:
                cautions.append(losing(option.move))
            elif safest:
                caution = risky(option.move, option.chance, top.chance)
                cautions.append(caution._replace(words=caution.words + (causes.pop().words if causes else ())))
            cautions += map(about, causes)
        # Likewise a worry about the position, which matters only where there is a way to go wrong.
        return gravest([*cautions, *habits.in_position(self._board)] if harmful else ())


def _much_longer(option: Choice, top: Choice) -> bool:
    return option.searched and (option.cost or 0) >= (top.cost or 0) + CLEARLY_WORSE


def _much_riskier(option: Choice, top: Choice, before: float) -> bool:
    return option.played_out and top.played_out and option.chance < min(top.chance - RISKY, before - NEGLIGIBLE)


def _temptation(move: Move) -> int:
    """Players reach first for the foundations, then for building, and last for a cell."""
    return 0 if move.target == HOME else 1 if move.target.zone is Zone.COLUMN else 2
