"""A range of deals over a socket, and as a command."""

import csv
import json

import pytest

from freecell_coach import Client, PrivateServer, position

from ..support import eventually, free_ports, metric


def test_the_three_forms_have_the_same_rows(run):
    text, table, lines = (
        run("solve", "--deals", "11981-11983", "--any", "--lines", *form).stdout.splitlines()
        for form in ((), ("--csv",), ("--json",))
    )
    rows = [json.loads(line) for line in lines]

    assert rows[1] == {"deal": 11982, "verdict": "unwinnable", "moves": None, "line": None}
    assert [{key: str(value or "") for key, value in row.items()} for row in rows] == list(csv.DictReader(table))
    assert text[3].split() == ["11983", "winnable", str(rows[2]["moves"]), *rows[2]["line"].split()]
    assert not json.loads(run("evaluate", "--deal", "11983", "--moves", rows[2]["line"], "--json").stdout)[
        "legal_moves"
    ]


def test_a_rated_row_has_the_difficulty_and_the_par(run, coach):
    (row,) = csv.DictReader(run("solve", "--deals", "3", "--any", "--rate", "--csv").stdout.splitlines())

    assert (row["difficulty"], int(row["par"])) == ("easy", coach.rate_deal(3).par)


def test_with_autoplay_a_line_has_the_players_moves_in_every_form(run):
    game = "--autoplay", "microsoft"
    row = json.loads(run("solve", "--deals", "3", "--any", "--lines", "--json", *game).stdout)
    end = json.loads(run("evaluate", "--deal", "3", "--moves", row["line"], "--json", *game).stdout)

    assert (len(row["line"].split()), end["legal_moves"]) == (row["moves"], [])


def test_a_rating_that_was_cut_short_is_left_out_and_its_deal_is_named(run):
    with PrivateServer("--max-budget", "0.005") as server:
        result = run("solve", "--deals", "1", "--any", "--rate", "--json", "--server", server.address, private=True)

    assert [json.loads(result.stdout)[key] for key in ("difficulty", "par")] == [None, None]
    assert result.stderr.strip().endswith("deals: 1")


def test_a_reader_that_was_dropped_for_pausing_goes_on():
    with (
        PrivateServer("--stall-timeout", "0.1", "--metrics", "127.0.0.1:0") as server,
        Client(server.address) as client,
    ):
        replies = client.solve_deals(range(1, 2**30), any_win=True, with_lines=True)
        deals = [row.deal for row in next(replies).deals]
        eventually(lambda: metric(server, 'calls_total{method="SolveDeals",status="UNAVAILABLE"}'), "it is dropped")
        while not metric(server, "admitted_calls"):
            deals += (row.deal for row in next(replies).deals)

    assert deals == list(range(1, len(deals) + 1))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--deals 9-3", "not 9-3"),
        ("--deals 1,000-2,000", "a range such as"),
        ("--deals 1-3 --deal 4", "either --deals or --deal"),
        ("--deal 4 --csv", "--csv needs --deals"),
        ("--deals 1-3 --variant eight-off --cells 2", "cells"),
    ],
)
def test_a_mistake_is_named_and_no_row_is_printed(run, words, cause):
    result = run("solve", *words.split())

    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr


def test_every_deal_comes_once_and_in_order_across_a_restart_and_hints_go_on_meanwhile():
    options = "--listen", f"127.0.0.1:{free_ports(1)[0]}"
    with PrivateServer(*options) as first, Client(first.address) as client:
        replies = client.solve_deals(range(1, 2**30), any_win=True)
        rows = list(next(replies).deals)
        assert client.hints(position(deal=1), max_positions=20_000).hints
        first.close()
        with PrivateServer(*options):
            for reply in replies:
                rows += reply.deals
                if len(rows) > 30_000:
                    break

    assert [row.deal for row in rows] == list(range(1, len(rows) + 1))
    assert [row.deal for row in rows if not row.moves] == [11982]
