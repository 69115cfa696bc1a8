"""The page learns who is playing from the library."""

import json

from playwright.sync_api import expect

from ..support import simulated
from .using import at_move, exported, paste, press, says, tab, type_moves


def test_the_first_question_sets_the_level_and_is_asked_once(visit):
    page = visit("#deal=2", viewport={"width": 360, "height": 640})
    at_move(page, 0)
    ordinary = page.locator("#chance").inner_text()
    press(page, "I am new to it")
    expect(page.locator("#chance")).not_to_have_text(ordinary)
    page.reload()
    at_move(page, 0)

    expect(page.locator("#coach")).not_to_contain_text("How well")
    tab(page, "progress")
    says(page, "#beliefs", "told that you win about 25%")


def test_it_learns_from_own_games_and_can_be_corrected_and_reset(visit, coach):
    page = visit()
    at_move(page, 0)
    for number in (7, 8):
        paste(page, coach.write_game(simulated(number, look=1)))
        expect(page.locator("#review")).to_be_visible()
        tab(page, "games")
        press(page, "Not counted in Progress. Count it as mine")
    tab(page, "progress")
    says(page, "#beliefs", "going by 2 games")
    expect(page.locator("#level .band")).to_be_visible()
    tab(page, "games")
    says(page, "#games-list", "Accuracy")
    graded = page.locator("#games-list").text_content()
    tab(page, "learn")
    # As when Progress is left before it has graded anything again.
    page.evaluate("import('./net/player.js').then(({ correct }) => correct(0.99))")
    tab(page, "games")
    says(page, "#games-list", "Accuracy")
    expect(page.locator("#games-list")).not_to_have_text(graded)
    tab(page, "progress")
    page.locator("#win-rate").fill("90")
    press(page, "Correct")
    says(page, "#beliefs", "about 90%")
    other = visit()
    at_move(other, 0)
    paste(other, exported(page).read_text())
    says(other, "#games-notes", "level is now 90%")
    tab(other, "progress")
    says(other, "#beliefs", "about 90%")
    press(other, "Start afresh")
    other.locator("#reset-dialog [value=yes]").click()
    says(other, "#beliefs", "does not know your level")


def test_hinted_moves_are_marked_and_so_is_one_after_a_loss_that_was_thought_better_of(visit):
    page = visit()
    type_moves(page, ["1a", "1b", "1c"])
    page.keyboard.type("3d")
    press(page, "Think again")
    type_moves(page, ["cd"], already=3)
    page.keyboard.type("?????")
    at_move(page, 5)
    (game,) = json.loads(exported(page).read_text())["games"]

    assert [step.get("hinted", False) for step in game["game"]["steps"]] == [False, False, False, True, True]
