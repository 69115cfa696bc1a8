"""Many games in one command, and the release's name."""

import csv
import json
import subprocess
import sys
import tomllib
from pathlib import Path

from freecell_coach.version import VERSION

from .test_command_line import run  # noqa: F401  (a fixture)

# ruff: noqa: F811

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


def test_a_file_that_holds_something_else_is_not_written_to(run, tmp_path):
    for text in ("my notes", "my notes\n"):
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
