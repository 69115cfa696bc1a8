"""One library for the terminal and every page under `freecell-coach web`, and for no one else."""

import json
import re
import stat
import subprocess
from contextlib import ExitStack, contextmanager
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from freecell_coach import position

from ..client.test_library import kept, listed
from ..support import AMPLE, COMMAND, FIXTURES
from .using import (
    at_move,
    choose_files,
    exported,
    games,
    paste,
    press,
    says,
    sets_no_blunder,
    store_as_before,
    tab,
    type_moves,
)


class Web(NamedTuple):
    address: str
    token: str

    @property
    def link(self):
        return {"link": f"#token={self.token}", "address": self.address}


@contextmanager
def web(*options):
    with subprocess.Popen([COMMAND, "web", "--port", "0", "--no-browser", *options], stdout=subprocess.PIPE) as process:
        try:
            yield Web(*re.search(r"http://(.*?)/#token=(\S+)", process.stdout.readline().decode()).groups())
        finally:
            process.kill()


@pytest.fixture(params=["browser", "computer"])
def page(request, visit):
    """The same is asked of both places that keep games."""
    with ExitStack() as stack:
        opened = visit(**stack.enter_context(web()).link) if request.param == "computer" else visit("")
        at_move(opened, 0)
        games(opened).get_by_role("button", name="Delete").click()
        opened.locator("#delete-dialog [value=yes]").click()
        says(opened, "#games-notes", "no games")
        yield opened


def status(address, method, *values, **headers):
    try:
        return urlopen(Request(f"http://{address}/library/{method}", json.dumps(values).encode(), headers)).status
    except HTTPError as refusal:
        return refusal.status


def test_a_game_from_the_terminal_is_finished_after_a_restart_and_reviewed_in_a_second_browser(visit, run, coach):
    line = [move.notation for move in coach.solve(position(deal=3), **AMPLE).line]
    run("play", "--deal", "3", "--autoplay", "none", typed=" ".join(line[:-3]) + "\n")
    with web() as first:
        page = visit(**first.link)
        type_moves(page, line[-3:-2], already=len(line) - 3)
        page.close()
    with web() as second:
        page = visit(**second.link)
        type_moves(page, line[-2:], already=len(line) - 2)
        says(page, "#light", "Won")
        other = visit(**second.link)
        games(other).get_by_role("link", name="Review").click()
        says(other, "#review-notes", "Accuracy")

    assert (first.token == second.token, first.address == second.address) == (True, False)
    assert [(game["result"], game["moves"], bool(game["par"])) for game in listed(run)] == [("won", len(line), True)]


def test_the_page_follows_the_terminal_when_the_player_comes_back_to_it(visit, run, data_folder):
    run("play", "--deal", "1", typed="6a\n")
    with web() as served:
        page = visit(**served.link)
        at_move(page, 1)
        run("play", "--resume", typed="6b\n")
        page.evaluate("dispatchEvent(new Event('focus'))")
        type_moves(page, ["1c"], already=2)

    assert kept(data_folder) == ["6a 6b 1c"]


def test_a_library_that_cannot_be_written_is_named_and_then_gets_every_move(visit, data_folder):
    with web() as served:
        page = visit(**served.link)
        at_move(page, 0)
        (file := data_folder / "library.sqlite").rename(aside := data_folder / "aside")
        file.mkdir()
        type_moves(page, ["1a"])
        says(page, "#banner", "not being kept")
        file.rmdir()
        aside.rename(file)
        type_moves(page, ["2b"], already=1)
        expect(page.locator("#banner")).to_be_hidden()

    assert kept(data_folder) == ["1a 2b"]


def test_a_screen_that_is_chosen_while_the_link_is_checked_is_the_one_that_opens(visit):
    with web() as running:
        page = visit(**running.link, before="addEventListener('DOMContentLoaded', () => location.assign('#/games'))")

        says(page, "#games-notes", "no games")


def test_no_one_else_gets_in(run, server, data_folder):
    run("play", "--deal", "1", typed="6a\n")
    (game,) = listed(run)
    with web() as old:
        pass
    with web("--new-token") as (address, token):
        bearer, port = {"authorization": f"Bearer {token}"}, address.partition(":")[2]
        strangers = [
            ({}, 401),
            ({"authorization": f"Bearer {old.token}"}, 401),
            (bearer | {"origin": "https://stranger.example"}, 403),
            (bearer | {"origin": "http://127.0.0.1:1"}, 403),
            (bearer | {"origin": "null"}, 403),
            (bearer | {"host": f"rebound.example:{port}", "origin": f"http://rebound.example:{port}"}, 403),
        ]
        for headers, refused in strangers:
            asked = [status(address, *call, **headers) for call in (["enter"], ["games", [game["id"]]], ["put", {}])]
            assert asked == [refused] * 3
        assert status(address, "player", **bearer, origin=f"http://{address}") == 200
        starts = [json.load(urlopen(f"http://{address}/manifest.json?token={key}"))["start_url"] for key in ("", token)]

    assert (starts, kept(data_folder)) == ([".", f"./#token={token}"], ["6a"])
    assert status(server.http_address, "player", **bearer) == 405  # an ordinary server keeps nothing
    others = stat.S_IRWXG | stat.S_IRWXO
    assert {path.stat().st_mode & others for path in (data_folder, *data_folder.iterdir())} == {0}


def test_a_browsers_games_join_the_library_once_and_an_export_of_them_adds_none(page):
    store_as_before(page, "page-database-1432aca.json")
    retry = next(each for each in json.loads((FIXTURES / "page-database-1432aca.json").read_text()) if "retry" in each)
    page.goto(page.url.partition("#")[0] + f"?bookmark#/review/{retry['id']}")
    press(page, "Back to the original game")
    says(page, "#review-notes", "lost at move 4")
    sets_no_blunder(page)
    expect(games(page)).to_have_count(5)
    page.locator("#games-list li:has-text('#3')").get_by_role("button", name="Delete").click()
    page.locator("#delete-dialog [value=yes]").click()
    expect(page.locator("#games-list li")).to_have_count(4)
    page.reload()
    expect(games(page)).to_have_count(4)
    press(page, "Import or open")
    choose_files(page, "open", FIXTURES / "page-export-1432aca.json")

    says(page, "#games-notes", "Games added: 1. Already here: 4.")


def test_a_restart_that_repeats_the_opening_is_a_game_of_its_own_also_in_the_terminal(page, run, tmp_path, monkeypatch):
    page.goto(page.url.partition("#")[0] + "#deal=10913")
    for moves in (["26", "76"], ["26", "76"], ["26", "76", "72"]):
        type_moves(page, moves)
        press(page, "More")
        press(page, "Restart this deal")
    at_move(page, 0)
    path = exported(page)
    monkeypatch.setenv("FREECELL_COACH_DATA", str(tmp_path / "elsewhere"))
    run("import", str(path))
    run("export", "back.json")
    press(page, "Import or open")
    choose_files(page, "open", tmp_path / "back.json")

    assert kept(tmp_path / "elsewhere") == ["26 76", "26 76", "26 76 72", ""]
    says(page, "#games-notes", "Games added: 0. Already here: 4.")


def test_every_chosen_file_is_opened_and_an_imported_retry_finds_its_game(visit, tmp_path):
    page = visit("#/open")
    (tmp_path / "bad.txt").write_text("#3\n12 12")
    (tmp_path / "two.txt").write_text("#5\n1a\n#6\n1a\n")
    choose_files(page, "open", [tmp_path / "bad.txt", FIXTURES / "page-export-1432aca.json", tmp_path / "two.txt"])
    says(page, "#open-notes", re.compile("bad.txt.*Games added: 7", re.DOTALL))
    games(page).filter(has_text="Retry").get_by_role("link", name="Review").click()
    press(page, "Back to the original game")
    says(page, "#review-notes", "lost at move 4")

    expect(games(page).filter(has_text="FreeCell #6")).to_contain_text("Can be won")


def test_a_backup_restores_the_level_and_the_course_after_the_first_question_and_adds_nothing_twice(page):
    page.goto(page.url.partition("#")[0] + "#deal=2")
    press(page, "I am new to it")
    for _ in range(2):
        games(page)
        press(page, "Import or open")
        choose_files(page, "open", FIXTURES / "export-cb3c1c5.json")
        says(page, "#games-notes", "Games added")
        expect(page.locator("#games-list li")).to_have_count(6)

    knows_the_fourth_releases_player(page)


def knows_the_fourth_releases_player(page):
    tab(page, "progress")
    says(page, "#beliefs", re.compile("about 32%.*going by 3 games"))
    tab(page, "learn")
    says(page, "#learn", "✓")


def test_what_the_fourth_release_kept_in_a_browser_opens_whole(page):
    script = """({ games, player }) => new Promise((done) => {
        indexedDB.open("freecell-coach-library").onsuccess = ({ target: { result } }) => {
            const writing = result.transaction(["games", "player"], "readwrite");
            for (const row of games) writing.objectStore("games").put(row);
            writing.objectStore("player").put(player[0], 0);
            writing.oncomplete = done;
        };
    })"""
    page.evaluate(script, json.loads((FIXTURES / "browser-library-cb3c1c5.json").read_text()))
    page.reload()

    expect(games(page)).to_have_count(5)
    knows_the_fourth_releases_player(page)


def test_a_library_with_a_course_and_no_game_goes_out_and_comes_in(page, visit):
    released = json.loads((FIXTURES / "export-cb3c1c5.json").read_text())
    paste(page, json.dumps(released | {"games": []}))
    says(page, "#games-notes", "Games added: 0")
    with page.expect_download() as download:
        press(page, "Export")
    other = visit("#/open")
    choose_files(other, "open", download.value.path())
    says(other, "#games-notes", "Games added: 0")

    knows_the_fourth_releases_player(other)


def test_a_game_that_was_played_on_differently_in_two_libraries_is_two_games_in_both(page, run, tmp_path, monkeypatch):
    page.goto(page.url.partition("#")[0] + "#deal=5")
    type_moves(page, ["1a"])
    monkeypatch.setenv("FREECELL_COACH_DATA", str(tmp_path / "elsewhere"))
    run("import", str(exported(page)))
    run("play", "--resume", typed="3b\n")
    tab(page, "play")
    type_moves(page, ["2b"], already=1)
    for told in ("Games added: 1.", "Games added: 0. Already here: 2."):
        run("export", "theirs.json")
        games(page)
        press(page, "Import or open")
        choose_files(page, "open", tmp_path / "theirs.json")
        says(page, "#games-notes", told)
        run("import", str(ours := exported(page)))

    assert sorted(kept(tmp_path / "elsewhere")) == ["1a 2b", "1a 3b"]
    assert {game["id"] for game in listed(run)} == {game["id"] for game in json.loads(ours.read_text())["games"]}


def test_a_damaged_file_is_named_on_the_page(visit, run, data_folder):
    run("play", "--deal", "1", typed="6a\n")
    with web() as served:
        (file := data_folder / "library.sqlite").write_bytes(bytes(100) + file.read_bytes()[100:])
        page = visit(**served.link)
        at_move(page, 1)
        games(page)
        says(page, "#games-notes", "library-damaged-")
