"""What the server decides for every client that keeps games."""

import pytest

from freecell_coach import InvalidRequest, position
from freecell_coach.v1.advice_pb2 import HINT_LEVEL_IDEA, HINT_LEVEL_LINE
from freecell_coach.v1.game_pb2 import AUTOPLAY_MICROSOFT, Game
from freecell_coach.v1.library_pb2 import Entry
from freecell_coach.v1.practice_pb2 import PUZZLE_KIND_MOVE, PUZZLE_KIND_PLAN, KeptGame
from freecell_coach.v1.review_pb2 import OUTCOME_LOST, Summary
from freecell_coach.v1.service_pb2 import ChoosePuzzleRequest

from ..support import AMPLE


def timed(coach, *pauses):
    game = coach.read_game("#1\n1a 1b").game
    for step, seconds in zip(game.steps, pauses, strict=False):
        step.think_time.FromSeconds(seconds)
    return Entry(game=game)


def test_an_old_exports_game_has_the_same_id_in_every_release(coach):
    entry = coach.prepare_entry(Entry(game=Game(start=position(deal=1)), started=1_790_000_000_000))

    assert (entry.id, entry.result) == ("aeae803e124134be", "VERDICT_WINNABLE")


def test_a_record_is_a_kept_game_only_with_all_its_steps_and_no_other_pauses(coach):
    kept = coach.prepare_entry(timed(coach, 3, 4))
    records = [timed(coach, 3, 4), timed(coach), timed(coach, 3, 9), Entry(game=coach.read_game("#1\n1a").game)]

    assert [coach.prepare_entry(each, [kept]) == kept for each in records] == [True, True, False, False]


def test_an_entry_is_not_believed_to_be_won_and_needs_a_plain_id_and_real_dates(coach):
    game = Game(start=position(deal=1))
    assert coach.prepare_entry(Entry(game=game, result="won")).result == "VERDICT_WINNABLE"
    for fields in ({"started": float("nan")}, {"id": "a/b"}):
        with pytest.raises(InvalidRequest, match=r"its id is not.*not a date"):
            coach.prepare_entry(Entry(game=game, **fields))


def test_own_blunders_come_first_each_once_and_then_new_puzzles_in_turn(coach):
    one, two, three = (position(board=coach.evaluate(position(deal=deal)).board) for deal in (1, 2, 3))
    library = [KeptGame(summary=Summary(outcome=OUTCOME_LOST, blunders=each)) for each in ([one, two], [three, one])]
    request, order = ChoosePuzzleRequest(library=library, solved=[three]), []
    for _ in range(6):
        chosen = coach.choose_puzzle(request)
        request.sitting.CopyFrom(chosen.sitting)
        order.append((chosen.game_index, chosen.exercise.start) if chosen.HasField("exercise") else chosen.fresh.kind)

    assert (order, chosen.own_left) == ([(1, one), (0, two), PUZZLE_KIND_MOVE, (1, one), (0, two), PUZZLE_KIND_PLAN], 2)


def test_a_standing_says_when_older_games_are_left_out(coach):
    games = [KeptGame(summary=Summary(outcome=OUTCOME_LOST))] * 2001

    assert ["latest games" in coach.library_standing(games[:count]).text for count in (2000, 2001)] == [False, True]


def test_the_ladder_of_hints_is_skipped_within_a_plan_that_was_seen(coach):
    with coach.coach(Game(start=position(deal=1), autoplay=AUTOPLAY_MICROSOFT), aim="safest", **AMPLE) as game:
        first = game.hint(saw_plan=True)
        game.move(first.advice.hints[0].move)
        starts = [game.hint(saw_plan=seen).hint_ladder[0] for seen in (False, True)]

    assert (len(first.hint_ladder), starts) == (4, [HINT_LEVEL_IDEA, HINT_LEVEL_LINE])


def test_redo_lasts_until_another_move_is_made(coach):
    with coach.coach(position(deal=1), max_positions=1000) as game:
        replies = [game.move("1a"), game.move("1b"), game.undo(2), game.move("1a"), game.move("2b")]

    assert [reply.redo.notation for reply in replies] == ["", "", "1a", "1b", ""]
