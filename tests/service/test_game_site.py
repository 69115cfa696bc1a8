"""What the author of a game site needs: small replies, ratings, a daily deal, and facts as plain fields."""

import csv
import json
from datetime import date

import pytest

from freecell_coach import InvalidRequest, position, rules
from freecell_coach.v1.practice_pb2 import DIFFICULTY_EASY, DIFFICULTY_HARD
from freecell_coach.v1.search_pb2 import VERDICT_UNWINNABLE

from ..client.test_command_line import LOST
from ..operation.test_http import post
from ..support import AMPLE

BUDGET = {"maxPositions": 300_000}


@pytest.mark.parametrize("aim", ["shortest", "safest"])
def test_reasons_come_without_lines_in_under_five_kilobytes(server, aim):
    for deal in range(1, 9):
        request = {"position": {"deal": deal}, "aim": aim, "budget": BUDGET, "withoutLines": True}
        advice = json.loads(body := post(server, "GetHints", request).read())["advice"]

        assert len(body) < 5000
        assert advice["hints"][0]["reasons"][0]["text"]
        assert (advice["hints"][0]["movesToWin"] > 52, bool(advice["continuation"])) == (True, True)


def test_a_summary_comes_alone(server):
    reply = json.loads(
        body := post(
            server, "GetAnalysis", {"record": LOST, "summaryOnly": True, "budget": {"maxPositions": 900_000}}
        ).read()
    )

    assert (set(reply), reply["summary"]["losingMove"], len(body) < 14_000) == ({"summary", "language"}, 4, True)
    assert not any("line" in point["review"]["better"] for point in reply["summary"]["turningPoints"])


def test_a_deal_is_rated_as_it_was_dealt_and_the_same_each_time(coach):
    for difficulty, band in (("easy", DIFFICULTY_EASY), ("hard", DIFFICULTY_HARD)):
        number = coach.new_deal(difficulty=difficulty, seed=1).deal
        rating = coach.rate_deal(number)
        coach.solve(position(deal=number), **AMPLE)

        assert (rating.difficulty, rating) == (band, coach.rate_deal(number))
        assert f"{difficulty} deal" in rating.text
        assert f"Par is {rating.par} moves" in rating.text
    assert (
        coach.rate_deal(11982).verdict
        == VERDICT_UNWINNABLE
        != coach.rate_deal(11982, rules=rules(free_cells=5)).verdict
    )


def test_the_daily_deals_never_change(coach, server):
    assert [coach.daily_deal(date(2027, 1, day)).deal for day in (1, 31)] == [272073, 299024]
    assert "not a date" in json.load(post(server, "GetDailyDeal", {"date": "tomorrow"}))["message"]
    with pytest.raises(InvalidRequest, match="no deal 0"):
        coach.rate_deal(0)


def test_an_errors_code_is_plain_json(server):
    error = json.load(post(server, "Evaluate", {"position": {"deal": 0}}))

    assert (error["reason"], error["field"]) == ("NO_SUCH_DEAL", "position.deal")


def test_a_warning_has_its_numbers_as_fields(coach):
    review = coach.review_move(position(deal=111, moves=["58", "18", "21"]), "4a", aim="safest", **AMPLE)
    risky = review.warnings[0]

    assert set(risky.numbers) == {"chance", "best"}
    assert all(f"{round(100 * number)}%" in risky.text for number in risky.numbers.values() if number)


@pytest.mark.parametrize(("asked", "used"), [("no-NO", "nb"), ("sv", "en")])
def test_a_reply_says_which_language_it_is_in(coach, asked, used):
    coach.language = asked
    replies = [coach.evaluate(position(deal=1)), *coach.stream_hints(position(deal=1), max_positions=9)]

    assert {reply.language for reply in replies} == {used}


def test_csv_has_a_row_for_each_record_and_no_text_becomes_a_formula(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "=1+1.txt").write_text(f"{LOST}#2\n12 12\n")
    lost, refused = csv.DictReader(run("analyze", "--csv", "--max-positions", "600000", "=1+1.txt").stdout.splitlines())

    assert (lost["source"], lost["deal"], lost["outcome"], lost["losing_move"]) == ("'=1+1.txt:1", "1", "lost", "4")
    assert "illegal" in refused["error"]
