"""The review, the editor, practice and progress."""

import re

from playwright.sync_api import expect

from freecell_coach import position
from freecell_coach_server.game.cards import NAMES
from freecell_coach_server.notation.formats.writing import write_board

from ..support import AMPLE, LOSING_GAME, first_deal_after
from .using import at_move, card, choose_files, games, lies, lose, paste, press, says, sets_no_blunder, tab


def test_a_review_shows_the_blunder_plays_its_dead_end_and_retries_any_move(visit):
    page = visit()
    lose(page)
    press(page, "Review")
    says(page, "#review-notes > :first-child", "The game was lost at move 4")
    says(page, "#review-notes", "The game slipped away")
    page.keyboard.press("Home")
    press(page, "Go to move 4, which lost it")
    says(page, "#review-moves option:checked", "Move 4 of 4")
    press(page, "Step through the plan")
    says(page, "#review-notes", "Next: ")
    page.keyboard.press("End")
    page.keyboard.press("ArrowLeft")
    says(page, ".sides .played", "to a cell")
    expect(page.locator("#review-table .arrows .better.shaft")).to_have_count(1)
    expect(page.locator("#graph .mark").last).to_be_visible()
    press(page, "Show why")
    lies(page, "2H", "d", "#review-table")
    for back in (0, 2):
        page.keyboard.press("End")
        for _ in range(back + 1):
            page.keyboard.press("ArrowLeft")
        press(page, "Retry")
        says(page, "#game-name", f"Retry from move {4 - back} of FreeCell #1")
        page.go_back()
        expect(page.locator("#review")).to_be_visible()
        says(page, "#review-notes", "lost at move 4")

    expect(games(page)).to_have_count(3)


def test_a_board_is_tapped_in_and_its_foundations_are_worked_out(visit):
    page, board = visit("#/edit"), first_deal_after(["6a", "6b", "6h", "6h", "bh"])
    says(page, "#edit-notes", "tap the cards")
    for column in board.columns:
        page.keyboard.type("".join(NAMES[each] for each in column))
        press(page, "Next")
    page.reload()
    says(page, "#edit-notes", "Missing: A♣\ufe0e 2♣\ufe0e 3♦\ufe0e A♠")
    page.locator("#edit-done").click(force=True)
    says(page, "#edit-notes", "still missing")
    press(page, "3 of diamonds")
    says(page, "#edit-notes", "(3) will go on the foundations")
    press(page, "Coach me")

    at_move(page, 0)
    lies(page, "3D", "a")
    lies(page, "2C", "h")


def test_a_pasted_board_is_shown_as_it_was_read_and_can_be_corrected(visit):
    page = visit()
    paste(page, write_board(first_deal_after(LOSING_GAME)))
    says(page, "#edit-notes", "a column on each line")
    press(page, "Coach me")
    says(page, "#coach", "The game cannot be won from here.")
    expect(page.locator("#coach")).not_to_contain_text("to blame")
    page.go_back()
    card(page, "9C", "#edit-table").click()
    press(page, "ace of hearts")

    lies(page, "AH", "2", "#edit-table")
    lies(page, "9C", "7", "#edit-table")


def test_a_blunder_comes_back_as_a_puzzle_until_it_is_solved_and_counts_in_the_progress(visit, coach):
    page, right = visit(), coach.hints(position(deal=1, moves=LOSING_GAME[:-1]), **AMPLE).hints[0].move.notation
    lose(page)
    tab(page, "practice")
    says(page, "#practice-notes", "a move that lost")
    page.keyboard.type("3d")
    says(page, "#practice-notes", "can never get home")
    page.keyboard.type(right)
    says(page, "#practice-notes", "comes back")
    says(page, "#practice-notes", "Right. That uncovers")
    press(page, "Next puzzle")
    says(page, "#practice-notes", re.compile("moves here keep|home and end with|home in"))

    tab(page, "progress")
    says(page, "#progress-notes", "You have won 0 of 1 game.")
    says(page, "#habits", "Parking cards with no way out")
    page.locator("#habits li", has_text="no way out").get_by_role("link", name="Take the lesson").click()
    says(page, "#lesson-name", "Cells as storage")
    page.go_back()
    page.locator("#habits").get_by_role("link", name=re.compile(r"FreeCell #1 · \w+ \d+, \d{4}")).first.click()
    says(page, "#review-notes", "The game was lost at move 4. You parked")


def test_a_retry_does_not_count_in_the_progress(visit):
    page = visit()
    lose(page)
    press(page, "Review")
    says(page, "#review-notes", "lost at move 4")
    page.keyboard.press("End")
    page.keyboard.press("ArrowLeft")
    press(page, "Retry")
    at_move(page, 0)
    page.keyboard.type("3d")
    page.locator("#sure-dialog [value=yes]").click()
    at_move(page, 1)
    tab(page, "progress")

    says(page, "#progress-notes", "You have won 0 of 1 game.")


def test_a_solved_blunder_stays_solved_in_the_browser_that_imports_it(visit, coach):
    page, right = visit(), coach.hints(position(deal=1, moves=LOSING_GAME[:-1]), **AMPLE).hints[0].move.notation
    lose(page)
    tab(page, "practice")
    says(page, "#practice-notes", "a move that lost")
    page.keyboard.type(right)
    says(page, "#practice-notes", "Right.")
    tab(page, "games")
    with page.expect_download() as download:
        press(page, "Export")

    other = visit("#/open")
    choose_files(other, "open", download.value.path())
    expect(other.locator("#games-list li")).to_have_count(1)
    sets_no_blunder(other)
