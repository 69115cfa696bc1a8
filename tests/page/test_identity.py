"""A game is kept once, and Play and Review are about the same one."""

import json

from playwright.sync_api import expect

from freecell_coach import position

from ..support import AMPLE, FIXTURES, LOSING_GAME, eventually
from .using import (
    at_move,
    choose_files,
    exported,
    games,
    lies,
    link_of,
    lose,
    paste,
    press,
    says,
    sets_no_blunder,
    store_as_before,
    tab,
    type_moves,
)

LOST = f"#1\nSettings: autoplay=none\n{' '.join(LOSING_GAME)}"


def test_what_the_second_release_stored_and_exported_opens_whole(visit):
    stored, imported = visit("#/games"), visit("#/open")
    says(stored, "#games-notes", "no games")
    store_as_before(stored, "page-database-version-1.json")
    stored.reload()
    choose_files(imported, "open", FIXTURES / "page-export-format-1.json")
    for page in (stored, imported):
        expect(page.locator("#games-list li")).to_have_count(4)
        says(page, "#games-list li:has-text('Retry from move 4 of FreeCell #1')", "moves: 0")
        says(page, "#games-list li:has-text('#3')", "Not counted")
        says(page, "#games-list li:has-text('moves: 4')", "Cannot be won")
        page.get_by_role("link", name="FreeCell #2").click()
        at_move(page, 1)
        press(page, "Redo")
        at_move(page, 2)
        sets_no_blunder(page)


def test_ones_own_link_file_and_export_add_no_copy_and_change_nothing(visit):
    page = visit()
    type_moves(page, ["6a", "6b"])
    link = link_of(page)
    press(page, "More")
    with page.expect_download() as saved:
        press(page, "Save as a file")
    eventually(lambda: "player" in json.loads(exported(page).read_text()), "the coach learned from the game")
    library = exported(page)
    page.goto(link)
    at_move(page, 2)
    for path, where, words in (
        (saved.value.path(), "#review-moves", "of 2"),
        (library, "#games-notes", "Games added: 0. Already here: 1."),
    ):
        page.goto(link.partition("#")[0] + "#/open")
        choose_files(page, "open", path)
        says(page, where, words)

    assert json.loads(exported(page).read_text()) == json.loads(library.read_text())


def test_a_later_export_carries_a_game_on(visit):
    page, other = visit(), visit("#/open")
    for already, move in enumerate(["6a", "6b"]):
        tab(page, "play")
        type_moves(page, [move], already)
        choose_files(other, "open", exported(page))
        says(other, "#games-list", f"moves: {already + 1}")
        expect(other.locator("#games-list li")).to_have_count(1)
        press(other, "Import or open")


def test_an_opened_record_counts_only_once_the_player_says_it_is_theirs(visit):
    page = visit("#/open")
    paste(page, LOST)
    says(page, "#review-notes", "lost at move 4")
    tab(page, "progress")
    says(page, "#progress-notes", "no analysed games")
    tab(page, "games")
    press(page, "Not counted in Progress. Count it as mine")
    says(page, "#games-list", "Counts in Progress")
    tab(page, "progress")

    says(page, "#progress-notes", "You have won 0 of 1 game.")


def test_a_game_that_another_tab_deletes_is_said_to_be_gone(visit):
    page = visit()
    type_moves(page, ["6a"])
    other = visit("#/games", beside=page)
    press(other, "Delete")
    says(other, "#delete-text", "moves: 1 ·")
    other.locator("#delete-dialog [value=yes]").click()

    says(page, "#coach", "deleted elsewhere")


def test_play_and_review_share_one_game_and_review_keeps_its_move(visit):
    page = visit()
    lose(page)
    page.goto(page.url.partition("#")[0] + "#deal=2")
    type_moves(page, ["1a"])
    games(page).get_by_role("link", name="FreeCell #1").click()
    tab(page, "review")
    says(page, "#review-notes", "lost at move 4")
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    tab(page, "play")
    at_move(page, 4)
    tab(page, "review")
    says(page, "#review-moves option:checked", "Move 2 of 4")

    page.keyboard.press("End")
    page.locator("#retry").dblclick()
    says(page, "#coach", "back where it could last be won")
    says(page, "#game-name", "Retry from move 4")
    tab(page, "review")
    says(page, "#review-notes", "nothing to review")
    expect(page.locator("#review-table .arrows path")).to_have_count(0)


def test_a_blunder_in_a_game_and_in_its_retry_is_one_puzzle_that_waits_and_remembers_a_wrong_try(visit, coach):
    page, right = visit(), coach.hints(position(deal=1, moves=LOSING_GAME[:-1]), **AMPLE).hints[0].move.notation
    lose(page)
    press(page, "Review")
    says(page, "#review-notes", "lost at move 4")
    page.keyboard.press("End")
    press(page, "Retry")
    at_move(page, 0)
    page.keyboard.type("3d")
    page.locator("#sure-dialog [value=yes]").click()
    at_move(page, 1)
    tab(page, "practice")
    says(page, "#practice-notes", "a move that lost")
    page.keyboard.type("ad")
    says(page, "#practice-notes", "changes nothing")
    page.keyboard.type("3d")
    says(page, "#practice-notes", "loses the game")
    tab(page, "games")
    page.reload()
    tab(page, "practice")
    says(page, "#practice-notes", "a move that lost")
    page.keyboard.type(right)

    says(page, "#practice-notes", "comes back")


def test_a_link_that_was_cut_short_says_so_and_a_saved_game_keeps_its_autoplay(visit):
    page = visit()
    type_moves(page, ["6a", "6b"])
    says(visit("#" + link_of(page).partition("#")[2][:-6]), "#coach", "cut short")

    paste(page, "#1\nSettings: autoplay=none\n")
    type_moves(page, ["6a", "6b"])
    lies(page, "AC", "6")


def test_notes_and_names_follow_a_change_of_language(visit):
    page = visit("#/open")
    paste(page, "#1\nSettings: cells=3\n1a 1b")
    says(page, "#review-notes", "Accuracy")
    english = page.locator("#review-notes .quiet").nth(-2).text_content()
    press(page, "Retry")
    at_move(page, 0)
    tab(page, "help")
    page.locator("#language").select_option("nb")
    says(page, "#help h2 >> nth=0", "Innstillinger")
    expect(games(page).first).to_contain_text("i FreeCell (celler: 3) #1")
    games(page).last.locator("a.button").click()
    says(page, "#review-notes", "Presisjon")

    assert english not in page.locator("#review-notes").text_content()
