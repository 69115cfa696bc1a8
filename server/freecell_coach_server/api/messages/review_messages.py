"""Reviews, summaries and the feedback of a live game, as protobuf messages in the caller's language."""

from freecell_coach.v1 import review_pb2, session_pb2

from ...coach.course.syllabus import CURES
from ...coach.measures import measure
from ...coach.review.lessons import GameLesson
from ...coach.review.par import Par
from ...coach.review.reviews import Review
from ...coach.review.summary import EDITION, Habit, Outcome, Summary
from ...coach.session import Feedback, Session
from ...coach.wording.catalogues import Language
from ...game.autoplay import finishing_moves
from ...game.phrases import say
from ...game.timeline import Timeline
from ...notation.moves.conventions import Reading
from ...scheduling.spending import Spending
from ..errors import stable_code
from . import continuations, enums, game_messages, player_messages, rule_messages
from .advice_messages import advice, dead_end_message, evaluation, hint_message, plan_message, warnings
from .game_messages import move, moves
from .move_bytes import with_line


def review(given: Review, language: Language, *, with_board: bool = False, brief: bool = False) -> review_pb2.Review:
    return review_pb2.Review(
        number=given.turn.number,
        move=move(given.turn.move),
        grade=enums.GRADE.write(given.grade),
        text=language.text(*given.words),
        warnings=warnings(given.warnings, language, graded=True),
        better=hint_message(given.better, language, brief=brief) if given.better else None,
        moves_wasted=given.wasted,
        moves_to_win_before=given.moves_to_win[0],
        moves_to_win_after=given.moves_to_win[1],
        taken_back=given.turn.taken_back,
        board=game_messages.board(given.turn.before) if with_board else None,
        chance_before=given.chances[0],
        chance_after=given.chances[1],
        chance_thrown_away=given.thrown_away,
        dead_end=dead_end_message(given.dead_end, language),
        well_found=given.well_found,
        remark=enums.REMARK.write(given.remark),
        verdict_after=enums.VERDICT.write(given.verdict_after),
        automatic_moves=moves(given.turn.automatic),
        changes_nothing=given.turn.changes_nothing,
    )


def feedback(given: Feedback, session: Session, spent: Spending, language: Language) -> session_pb2.Feedback:
    return session_pb2.Feedback(
        board=game_messages.board(given.board),
        rules=rule_messages.write(given.board.rules),
        verdict=enums.VERDICT.write(given.verdict),
        won=given.board.won,
        text=language.text(*given.words),
        step=game_messages.step(given.step) if given.step else None,
        refusal=language.text(*given.refusal),
        stats=game_messages.stats(spent),
        refusal_code=stable_code(given.refusal_code),
        automatic_moves=moves(given.automatic),
        review=review(given.review, language) if given.review else None,
        warnings=warnings(given.warnings, language, graded=True),
        advice=advice(given.advice, spent, language) if given.advice else None,
        take_back=given.take_back,
        undone=moves(given.undone),
        redo=move(session.timeline.redo),
        finishing_moves=moves(finishing_moves(session.timeline.board)),
        hint_ladder=map(enums.LEVEL.write, given.ladder),
        continuation=continuations.write(session.continuation),
        plan_note=language.text(*given.plan_note),
        chance=given.chance,
        dead_end=dead_end_message(given.dead_end, language),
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
        lesson=CURES[habit.kind],
        chance_thrown_away=habit.thrown_away,
    )


def _lesson(lesson: GameLesson, language: Language) -> review_pb2.Lesson:
    return review_pb2.Lesson(
        first_move=lesson.slip.turns[0].number,
        last_move=lesson.slip.turns[-1].number,
        text=language.text(*lesson.words),
        story=language.text(*lesson.story),
        chance_before=lesson.slip.chance_before,
        chance_after=lesson.slip.chance_after,
        plan=plan_message(lesson.plan, language) if lesson.plan else None,
        habit=enums.WARNING_KIND.write(lesson.habit),
    )


def _par(par: Par, language: Language, *, brief: bool) -> review_pb2.Par:
    detours = [
        review_pb2.Detour(first_move=turns[0].number, last_move=turns[-1].number, moves_wasted=wasted)
        for turns, wasted in par.detours
    ]
    message = review_pb2.Par(
        moves=par.moves,
        moves_over=par.over,
        proven_shortest=par.shortest,
        detours=detours,
        text=language.text(*par.words),
    )
    return message if brief else with_line(message, par.line)


def summary(
    given: Summary, timeline: Timeline, spent: Spending, language: Language, reading: Reading | None, *, brief: bool
) -> review_pb2.Summary:
    turning_points = [
        review_pb2.TurningPoint(
            review=review(point, language, with_board=True, brief=brief),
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
        finish=hint_message(given.finish, language, brief=brief) if given.finish else None,
        game=None if brief else game_messages.game(timeline),
        reading=game_messages.reading(reading, language),
        dead_end=dead_end_message(given.dead_end, language),
        blunders=map(game_messages.position, given.blunders),
        costly_moves=map(game_messages.position, given.costly_moves),
        best_move=language.text(*given.best_move),
        lesson=_lesson(given.lesson, language) if given.lesson else None,
        par=_par(given.par, language, brief=brief) if given.par else None,
        final_board=game_messages.board(timeline.board),
        edition=EDITION,
        player=player_messages.write(given.player) if given.player else None,
        stats=game_messages.stats(spent),
    )
