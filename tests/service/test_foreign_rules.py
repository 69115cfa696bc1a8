"""Games whose autoplay takes every card, and games that allow only some of the legal moves."""

from dataclasses import replace

import pytest

from freecell_coach import InvalidRequest, position, rules
from freecell_coach.v1.game_pb2 import AUTOPLAY_ALL, RUN_LIMIT_ADDITIVE, Game, Step
from freecell_coach.v1.review_pb2 import GRADE_BEST, GRADE_GOOD
from freecell_coach.v1.search_pb2 import VERDICT_UNWINNABLE, VERDICT_WINNABLE
from freecell_coach_server.api.messages import decoding, game_messages
from freecell_coach_server.game.autoplay import autoplay, play
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.moves import CELLS, HOME, NO_CARD, Zone
from freecell_coach_server.game.rules import FREECELL, Autoplay, RunLimit

from ..support import AMPLE, LOSING_GAME, QUICK, as_position, board_of, first_deal_after, replay

FOREIGN = replace(FREECELL, run_limit=RunLimit.ADDITIVE, autoplay=Autoplay.ALL)


def with_autoplay(board):
    message = as_position(board)
    message.autoplay = AUTOPLAY_ALL
    return message


def test_a_deal_that_others_win_is_lost_and_no_cache_confuses_the_two(coach):
    board = autoplay(deal(1941, FREECELL), Autoplay.ALL)[0]
    usual, swept, again = (
        coach.hints(each, time=20, level="verdict")
        for each in (as_position(board), with_autoplay(board), as_position(board))
    )

    assert [usual.verdict, swept.verdict, again.verdict] == [VERDICT_WINNABLE, VERDICT_UNWINNABLE, VERDICT_WINNABLE]
    assert "every card going home" in swept.text
    assert swept.dead_end.stuck_cards


@pytest.mark.parametrize("counting", ["all-moves", "player-moves"])
@pytest.mark.parametrize("aim", ["safest", "shortest"])
def test_hints_win_such_a_game_and_its_review_blames_nothing(coach, aim, counting):
    board, steps, limits = deal(7, FOREIGN), [], QUICK | {"aim": aim, "counting": counting}
    assert autoplay(board, Autoplay.ALL)[1]  # which waits for the first move
    while not board.won:
        steps.append(Step(move=coach.hints(with_autoplay(board), max_hints=1, **limits).hints[0].move))
        board = play(board, decoding.move(steps[-1].move, board))[0]
        assert len(steps) < 80
    start = position(deal=7, rules=rules(run_limit="additive"), autoplay="all")
    replies = list(coach.analyze_game(Game(start=start, steps=steps), **limits | AMPLE))
    grades = {each.review.number: each.review.grade for each in replies if each.HasField("review")}

    assert replies[-1].summary.won
    assert sum(grade not in (GRADE_BEST, GRADE_GOOD) for grade in grades.values()) <= 2 < len(grades) == len(steps)


def test_a_saved_game_keeps_both_rules(coach):
    game = Game(start=position(deal=7, rules=rules(run_limit="additive")), autoplay=AUTOPLAY_ALL)
    game.steps.add().move.notation = "1a"
    read = coach.read_game(coach.write_game(game))

    assert (read.game.autoplay, read.game.start.rules.run_limit) == (AUTOPLAY_ALL, RUN_LIMIT_ADDITIVE)
    assert "every card" in " ".join(read.reading.notes)


def test_a_run_is_not_spelt_out_where_autoplay_would_take_a_part_of_it(coach):
    board = board_of("QC QH JS TD", "KS", "KD 9D JH QS", "KH JD QD KC", rules=FOREIGN)
    lengths = [len(coach.expand_line(each, ["12"])) for each in (as_position(board), with_autoplay(board))]

    assert lengths == [5, 1]


def test_a_first_move_that_keeps_a_card_from_going_home_is_found_from_the_boards(coach):
    start = board_of("KC QC JS", "KS QS TD", "KD 9D QD JH", "QH KH JD TH", rules=FOREIGN)
    move = next(move for move in start.legal_moves() if move.notation == "21")
    found = coach.find_steps(Game(start=with_autoplay(start)), game_messages.board(play(start, move)[0]))

    assert [step.move.notation for step in found.steps] == ["21"]


def test_a_new_deal_is_winnable_under_that_autoplay(coach):
    tight = rules(free_cells=2)
    for seed in range(40):
        number = coach.new_deal(rules=tight, seed=seed, difficulty="hard", autoplay="all").deal
        assert coach.solve(position(deal=number, rules=tight, autoplay="all"), any_win=True).line


def taps(board):
    """For each card, the one place that a tap sends it: home, onto a card, or else to the last free cell."""
    last = max((slot for slot, card in enumerate(board.cells) if card == NO_CARD), default=0)
    best_last = sorted(board.legal_moves(), key=lambda move: (move.target == HOME, move.onto != NO_CARD))
    moves = {move.card: move for move in best_last}.values()
    return [move._replace(target=CELLS[last]) if move.target.zone is Zone.CELL else move for move in moves]


@pytest.mark.parametrize("aim", ["safest", "shortest"])
@pytest.mark.parametrize("number", [3, 4, 5])
def test_a_game_is_won_by_taps_alone(coach, aim, number):
    board, made = deal(number, FREECELL), []
    while not board.won:
        allowed = game_messages.moves(taps(board))
        advice = coach.hints(position(deal=number, moves=made), allowed_moves=allowed, aim=aim, max_positions=300_000)
        assert all(hint.move in allowed for hint in advice.hints)
        assert all(replay(board, hint.line).won for hint in advice.hints if hint.line)
        assert advice.plan.moves[0] == advice.hints[0].move
        made.append(advice.hints[0].move)
        board = replay(board, made[-1:])
        assert len(made) < 200


@pytest.mark.parametrize("aim", ["safest", "shortest"])
def test_where_every_allowed_move_loses_the_position_is_still_won(coach, aim):
    place = as_position(first_deal_after(LOSING_GAME[:-1]))
    advice = coach.hints(place, allowed_moves=LOSING_GAME[-1:], aim=aim, **AMPLE)

    assert (advice.verdict, [hint.verdict for hint in advice.hints]) == (VERDICT_WINNABLE, [VERDICT_UNWINNABLE])
    assert advice.text.endswith("each of the moves that are allowed loses it.")


@pytest.mark.parametrize("aim", ["safest", "shortest"])
def test_a_hint_is_given_though_a_safe_card_may_not_go_home(coach, aim):
    board = deal(7, FREECELL)
    assert any(move.target == HOME for move in board.legal_moves())
    *_, last = coach.stream_hints(position(deal=7), allowed_moves=["2c"], aim=aim, **QUICK)

    assert [hint.move.notation for hint in last.advice.hints] == ["2c"]
    assert replay(board, last.advice.hints[0].line).won


def test_a_live_game_keeps_to_them_and_refuses_an_illegal_one(coach):
    with coach.coach(position(deal=1), **QUICK) as game:
        offered = [
            [hint.move.notation for hint in game.hint(allowed_moves=[each]).advice.hints] for each in ("1b", "2a")
        ]

    assert offered == [["1b"], ["2a"]]
    with pytest.raises(InvalidRequest, match="allowed move 2 is illegal") as refusal:
        coach.hints(position(deal=1), allowed_moves=["1a", "12"])
    assert refusal.value.field == "allowed_moves[1]"


def test_the_line_of_a_dead_end_can_be_typed_without_its_automatic_moves(coach):
    line = coach.hints(position(deal=1941, autoplay="all"), time=20, level="verdict").dead_end.line
    typed = [move.notation for move in line if not move.automatic]

    assert 0 < len(typed) < len(line)
    assert coach.evaluate(position(deal=1941, autoplay="all", moves=typed)).board.foundations
