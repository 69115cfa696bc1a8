"""Libraries that exchange exports come to the same games, level and course, and a backup loses nothing."""

import json
import shutil
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_coach.cli import merging, player_level
from freecell_coach.cli.labels import Labels
from freecell_coach.library import exports
from freecell_coach.library.outlines import family_of
from freecell_coach.library.store import Library
from freecell_coach.v1.course_pb2 import PracticeRecord
from freecell_coach.v1.library_pb2 import Entry, KeptPlayer

from ..support import FIXTURES, simulated
from .test_library import kept, listed
from .test_store import added, entry

IDS = ["0123456789abcdef", "game-1", "game-12"]
MOVES = st.tuples(*(st.sampled_from([f"1{cell}", f"2{cell}"]) for cell in "abc"))
DEEDS = st.one_of(
    st.tuples(st.just("has"), st.sampled_from(IDS), MOVES, st.integers(0, 3), st.integers(1, 3), st.booleans()),
    st.tuples(st.just("learns"), st.integers(2, 5)),
    st.tuples(st.sampled_from(["first_answer", "correction"]), st.sampled_from([0.25, 0.6, 0.93])),
    st.tuples(st.just("reset"), st.just(True)),
    st.tuples(st.just("practises"), st.sampled_from(["places", "home"]), st.integers(1, 4), st.integers(1400, 1402)),
)
whole_game = cache(lambda deal: simulated(deal, look=1))


def do(coach, library, deed, *details):
    if deed == "has":
        game_id, moves, count, touched, mine = details
        game = entry(game_id, " ".join(moves[:count]), deal=9, started=1, touched=touched, mine=mine)
        merging.merge_games(coach, library, [coach.prepare_entry(game)])
    elif deed == "learns":
        game = Entry(id=f"g{details[0]}", started=4e12, game=whole_game(*details), mine=True)
        merging.merge_games(coach, library, [coach.prepare_entry(game)])
        player_level.catch_up(coach, library, Labels("en"))
    elif deed == "practises":
        record = PracticeRecord(boards_done={details[0]: details[1]}, tries=details[1], rating=details[2])
        merging.update_player(coach, library, KeptPlayer(practice=[record.SerializeToString()]))
    else:
        merging.update_player(coach, library, **{deed: details[0]})


def exported(library):
    return "".join(exports.written(library.games(), library.solved(), library.player()))


def take(coach, library, text):
    return merging.take_export(coach, library, exports.read(text), "", pytest.fail)


def contents(library):
    games = sorted((each.entry.id, each.line, each.entry.touched, each.entry.mine) for each in library.outlines())
    return games, library.player()


@settings(max_examples=25)
@given(st.lists(st.lists(DEEDS, max_size=6), min_size=3, max_size=3), st.randoms(use_true_random=False))
def test_three_libraries_come_to_the_same_in_any_order_and_any_number_of_times(coach, tmp_path_factory, deeds, random):
    libraries = [Library(tmp_path_factory.mktemp("library")) for _ in deeds]
    for library, own in zip(libraries, deeds, strict=True):
        for deed in own:
            do(coach, library, *deed)
        merging.update_player(coach, library)
    states, first = [game for each in libraries for game in contents(each)[0]], list(map(exported, libraries))
    for _ in range(random.randrange(4)):
        take(coach, random.choice(libraries), exported(random.choice(libraries)))
    for library in libraries:
        for text in random.sample(first, 3):
            take(coach, library, text)
    games, player = contents(libraries[0])

    assert list(map(contents, libraries[1:])) == [(games, player)] * 2
    assert set(take(coach, libraries[0], exported(libraries[1]))) <= {"had"}
    assert contents(libraries[0]) == (games, player)
    assert len(games) <= len({(family_of(game_id), line) for game_id, line, *_ in states})
    for game_id, line, *_ in states:
        assert any(family_of(each[0]) == family_of(game_id) and each[1].startswith(line) for each in games)


def test_the_copies_that_an_earlier_release_made_of_a_game_become_one(coach, data_folder, tmp_path):
    first, ways = IDS[0], ["1a 2b", "1a 3b"]
    ids = [first + "-2" * count for count in range(5)]
    (library := Library(data_folder)).put(added(*(entry(each, ways[at % 2]) for at, each in enumerate(ids))))
    take(coach, library, exported(library))

    assert [game[:2] for game in contents(library)[0]] == [(first, ways[0]), (f"{first}--2", ways[1])]


@pytest.mark.parametrize("told", ["first_answer", "correction"])
def test_what_games_have_shown_is_not_lost_to_a_level_that_was_told_without_them(coach, tmp_path, told):
    old, new = Library(tmp_path / "old"), Library(tmp_path / "new")
    do(coach, old, "learns", 2)
    learned = old.player().player
    do(coach, new, told, 0.99)
    do(coach, old, "first_answer", 0.99)
    take(coach, old, exported(new))
    take(coach, new, exported(old))

    assert {each.player().player.win_rate for each in (old, new)} == {learned.win_rate}
    assert learned.games == 1


def test_a_correction_of_what_games_showed_reaches_the_other_library_which_adds_its_own_games(coach, tmp_path):
    one, other = Library(tmp_path / "one"), Library(tmp_path / "other")
    do(coach, one, "learns", 2)
    take(coach, other, exported(one))
    do(coach, other, "learns", 3)
    do(coach, one, "correction", 0.99)
    take(coach, other, exported(one))
    assert other.player().player.win_rate == 0.99
    player_level.catch_up(coach, other, Labels("en"))

    assert (other.player().player.games, 0.6 < other.player().player.win_rate < 0.99) == (2, True)


def test_an_export_replaces_only_one_whose_every_move_it_has_and_keeps_its_level(run, tmp_path, monkeypatch):
    run("play", "--deal", "1", typed="6a\n")
    run("export", "early.json")
    run("play", "--resume", typed="6b\n")
    run("player", "--win-rate", "0.9")
    run("export", "backup.json")
    before = (backup := tmp_path / "backup.json").read_text()
    (cut := tmp_path / "cut.json").write_text(before[:-20])
    monkeypatch.setenv("FREECELL_COACH_DATA", str(tmp_path / "other"))
    refusals = [run("export", "backup.json")]
    run("import", "early.json")
    refusals.append(run("export", "backup.json"))
    run("play", "--resume", typed="6b 1c\n")

    assert [(each.returncode, "(games: 1)" in each.stderr) for each in refusals] == [(1, True)] * 2
    assert (run("export", "cut.json").returncode, cut.read_text(), backup.read_text()) == (1, before[:-20], before)
    assert run("export", "backup.json").returncode == 0
    after = json.loads(backup.read_text())
    assert (len(after["games"][0]["game"]["steps"]), after["player"]["player"]["winRate"]) == (3, 0.9)


@pytest.mark.parametrize("source", ["library", "export"])
def test_what_the_fourth_release_kept_opens_whole(run, coach, data_folder, source):
    path = FIXTURES / "export-cb3c1c5.json"
    if source == "library":
        data_folder.mkdir()
        shutil.copyfile(FIXTURES / "library-cb3c1c5.sqlite", data_folder / "library.sqlite")
    else:
        run("import", str(path))
    told, released = run("player").stdout, json.loads(path.read_text())
    record = PracticeRecord.FromString(*Library(data_folder).player().practice)

    assert all(words in told for words in ("about 32%", "between 14% and 50%, going by 3 games", "foreseen 64%"))
    assert {game["id"] for game in listed(run)} == {game["id"] for game in released["games"]}
    assert sorted(len(line.split()) for line in kept(data_folder)) == sorted(
        len(game["game"]["steps"]) for game in released["games"]
    )
    assert (dict(record.boards_done), len(record.repeats)) == ({"places": 3}, 1)


def test_a_backup_restores_a_library_whose_file_is_damaged(run, data_folder):
    run("import", str(FIXTURES / "export-cb3c1c5.json"))
    before, size = run("export", "-").stdout, (file := data_folder / "library.sqlite").stat().st_size
    file.write_bytes(bytes(size))
    restored = run("import", str(FIXTURES / "export-cb3c1c5.json"))

    assert (restored.returncode, "library-damaged-" in restored.stderr, run("export", "-").stdout) == (0, True, before)


def test_kept_grades_are_made_again_when_the_level_moves(run, data_folder):
    def graded_for():
        run("games")
        return Library(data_folder).outlines()[0].findings.win_rate

    run("play", "--deal", "1", typed="1a 1b\n")
    levels = []
    for rate in ("0.5", "0.55", "0.95"):
        run("player", "--win-rate", rate)
        levels.append(graded_for())

    assert levels == [0.5, 0.5, 0.95]


def test_a_number_that_no_game_can_have_is_named(run):
    assert "there is no game" in run("analyze", "--game", "9" * 20).stderr
