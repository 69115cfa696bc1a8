"""Screenshots on the page, and the editor."""

import base64

from playwright.sync_api import expect

from freecell_coach_server.game.cards import BY_NAME
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL

from ..pictures.drawn import UNNUMBERED, screenshot, with_twins_alike
from ..support import played
from .using import at_move, card, choose_files, games, leave_while_storing, lies, press, says

TABLE = "#edit-table"
HAND_OVER = """([kind, data]) => {
    const files = new DataTransfer();
    files.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], "s.png", { type: "image/png" }));
    dispatchEvent(kind === "paste" ? new ClipboardEvent(kind, { clipboardData: files })
        : new DragEvent(kind, { dataTransfer: files }));
}"""


def hand_over(page, kind, picture):
    page.evaluate(HAND_OVER, [kind, base64.b64encode(picture).decode()])


def column(page, number):
    return page.locator(f"{TABLE} .slot[data-key='{number}']")


def test_a_pasted_screenshot_is_shown_beside_its_board_and_becomes_the_numbered_game(visit):
    page = visit()
    at_move(page, 0)
    hand_over(page, "paste", screenshot(deal(617, FREECELL)))
    says(page, "#edit-notes", "It is deal 617.")
    expect(page.locator("#edit-picture image")).to_be_visible()
    press(page, "Coach me")

    says(page, "#game-name", "FreeCell #617")
    assert "blob:" not in page.evaluate("JSON.stringify(localStorage)")


def test_a_screenshot_that_is_pasted_while_the_page_starts_is_read(visit):
    picture = base64.b64encode(screenshot(deal(617, FREECELL))).decode()
    page = visit("", before=f"addEventListener('DOMContentLoaded', () => ({HAND_OVER})(['paste', '{picture}']))")

    says(page, "#edit-notes", "It is deal 617.")


def test_one_tap_puts_a_doubtful_card_right_and_a_bad_picture_loses_nothing(visit):
    page = visit("#/games", viewport={"width": 360, "height": 640})
    says(page, "#games-notes", "no games")
    hand_over(page, "drop", with_twins_alike(UNNUMBERED, BY_NAME["7H"], BY_NAME["7D"]))
    says(page, "#edit-notes", "Cards in doubt: 2")
    expect(page.locator("#edit-picture .doubted")).to_have_count(2)
    before = card(page, "7H", TABLE).get_attribute("data-place")
    page.locator(".question button:not(.crop)", has_not_text="✓").first.click()
    lies(page, "7D", before, TABLE)
    expect(page.locator(".question")).to_have_count(0)

    choose_files(page, "edit", {"name": "a.png", "mimeType": "image/png", "buffer": b"nothing"})
    says(page, "#edit-notes", "not a PNG, JPEG or WebP")
    lies(page, "7D", before, TABLE)


def test_a_card_is_inserted_and_a_buried_one_reached_by_keys_and_all_is_undone(visit):
    page = visit("#/edit")
    says(page, "#edit-notes", "screenshot")
    page.keyboard.type("ks9h2c")
    for key in ("ArrowUp", "ArrowUp", "i"):
        page.keyboard.press(key)
    page.keyboard.type("td")
    expect(column(page, 1)).to_have_attribute(
        "aria-label", "column 1: king of spades, 10 of diamonds, 9 of hearts, 2 of clubs"
    )
    press(page, "Next")
    press(page, "9 of hearts")
    says(page, "#edit-notes", "moved here from column 1")
    press(page, "Clear")
    for _ in range(3):
        press(page, "Undo")

    expect(column(page, 1)).to_have_attribute("aria-label", "column 1: king of spades, 9 of hearts, 2 of clubs")


def test_no_card_is_lost_to_a_foundation_a_full_cell_or_other_rules(visit):
    page = visit("#/edit")
    column(page, 8).click()
    page.keyboard.type("2h")
    for name in ("3c", "4c"):
        press(page, "Next")
        page.keyboard.type(name)
    lies(page, "4C", "c", TABLE)
    page.keyboard.type("5c6c")
    says(page, "#edit-notes", "holds 5♣")
    press(page, "Next")
    page.keyboard.type("qh")
    says(page, "#edit-notes", "cannot be on its foundation")
    for columns in ("4", "8"):
        page.locator("#edit-choose").click()
        page.locator("#edit-dialog details").evaluate("(each) => each.open = true")
        page.locator("#edit-dialog [name=columns]").select_option(columns)
        page.locator("#edit-dialog [value=keep]").click()
        expect(card(page, "2H", TABLE)).to_be_visible(visible=columns == "8")


def test_a_pasted_text_is_read_by_the_rules_that_the_editor_has(visit):
    page = visit("#/edit")
    page.locator("#edit-choose").click()
    page.locator("#edit-dialog [name=variant]").select_option(label="Eight Off")
    page.locator("#edit-dialog [value=keep]").click()
    says(page, "#edit-choose", "Eight Off")
    press(page, "Text")

    expect(page.locator("#open [name=variant]")).to_have_value("VARIANT_EIGHT_OFF")


def test_a_player_who_leaves_while_a_pictures_game_is_stored_is_not_pulled_back(visit):
    page = visit("#/games")
    says(page, "#games-notes", "no games")
    for count, lying in ((1, ("2S", "8")), (2, ("2S", "a"))):
        hand_over(page, "paste", screenshot(played(deal(617, FREECELL), ["83", "8a"][:count])))
        lies(page, *lying, TABLE)
        leave_while_storing(page, count - 1)
        press(page, "Coach me")

        says(page, "#games-list", f"moves: {count - 1}")
        assert page.url.endswith("#/games")


def test_screenshots_of_one_game_stay_one_game_that_is_named_by_its_deal(visit):
    boards = [played(deal(617, FREECELL), ["83", "8a"][:count]) for count in (1, 2)]
    page = visit("#/games")
    says(page, "#games-notes", "no games")
    hand_over(page, "paste", screenshot(boards[0]))
    says(page, "#edit-notes", "deal 617")
    for _ in range(2):
        press(page, "Coach me")
        says(page, "#game-name", "FreeCell #617, from a picture")
        page.go_back()
    page.goto(page.url.partition("#")[0] + "#deal=1")
    says(page, "#game-name", "FreeCell #1")
    hand_over(page, "paste", screenshot(boards[1]))
    lies(page, "2S", "a", TABLE)
    press(page, "Coach me")
    at_move(page, 1)

    expect(games(page).filter(has_text="617")).to_have_count(1)
