"""The rule that lets a card come back from a foundation."""

import pytest

from freecell_coach import InvalidRequest, position, rules
from freecell_coach.v1 import game_pb2, review_pb2, search_pb2

from ..support import AMPLE, LOSING_GAME, QUICK, SAVED_BY_A_CARD_BACK

BACK = rules(cards_back=True)
SAVED = position(text=SAVED_BY_A_CARD_BACK, rules=BACK)


def taken_back(moves):
    return [move.card for move in moves if move.source.zone == game_pb2.ZONE_FOUNDATION]


def test_a_lost_game_is_saved_only_under_the_rule(coach):
    usual = position(text=SAVED_BY_A_CARD_BACK)
    before, saved, after = (coach.solve(each, **AMPLE) for each in (usual, SAVED, usual))

    assert before.verdict == after.verdict == search_pb2.VERDICT_UNWINNABLE
    assert taken_back(saved.line) == ["5D"]
    assert not saved.proven_shortest
    assert coach.hints(position(text=SAVED_BY_A_CARD_BACK, rules=BACK, moves=saved.line), **QUICK).won


def test_a_game_that_stays_lost_is_not_said_to_assume_anything(coach):
    lost = [position(deal=1, moves=LOSING_GAME, rules=BACK), position(deal=11982, rules=BACK)]

    assert [coach.hints(each, **AMPLE).text for each in lost] == ["The game cannot be won from here."] * 2


@pytest.mark.parametrize("aim", ["shortest", "safest"])
@pytest.mark.parametrize("autoplay", [game_pb2.AUTOPLAY_NONE, game_pb2.AUTOPLAY_SAFE])
def test_hints_take_a_card_back_only_while_nothing_else_wins(coach, aim, autoplay):
    needed = []
    with coach.coach(game_pb2.Game(start=SAVED, autoplay=autoplay), aim=aim, patience=10, **QUICK) as live:
        while not live.feedback.won:
            advice = live.hint(max_hints=99).advice
            needed.append("only by taking a card back" in advice.text)

            assert needed[-1] == bool(taken_back(advice.hints[0].line))
            assert needed[-1] or not taken_back(hint.move for hint in advice.hints)
            assert live.move(advice.hints[0].move).review.remark != review_pb2.REMARK_FAULT
    assert needed[0]
    assert needed == sorted(needed, reverse=True)


def test_autoplay_leaves_the_card_that_has_just_come_back(coach):
    with coach.coach(
        game_pb2.Game(start=position(deal=3, rules=BACK), autoplay=game_pb2.AUTOPLAY_SAFE), **QUICK
    ) as live:
        (ace,) = [move.card for move in live.move("1a").automatic_moves][-1:]
        feedback = live.move(f"hb={ace}")

        assert (feedback.refusal, feedback.board.cells[1], list(feedback.automatic_moves)) == ("", ace, [])


def test_a_record_names_the_rule_and_one_without_it_is_told_so(coach):
    game = game_pb2.Game(start=SAVED, steps=[game_pb2.Step(move=game_pb2.Move(notation="h8"))])
    record = coach.write_game(game)

    assert "cards-back=yes" in record  # which a release without the rule refuses
    assert record.endswith("h8=5D\n")
    assert coach.read_game(record).game.start.rules.cards_back
    assert "cards-back" not in coach.write_game(game_pb2.Game(start=position(deal=1)))
    with pytest.raises(InvalidRequest, match=r'move 1 .* only under the rule "cards back"'):
        coach.read_game(f"{SAVED_BY_A_CARD_BACK}\nh8\n")


@pytest.mark.parametrize(
    ("move", "cause"),
    [("h8=4D", "4D is not the top card"), ("h1", "no card from the foundations"), ("h1=5D", "5D cannot go on 9D")],
)
def test_a_card_that_cannot_come_back_is_refused_by_name(coach, move, cause):
    with pytest.raises(InvalidRequest, match=cause):
        coach.evaluate(position(text=SAVED_BY_A_CARD_BACK, rules=BACK, moves=[move]))


def test_a_move_that_could_be_of_two_cards_is_not_guessed(coach):
    with pytest.raises(InvalidRequest, match="more than one card could come back to d"):
        coach.evaluate(position(text=SAVED_BY_A_CARD_BACK, rules=BACK, moves=["h8", "d8", "hd"]))


def test_steps_are_found_to_a_board_where_a_card_has_come_back(coach):
    board = coach.evaluate(position(text=SAVED_BY_A_CARD_BACK, rules=BACK, moves=["h8", "d8"])).board
    steps = coach.find_steps(game_pb2.Game(start=SAVED), board).steps

    assert [step.move.notation for step in steps] == ["h8=5D", "d8"]
