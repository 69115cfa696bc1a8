"""The library's file: two writers, a kill, a full disk and damage."""

import resource
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest

from freecell_coach.cli.merging import merge_games
from freecell_coach.library.outlines import line_of, outline_of
from freecell_coach.library.store import Change, Library, LibraryError
from freecell_coach.v1.game_pb2 import Game, Move, Position, Step
from freecell_coach.v1.library_pb2 import Entry, KeptPlayer
from freecell_coach.v1.review_pb2 import Summary

from ..support import ROOT


def entry(game_id, line="", deal=1, **fields):
    steps = [Step(move=Move(notation=word)) for word in line.split()]
    return Entry(id=game_id, game=Game(start=Position(deal=deal), steps=steps), **fields)


def added(*entries):
    return [Change(None, each) for each in entries]


def lines(library):
    return [line_of(each.game) for each in library.games()]


@pytest.fixture
def library(data_folder):
    return Library(data_folder)


def test_a_write_that_rests_on_an_earlier_state_changes_nothing(library):
    first, second = entry("x", "1a", touched=1), entry("x", "1a 2b", touched=2)
    library.put(added(first))
    library.put([Change(outline_of(first), second)], player=(None, KeptPlayer(since=1)))
    stale = [
        {"changes": [*added(entry("y")), Change(outline_of(first), entry("x", "1a 3b"))]},
        {"changes": added(entry("y"), first)},
        {"changes": added(entry("y")), "player": (None, KeptPlayer(since=2))},
    ]

    assert [library.put(**each) for each in stale] == [False] * 3
    assert (lines(library), library.player().since) == (["1a 2b"], 1)


def test_a_later_state_keeps_its_number_and_whose_it_is_and_drops_the_findings(library, coach):
    first, owned = entry("x", "1a", mine=False), entry("x", "1a", mine=True, touched=1)
    library.put([Change(None, first, Summary(edition=1))])
    library.put([Change(outline_of(first), owned)])
    assert library.outlines()[0].findings.edition == 1
    merge_games(coach, library, [entry("x", "1a 2b", mine=False, touched=2)], playing=True)

    (kept,) = library.outlines()
    assert (kept.number, kept.entry.mine, kept.line, kept.HasField("findings")) == (1, True, "1a 2b", False)


def test_writers_that_start_together_lose_nothing(data_folder, library, coach):
    def play(name):
        game_id = "x"
        for moves in range(1, 11):
            (arrival,) = merge_games(coach, Library(data_folder), [entry(game_id, f"{name} " * moves)], playing=True)
            game_id = arrival.id

    with ThreadPoolExecutor() as pool:
        list(pool.map(play, ["1a", "2a", "3a", "4a"]))

    assert sorted(lines(library)) == [" ".join([name] * 10) for name in ("1a", "2a", "3a", "4a")]


WRITER = """
import itertools, pathlib, sys
from tests.client.test_store import Change, Library, entry, outline_of
library, before = Library(pathlib.Path(sys.argv[1])), [None] * 3
for moves in itertools.count(1):
    entries = [entry(name, "1a " * moves) for name in "xyz"]
    assert library.put(list(map(Change, before, entries)))
    before = list(map(outline_of, entries))
    print(moves, flush=True)
"""


def test_a_kill_loses_nothing_that_was_kept_and_leaves_no_half_of_a_write(data_folder, library):
    with subprocess.Popen([sys.executable, "-c", WRITER, data_folder], stdout=subprocess.PIPE, cwd=ROOT) as writer:
        told = next(moves for moves in map(int, writer.stdout) if moves == 20)
        writer.kill()

    (line,) = set(lines(library))
    assert len(line.split()) >= told


def test_a_full_disk_is_named_and_harms_no_game(library):
    library.put(added(entry("x", "1a")))
    later = Change(library.outlines()[0], entry("x", "1a 2b"))
    many, usual = [entry(str(number), "1a 2b") for number in range(2000)], resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (library.path.stat().st_size, usual[1]))
    try:
        with pytest.raises(LibraryError, match=r"library\.sqlite"):
            library.put([later, *added(*many)])
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)

    assert lines(library) == ["1a"]
    assert library.put([later])


@pytest.mark.parametrize("damage", ["game = x'00'", "entry = 'text'", "game = substr(game, 1, 8)"])
def test_a_damaged_row_hides_no_other_and_is_restored_from_a_copy(data_folder, damage):
    told = []
    library = Library(data_folder, told.append)
    library.put(added(*(entry(name, "1a", touched=at) for at, name in enumerate("xyz"))), sources=["older"])
    with closing(sqlite3.connect(library.path)) as connection, connection:
        connection.execute(f"UPDATE games SET {damage} WHERE id = 'y'")
    damaged = library.path.read_bytes()

    assert [(each.number, each.entry.id) for each in library.outlines()] == [(1, "x"), (3, "z")]
    assert ([each.read_bytes() for each in told], library.set_aside(), library.moved_in()) == (
        [damaged],
        told,
        {"older"},
    )
    assert library.put(added(entry("y", "1a")))


def test_whichever_page_is_damaged_only_its_own_rows_are_lost(tmp_path):
    whole, random = Library(tmp_path / "whole"), Random(1)
    # Every tenth is too long for one page.
    games = [entry(f"g{n}", "1a 2b", notes=[random.randbytes(50 if n % 10 else 5000).hex()]) for n in range(60)]
    whole.put(added(*games), player=(None, KeptPlayer(since=1)), solved=[Position(deal=5)])
    data, losses = whole.path.read_bytes(), []
    for page in range(0, len(data), 4096):
        (folder := tmp_path / str(page)).mkdir()
        (folder / "library.sqlite").write_bytes(data[:page] + bytes(4096) + data[page + 4096 :])
        library = Library(folder)
        saved, others = list(library.games()), [library.player(), *library.solved()]
        assert all(each in games for each in saved)
        assert library.put(added(*(each for each in games if each not in saved), entry("new")))
        assert len(library.outlines()) == 61
        losses.append((len(games) - len(saved), 2 - len(list(filter(None, others)))))

    assert losses[:2] == [(0, 0)] * 2  # the file's header, and the page that leads to all the games
    assert 0 < max(games for games, _ in losses) < 20
    assert sum(others for _, others in losses) == 2


def test_a_newer_releases_file_is_left_alone(data_folder, library):
    library.put(added(entry("x")))
    with closing(sqlite3.connect(library.path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = library.path.read_bytes()
    with pytest.raises(LibraryError, match="newer release"):
        library.put(added(entry("y")))

    assert library.path.read_bytes() == before
