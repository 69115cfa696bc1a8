"""The games that `play` keeps, and the commands that build on them."""

import json
import shutil
import signal
import subprocess

import pytest

from freecell_coach import PrivateServer

from ..support import FIXTURES, LOSING_GAME
from .test_command_line import COMMAND, LOST, run  # noqa: F401  (a fixture)

# ruff: noqa: F811


def playing(address, *arguments, command="play"):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([COMMAND, command, "--server", address, *arguments], text=True, bufsize=1, **pipes)


def type_in(process, move=None):
    """Returns once the board after the move has been shown."""
    if move:
        process.stdin.write(f"{move}\n")
    assert any(line.startswith("Chance") for line in process.stdout)


def kept(data_folder):
    games = (json.loads(path.read_text())["game"] for path in sorted(data_folder.glob("games/*.json")))
    return [" ".join(step["move"]["notation"] for step in game.get("steps", [])) for game in games]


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


def test_a_blunder_comes_back_until_it_is_solved_at_the_first_try(run):
    run("play", "--deal", "1", typed=" ".join(LOSING_GAME) + "\n")
    winning = json.loads(run("hint", "--deal", "1", "--moves", " ".join(LOSING_GAME[:-1]), "--json").stdout)["hints"][0]
    right = winning["move"]["notation"]
    fumbled, solved, later = (
        run("practice", "--seed", "1", typed=typed).stdout
        for typed in (f"zz\nad\n3d\n{right}\n", f"{right}\n", "quit\n")
    )

    assert all(
        words in fumbled
        for words in ("That is not a move", "changes nothing", "That loses", "can never get home", "Right", "leads on")
    )
    assert "You played a losing move here, in #1" in solved
    assert "You played a losing" not in later
    assert "moves here keep" in later


def test_progress_and_the_list_of_games_pass_over_a_damaged_file(run, data_folder):
    (data_folder / "games").mkdir(parents=True)
    shutil.copy(FIXTURES / "library-format-1.json", data_folder / "games/20261225-120000-000000-0000.json")
    (data_folder / "games/damaged.json").write_text("{")
    (data_folder / "games/deep.json").write_text("[" * 100_000)
    listed, shown = run("games"), run("progress")

    assert "#1" in listed.stdout
    assert all(f"{name}.json cannot be read" in listed.stderr for name in ("damaged", "deep"))
    assert "You have won 0 of 1 game." in shown.stdout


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
        assert any("You played a losing move here" in line for line in practising.stdout)
        run("play", "--resume", typed="undo\n")
        assert "Right" in practising.communicate(f"{winning['move']['notation']}\nquit\n")[0]

    (path,) = data_folder.glob("games/*.json")
    assert json.loads(path.read_text())["game"]["steps"][-1] == {"undo": 1}


def test_progress_leads_to_a_habits_game_and_forgets_an_analysis_once_the_game_has_gone_on(run):
    run("play", "--deal", "1", typed=" ".join(LOSING_GAME) + "\n")
    lost = run("progress").stdout
    explained = run(*lost.rpartition("freecell-coach ")[2].split()).stdout
    run("play", "--resume", typed="undo\n")

    assert "The game slipped away" in explained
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
    for path in (later, earlier):
        run("play", str(path), typed="quit\n")
    assert kept(data_folder) == ["6a 6b"]

    run("play", str(earlier), typed="2b\n")
    assert kept(data_folder) == ["6a 6b", "6a 2b"]


def test_an_opened_record_counts_only_if_it_is_said_to_be_the_players_own(run, data_folder, tmp_path):
    (record := tmp_path / "record.txt").write_text(LOST)
    assert "does not count" in run("play", str(record), typed="quit\n").stdout
    assert "no analysed games" in run("progress").stdout

    run("play", str(record), "--mine", typed="quit\n")
    assert ("won 0 of 1 game" in run("progress").stdout, len(kept(data_folder))) == (True, 1)


def test_findings_that_cannot_be_kept_or_read_are_worked_out_again(run, data_folder):
    (data_folder / "games").mkdir(parents=True)
    released = json.loads((FIXTURES / "library-format-1.json").read_text())
    (data_folder / "games/1.json").write_text(json.dumps(released | {"summary": [1]}))
    (data_folder / "cache").write_text("a file in the folder's place")
    shown = run("progress")

    assert ("won 0 of 1 game" in shown.stdout, "analysed again next time" in shown.stderr) == (True, True)


def test_a_folder_that_cannot_be_read_is_not_taken_for_an_empty_one(run, data_folder):
    data_folder.mkdir()
    (data_folder / "games").write_text("a file in the folder's place")

    assert "cannot read" in run("games").stderr


def test_one_blunder_in_two_games_is_one_puzzle_and_one_that_an_older_release_saw_solved_is_none(run, data_folder):
    (data_folder / "games").mkdir(parents=True)
    released = json.loads((FIXTURES / "library-format-1.json").read_text())
    for solved, puzzles in (([], 1), (released["blunders"], 0)):
        (data_folder / "games/1.json").write_text(json.dumps(released | {"solved": []}))
        (data_folder / "games/2.json").write_text(json.dumps(released | {"solved": solved}))
        assert (
            run("practice", "--seed", "1", typed="skip\nquit\n").stdout.count("You played a losing move here")
            == puzzles
        )


def test_moves_that_were_undone_are_played_again_by_redo(run, data_folder):
    said = run("play", "--deal", "1", typed="1a 1b\nundo 2\nredo\nredo\nredo\n").stdout

    assert ("no undone move" in said, said.splitlines()[-1]) == (True, "1a 1b u2 1a 1b")
