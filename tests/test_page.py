"""The web page, in headless Chromium."""

import pytest
from playwright.sync_api import expect, sync_playwright

from freecell_coach import PrivateServer
from freecell_coach_server.notation.writing import write_board

from .support import LOSING_GAME, first_deal_after, free_ports, tool

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    path = tool("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visit(browser, server):
    contexts, errors = [], []

    def visit(address=server.http_address, link="#deal=1", **options):
        contexts.append(browser.new_context(reduced_motion="reduce", **{"locale": "en-GB"} | options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: address in request.url or errors.append(request.url))
        page.goto(f"http://{address}/{link}")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not errors


def at_move(page, number):
    expect(page.locator("#game-name")).to_contain_text(f"move {number}")


def card(page, name):
    return page.locator(f"#table [data-card='{name}']")


def type_moves(page, moves, already=0):
    at_move(page, already)
    for number, move in enumerate(moves, already + 1):
        page.keyboard.type(move)
        at_move(page, number)


def test_a_game_is_won_by_hints_that_open_level_by_level(visit):
    page = visit(link="#deal=3")
    hint, moves = page.locator("#hint"), 0
    at_move(page, 0)
    while "Won" not in page.locator("#light").inner_text():
        for label, arrows in (("Which card?", 0), ("Where to?", 0), ("Why?", 2), ("Play it", 2)):
            page.keyboard.press("?")
            expect(hint).to_have_text(label)
            assert page.locator("#table .arrows path").count() == arrows
        page.keyboard.press("?")
        at_move(page, moves := moves + 1)

    expect(page.locator("#coach")).to_contain_text("The game is won.")


def test_a_game_is_lost_and_the_review_finds_the_move(visit):
    page, (*safe, blunder) = visit(), LOSING_GAME
    type_moves(page, safe)
    page.keyboard.type(blunder)
    page.get_by_role("button", name="Think again").click()
    expect(page.locator("#table")).to_have_attribute("aria-busy", "false")
    at_move(page, len(safe))
    page.keyboard.type(blunder)
    page.get_by_role("button", name="Play it anyway").click()
    expect(page.locator("#light")).to_contain_text("Lost")
    assert page.locator("#table .warned").count()

    page.get_by_role("button", name="Review this game").click()
    expect(page.locator("#review-summary")).to_contain_text(f"lost at move {len(LOSING_GAME)}")
    expect(page.locator("#review-move")).to_contain_text("Blunder")
    assert page.locator("#review-table .arrows .better.shaft").count() == 1
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#review-place")).to_contain_text(f"Move {len(safe)} of")

    page.get_by_role("button", name="Try again from here").last.click()
    expect(page.locator("#light")).to_contain_text("Can be won")
    page.get_by_role("button", name="Previous game").click()
    page.get_by_role("button", name="Go back to where").click()
    at_move(page, len(safe))


def test_a_bad_board_is_explained_as_text_and_a_good_one_is_played(visit):
    page, board = visit(), write_board(first_deal_after(["1a"]))
    type_moves(page, ["2a"])
    page.get_by_role("button", name="New game").click()
    page.locator("[name=text]").fill(board.replace("KD", "<b>KD</b>"))
    page.locator("#start").click()
    expect(page.locator("#new-error")).to_contain_text("line 3: '<b>KD</b>' is not a card")
    at_move(page, 1)

    page.locator("[name=text]").fill(board)
    page.locator("#start").click()
    expect(card(page, "6S")).to_have_attribute("aria-label", "6 of spades, cell a")


def test_cards_move_by_click_and_drag_and_an_illegal_move_is_explained(visit):
    page = visit()
    card(page, "6S").click()
    card(page, "9C").click()
    expect(page.locator("#coach")).to_contain_text("6♠ cannot go on 9♣")
    card(page, "3D").click()
    page.locator("#table .slot[data-key=c]").click()
    expect(card(page, "3D")).to_have_attribute("aria-label", "3 of diamonds, cell c")
    card(page, "2C").drag_to(page.locator("#table .slot[data-key=a]"))
    expect(card(page, "2C")).to_have_attribute("aria-label", "2 of clubs, foundation")
    page.locator("#undo").click()
    expect(card(page, "2C")).to_have_attribute("aria-label", "2 of clubs, column 6")


@pytest.mark.parametrize("variant", ["Eight Off", "Seahaven Towers"])
def test_the_widest_variants_fit_a_phone_and_play_by_touch(visit, variant):
    page = visit(viewport={"width": 360, "height": 700}, has_touch=True, is_mobile=True)
    page.get_by_role("button", name="New game").tap()
    page.locator("[name=variant]").select_option(label=variant)
    page.locator("[name=deal]").fill("2")
    page.locator("#start").tap()
    expect(page.locator("#game-name")).to_contain_text("#2")
    page.locator("#confirm").uncheck()
    last = page.locator("#table .card[tabindex='0'][aria-label$='column 1']")
    last.tap()
    last.tap()

    at_move(page, 1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_game_survives_a_reload_a_link_and_a_saved_record(visit):
    page = visit()
    type_moves(page, ["1a", "6b"])
    page.reload()
    at_move(page, 2)
    page.locator("#share").click()
    expect(page.locator("#link")).to_be_visible()
    with page.expect_download() as download:
        page.locator("#save").click()

    other = visit(link="#" + page.locator("#link").input_value().partition("#")[2])
    at_move(other, 2)
    other.locator("#show-review").click()
    other.locator("#record-file").set_input_files(download.value.path())
    expect(other.locator("#review-summary")).to_contain_text("as in Microsoft FreeCell")
    expect(other.locator("#review-moves button")).to_have_count(2)


def test_norwegian_covers_the_page_and_the_coach(visit):
    page = visit(locale="nb-NO")

    expect(page.locator("#coach")).to_contain_text("Spillet kan fortsatt vinnes.")
    expect(page.locator("#undo")).to_have_text("Angre")
    words = page.evaluate("import('./words.js').then((module) => module.WORDS)")
    assert all(len(pair) == 2 and all(pair) for pair in words.values())
    assert set(page.eval_on_selector_all("[data-label]", "all => all.map((each) => each.dataset.label)")) <= set(words)


def test_a_late_hint_for_an_earlier_position_is_never_shown(visit):
    page, held = visit(), []
    at_move(page, 0)
    page.route(
        "**/CoachTurn",
        lambda route: held.append(route) if '"hint"' in route.request.post_data else route.continue_(),
    )
    page.keyboard.press("?")
    type_moves(page, ["6a"])
    held[0].fulfill(response=held[0].fetch())
    page.wait_for_timeout(300)

    expect(page.locator("#hint")).to_have_text("Hint")
    expect(page.locator("#coach")).not_to_contain_text("Work towards")


def test_a_lost_connection_is_stated_and_the_move_is_made_once_a_server_with_a_token_is_back(visit, tmp_path):
    address = f"127.0.0.1:{free_ports(1)[0]}"
    (tmp_path / "tokens").write_text("sesame")
    with PrivateServer("--http", address):
        page = visit(address)
        type_moves(page, ["6a"])
    page.keyboard.type("6b")
    expect(page.locator("#offline")).to_be_visible()

    with PrivateServer("--http", address, "--token-file", str(tmp_path / "tokens")):
        page.locator("#token").fill("sesame")
        page.keyboard.press("Enter")
        at_move(page, 2)
        expect(page.locator("#offline")).to_be_hidden()
