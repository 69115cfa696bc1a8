import grpc
import pytest

from freecell_coach import Client, InvalidRequest, Overloaded, position
from freecell_coach.v1.game_pb2 import ZONE_CELL, ZONE_COLUMN, Board, Column, Game, Move, Place, Position, Rules
from freecell_coach.v1.search_pb2 import VERDICT_WINNABLE
from freecell_coach_server.game.cards import NAMES

from ..support import first_deal_after

COLUMNS = [[NAMES[card] for card in column] for column in first_deal_after([]).columns]
FIRST, *OTHERS = COLUMNS


def board(columns=COLUMNS, **fields):
    return position(board=Board(columns=[Column(cards=cards) for cards in columns], **fields))


def after(**fields):
    return position(deal=1, moves=[Move(**{"source": Place(zone=ZONE_COLUMN)} | fields)])


CASES = [
    (Position(), "position", "a board, a text or a deal"),
    (position(deal=0), "position.deal", "no deal 0"),
    (position(deal=2**33), "position.deal", str(2**33)),
    (position(deal=1, rules=Rules(free_cells=9)), "position.rules.free_cells", "not 9"),
    (position(deal=1, rules=Rules(variant=77)), "position.rules.variant", "77"),
    (board([FIRST[:-1], *OTHERS]), "position.board", "missing 6S"),
    (board([[*FIRST, "KD"], *OTHERS]), "position.board", "doubled KD"),
    (board([[*FIRST[:-1], "\x1b[2J"], *OTHERS]), "position.board", r"'\x1b[2J' is not a card"),
    (board([*COLUMNS, []]), "position.board", "9 columns"),
    (board([FIRST[:2], *OTHERS], cells=FIRST[2:]), "position.board", "5 cells"),
    (board(foundations=["AS"]), "position.board", "doubled AS"),
    (board([["AS"] * 100_000]), "position.board", "far more than 52"),
    (position(text=" "), "position.text", "empty"),
    (position(text="x" * 65_537), "position.text", "64 KiB"),
    (position(deal=1, moves=["1a", "12"]), "position.moves[1]", "move 2 is illegal: 6D cannot go on 9C"),
    (position(deal=1, moves=["xyz"]), "position.moves[0]", "'xyz' is not a move"),
    (position(deal=1, moves=["1a"] * 2001), "position.moves", "limit is 2000"),
    (after(), "position.moves[0]", "target has no zone"),
    (after(target=Place(zone=ZONE_CELL, index=2**31)), "position.moves[0]", "no cell"),
    (
        after(target=Place(zone=ZONE_COLUMN, index=1), count=2**32 - 1),
        "position.moves[0]",
        "4294967295 cards",
    ),
]


@pytest.mark.parametrize(("bad", "field", "cause"), CASES, ids=[case[2] for case in CASES])
def test_a_bad_position_is_refused_with_its_field_and_cause(coach, bad, field, cause):
    for call in (coach.evaluate, coach.solve, coach.hints, lambda given: list(coach.stream_hints(given))):
        with pytest.raises(InvalidRequest) as refusal:
            call(bad)
        assert cause in str(refusal.value)
        assert refusal.value.field == field

    assert coach.solve(position(deal=1), any_win=True).verdict == VERDICT_WINNABLE


def test_a_refusal_is_in_the_callers_language_with_the_same_code(coach):
    coach.language = "nb"
    bad = position(deal=1, moves=["12"])
    for call in (coach.evaluate, coach.solve, coach.coach, lambda given: coach.write_game(Game(start=given))):
        with pytest.raises(InvalidRequest, match="trekk 1 er ulovlig") as refusal:
            call(bad)
        assert refusal.value.reason == "ILLEGAL_WRONG_COLOUR_OR_RANK"
    with coach.coach(position(deal=1)) as live:
        assert live.move("12").refusal_code == "ILLEGAL_WRONG_COLOUR_OR_RANK"


def test_a_rule_from_a_newer_client_is_refused_and_not_passed_over(coach):
    newer = Rules.FromString(b"\xf8\x07\x01")

    with pytest.raises(InvalidRequest, match="rules has a field number 127"):
        coach.evaluate(position(deal=1, rules=newer))


def test_moves_that_need_autoplay_say_so_and_replay_with_it(coach):
    moves = ["6a", "6b", "6b"]

    with pytest.raises(InvalidRequest, match="set autoplay to microsoft"):
        coach.evaluate(position(deal=1, moves=moves))
    assert coach.evaluate(position(deal=1, moves=moves, autoplay="microsoft")).board.cells[1] == "QC"


def test_a_negative_budget_is_refused(coach):
    with pytest.raises(InvalidRequest, match="-1 seconds") as refusal:
        coach.hints(position(deal=1), time=-1)
    assert refusal.value.field == "budget.time"


def test_a_request_past_the_size_limit_is_refused(server):
    with Client(server.address) as coach, pytest.raises(Overloaded, match="larger"):
        coach.read_game("x" * 3_000_000)


def test_bytes_that_are_no_request_are_refused(server):
    with grpc.insecure_channel(server.address) as channel, pytest.raises(grpc.RpcError) as refusal:
        channel.unary_unary("/freecell_coach.v1.CoachService/Solve")(b"\xff\xff\xff")
    assert refusal.value.code() == grpc.StatusCode.INVALID_ARGUMENT
