"""No game is lost: not to another game, another tab, a reload or a later release."""

import json
from datetime import date
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from ..support import FIXTURES, LOSING_GAME
from .using import (
    at_move,
    choose_files,
    games,
    hold_back,
    intercept,
    leave_while_storing,
    lies,
    paste,
    press,
    says,
    tab,
    type_moves,
)

RELEASED = (FIXTURES / "page-storage-format-1.json").read_text()


def test_what_the_first_release_stored_and_linked_opens_whole(visit):
    page = visit("", before=f"localStorage['freecell-coach'] ??= {json.dumps(RELEASED)}")
    says(page, "#game-name", "Baker's Game #2 · trekk: 1, angret: 1")
    page.reload()
    expect(games(page)).to_have_count(2)
    says(page, "#games-list", "FreeCell #1")
    tab(page, "help")
    expect(page.locator("#confirm")).not_to_be_checked()

    linked = visit("#" + urlencode({"game": (FIXTURES / "saved-format-1.txt").read_text()}))
    says(linked, "#game-name", "FreeCell (cells: 3) #1 · moves: 2, undone: 2")


def test_every_game_is_an_entry_and_a_link_opened_again_replaces_none(visit):
    page = visit()
    type_moves(page, ["6a"])
    for _ in range(2):
        page.goto(page.url.partition("#")[0] + "#deal=1")
        at_move(page, 0)
    press(page, "New")
    page.locator("#new [name=variant]").select_option(label="Eight Off")
    page.locator("#deal").fill("six")
    press(page, "Start")
    says(page, "#new-notes", "“six” is not a deal's number")
    page.locator("#deal").fill("#617 ")
    press(page, "Start")
    says(page, "#game-name", "Eight Off #617")

    expect(games(page)).to_have_count(3)


def test_a_new_deal_is_winnable_and_one_that_was_cancelled_never_comes(visit):
    page = visit()
    type_moves(page, ["6a"])
    press(page, "New")
    release = hold_back(page)
    press(page, "Start")
    press(page, "Cancel")
    release()
    at_move(page, 1)
    press(page, "New")
    page.locator("#new summary").click()
    page.locator("#new [name=cells]").select_option("1")
    press(page, "Start")
    says(page, "#game-name", "(cells: 1)")
    says(page, "#light", "Can be won")

    expect(games(page)).to_have_count(2)


@pytest.mark.parametrize("buttons", [["New", "Start"], ["More", "Restart this deal"]])
def test_a_player_who_leaves_while_a_new_game_is_stored_is_not_pulled_back(visit, buttons):
    page = visit()
    type_moves(page, ["6a"])
    leave_while_storing(page)
    for name in buttons:
        press(page, name)

    expect(page.locator("#games-list li:visible")).to_have_count(2)
    assert page.url.endswith("#/games")


def test_a_second_tab_follows_and_a_stale_one_parts_with_a_game_of_its_own(visit):
    first = visit()
    type_moves(first, ["6a"])
    second = visit("", beside=first)
    type_moves(second, ["6b"], already=1)
    at_move(first, 2)
    release = hold_back(first)
    first.keyboard.type("1c")
    type_moves(second, ["2c"], already=2)
    release()

    says(first, "#coach", "played on elsewhere")
    for page, name in ((first, "6S"), (second, "9C")):
        page.reload()
        lies(page, name, "c")


def test_a_failing_store_is_stated_and_the_game_goes_on(visit):
    page = visit(before="IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }")
    type_moves(page, ["6a", "6b"])

    says(page, "#banner", "not keeping your games")
    expect(games(page)).to_have_count(1)


def test_a_pasted_review_and_its_place_outlive_reload_back_and_a_bad_paste(visit):
    page = visit()
    paste(page, f"#1\nSettings: autoplay=none\n{' '.join(LOSING_GAME)}")
    says(page, "#review-notes", "lost at move 4")
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    page.reload()
    says(page, "#review-moves option:checked", "Move 2 of 4")
    paste(page, "#1\n<b>12</b>")
    says(page, "#open-notes", "'<b>12</b>' is not a move")
    page.go_back()
    says(page, "#review-moves option:checked", "Move 2 of 4")


def test_a_library_is_exported_imported_and_deleted_from(visit):
    page = visit()
    at_move(page, 0)
    paste(page, "#2\n1a\n#3\n12 12\n#4\n1a\n")
    says(page, "#open-notes", "The record from line 3")
    expect(games(page)).to_have_count(3)
    with page.expect_download() as download:
        press(page, "Export")

    other = visit("#/open")
    for _ in range(2):
        choose_files(other, "open", download.value.path())
        expect(other.locator("#games-list li")).to_have_count(3)
        press(other, "Delete")
        other.locator("#delete-dialog [value=yes]").click()
        expect(other.locator("#games-list li")).to_have_count(2)
        press(other, "Import or open")


def test_a_saved_file_and_the_pages_own_link_can_be_opened(visit):
    page = visit()
    type_moves(page, ["1a", "6b"])
    press(page, "More")
    with page.expect_download() as download:
        press(page, "Save as a file")
    press(page, "More")
    press(page, "Share a link")
    expect(page.locator("#link")).to_be_visible()

    other = visit("#/open")
    choose_files(other, "open", download.value.path())
    expect(other.locator("#review-moves option")).to_have_count(3)
    paste(other, page.locator("#link").input_value())
    at_move(other, 2)


def test_a_connection_that_the_browser_closes_is_opened_again(visit):
    spy = """const { transaction } = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (...all) { return transaction.apply(window.used = this, all) }"""
    page = visit(before=spy)
    type_moves(page, ["6a"])
    page.evaluate("used.close()")
    type_moves(page, ["6b"], already=1)
    expect(page.locator("#banner")).to_be_hidden()
    page.reload()

    at_move(page, 2)
    expect(games(page)).to_have_count(1)


def test_moves_that_could_not_be_stored_are_stored_once_they_can_be(visit):
    page = visit()
    at_move(page, 0)
    page.evaluate("window.put = IDBObjectStore.prototype.put; IDBObjectStore.prototype.put = null")
    type_moves(page, ["6a"])
    says(page, "#banner", "not keeping your games")
    page.evaluate("IDBObjectStore.prototype.put = put; 0")
    type_moves(page, ["6b"], already=1)
    expect(page.locator("#banner")).to_be_hidden()
    page.reload()

    at_move(page, 2)


def test_a_move_that_was_not_answered_is_made_when_the_player_comes_back(visit):
    page = visit()
    at_move(page, 0)
    intercept(page, "**/CoachTurn", lambda route: route.fulfill(status=429, body="slow down"))
    page.keyboard.type("6a")
    says(page, "#banner", "not answering")
    tab(page, "games")
    tab(page, "play")
    lies(page, "3D", "6")
    page.unroute("**/CoachTurn")

    lies(page, "3D", "a")


def test_a_proxy_that_bars_the_way_is_named(visit):
    page = visit()
    at_move(page, 0)
    intercept(page, "**/CoachTurn", lambda route: route.fulfill(status=403, json={"error": "expired"}))
    page.keyboard.type("6a")

    says(page, "#coach", "HTTP 403")


def test_an_upload_goes_on_when_the_player_leaves_the_screen(visit):
    page, held = visit("#/open"), []
    intercept(page, "**/ReadGame", lambda route: held.append(route), times=1)
    with page.expect_request("**/ReadGame"):
        paste(page, "".join(f"#{deal}\n1a\n" for deal in range(1, 13)))
    tab(page, "games")
    held[0].continue_()

    says(page, "#games-notes", "Games added: 12.")


def test_the_daily_deal_is_that_of_the_players_own_date_and_comes_with_its_par(visit, coach):
    page = visit("#/new", timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time("2027-01-30T20:00:00Z")
    press(page, "Today's deal")

    says(page, "#game-name", f"Today's deal, #{coach.daily_deal(date(2027, 1, 31)).deal}")
    says(page, "#coach", "Par is")


def test_todays_deal_goes_on_where_it_was_left_and_says_that_it_is_no_variant(visit):
    page = visit("#/new")
    press(page, "Today's deal")
    type_moves(page, ["1a"])
    press(page, "New")
    page.locator("#new [name=variant]").select_option(label="Eight Off")
    press(page, "Today's deal")

    at_move(page, 1)
    says(page, "#coach", "so it is not Eight Off")
