import json

import pytest

from freecell_coach_server.notation.formats.writing import write_board

from ..support import LOSING_GAME, SAVED_BY_A_CARD_BACK, first_deal_after, free_ports

BOARD = write_board(first_deal_after([]))
LOST = f"#1\nSettings: autoplay=none\n{' '.join(LOSING_GAME)}\n"


def test_hint_runs_its_own_server_and_is_plain_in_a_pipe(run):
    result = run("hint", "--deal", "1", "--time", "1", private=True)

    assert (result.returncode, result.stderr) == (0, "")
    assert "J♦  2♦  9♥" in result.stdout
    assert result.stdout.count("wins in") == 3
    assert "\x1b" not in result.stdout


def test_solve_and_evaluate_take_standard_input_and_give_json(run):
    solved = json.loads(run("solve", "--any", "--json", typed=BOARD).stdout)
    seen = json.loads(run("evaluate", "--deal", "1", "--variant", "eight-off", "--json").stdout)

    assert solved["verdict"] == "VERDICT_WINNABLE"
    assert seen["evaluation"]["free_cells"] == 4 == len(seen["board"]["cells"]) - 4


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_is_read_in_any_windows_encoding(run, tmp_path, encoding):
    (tmp_path / "board.txt").write_bytes(f"Lørdag\r\n{BOARD}".encode(encoding))

    assert "Legal moves: 1a" in run("evaluate", "board.txt").stdout


def test_review_grades_a_move_in_norwegian(run):
    *before, move = LOSING_GAME
    result = run(
        "review",
        "--deal",
        "1",
        "--moves",
        " ".join(before),
        "--move",
        move,
        "--language",
        "nb",
        "--time",
        "2",
    )

    assert "Tabbe" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hint", "missing\x1b[2J.txt"], r"cannot read missing\x1b[2J.txt"),
        (["hint"], "the text is empty"),
        (["hint", "--deal", "0"], "--deal"),
        (["solve", "--deal", "1", "--time", "nan"], "--time"),
        (["solve", "--deal", "1", "--variant", "spider"], "spider"),
        (["evaluate", "--deal", "1", "--moves", "12"], "6S cannot go on 9C"),
        (["evaluate", "--deal", "1", "--ca-file", "none.pem"], "none.pem"),
    ],
)
def test_an_error_is_one_line_and_a_failing_status(run, arguments, cause):
    result = run(*arguments)

    assert (result.returncode > 0, result.stdout, result.stderr.count("\n")) == (True, "", 1)
    assert cause in result.stderr


def test_a_server_that_is_not_there_is_one_line_too(run):
    result = run("hint", "--deal", "1", "--server", f"127.0.0.1:{free_ports(1)[0]}", private=True)

    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "cannot reach the server" in result.stderr


def test_what_play_saves_analyze_reads_and_play_resumes(run, tmp_path):
    (tmp_path / "taken.txt").write_text("keep me")
    typed = f"12\nhint\n{' '.join(LOSING_GAME)}\nsave taken.txt\nsave game.txt\nback\n"
    played = run("play", "--deal", "1", "--autoplay", "none", "--time", "1", typed=typed).stdout
    report = run("analyze", "game.txt").stdout
    resumed = run("play", "game.txt", "--time", "1", typed="quit\n").stdout

    for words in (
        "6♠ cannot go on 9♣",
        "Go for ",
        "Blunder",
        "A♥ can never get home",
        "Chance ",
        "Take back one move",
        "exists already",
        " u\n",
    ):
        assert words in played
    assert (tmp_path / "taken.txt").read_text() == "keep me"
    assert report.startswith(f"The game was lost at move {len(LOSING_GAME)}")
    assert "To practise" in report
    assert "cannot be won" in resumed


def test_one_bad_record_does_not_stop_the_rest(run, tmp_path):
    (tmp_path / "games.txt").write_text(f"{LOST}#2\n1a 11\n{LOST}")
    result = run("analyze", "games.txt", "missing.txt", "--json")
    reply = json.loads(result.stdout)

    assert result.returncode == 1
    assert [game["source"] for game in reply["games"] if "error" in game] == ["games.txt:4", "missing.txt"]
    assert reply["habits"][0]["blunders"] == 2
    assert "Habits across 2 games" in run("analyze", "games.txt").stdout


def test_moves_takes_what_play_printed(run):
    printed = run("play", "--deal", "1", typed="6a 1b\nundo\n6b 6b\n").stdout.splitlines()[-1]
    seen = json.loads(run("evaluate", "--deal", "1", "--moves", printed, "--autoplay", "microsoft", "--json").stdout)

    assert printed == "6a 1b u 6b 6b"
    assert seen["board"]["cells"] == ["3D", "QC", "", ""]
    assert "3♦  Q♣  --" in run("play", "--deal", "1", "--moves", printed).stdout


def test_a_long_line_is_printed_with_move_numbers_and_can_be_pasted_back(run):
    rows = run("solve", "--deal", "1", "--any").stdout.partition(" moves.")[2].splitlines()[1:]
    seen = json.loads(run("evaluate", "--deal", "1", "--moves", "\n".join(rows), "--json").stdout)

    assert [row.split()[0] for row in rows[:2]] == ["1.", "11."]
    assert seen["board"]["foundations"] == ["KC", "KD", "KH", "KS"]


def test_the_way_that_a_text_was_read_is_shown(run):
    assert run("solve", "--any", typed=BOARD).stdout.startswith("The board was read with a column on each line.")


def test_help_shows_whole_names_at_80_columns(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    shown = run("analyze", "--help").stdout

    assert "--autoplay-at-start / --no-autoplay-at-start" in shown
    assert "…" not in shown
    assert "<bool" not in shown.lower()


def test_play_tries_and_compares_moves_without_making_them_and_follows_a_plan(run):
    typed = "try 1a 1b\nwhy 1a not 7a\ntry 12\ntry\nwhy\n7a\nhint\n"
    said = run("play", "--deal", "1", "--max-positions", "2000000", typed=typed).stdout
    wanted = (
        "The coach's plan is safer",
        "only tried",
        "Moving 8♣ to a cell is safer",
        "cannot go on",
        "Write try",
        "on the way to A♥",
    )

    assert [words for words in wanted if words not in said] == []
    assert said.splitlines()[-1] == "7a^"


@pytest.mark.parametrize("autoplay", ["microsoft", "safe", "none"])
def test_a_printed_line_can_be_passed_back_with_the_same_flags(run, autoplay):
    flags = ["--deal", "3", "--autoplay", autoplay, "--max-positions", "60000"]
    won, _, line = run("solve", *flags).stdout.partition("Won in ")[2].partition("\n")

    assert ("besides the cards that go home by themselves" in won) == (autoplay != "none")
    assert "The game is won." in run("hint", *flags, "--moves", line).stdout


def test_json_counts_every_move_unless_it_is_asked_not_to(run):
    flags = ["--deal", "3", "--autoplay", "microsoft", "--any", "--json"]
    lines = [json.loads(run("solve", *flags, *more).stdout)["line"] for more in ([], ["--counting", "player-moves"])]

    assert [any(move.get("automatic") for move in line) for line in lines] == [False, True]


def test_cards_back_is_a_flag(run):
    assert "h8=5D" in run("solve", "--cards-back", "--max-positions", "900000", typed=SAVED_BY_A_CARD_BACK).stdout
