"""The terminal learns who is playing from the library."""

import json
import os
import pty
import subprocess

from freecell_coach.library.store import Library
from freecell_coach.v1.library_pb2 import Entry, KeptPlayer

from ..support import COMMAND, LOSING_GAME, simulated
from .test_store import added


def known(folder):
    return Library(folder).player()


def test_own_games_teach_it_once_and_it_can_be_corrected_reset_and_exported(run, data_folder, monkeypatch, tmp_path):
    games = [Entry(id=f"g{n}", started=n, touched=n, game=simulated(n, look=1), mine=n != 5) for n in range(2, 7)]
    games[0].retry.game = "g1"
    Library(data_folder).put(added(*games))

    assert "a player who wins" in run("play", "--deal", "1", typed=" ".join(LOSING_GAME)).stdout
    assert (known(data_folder).player.games, known(data_folder).player.win_rate < 0.5) == (4, True)
    assert "told that you win about 90%" in run("player", "--win-rate", "0.9").stdout
    run("export", "all.json")
    assert "does not know your level" in run("player", "--reset").stdout
    monkeypatch.setenv("FREECELL_COACH_DATA", str(tmp_path / "other"))
    run("import", "all.json")
    assert known(tmp_path / "other").player.win_rate == 0.9


def test_a_person_is_coached_as_the_librarys_player_and_a_program_as_it_asks(run, data_folder):
    def chance(*options):
        return json.loads(run("evaluate", "--deal", "1", "--json", *options).stdout)["chance"]

    assert "a player who wins" not in run("evaluate", "--deal", "1").stdout
    assert not data_folder.exists()
    Library(data_folder).put(player=(None, KeptPlayer(player={"win_rate": 0.1})))

    assert "a player who wins 10%" in run("evaluate", "--deal", "1").stdout
    assert chance("--win-rate", "0.1") < chance()


def test_the_first_game_in_a_terminal_asks_one_question(server, data_folder):
    def play(typed):
        keys, terminal = pty.openpty()
        os.write(keys, typed)
        command = [COMMAND, "play", "--deal", "1", "--server", server.address]
        said = subprocess.run(command, stdin=terminal, capture_output=True, text=True, check=True).stdout
        os.close(keys)
        os.close(terminal)
        return said

    assert "How well do you know" in play(b"7\n3\nquit\n")
    assert "a player who wins 93%" in (second := play(b"quit\n"))
    assert "How well" not in second


def test_slow_learning_does_not_undo_a_correction(data_folder):
    before, corrected, late = (KeptPlayer(player={"win_rate": rate}) for rate in (0.5, 0.9, 0.55))
    kept = [Library(data_folder).put(player=pair) for pair in ((None, before), (before, corrected), (before, late))]

    assert (kept, known(data_folder)) == ([True, True, False], corrected)


def test_an_import_says_when_it_changes_the_level_and_an_idle_reset_changes_none(run, monkeypatch, tmp_path):
    def export_after(name, *changes):
        with monkeypatch.context() as other:
            other.setenv("FREECELL_COACH_DATA", str(tmp_path / "other"))
            run("player", *changes)
            run("export", name)
        return name

    run("player", "--win-rate", "0.9")

    assert "level" not in run("import", export_after("idle.json", "--reset")).stdout
    assert "about 90%" in run("player").stdout
    assert "level is now 40%" in run("import", export_after("told.json", "--win-rate", "0.4")).stdout
    assert "level is forgotten" in run("import", export_after("afresh.json", "--reset")).stdout
