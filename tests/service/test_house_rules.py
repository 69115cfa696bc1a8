"""Other programs' rules, and the ways in which their frontends ask."""

import json
from dataclasses import replace

import pytest

from freecell_coach import InvalidRequest, PrivateServer, position, rules
from freecell_coach.v1.game_pb2 import RUN_LIMIT_NONE, ZONE_CELL, ZONE_COLUMN, Game, Move, Place
from freecell_coach.v1.search_pb2 import VERDICT_UNWINNABLE
from freecell_coach_server.coach.hints.tips import room_formula
from freecell_coach_server.coach.wording.catalogues import language_for
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL, RunLimit

from ..operation.test_http import post
from ..support import AMPLE, LOSING_GAME, QUICK, as_position, board_of, replay


@pytest.mark.parametrize(
    ("limit", "room", "to_empty", "formula"),
    [
        ("doubling", 24, 12, "doubled for each"),
        ("linear", 12, 9, "× (empty columns"),
        ("cells", 3, 3, "cells (2) + 1 = 3"),
        ("none", 13, 13, ""),
    ],
)
def test_each_limit_on_a_run(coach, limit, room, to_empty, formula):
    house = replace(FREECELL, cells=2, run_limit=RunLimit[limit.upper()])
    board = board_of("JD KS", "KH QS JH", "KC QD JC", "QH JS", "KD QC", rules=house)
    seen = coach.evaluate(as_position(board)).evaluation

    assert (seen.capacity, seen.capacity_to_empty) == (room, to_empty)
    assert limit == "none" or formula in language_for("en").text(room_formula(board))


@pytest.mark.parametrize(("columns", "cells", "limit"), [(4, 8, "linear"), (7, 4, "cells"), (10, 1, "none")])
def test_hints_keep_to_the_house_rules(coach, columns, cells, limit):
    house = replace(FREECELL, columns=columns, cells=cells, run_limit=RunLimit[limit.upper()])
    start = position(deal=2, rules=rules(columns=columns, free_cells=cells, run_limit=limit))
    advice = coach.hints(start, aim="safest", max_positions=500_000)

    assert replay(deal(2, house), advice.hints[0].line).won
    assert 0 < advice.chance < 1


def test_only_relaxed_freecell_can_win_deal_11982_and_its_line_expands_as_far_as_it_can(coach):
    relaxed = position(deal=11982, rules=rules(run_limit="none"))
    steps = coach.expand_line(relaxed, coach.solve(relaxed, **QUICK).line)

    assert coach.solve(position(deal=11982, rules=rules(run_limit="linear")), **AMPLE).verdict == VERDICT_UNWINNABLE
    assert replay(deal(11982, replace(FREECELL, run_limit=RunLimit.NONE)), steps).won
    assert any(step.count > 1 for step in steps)
    assert coach.read_game("#11982 Relaxed FreeCell").game.start.rules.run_limit == RUN_LIMIT_NONE


def test_any_line_can_be_had_card_by_card(coach):
    line = coach.solve(position(deal=1), **QUICK).line
    steps = coach.expand_line(position(deal=1), line)

    assert len(steps) > len(line)
    assert replay(deal(1, replace(FREECELL, single_cards=True)), steps).won
    with pytest.raises(InvalidRequest, match="move 2 is illegal"):
        coach.expand_line(position(deal=1), ["1a", "2a"])


def test_a_saved_game_names_a_house_rule_only_where_it_has_one(coach):
    def settings(**house):
        return coach.write_game(Game(start=position(deal=1, rules=rules(**house)))).splitlines()[1]

    assert "single-cards=no autoplay=" in settings(columns=8, run_limit="doubling")
    assert "single-cards=no columns=6 run-limit=none autoplay=" in settings(columns=6, run_limit="none")
    with pytest.raises(InvalidRequest, match="4 to 10 columns, not 11"):
        settings(columns=11)


def test_a_lost_game_says_what_it_assumes_where_a_card_is_home(coach):
    assert "no card is taken back" not in coach.hints(position(deal=1, moves=LOSING_GAME), **AMPLE).text
    assert (
        "no card is taken back"
        in coach.hints(position(deal=1, moves=["6a", "6b", "6h"], rules=rules(free_cells=2)), **AMPLE).text
    )


def test_a_move_can_be_given_by_its_card(coach):
    start, parked = position(deal=1), Move(card="3d", target=Place(zone=ZONE_CELL, index=2))

    assert coach.review_move(position(deal=1), parked, **QUICK).move.notation == "6c"
    for move in coach.solve(position(deal=1), **QUICK).line[:40]:
        start.moves.add(card=move.card, **({"onto": move.onto} if move.onto else {"target": move.target}))
    assert coach.evaluate(start).board.foundations
    with pytest.raises(InvalidRequest, match="JD is covered"):
        coach.evaluate(position(deal=1, moves=[Move(card="JD", target=Place(zone=ZONE_COLUMN, index=1))]))


def test_a_game_is_analysed_in_one_call_of_plain_json(server):
    request = {"record": f"#1\nSettings: autoplay=none\n{' '.join(LOSING_GAME)}", "budget": {"maxPositions": 3_000_000}}
    reply = json.load(post(server, "GetAnalysis", request))

    assert [review["number"] for review in reply["reviews"]] == [1, 2, 3, 4]
    assert reply["summary"]["losingMove"] == 4


@pytest.mark.parametrize(
    ("method", "kind", "cause"),
    [
        ("AnalyzeGame", "application/json", "call GetAnalysis"),
        ("GetHints", "application/grpc-web-text", "text mode"),
        ("GetHints", "application/x-www-form-urlencoded", "send content-type: application/json"),
        ("Coach", "application/json", "call CoachTurn"),
    ],
)
def test_a_request_of_the_wrong_kind_is_told_why(server, method, kind, cause):
    assert cause in json.load(post(server, method, {}, {"content-type": kind}))["message"]


def test_a_refused_origin_is_logged_once(tmp_path):
    with PrivateServer("--http", "127.0.0.1:0", log_file=tmp_path / "log") as server:
        for origin in ("https://stranger.example", "https://stranger.example", f"http://{server.http_address}"):
            post(server, "Evaluate", {"position": {"deal": 1}}, {"origin": origin})

    lines = map(json.loads, (tmp_path / "log").read_text().splitlines())
    assert [line["origin"] for line in lines if "origin" in line] == ["https://stranger.example"]


@pytest.mark.parametrize("limit", ["linear", "cells", "none"])
def test_with_single_cards_a_run_limit_makes_no_difference_to_the_chance(coach, limit):
    plain, limited = (
        coach.hints(position(deal=6, rules=rules(single_cards=True, run_limit=each)), level="verdict", **AMPLE).chance
        for each in (None, limit)
    )

    assert plain == limited < 0.3
