"""Advice on a position: hints, warnings and the plan, at the level that was asked for."""

from collections.abc import AsyncGenerator, Sequence
from enum import IntEnum
from typing import NamedTuple

from ..game.board import Board
from ..game.moves import HOME, Move, Zone
from ..kernel.lines import Moves
from ..solver.known import Verdict
from ..solver.lines import NO_MOVES
from ..solver.ranking import Option, Ranking
from ..solver.solver import Solver
from . import habits
from .hints import Hint, bare_hint, winning_hint
from .measures import Measures, measure
from .plans import Plan, plan_for
from .reasons import described
from .warnings import Caution, dead_end, gravest, losing
from .wording import Phrase, Words, named, say

DEFAULT_HINTS = 3
# The other moves get a narrower beam than the best one, so a smaller gap may be the solver's noise.
CLEARLY_WORSE = 4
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


class Advice(NamedTuple):
    verdict: Verdict
    measures: Measures
    words: Words
    won: bool = False
    hints: Sequence[Hint] = ()
    warnings: Sequence[Caution] = ()
    plan: Plan | None = None


def verdict_words(board: Board, verdict: Verdict) -> Phrase:
    return say("won" if board.won else f"verdict-{verdict.value}")


def about(caution: Caution) -> Caution:
    """A warning against a move that has not been made says first which move it means."""
    if caution.move is None:
        return caution
    return caution._replace(words=(say("think-twice", move=described(caution.move)), *caution.words))


def unsearched_warnings(board: Board) -> list[Caution]:
    moves = board.legal_moves()
    if not moves:
        return [] if board.won else [dead_end(board)]
    tempting = [about(caution) for move in moves for caution in habits.in_move(board, move)]
    return gravest([*habits.in_position(board), *tempting])


class Adviser:
    def __init__(self, solver: Solver, question: Question) -> None:
        self._solver, self._question, self._board = solver, question, question.board
        self._measures = measure(self._board)
        self._hints: dict[Moves, Hint] = {}
        self._doubts: dict[Move, list[Caution]] = {}

    def first_look(self) -> Advice:
        """No hint is guessed: those come once they are proven."""
        verdict = Verdict.WINNABLE if self._board.won else Verdict.UNKNOWN
        return Advice(verdict, self._measures, (say("won" if self._board.won else "thinking"),), self._board.won)

    async def final(self) -> Advice:
        ranking = await self._rank()
        if ranking.refinable:
            self._doubts = _doubts(self._board)
            async for _ in ranking.refine(_most_doubtful(self._doubts)):
                pass
        return self._advice(ranking)

    async def snapshots(self) -> AsyncGenerator[tuple[Advice, bool]]:
        """Each with whether it is the last. One that a player could not tell from the last is left out."""
        yield self.first_look(), False
        ranking = await self._rank()
        if ranking.refinable:
            # The first proven hint goes out alone, before any time is spent on its rivals.
            yield (shown := self._advice(ranking, provisional=True)), False
            self._doubts = _doubts(self._board)
            async for _ in ranking.refine(_most_doubtful(self._doubts)):
                if (advice := self._advice(ranking)) != shown:
                    yield (shown := advice), False
        yield self._advice(ranking), True

    async def _rank(self) -> Ranking:
        level = self._question.level
        wanted = self._question.max_hints if level >= Level.MOVE else int(level > Level.VERDICT)
        return await self._solver.rank_moves(self._board, wanted, self._question.known_line)

    def _advice(self, ranking: Ranking, *, provisional: bool = False) -> Advice:
        board, level, options = self._board, self._question.level, ranking.publish()
        verdict = ranking.root.verdict
        advice = Advice(verdict, self._measures, (verdict_words(board, verdict),), board.won)
        if verdict is Verdict.UNWINNABLE:
            advice = advice._replace(warnings=[dead_end(board)])
        if level is Level.VERDICT or not options:
            return advice
        top = self._hint(options[0])
        plan = plan_for(board, top.line) if top.line else None
        if level < Level.LINE and plan:
            plan = plan.without_distance()
        advice = advice._replace(plan=plan)
        if level is Level.CARD and top.line:
            return advice._replace(hints=[Hint(top.card, top.verdict, (say("look-at", card=named(top.card)),))])
        if level < Level.MOVE:
            return advice
        listed = options[: 1 if provisional else self._question.max_hints]
        if level is Level.MOVE:
            advice = advice._replace(hints=[bare_hint(board, o.move, o.after.verdict) for o in listed])
        else:
            advice = advice._replace(hints=[self._hint(option) for option in listed])
        if verdict is Verdict.WINNABLE and not provisional:
            advice = advice._replace(warnings=self._warnings(options))
        return advice

    def _hint(self, option: Option) -> Hint:
        if option.after.line is None:
            return bare_hint(self._board, option.move, option.after.verdict)
        moves = option.moves()
        if moves not in self._hints:
            self._hints[moves] = winning_hint(self._board, option.line())
        return self._hints[moves]

    def _warnings(self, options: list[Option]) -> list[Caution]:
        """The search has the last word: a rule of thumb speaks only against a move that turned out badly."""
        tolerable = (options[0].cost or 0) + CLEARLY_WORSE - 1
        harmful = [o for o in options[1:] if o.after.lost or (o.searched and (o.cost or 0) > tolerable)]
        cautions = []
        for option in sorted(harmful, key=lambda option: (_temptation(option.move), option.estimate)):
            doubts = self._doubts.get(option.move, [])
            if option.after.lost:
                cautions.append(losing(option.move))
            cautions += map(about, gravest(doubts, 1))
        # Likewise a worry about the position, which matters only where there is a way to go wrong.
        return gravest([*cautions, *habits.in_position(self._board)] if harmful else ())


def _doubts(board: Board) -> dict[Move, list[Caution]]:
    return {move: found for move in board.legal_moves() if (found := habits.in_move(board, move))}


def _most_doubtful(doubts: dict[Move, list[Caution]]) -> list[Move]:
    return sorted(doubts, key=lambda move: -max(caution.severity for caution in doubts[move]))[:MOST_DOUBTFUL]


def _temptation(move: Move) -> int:
    """Players reach first for the foundations, then for building, and last for a cell."""
    return 0 if move.target == HOME else 1 if move.target.zone is Zone.COLUMN else 2
