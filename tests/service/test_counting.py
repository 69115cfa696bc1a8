"""The player's own count, in which what autoplay does is free, and a won game's par."""

from itertools import pairwise

import pytest

from freecell_coach import InvalidRequest, position
from freecell_coach.v1 import game_pb2, review_pb2, search_pb2, service_pb2
from freecell_coach_server.api.messages import game_messages

from ..support import AMPLE, QUICK, board_of

COUNTED = {"counting": "player-moves"}
MICROSOFT = game_pb2.AUTOPLAY_MICROSOFT


def by_hand(line):
    return [move.notation for move in line if not move.automatic]


def is_won(coach, **given):
    return sorted(coach.evaluate(position(**given)).board.foundations) == ["KC", "KD", "KH", "KS"]


def game_of(moves, deal=3):
    steps = [game_pb2.Step(move=game_pb2.Move(notation=move)) for move in moves]
    return game_pb2.Game(start=position(deal=deal), steps=steps, autoplay=MICROSOFT)


def summary_of(coach, game, **limits):
    return list(coach.analyze_game(game, **limits))[-1].summary


@pytest.mark.parametrize("aim", ["shortest", "safest"])
@pytest.mark.parametrize("autoplay", ["none", "microsoft", "safe"])
def test_a_line_can_be_played_with_its_automatic_moves_or_without(coach, autoplay, aim):
    """Deal 3 has an ace on top, which autoplay leaves until the first move."""
    line = coach.solve(position(deal=3, autoplay=autoplay), aim=aim, **COUNTED, **QUICK).line

    assert not line[0].automatic
    assert (len(by_hand(line)) < 50) == (autoplay != "none")
    assert is_won(coach, deal=3, autoplay=autoplay, moves=by_hand(line))
    assert is_won(coach, deal=3, autoplay=autoplay, moves=line)
    assert is_won(coach, deal=3, moves=line)


def test_the_shortest_win_depends_on_the_count(coach):
    start = position(deal=3, autoplay="microsoft")
    every, own = coach.solve(start, **AMPLE), coach.solve(start, **COUNTED, **AMPLE)

    assert (len(every.line), every.proven_shortest) == (70, True)
    assert not any(move.automatic for move in every.line)
    assert len(by_hand(own.line)) <= 32
    assert len(own.line) >= 70


def test_an_ending_is_proven_shortest_by_the_players_count(coach):
    moves = by_hand(coach.solve(position(deal=2, autoplay="microsoft"), **COUNTED, **QUICK).line)
    reply = coach.solve(position(deal=2, autoplay="microsoft", moves=moves[:-10]), **COUNTED, **AMPLE)

    assert reply.proven_shortest
    assert len(by_hand(reply.line)) <= 10


@pytest.mark.parametrize("aim", ["shortest", "safest"])
def test_a_live_game_is_won_by_hints_that_count_down_and_are_never_faulted(coach, aim):
    lengths = []
    with coach.coach(game_of([]), aim=aim, **COUNTED, **QUICK) as live:
        while not live.feedback.won:
            top = live.hint(max_hints=1).advice.hints[0]
            lengths.append(len(by_hand(top.line)))
            review = live.move(top.move).review

            assert review.remark != review_pb2.REMARK_FAULT
            assert review.moves_to_win_after < 60
    assert lengths[-1] == 1
    assert aim == "safest" or all(later < earlier for earlier, later in pairwise(lengths))


def test_a_won_game_is_told_its_own_count_its_par_and_where_the_moves_went(coach):
    best = by_hand(coach.solve(position(deal=2, autoplay="microsoft"), **COUNTED, **AMPLE).line)
    idle = ["8a", "ab", "bc", "cd"]  # and then on from wherever that leaves it
    rest = by_hand(coach.solve(position(deal=2, autoplay="microsoft", moves=idle), **COUNTED, **AMPLE).line)
    game = game_of(idle + rest, deal=2)
    summary = summary_of(coach, game, **COUNTED, **AMPLE)
    par = summary.par

    assert summary.text.startswith(f"You won in {len(game.steps)} moves, not counting the cards that went home")
    assert summary.moves_played == len(game.steps) == par.moves + par.moves_over
    assert summary.best_known_moves == par.moves == len(by_hand(par.line)) <= len(best) + 1
    assert is_won(coach, deal=2, autoplay="microsoft", moves=by_hand(par.line))
    assert par.detours[0].first_move <= 2
    assert par.detours[0].moves_wasted >= 3
    assert f"You were {par.moves_over} moves over par. There was a quicker way " in par.text
    assert f"({par.detours[0].moves_wasted} extra)" in par.text
    assert summary_of(coach, game, **QUICK).moves_played > 70


def test_a_game_that_was_not_won_has_no_par(coach):
    summary = summary_of(coach, game_of(["8a"]), **COUNTED, **QUICK)

    assert not summary.HasField("par")
    assert f"in {len(by_hand(summary.finish.line))} more moves" in summary.text


def test_a_move_and_a_comparison_are_measured_by_the_same_count(coach):
    start = position(deal=2, autoplay="microsoft")
    review = coach.review_move(start, "8a", **COUNTED, **QUICK)
    paths = coach.compare(start, ["8a"], ["1a"], **COUNTED, max_positions=600_000).paths

    assert review.moves_wasted == 1 + review.moves_to_win_after - review.moves_to_win_before
    assert all(28 < length < 45 for length in (review.moves_to_win_before, *(path.moves_to_win for path in paths)))


def test_an_unknown_count_is_refused(coach):
    request = service_pb2.SolveRequest(position=position(deal=1), counting=max(search_pb2.Counting.values()) + 1)

    with pytest.raises(InvalidRequest, match="no counting 3"):
        coach._call(coach._stub.Solve, request, {})


@pytest.mark.parametrize("aim", ["shortest", "safest"])
def test_a_hint_moves_no_card_aside_that_is_about_to_go_home(coach, aim):
    given = game_messages.position(board_of("KH QC", "", "KC", "QH JC"))
    given.autoplay = game_pb2.AUTOPLAY_SAFE

    assert coach.hints(given, aim=aim, **COUNTED, **QUICK).hints[0].line[0].notation == "4h"


def test_a_games_autoplay_holds_for_moves_added_to_its_record_and_for_a_review(coach):
    saved = coach.write_game(game_of(["6a"], deal=1))
    line = coach.solve(position(text=saved), **QUICK).line
    review = coach.review_move(position(deal=1, moves=["6a"], autoplay="microsoft"), "6b", **QUICK)

    assert sorted(coach.evaluate(position(text=saved, moves=["6b"])).board.foundations) == ["2C", "AS"]
    assert sorted(move.card for move in review.automatic_moves) == ["2C", "AC", "AS"]
    assert is_won(coach, text=saved, moves=line)
    assert is_won(coach, text=saved, moves=[move.notation for move in line])
