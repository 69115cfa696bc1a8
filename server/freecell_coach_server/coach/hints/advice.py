"""Advice on a position: hints, warnings and the plan, at the level that was asked for."""

from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from enum import IntEnum
from functools import cache, cached_property, partial
from typing import NamedTuple

from ...game.board import Board
from ...game.moves import Move
from ...game.phrases import Phrase, Words, say
from ...kernel.board.lines import Moves
from ...solver.figures import BEGINNER, CLEARLY_LONGER, MOST_EXPECTED, NEGLIGIBLE
from ...solver.solver import Solver
from ...solver.types import NO_HISTORY, Aim, History, MoveRanking, PlannedLine, RankedMove, Verdict
from .. import habits
from ..measures import Measures, measure
from ..warnings import Caution, game_over, gravest, losing, narrow_place, risky
from ..wording.catalogues import named, percent
from .dead_ends import DeadEnd, dead_end
from .hint import Hint, bare_hint, dip_words, planned_hint, taken_back_hint, winning_hint
from .plans import WordedPlan, goal_name, in_stages, is_open, longest_stage, plans_for, win_rate
from .reasons import described
from .tips import WordedObstacle, has_needed_formula, opening_scan, read_deal

DEFAULT_HINTS = 3
MOST_DOUBTFUL = 4
SHARE_FOR_DEAL = 0.3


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
    history: History = NO_HISTORY
    later_plans: bool = True
    allowed: tuple[Move, ...] = ()  # the only moves to offer; empty for any


class Advice(NamedTuple):
    verdict: Verdict
    measures: Measures
    words: Words
    won: bool = False
    hints: Sequence[Hint] = ()
    warnings: Sequence[Caution] = ()
    plan: WordedPlan | None = None
    plans: Sequence[WordedPlan] = ()
    chance: float | None = None
    dead_end: DeadEnd | None = None
    tip: Words = ()
    continuation: bytes = b""
    plan_note: Words = ()
    chance_games: int = 0
    expected: Sequence[tuple[Move, float]] = ()  # each with its likelihood
    obstacles: Sequence[WordedObstacle] = ()


def verdict_words(board: Board, verdict: Verdict) -> Phrase:
    if verdict is Verdict.UNWINNABLE and board.rules.autoplay_can_lose:
        return say("verdict-unwinnable-by-autoplay")
    if verdict is Verdict.UNWINNABLE and any(board.home) and not board.rules.cards_back:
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
    top, plan = advice.hints[0], advice.plan and advice.plan.goal_only()
    advice = advice._replace(plans=())
    if level is Level.MOVE:
        hints = [bare_hint(board, h.move, h.verdict)._replace(chance=h.chance) for h in advice.hints if h.move]
        return advice._replace(plan=plan, hints=hints)
    shown = level is Level.CARD and top.line
    hints = [Hint(top.card, top.verdict, (say("look-at", card=named(top.card)),))] if shown else []
    return advice._replace(plan=plan, hints=hints, warnings=() if top.line else advice.warnings, expected=())


def ladder(advice: Advice, *, saw_plan: bool) -> Sequence[Level]:
    """The levels to show in turn. There is nothing left to hold back of a plan that has been told."""
    if not (advice.hints and advice.hints[0].line):
        return ()
    midway = saw_plan and advice.plan and advice.plan.step > 1
    return (Level.LINE,) if midway else (Level.IDEA, Level.CARD, Level.MOVE, Level.LINE)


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
        self._obstacles: Sequence[WordedObstacle] = ()

    @cached_property
    def _tip(self) -> Words:
        return self._obstacles[0].words if self._obstacles else opening_scan(self._board)

    def first_look(self) -> Advice:
        """No hint is guessed: those come once they are proven."""
        verdict = Verdict.WINNABLE if self._board.won else Verdict.UNKNOWN
        return Advice(verdict, self._measures, (say("won" if self._board.won else "thinking"),), self._board.won)

    async def final(self) -> Advice:
        """The last of the snapshots. The others are not put into words, but the ranking must go through them."""
        ranking, shown = await self._rank(), False
        async for _ in self._refine(ranking):
            shown = bool(ranking.publish(later_plans=False) if shown else ranking.publish_first())
        return await self._advice(ranking)

    async def snapshots(self) -> AsyncGenerator[tuple[Advice, bool]]:
        """Each with whether it is the last. One that a player could not tell from the last is left out."""
        yield self.first_look(), False
        ranking = await self._rank()
        shown = None
        async for _ in self._refine(ranking):
            if (advice := await self._advice(ranking) if shown else self._first_hint(ranking)) != shown:
                yield (shown := advice), False
        yield await self._advice(ranking), True

    async def _refine(self, ranking: MoveRanking) -> AsyncIterator[None]:
        """The deal is read once the first hint has gone out."""
        runner, is_read = self._solver.runner, False
        async for _ in ranking.refine(runner, self._most_doubtful):
            yield
            if not is_read:
                self._obstacles, is_read = await read_deal(self._solver, self._board, runner.part(SHARE_FOR_DEAL)), True

    def _most_doubtful(self) -> list[Move]:
        doubtful = filter(self._doubts, self._board.legal_moves())
        return sorted(doubtful, key=lambda move: -max(each.severity for each in self._doubts(move)))[:MOST_DOUBTFUL]

    async def _rank(self) -> MoveRanking:
        board, level, max_hints, history, _, allowed = self._question
        wanted = max_hints if level >= Level.MOVE else int(level > Level.VERDICT)
        await self._solver.wait_for_verdicts([board], history)
        ranking = await self._solver.rank_moves(board, wanted, history, allowed)
        if ranking.outlook.verdict is Verdict.UNWINNABLE:
            self._dead_end = dead_end(board, await self._solver.blockage(board, self._solver.runner))
        return ranking

    def _first_hint(self, ranking: MoveRanking) -> Advice:
        """It goes out alone, before any time is spent on its rivals or on the later plans."""
        advice = Advice(Verdict.WINNABLE, self._measures, (verdict_words(self._board, Verdict.WINNABLE),))
        if planned_line := ranking.publish_first():
            advice = self._with_plans(advice, planned_line)._replace(plans=())
        return at_level(advice, self._board, self._question.level)

    def _with_plans(self, advice: Advice, planned_line: PlannedLine) -> Advice:
        whole, left = plans_for(self._board, planned_line), planned_line.abandoned
        plans = in_stages(self._board, whole, longest_stage(self._solver.objective.player))
        return advice._replace(
            words=(say("verdict-only-with-card-back"),) if planned_line.line.moves.takes_back else advice.words,
            hints=[self._top_hint(planned_line, whole[0])],
            plan=plans[0],
            plans=plans if sum(len(plan.moves) for plan in plans) == len(planned_line.line) else (),
            continuation=planned_line.continuation,
            plan_note=(say("plan-replaced", goal=goal_name(left)),) if left and is_open(left, self._board) else (),
        )

    def _top_hint(self, planned_line: PlannedLine, plan: WordedPlan) -> Hint:
        hint, earlier = planned_hint(self._board, planned_line, plan), self._question.history.earlier
        if earlier and self._board.play(planned_line.line[0]).key() == earlier[-1].key():
            hint = hint.taking_back()
        is_known = (win_rate(self._solver.objective.player) or 0) >= BEGINNER or has_needed_formula(
            [*earlier, self._board]
        )
        return hint.without_formula() if hint.gives_formula and is_known else hint

    async def _advice(self, ranking: MoveRanking) -> Advice:
        board, level = self._board, self._question.level
        # The later plans are only a sketch, and so the last thing that a call has time for.
        whole = self._question.later_plans and level is Level.LINE and not self._solver.runner.cut_short
        listed, planned_line = ranking.publish(later_plans=whole)
        verdict, chance, games = ranking.outlook
        said = (verdict_words(board, verdict),)
        advice = Advice(
            verdict, self._measures, said, board.won, chance=chance, chance_games=games, dead_end=self._dead_end
        )
        if verdict is Verdict.UNWINNABLE:
            advice = advice._replace(warnings=[game_over(board)])
        elif self._question.allowed and verdict is Verdict.WINNABLE and level > Level.VERDICT:
            advice = advice._replace(words=(*said, *_without_allowed_win(ranking.ranked())))
        if planned_line:
            warnings = self._warnings(ranking, planned_line) if level >= Level.MOVE else ()
            advice = self._with_plans(advice, planned_line)._replace(
                tip=self._tip, obstacles=self._obstacles, warnings=warnings
            )
        dip = dip_words(chance, listed[0].chance, planned_line.chance) if planned_line else ()
        hints = [hint._replace(words=hint.words + dip, chance=listed[0].chance) for hint in advice.hints]
        for option in listed[len(hints) :]:
            if len(hints) >= DEFAULT_HINTS:
                await self._solver.runner.charge()
            hint = self._hint(option)
            words = hint.words + (self._why_lower(option, listed[0], planned_line) if planned_line else ())
            hints.append(
                hint._replace(words=words, chance=option.chance, rough=bool(hint.line) and not option.searched)
            )
        expected = _expected(ranking) if level >= Level.MOVE and self._solver.objective.player else ()
        return at_level(advice._replace(hints=hints, expected=expected), board, level)

    def _why_lower(self, option: RankedMove, top: RankedMove, planned_line: PlannedLine) -> Words:
        """For a move that seems to beat the top one by the figure that is shown."""
        if option.cost is None or top.cost is None:
            return ()
        if option.moves().takes_back or top.moves().takes_back:
            return () if top.moves().takes_back else (say("lower-takes-back"),)
        if self._solver.objective.aim is Aim.SHORTEST:
            return (say("lower-goes-back"),) if option.cost < top.cost else ()
        if option.chance < top.chance + NEGLIGIBLE:
            return ()
        if planned_line.chance and planned_line.chance >= option.chance:
            return (say("lower-for-now", chance=percent(planned_line.chance)),)
        return (say("lower-than-plan"),)

    def _hint(self, option: RankedMove) -> Hint:
        if option.cost is None:
            return bare_hint(self._board, option.move, option.verdict)
        moves = option.moves()
        if moves not in self._hints:
            hint_for = taken_back_hint if option.taken_back() else winning_hint
            self._hints[moves] = hint_for(self._board, option.line()).without_formula()
        return self._hints[moves]

    def _warnings(self, ranking: MoveRanking, planned_line: PlannedLine) -> list[Caution]:
        """The search has the last word: a rule of thumb speaks only against a move that turned out badly."""
        top, *others = ranking.ranked()
        safest = self._solver.objective.aim is Aim.SAFEST
        harmful = [
            o for o in others if o.verdict is Verdict.UNWINNABLE or (o.risky if safest else _much_longer(o, top))
        ]
        harmful = [option for option in harmful if not option.unlikely]
        narrowness = ranking.narrowness() if safest and harmful else None
        cautions = [narrow_place(narrowness)] if narrowness else []
        for option in sorted(harmful, key=lambda option: option.temptation):
            causes = gravest(habits.separating(self._doubts(option.move), self._board, top.move), 1)
            if option.verdict is Verdict.UNWINNABLE:
                caution = losing(option.move)
            elif safest:
                caution = risky(option.move, option.chance, planned_line.chance or top.chance)
            else:
                cautions += map(about, causes)
                continue
            cautions.append(caution._replace(words=caution.words + (causes[0].words if causes else ())))
        # A worry about the position matters only where there is a way to go wrong, and no plan that answers it.
        return gravest([*cautions, *(habits.in_position(self._board) if harmful and not safest else ())])


def _without_allowed_win(options: Sequence[RankedMove]) -> Words:
    verdicts = {option.verdict for option in options}
    if Verdict.WINNABLE in verdicts:
        return ()
    return (say("allowed-unproven" if Verdict.UNKNOWN in verdicts else "allowed-lose" if verdicts else "allowed-idle"),)


def _expected(ranking: MoveRanking) -> list[tuple[Move, float]]:
    options = sorted(ranking.ranked(), key=lambda option: option.temptation)[:MOST_EXPECTED]
    return [(option.move, round(option.likelihood, 4)) for option in options if option.likelihood]


def _much_longer(option: RankedMove, top: RankedMove) -> bool:
    return option.searched and (option.cost or 0) >= (top.cost or 0) + CLEARLY_LONGER
