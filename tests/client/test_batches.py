"""Many games in one command, and the release's name."""

import csv
import json
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from freecell_coach import PrivateServer
from freecell_coach.version import VERSION

QUICK = ("--max-positions", "30000")
LINES = [
    {"id": "=first", "record": "#1 1a 1b 1c 3d"},
    {"id": 2, "game": {"start": {"deal": 2}}, "player": {"winRate": 0.2}, "won": True, "site": "ours"},
    {"id": "typo", "record": "#1 1z"},
    {"id": 2, "record": "#3"},
    {"id": "last", "record": "#4 1a"},
]


def games_in(folder, encoding="utf-8"):
    (path := folder / "games.jsonl").write_text("\n".join(map(json.dumps, LINES)) + "\n\n{cut", encoding)
    return str(path)


def test_bad_lines_are_named_and_stop_nothing(run, tmp_path):
    result = run("analyze", games_in(tmp_path, "utf-16"), *QUICK)
    rows = {row["id"]: row for row in map(json.loads, result.stdout.splitlines())}

    assert result.returncode == 1
    assert (rows["=first"]["summary"]["outcome"], rows[2]["summary"]["outcome"]) == ("OUTCOME_LOST", "OUTCOME_WON")
    assert (rows[2]["summary"]["player"] is not None, rows[2]["counting"], len(rows)) == (True, "all-moves", 5)
    assert all(words in result.stderr for words in (":3: ", ":4: an earlier line has the id 2", ":7: the line is not"))


def test_a_second_run_goes_on_after_a_row_that_was_cut_short(run, tmp_path):
    out, words = tmp_path / "out.csv", ("analyze", games_in(tmp_path), "--csv", *QUICK, "--out")
    run(*words, str(out))
    whole = out.read_text()
    kept = "".join(whole.splitlines(keepends=True)[:3])
    out.write_text(whole[: len(kept) + 20])
    run(*words, str(out))

    assert out.read_text().startswith(kept)
    assert sorted(out.read_text().splitlines()) == sorted(whole.splitlines())
    assert {"'=first", "2", "last"} < {row["id"] for row in csv.DictReader(whole.splitlines())}


def batch(run, folder, lines, *options):
    """The exit status, the complaints, and the rows by their ids."""
    (folder / "games.jsonl").write_text("\n".join(map(json.dumps, lines)))
    done = run("analyze", "games.jsonl", "--out", "out", *QUICK, *options, private="--server" in options)
    with (folder / "out").open(newline="") as file:
        csv.field_size_limit(2**20)
        rows = list(csv.DictReader(file) if "--csv" in options else map(json.loads, file))
    by_id = {row["id"]: row for row in rows}
    assert len(rows) == len(by_id)
    return done.returncode, done.stderr, by_id


@pytest.mark.parametrize("form", [["--csv"], []])
def test_a_row_is_made_again_only_if_its_game_or_an_option_has_changed_or_it_was_cut_short(run, tmp_path, form):
    def made_again(lines, *options):
        (out := tmp_path / "out").write_text(out.read_text().replace("games.jsonl:", "earlier:"))
        rows = batch(run, tmp_path, lines, *form, *options)[2]
        assert set(rows) == {"a", "b"}
        return {name for name, row in rows.items() if not row["source"].startswith("earlier")}

    first, changed = ([{"id": "a", "record": "#1 1a"}, {"id": "b", "record": f"#2 {move}"}] for move in ("1a", "2a"))
    batch(run, tmp_path, first, *form)
    assert [made_again(first), made_again(changed), made_again(changed[:1], "--aim", "safest")] == [set(), {"b"}, {"a"}]
    with PrivateServer("--max-budget", "0.001") as hurried:
        _, said, rows = batch(run, tmp_path, first, *form, "--server", hurried.address, "--max-positions", "9000000")
    marks = [row["cut_short"] == "1" if form else row["summary"]["stats"]["cut_short"] for row in rows.values()]

    assert (marks, said.count("cut short")) == ([True, True], 2)
    assert made_again(first, "--max-positions", "9000000") == {"a", "b"}


def test_a_key_that_could_change_the_game_is_used_or_refused_in_every_run(run, tmp_path):
    extras = {
        "used": {"rules": {"variant": "bakers-game"}, "counting": "player moves", "moves": 1, "deal": 10},
        "own": {"site": {"name": "ours", "cancelled": False}, "result": "lost"},
        "nested": {"settings": {"cells": 2}},
        "camel": {"numFreeCells": 2},
        "reserves": {"reserves": 2},
        "result": {"result": "won"},
        "deal": {"deal": 1},
        "variant": {"variant": "bakers-game"},
        "rate": {"winRate": 0.2},
        "moves": {"moves": ["2b"]},
        "typo": {"rules": {"varaint": "bakers-game"}},
    }
    lines = [{"id": name, "record": "#10 1a", **extra} for name, extra in extras.items()]
    for _ in range(2):
        status, said, rows = batch(run, tmp_path, lines, "--csv")
        assert (status, sorted(name for name, row in rows.items() if not row["error"])) == (1, ["own", "used"])
        assert all(words in said for words in ('within "rules"', 'within "player"', 'within "game"', "varaint"))

    assert (rows["used"]["outcome"], rows["used"]["counting"]) == ("never_winnable", "player-moves")


def test_ids_come_back_as_they_were_sent_and_none_is_a_formula(run, tmp_path):
    plain = ["a\xa0b", "x\u200dy", 'two\r\n"lines"', "'quoted", "é" * 200_000]
    lines = [{"id": name, "record": "#1"} for name in (*plain, -5, "=1+1", "'=1+1", "\t@x")]
    runs = [batch(run, tmp_path, lines, "--csv") for _ in range(2)]

    assert runs[0] == runs[1]
    assert (runs[0][0], set(runs[0][2])) == (0, {*plain, "-5", "'=1+1", "''=1+1", "'\t@x"})


def test_the_rows_of_an_earlier_release_are_made_again_or_kept(run, tmp_path):
    headings = "source,deal,outcome,moves,best_known,losing_move,accuracy,worst_habit,ambiguous,error,counting,id"
    (tmp_path / "out").write_text(f"{headings}\n" + "".join(f"old,1,won,,,,,,0,,all-moves,{name}\n" for name in "ab"))
    rows = batch(run, tmp_path, [{"id": "a", "record": "#1"}], "--csv")[2]

    assert [(row["outcome"], row["cut_short"]) for row in rows.values()] == [("won", ""), ("given_up", "0")]


def test_a_file_that_holds_something_else_is_not_written_to(run, tmp_path):
    game = json.dumps(LINES[0])
    for text in ("my notes", "my notes\n", game, game[:15], f"{game}\n{game}"):
        (notes := tmp_path / "notes.txt").write_text(text)
        assert "choose another --out" in run("analyze", games_in(tmp_path), "--out", str(notes)).stderr
        assert notes.read_text() == text


def test_every_part_names_the_same_release(coach):
    root = Path(__file__).parents[2]
    projects = [tomllib.loads((root / name / "pyproject.toml").read_text())["project"] for name in (".", "client")]
    npm = json.loads((root / "client/typescript/package.json").read_text())
    server = subprocess.run(
        [sys.executable, "-m", "freecell_coach_server.main", "--version"], capture_output=True, text=True, check=True
    )
    command = subprocess.run(
        [Path(sys.executable).with_name("freecell-coach"), "--version"], capture_output=True, text=True, check=True
    )
    told = (command.stdout.split()[1], server.stdout.split()[1], coach.server_version())

    assert {*told, npm["version"], *(each["version"] for each in projects)} == {VERSION}
    assert f"## {VERSION}" in (root / "CHANGELOG.md").read_text()
