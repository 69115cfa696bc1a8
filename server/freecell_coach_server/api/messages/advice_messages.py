"""What the coach says, as protobuf messages in the caller's language."""

from collections.abc import Iterable
from functools import lru_cache

from freecell_coach.v1 import advice_pb2, review_pb2, session_pb2

from ...coach.hints.advice import Advice
from ...coach.hints.dead_ends import DeadEnd
from ...coach.hints.hint import Hint
from ...coach.hints.plans import Plan
from ...coach.measures import Buried, Measures, measure
from ...coach.review.reviews import Review
from ...coach.review.summary import Habit, Outcome, Summary
from ...coach.session import Feedback, Session
from ...coach.warnings import Caution
from ...coach.wording.catalogues import Language
from ...game.phrases import say
from ...game.timeline import Timeline
from ...notation.moves.conventions import Reading
from ...scheduling.effort import Effort
from ..errors import stable_code
from . import enums, game_messages, rule_messages
from .game_messages import move, moves
from .move_bytes import card_name, with_line


def _buried(cards: Iterable[Buried]) -> list[advice_pb2.BuriedCard]:
    return [advice_pb2.BuriedCard(card=card_name(card), column=column, depth=depth) for card, column, depth in cards]


@lru_cache(maxsize=256)  # each snapshot of a stream has the same
def evaluation(measures: Measures) -> advice_pb2.Evaluation:
    """For a constructor, which copies it."""
    return advice_pb2.Evaluation(
        free_cells=measures.free_cells,
        empty_columns=measures.empty_columns,
        capacity=measures.capacity,
        capacity_to_empty=measures.capacity_to_empty,
        buried_aces=_buried(measures.buried_aces),
        buried_twos=_buried(measures.buried_twos),
        next_cards=_buried(measures.next_cards),
        score=measures.score,
    )


def warnings(cautions: Iterable[Caution], language: Language, *, graded: bool = False) -> list[advice_pb2.Warning]:
    return [
        advice_pb2.Warning(
            kind=enums.WARNING_KIND.write(caution.kind),
            text=language.text(*caution.words),
            cards=map(card_name, caution.cards),
            move=move(caution.move),
            proven=caution.proven,
            severity=enums.SEVERITY.write(caution.severity),
            repeats_grade=graded and caution.repeats_grade,
        )
        for caution in cautions
    ]


def _hint(hint: Hint, language: Language) -> advice_pb2.Hint:
    reasons = [
        advice_pb2.Reason(
            code=enums.REASON_CODE.write(reason.code),
            cards=map(card_name, reason.cards),
            column=reason.column,
            moves_later=reason.moves_later,
            text=language.text(reason.phrase),
        )
        for reason in hint.reasons
    ]
    message = advice_pb2.Hint(
        move=move(hint.move),
        verdict=enums.VERDICT.write(hint.verdict),
        text=language.text(*hint.words),
        reasons=reasons,
        steps=moves(hint.steps),
        card=card_name(hint.card),
        chance=hint.chance,
        action=language.text(*hint.words[:1]),
    )
    return with_line(message, hint.line)


def _dead_end(end: DeadEnd | None, language: Language) -> advice_pb2.DeadEnd | None:
    if end is None:
        return None
    return advice_pb2.DeadEnd(
        text=language.text(*end.words), line=moves(end.line), stuck_cards=map(card_name, end.stuck)
    )


def _plan(plan: Plan, language: Language) -> advice_pb2.Plan:
    return advice_pb2.Plan(
        kind=enums.PLAN_KIND.write(plan.kind),
        card=card_name(plan.card),
        column=plan.column,
        moves_away=plan.moves_away,
        text=language.text(*plan.words),
        goal=language.text(*plan.words[:1]),
    )


def advice(given: Advice, effort: Effort, language: Language, reading: Reading | None = None) -> advice_pb2.Advice:
    return advice_pb2.Advice(
        reading=game_messages.reading(reading, language),
        verdict=enums.VERDICT.write(given.verdict),
        evaluation=evaluation(given.measures),
        hints=[_hint(hint, language) for hint in given.hints],
        warnings=warnings(given.warnings, language),
        won=given.won,
        stats=game_messages.stats(effort),
        plan=_plan(given.plan, language) if given.plan else None,
        chance=given.chance,
        dead_end=_dead_end(given.dead_end, language),
        tip=language.text(*given.tip),
        text=language.text(*given.words),
    )


def review(given: Review, language: Language, *, with_board: bool = False) -> review_pb2.Review:
    return review_pb2.Review(
        number=given.turn.number,
        move=move(given.turn.move),
        grade=enums.GRADE.write(given.grade),
        text=language.text(*given.words),
        warnings=warnings(given.warnings, language, graded=True),
        better=_hint(given.better, language) if given.better else None,
        moves_wasted=given.wasted,
        moves_to_win_before=given.moves_to_win[0],
        moves_to_win_after=given.moves_to_win[1],
        taken_back=given.turn.taken_back,
        board=game_messages.board(given.turn.before) if with_board else None,
        chance_before=given.chances[0],
        chance_after=given.chances[1],
        chance_thrown_away=given.thrown_away,
        dead_end=_dead_end(given.dead_end, language),
        well_found=given.well_found,
        remark=enums.REMARK.write(given.remark),
        verdict_after=enums.VERDICT.write(given.verdict_after),
        automatic_moves=moves(given.turn.automatic),
    )


def feedback(given: Feedback, session: Session, effort: Effort, language: Language) -> session_pb2.Feedback:
    return session_pb2.Feedback(
        board=game_messages.board(given.board),
        rules=rule_messages.write(given.board.rules),
        verdict=enums.VERDICT.write(given.verdict),
        won=given.board.won,
        text=language.text(*given.words),
        step=game_messages.step(given.step) if given.step else None,
        refusal=language.text(*given.refusal),
        stats=game_messages.stats(effort),
        refusal_code=stable_code(given.refusal_code),
        automatic_moves=moves(given.automatic),
        review=review(given.review, language) if given.review else None,
        warnings=warnings(given.warnings, language, graded=True),
        advice=advice(given.advice, effort, language) if given.advice else None,
        take_back=given.take_back,
        undone=moves(given.undone),
        chance=given.chance,
        dead_end=_dead_end(given.dead_end, language),
        tip=language.text(*given.tip),
        moves_played=len(session.timeline.standing),
        legal_moves=moves(given.board.legal_moves()),
        evaluation=evaluation(measure(given.board)),
        reminders=[
            session_pb2.Reminder(kind=enums.WARNING_KIND.write(kind), step=step)
            for kind, step in session.reminders.items()
        ],
    )


def habit_message(habit: Habit, language: Language) -> review_pb2.Habit:
    return review_pb2.Habit(
        kind=enums.WARNING_KIND.write(habit.kind),
        times=habit.times,
        moves_wasted=habit.wasted,
        blunders=habit.blunders,
        name=language.text(say(f"habit-{habit.kind.value}")),
        practice=language.text(say(f"practice-{habit.kind.value}")),
        cost=habit.cost,
        chance_thrown_away=habit.thrown_away,
    )


def summary(
    given: Summary, timeline: Timeline, effort: Effort, language: Language, reading: Reading | None
) -> review_pb2.Summary:
    turning_points = [
        review_pb2.TurningPoint(
            review=review(point, language, with_board=True),
            position=game_messages.position(point.turn.before),
        )
        for point in given.turning_points
    ]
    return review_pb2.Summary(
        won=given.outcome is Outcome.WON,
        losing_move=given.losing_move,
        outcome=enums.OUTCOME.write(given.outcome),
        text=language.text(*given.words),
        losing_range_first=given.losing_range[0],
        losing_range_last=given.losing_range[1],
        accuracy=given.accuracy,
        moves_played=given.moves_played,
        best_known_moves=given.best_known,
        turning_points=turning_points,
        usage=review_pb2.Usage(**given.usage._asdict()),
        habits=[habit_message(habit, language) for habit in given.habits],
        finish=_hint(given.finish, language) if given.finish else None,
        game=game_messages.game(timeline),
        reading=game_messages.reading(reading, language),
        dead_end=_dead_end(given.dead_end, language),
        blunders=map(game_messages.position, given.blunders),
        final_board=game_messages.board(timeline.board),
        stats=game_messages.stats(effort),
    )
