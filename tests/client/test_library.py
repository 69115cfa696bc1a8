"""The games that `play` keeps, and the commands that build on them."""

import json
import os
import shutil
import signal
import subprocess
from unittest.mock import ANY

import pytest
from typer import Exit

from freecell_coach import PrivateServer, position
from freecell_coach.cli import importing
from freecell_coach.cli.options import Connection, Game
from freecell_coach.library.outlines import line_of
from freecell_coach.library.store import Change, Library

from ..support import COMMAND, FIXTURES, LOSING_GAME
from .test_command_line import LOST


def playing(address, *arguments, command="play"):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([COMMAND, command, "--server", address, *arguments], text=True, bufsize=1, **pipes)


def type_in(process, move=None):
    """Returns once the board after the move has been shown."""
    if move:
        process.stdin.write(f"{move}\n")
    assert any(line.startswith("Chance") for line in process.stdout)


def kept(data_folder):
    return [line_of(entry.game) for entry in Library(data_folder).games()]


@pytest.mark.parametrize("end", [signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_a_game_outlives_a_signal_and_is_resumed(run, server, data_folder, end):
    with playing(server.address, "--deal", "1") as process:
        type_in(process)
        type_in(process, "6a")
        process.send_signal(end)
        assert "Traceback" not in process.stderr.read()
    run("play", "--resume", typed="6b\n")

    assert kept(data_folder) == ["6a 6b"]


def test_a_game_outlives_its_server(data_folder):
    with PrivateServer() as server, playing(server.address, "--deal", "1") as process:
        type_in(process)
        type_in(process, "6a")
        server.process.kill()
        said, complaint = process.communicate("6b\n")

    assert ("--resume" in said, "cannot reach" in complaint, kept(data_folder)) == (True, True, ["6a"])


def test_two_terminals_on_one_game_overwrite_nothing(run, server, data_folder):
    run("play", "--deal", "1", typed="6a\n")
    with playing(server.address, "--game", "1") as other:
        type_in(other)
        run("play", "--game", "1", typed="6b\n")
        other.communicate("2b\n")

    assert kept(data_folder) == ["6a 6b", "6a 2b"]


def test_no_file_name_and_no_broken_folder_ends_a_game(run, data_folder):
    data_folder.write_text("a file in the folder's place")
    result = run(
        "play", "--deal", "1", typed=f"6a\nsave ~game.txt\nsave {'x' * 300}\nsave a\0b/c\nsave .\nsave .\n6b\n"
    )

    assert (result.returncode, result.stdout.count("cannot write"), result.stderr.count("not being kept")) == (0, 3, 1)
    assert result.stdout.splitlines()[-1] == "6a 6b"


def test_a_blunder_is_set_until_it_is_tried_and_one_that_was_missed_waits_its_time(run):
    run("play", "--deal", "1", typed=" ".join(LOSING_GAME) + "\n")
    winning = json.loads(run("hint", "--deal", "1", "--moves", " ".join(LOSING_GAME[:-1]), "--json").stdout)["hints"][0]
    right = winning["move"]["notation"]
    skipped, fumbled, later = (
        run("practice", "--seed", "1", typed=typed).stdout
        for typed in ("skip\n", f"zz\nad\n3d\n{right}\n", "skip\n" * 4)
    )

    assert all(
        words in fumbled
        for words in (
            "That is not a move",
            "changes nothing",
            "loses the game",
            "can never get home",
            "Right",
        )
    )
    assert "a move that lost. Find one that keeps the win. It is from" in skipped
    assert "a move that lost" not in later
    assert "moves here keep" in later


def test_progress_and_the_list_of_games_pass_over_a_damaged_file(run, data_folder):
    (data_folder / "games").mkdir(parents=True)
    shutil.copy(FIXTURES / "library-format-1.json", data_folder / "games/20261225-120000-000000-0000.json")
    (data_folder / "games/damaged.json").write_text("{")
    (data_folder / "games/deep.json").write_text("[" * 100_000)
    listed, shown = run("games"), run("progress")

    assert "#1" in listed.stdout
    assert all(f"{name}.json cannot be read" in listed.stderr for name in ("damaged", "deep"))
    assert ("You have won 0 of 1 game." in shown.stdout, shown.stderr) == (True, "")


def test_many_games_end_in_a_table_and_are_printed_in_full_only_when_asked(run):
    brief, full = (
        run("analyze", "--max-positions", "600000", *more, typed=LOST * 2).stdout for more in ((), ("--full",))
    )

    assert [line.split()[:4] for line in brief.splitlines()[1:3]] == [
        ["-:1", "#1", "lost", "4"],
        ["-:4", "#1", "lost", "4"],
    ]
    assert ("Move 4: 3d" in brief, full.count("Move 4: 3d")) == (False, 2)


def test_a_puzzle_that_is_solved_overwrites_no_move_that_was_played_meanwhile(run, server, data_folder):
    run("play", "--deal", "1", typed=" ".join(LOSING_GAME) + "\n")
    winning = json.loads(run("hint", "--deal", "1", "--moves", " ".join(LOSING_GAME[:-1]), "--json").stdout)["hints"][0]
    with playing(server.address, command="practice") as practising:
        assert any("a move that lost" in line for line in practising.stdout)
        run("play", "--resume", typed="undo\n")
        assert "Right" in practising.communicate(f"{winning['move']['notation']}\nquit\n")[0]

    assert kept(data_folder) == [" ".join([*LOSING_GAME, "u1"])]


def test_progress_leads_to_a_habits_game_and_forgets_an_analysis_once_the_game_has_gone_on(run):
    run("play", "--deal", "1", typed=" ".join(LOSING_GAME) + "\n")
    lost = run("progress").stdout
    explained = run(*lost.rpartition("freecell-coach ")[2].split()).stdout
    run("play", "--resume", typed="undo\n")

    assert "The game was lost at move 4" in explained
    assert ("won 0 of 1 game" in lost, "no analysed games" in run("progress").stdout) == (True, True)


def test_a_task_is_done_move_by_move_and_a_move_that_spoils_it_is_taken_back(run, coach):
    puzzle, moves = coach.new_puzzle(kind="plan", seed=3), []
    while (check := coach.check_task(puzzle, moves, hint=True)).HasField("hint"):
        moves.append(check.hint.notation)
    wrong = next(m for m in coach.check_task(puzzle, []).legal_moves if "cannot" in coach.check_task(puzzle, [m]).text)
    said = run(
        "practice", "--kind", "plan", "--seed", "3", typed="\n".join(["hint", wrong.notation, *moves, "quit"])
    ).stdout

    assert all(words in said for words in (puzzle.text, "The card to move", "taken back", check.text))


def test_progress_in_another_terminal_does_not_double_a_game(run, server, data_folder):
    with playing(server.address, "--deal", "1") as process:
        type_in(process)
        type_in(process, "6a")
        run("progress")
        process.communicate("6b\n")

    assert kept(data_folder) == ["6a 6b"]


def test_a_saved_game_that_is_opened_again_is_the_same_game(run, data_folder, tmp_path):
    earlier, later = tmp_path / "earlier.txt", tmp_path / "later.txt"
    run("play", "--deal", "1", typed=f"6a\nsave {earlier}\n6b\nsave {later}\n")
    before = run("export", "-").stdout
    run("play", str(later), typed="quit\n")
    assert run("export", "-").stdout == before

    run("play", str(earlier), typed="2b\n")
    run("play", str(later), typed="1c\n")
    assert kept(data_folder) == ["6a 6b 1c", "6a 2b"]


def test_an_opened_record_counts_only_if_it_is_said_to_be_the_players_own(run, data_folder, tmp_path):
    (record := tmp_path / "record.txt").write_text(LOST)
    assert "does not count" in run("play", str(record), typed="quit\n").stdout
    assert "no analysed games" in run("progress").stdout

    run("play", str(record), "--mine", typed="quit\n")
    assert ("won 0 of 1 game" in run("progress").stdout, len(kept(data_folder))) == (True, 1)


def test_a_folder_that_cannot_be_read_is_not_taken_for_an_empty_one(run, data_folder):
    data_folder.mkdir()
    (data_folder / "games").write_text("a file in the folder's place")

    assert "cannot read" in run("games").stderr


def test_one_blunder_in_two_games_is_one_puzzle_and_one_that_an_older_release_saw_solved_is_none(run, data_folder):
    (data_folder / "games").mkdir(parents=True)
    released = json.loads((FIXTURES / "library-format-1.json").read_text())
    for solved, puzzles in (([], 1), (released["blunders"], 0)):
        (data_folder / "library.sqlite").unlink(missing_ok=True)
        (data_folder / "games/1.json").write_text(json.dumps(released | {"solved": [], "summary": [1]}))
        (data_folder / "games/2.json").write_text(json.dumps(released | {"solved": solved}))
        assert run("practice", "--seed", "1", typed="skip\nquit\n").stdout.count("a move that lost") == puzzles


def test_moves_that_were_undone_are_played_again_by_redo(run, data_folder):
    said = run("play", "--deal", "1", typed="1a 1b\nundo 2\nredo\nredo\nredo\n").stdout

    assert ("no undone move" in said, said.splitlines()[-1]) == (True, "1a 1b u2 1a 1b")


def listed(run):
    return json.loads(run("games", "--json", "--analyze", "0").stdout)["games"]


def test_what_the_third_release_kept_is_moved_in_once_and_left_in_place(run, data_folder):
    shutil.copytree(FIXTURES / "terminal-library-1432aca", data_folder)
    originals = {path: path.read_bytes() for path in data_folder.rglob("*.json*")}
    games = listed(run)
    assert [(game["deal"], game["mine"]) for game in games] == [(1, True), (2, True), (3, False)]
    assert kept(data_folder) == [" ".join(LOSING_GAME), "1a 2b u1", "1a 2b"]
    assert "a move that lost" not in run("practice", "--seed", "1", typed="quit\n").stdout
    first, second, _ = (library := Library(data_folder)).outlines()
    assert second.entry.game.start.rules.cards_back
    library.put([Change(first, None)])

    assert listed(run) == [game | {"result": ANY, "accuracy": ANY} for game in games[1:]]
    assert {path: path.read_bytes() for path in originals} == originals


@pytest.mark.parametrize(("name", "count"), [("page-export-format-1.json", 4), ("page-export-1432aca.json", 5)])
def test_an_older_export_comes_in_whole_and_once_and_goes_out_with_its_ids(run, tmp_path, monkeypatch, name, count):
    said = [run("import", str(FIXTURES / name)).stdout for _ in range(2)]
    games = listed(run)
    run("export", "all.json")
    monkeypatch.setenv("FREECELL_COACH_DATA", str(tmp_path / "other"))
    run("import", "all.json")

    assert said == [f"Games added: {count}.\n", f"Games added: 0. Already here: {count}.\n"]
    assert [game | {"number": ANY} for game in games] == listed(run)
    assert sum(game["mine"] for game in games) == count - 1
    assert len(json.loads(run("export", "-").stdout)["solved"]) == 1


def test_records_come_in_with_their_deal_date_and_result_and_a_bad_one_stops_no_other(run, coach, tmp_path):
    columns = "\n".join(" ".join(column.cards) for column in coach.evaluate(position(deal=1)).board.columns)
    (path := tmp_path / "many.txt").write_text(f"#2\n1a\n#3\n12 12\n\n{columns}\n{' '.join(LOSING_GAME)}\n")
    os.utime(path, (1_700_000_030, 1_700_000_030))
    first, again = run("import", "many.txt", "missing.txt"), run("import", "many.txt", "--mine")
    games = json.loads(run("games", "--json").stdout)["games"]

    assert (first.returncode, "many.txt:3" in first.stderr, "missing.txt" in first.stderr) == (1, True, True)
    assert ("do not count" in first.stdout, "Already here: 2." in again.stdout) == (True, True)
    assert [(game["deal"], game["result"], game["mine"]) for game in games] == [
        (2, "given-up", True),
        (1, "lost", True),
    ]
    assert all(game["started"].startswith("2023-11-14") and game["accuracy"] is not None for game in games)


def test_a_long_file_is_cut_into_records_a_piece_at_a_time(server, data_folder, tmp_path, monkeypatch, capsys):
    (path := tmp_path / "many.txt").write_text("".join(f"#{deal}\r\n1a\r\n2b\r\n" for deal in range(1, 21)) + "#5\n99")
    monkeypatch.setattr(importing, "PIECE", 50)
    with pytest.raises(Exit):
        importing.import_games(Game(), Connection(server=server.address), [path])

    assert (kept(data_folder), "many.txt:61" in capsys.readouterr().err) == (["1a 2b"] * 20, True)


def test_an_export_replaces_no_other_file_and_a_damaged_or_newer_one_adds_nothing(run, tmp_path):
    run("play", "--deal", "1", typed="6a\n")
    (tmp_path / "notes.txt").write_text("mine")
    (tmp_path / "cut.json").write_text((whole := run("export", "-").stdout)[:-20])
    (tmp_path / "newer.json").write_text(whole.replace('"format":2', '"format":3'))
    complaints = run("import", "cut.json", "newer.json").stderr

    assert (run("export", "notes.txt").returncode, (tmp_path / "notes.txt").read_text()) == (1, "mine")
    assert ("cut.json: the export is damaged" in complaints, "newer release" in complaints) == (True, True)


def test_the_course_goes_on_where_it_was_left_and_an_export_carries_that(run, data_folder, tmp_path):
    first = run("learn", "--seed", "1", typed="x\nrules\n1\n2\n2\n3\n1\nquit\n").stdout
    assert all(words in first for words in ("1. The table", "Type the number", "ace to king", "Not quite", "Right."))
    assert "1. The table" not in run("learn", typed="quit\n").stdout
    run("export", str(tmp_path / "out.json"))
    data_folder.rename(tmp_path / "left behind")
    run("player", "--win-rate", "0.5")
    run("import", str(tmp_path / "out.json"))

    assert "✓  1. The table" in run("learn", "--list").stdout
    assert "The lessons are places" in run("learn", "cels").stderr
