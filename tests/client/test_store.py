"""The library's file: two writers, a kill, a full disk and damage."""

import resource
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell_coach.library.store import Library, LibraryError, line_of
from freecell_coach.v1.game_pb2 import Game, Move, Position, Step
from freecell_coach.v1.library_pb2 import Entry
from freecell_coach.v1.review_pb2 import Summary

from ..support import ROOT


def entry(game_id, line="", **fields):
    steps = [Step(move=Move(notation=word)) for word in line.split()]
    return Entry(id=game_id, game=Game(start=Position(deal=1), steps=steps), **fields)


def lines(library):
    return [line_of(each.game) for each in library.entries()[0]]


@pytest.fixture
def library(data_folder):
    with Library(data_folder) as opened:
        yield opened


@given(
    st.lists(st.tuples(st.sampled_from("xy"), st.lists(st.sampled_from(["1a", "18", "18v2"]), max_size=4)), max_size=8)
)
def test_no_state_of_any_game_is_lost_and_keeping_it_again_adds_nothing(tmp_path_factory, states):
    entries = [entry(game_id, " ".join(moves)) for game_id, moves in states]
    with Library(tmp_path_factory.mktemp("library")) as library:
        library.keep(entries)
        again = library.keep(entries)
        found = [line_of(library.find(kept.id).game).split() for kept in again]

    assert {kept.outcome for kept in again} <= {"had"}
    for (game_id, moves), kept, whole in zip(states, again, found, strict=True):
        assert (kept.id[0], whole[: len(moves)]) == (game_id, moves)


def test_a_later_state_keeps_the_marks_and_drops_the_findings(library):
    library.keep([entry("x", "1a", mine=False)])
    library.amend("x", Entry(mine=True), ["mine"])
    library.note_findings("x", "1a", Summary(edition=1))
    assert library.outlines()[0][0].findings.edition == 1
    library.keep([entry("x", "1a 2b", mine=False)])
    library.note_findings("x", "1a", Summary(edition=1))
    library.note_result("x", "1a", "won")

    ((number, kept, line, findings),), _ = library.outlines()
    assert (number, kept.mine, kept.result, line, findings) == (1, True, "", "1a 2b", None)


def test_writers_that_start_together_lose_nothing(data_folder, library):
    def play(name):
        with Library(data_folder) as own:
            for moves in range(1, 11):
                own.keep([entry("x", f"{name} " * moves)])

    with ThreadPoolExecutor() as pool:
        list(pool.map(play, ["1a", "2a", "3a", "4a"]))

    assert sorted(lines(library)) == [" ".join([name] * 10) for name in ("1a", "2a", "3a", "4a")]


WRITER = """
import itertools, pathlib, sys
from tests.client.test_store import Library, entry
with Library(pathlib.Path(sys.argv[1])) as library:
    for moves in itertools.count(1):
        library.keep([entry(name, "1a " * moves) for name in "xyz"])
        print(moves, flush=True)
"""


def test_a_kill_loses_nothing_that_was_kept_and_leaves_no_half_of_a_write(data_folder, library):
    with subprocess.Popen([sys.executable, "-c", WRITER, data_folder], stdout=subprocess.PIPE, cwd=ROOT) as writer:
        told = next(moves for moves in map(int, writer.stdout) if moves == 20)
        writer.kill()

    (line,) = set(lines(library))
    assert len(line.split()) >= told


def test_a_full_disk_is_named_and_harms_no_game(library):
    library.keep([entry("x", "1a")])
    many, usual = [entry(str(number), "1a 2b") for number in range(2000)], resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (library.path.stat().st_size, usual[1]))
    try:
        with pytest.raises(LibraryError, match=r"library\.sqlite"):
            library.keep([entry("x", "1a 2b"), *many])
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)

    assert lines(library) == ["1a"]
    assert library.keep([entry("x", "1a 2b 3c")])[0].outcome == "carried-on"


@pytest.mark.parametrize("damage", ["game = x'00'", "entry = 'text'", "game = substr(game, 1, 8)"])
def test_a_damaged_row_hides_no_other_and_is_mended_from_a_copy(library, damage):
    library.keep([entry(name, "1a", touched=at) for at, name in enumerate("xyz")])
    with closing(sqlite3.connect(library.path)) as connection, connection:
        connection.execute(f"UPDATE games SET {damage} WHERE id = 'z'")
    outlines, damaged = library.outlines()

    assert ([each.entry.id for each in outlines], damaged, library.latest().id) == (["x", "y"], [3], "y")
    library.keep([entry("z", "1a")])
    assert (lines(library), library.entries()[1]) == (["1a"] * 3, [])


def test_a_damaged_page_of_the_file_hides_only_its_own_games(data_folder):
    with Library(data_folder) as library:
        library.keep([entry(str(number), f"1a 2b {number}x") for number in range(300)])
    data = bytearray(library.path.read_bytes())
    page = data.index(b"1a 2b 150x") // 4096 * 4096
    data[page : page + 4096] = bytes(4096)
    library.path.write_bytes(data)
    with Library(data_folder) as library:
        entries, damaged = library.entries()

    assert (len(entries) + len(damaged), 151 in damaged, len(damaged) < 60) == (300, True, True)


def test_a_newer_releases_file_is_left_alone(data_folder, library):
    library.keep([entry("x")])
    with closing(sqlite3.connect(library.path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = library.path.read_bytes()
    with Library(data_folder) as older, pytest.raises(LibraryError, match="newer release"):
        older.keep([entry("y")])

    assert library.path.read_bytes() == before
