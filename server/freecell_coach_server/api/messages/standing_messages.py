"""What a library's analysed games add up to: the player's standing, and their next puzzle."""

import math
from random import getrandbits

from freecell_coach.v1 import course_pb2, player_pb2, practice_pb2, review_pb2
from freecell_coach.v1 import service_pb2 as pb

from ...coach.course.exercises import Form
from ...coach.practice.portrait import beliefs
from ...coach.practice.sitting import Sitting, next_waiting, unsolved
from ...coach.practice.standing import RecentResults, Result, counted, standing
from ...coach.review.summary import EDITION, Habit
from ...coach.warnings import Kind
from ...coach.wording.catalogues import Language
from ...game.errors import BadInput
from ...players.player import Player
from ..errors import Invalid, blaming
from ..library import findings
from . import course_messages, enums, record_messages
from .practice_messages import habit_kind
from .record_messages import position_key
from .review_messages import habit_message

MOST_GAMES = 2000
_MOST_TIMES = 2**16  # in one game, so that no sum outgrows its field


def _result(summary: review_pb2.Summary, index: int, *, retry: bool = False) -> Result:
    habits = []
    for each in summary.habits[: len(Kind)]:
        times, wasted, blunders, cost = (
            min(count, _MOST_TIMES) for count in (each.times, each.moves_wasted, each.blunders, each.cost)
        )
        if not math.isfinite(each.chance_thrown_away):
            raise BadInput("not-finite", where="chance_thrown_away")
        if kind := habit_kind(each.kind):
            habits.append(Habit(kind, times, wasted, blunders, min(each.chance_thrown_away, _MOST_TIMES), cost))
    known = summary.HasField("accuracy") and math.isfinite(summary.accuracy)
    accuracy = min(max(summary.accuracy, 0), 100) if known else None
    over_par = min(summary.par.moves_over, _MOST_TIMES) if summary.par.moves else None
    return Result(enums.OUTCOME.read(summary.outcome), accuracy, habits, retry, index, over_par)


def _form(given: RecentResults) -> practice_pb2.Form:
    return practice_pb2.Form(**given._asdict())


def standing_for(request: pb.GetStandingRequest, player: Player | None, language: Language) -> pb.GetStandingResponse:
    with blaming("games"):
        if len(request.games) + len(request.library) > MOST_GAMES:
            raise BadInput("too-many-games", limit=MOST_GAMES)
        library = [_result(game.summary, index, retry=game.retry) for index, game in enumerate(request.library)]
        for index, game in enumerate(request.library):
            if game.summary.HasField("win_rate") and not findings.is_for(game.summary, player):
                library[index] = library[index]._replace(accuracy=None)
        games = [_result(summary, index) for index, summary in enumerate(request.games)]
        found = standing([*games, *counted(library)], player, has_older=request.has_older)
    habits = (
        practice_pb2.HabitTrend(
            habit=habit_message(habit, language), games=games, recent_games=recent, game_indexes=indexes
        )
        for habit, games, recent, indexes in found.habits
    )
    message = practice_pb2.Standing(
        overall=_form(found.overall),
        recent=_form(found.recent),
        earlier=_form(found.earlier),
        trend=map(_form, found.trend),
        habits=habits,
        text=language.text(*found.words),
        streak=found.streak,
        best_streak=found.best_streak,
        next_step=language.text(found.next_step.words),
        next_habit=habit_message(found.next_step.habit, language) if found.next_step.habit else None,
        next_lesson=found.next_step.lesson,
        levels=[player_pb2.PlayerLevel(**level._asdict()) for level in (player.levels if player else ())],
        beliefs=map(language.text, beliefs(player) if player else ()),
    )
    return pb.GetStandingResponse(standing=message, edition=EDITION, stale=findings.stale(request.library, player))


def chosen_puzzle(request: pb.ChoosePuzzleRequest) -> pb.ChoosePuzzleResponse:
    with blaming("library"):
        if len(request.library) > MOST_GAMES:
            raise BadInput("too-many-games", limit=MOST_GAMES)
        results = [_result(game.summary, index, retry=game.retry) for index, game in enumerate(request.library)]
    record, now = record_messages.read(request.practice), request.now if request.HasField("now") else None
    positions = [[*game.summary.blunders, *game.summary.costly_moves] for game in request.library]
    solved = set(map(position_key, request.solved))
    left = unsolved([list(map(position_key, game)) for game in positions], solved)
    # One that has been missed waits until it is due.
    due = [
        key
        for key in record.due(record_messages.moment(now))
        if key not in solved and _can_be_set(record.repeats[key].puzzle)
    ]
    waiting = [*due, *(key for key in left if key not in record.repeats)]
    sitting = Sitting(tuple(request.sitting.shown), request.sitting.new_puzzles)
    key, after = next_waiting(() if request.kind else waiting, sitting)
    response = pb.ChoosePuzzleResponse(own_left=len(left), sitting=practice_pb2.Sitting(**after._asdict()))
    if key in record.repeats:
        response.exercise.ParseFromString(record.repeats[key].puzzle)
        return response
    if key:
        response.game_index, number = left[key]
        is_blunder = number < len(request.library[response.game_index].summary.blunders)
        response.exercise.kind = enums.EXERCISE_KIND.write(Form.OWN_BLUNDER if is_blunder else Form.OWN_COSTLY_MOVE)
        response.exercise.start.CopyFrom(positions[response.game_index][number])
        return response
    kinds = practice_pb2.PUZZLE_KIND_MOVE, practice_pb2.PUZZLE_KIND_PLAN
    response.fresh.kind = request.kind or kinds[sitting.new_puzzles % len(kinds)]
    response.fresh.seed = (request.seed + sitting.new_puzzles) % 2**64 if request.HasField("seed") else getrandbits(32)
    # Every other time only, or the player would know what to look for.
    habits = [each for each in standing(counted(results)).habits if each.recent_games]
    if habits and sitting.new_puzzles // len(kinds) % 2 == 0:
        response.fresh.habit = enums.WARNING_KIND.write(habits[0].habit.kind)
    return response


def _can_be_set(puzzle: bytes) -> bool:
    """A damaged one would be refused, and so stay due for ever."""
    try:
        course_messages.read(course_pb2.Exercise.FromString(puzzle))
    except Invalid:
        return False
    return True
