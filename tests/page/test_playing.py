"""Playing on the page, by key, pointer and touch."""

import re
from contextlib import ExitStack
from urllib.parse import urlencode

import pytest
from marionette_driver.marionette import Marionette
from playwright.sync_api import expect

from freecell_coach import PrivateServer, position

from ..support import AMPLE, SAVED_BY_A_CARD_BACK, eventually, free_ports, tool
from .using import at_move, card, games, hold_back, lies, lose, paste, press, says, tab, type_moves


def test_a_hint_opens_level_by_level_and_no_button_moves(visit):
    page = visit()
    at_move(page, 0)
    boxes = [each.bounding_box() for each in page.locator("#play .buttons > *").all()]
    for label, words, arrows in (
        ("Which card?", "Go for ", 0),
        ("Where to?", "Look at", 0),
        ("Why?", "Move ", 2),
        ("Play it", "One way to win from here", 2),
    ):
        page.locator("#hint").click()
        expect(page.locator("#hint")).to_have_text(label)
        says(page, "#coach", words)
        assert page.locator("#table .arrows path").count() == arrows
        assert boxes == [each.bounding_box() for each in page.locator("#play .buttons > *").all()]


def test_a_whole_game_is_won_in_firefox(server, tmp_path):
    """Through Marionette, since Playwright drives only its own build of Firefox."""
    (port,) = free_ports(1)
    firefox = Marionette(bin=tool("firefox-esr", "firefox"), port=port, headless=True, gecko_log=str(tmp_path / "log"))
    with ExitStack() as stack:
        stack.callback(firefox.cleanup)
        firefox.start_session()

        def text(name):
            return firefox.find_element("id", name).text

        firefox.navigate(f"http://{server.http_address}/?aim=shortest#deal=3")
        eventually(lambda: text("game-name").endswith("moves: 0"), "the deal is shown")
        screens = firefox.find_element("id", "screens")
        for _ in range(100):
            if "Won" in text("light"):
                break
            firefox.actions.sequence("key", "keys").send_keys("?" * 10).perform()
            eventually(lambda: screens.get_attribute("aria-busy") == "false", "the keys are played")

        assert "The game is won." in text("coach")


def test_keys_typed_while_a_move_is_pending_are_played_in_order(visit):
    page = visit()
    at_move(page, 0)
    release = hold_back(page)
    page.keyboard.type("6a6b1cu2c")
    release()

    says(page, "#game-name", "moves: 3, undone: 1")
    lies(page, "9C", "c")


@pytest.mark.parametrize(("early", "late"), [("6", "a"), ("", "6a")])
def test_keys_typed_while_the_play_screen_opens_are_played(visit, early, late):
    page = visit()
    at_move(page, 0)
    # From a script, since only a busy machine lets real keys in at these moments.
    script = """([early, late]) => {
        const type = (keys) => [...keys].forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key })));
        addEventListener("hashchange", () => type(late), { once: true });
        document.querySelector("nav a[href='#/play']").click();
        type(early);
    }"""
    page.evaluate(script, [early, late])

    at_move(page, 1)
    lies(page, "3D", "a")


def test_keys_behind_a_refused_move_are_set_aside_with_a_word(visit):
    page = visit()
    at_move(page, 0)
    release = hold_back(page)
    page.keyboard.type("a16a")
    release()

    says(page, "#coach", re.compile("Cell a is empty.*was not played"))
    at_move(page, 0)
    type_moves(page, ["6a"])
    expect(page.locator("#coach .error")).to_have_count(0)


def test_a_losing_move_is_asked_about_even_where_the_proof_is_slow(visit):
    page = visit("#deal=1190")
    type_moves(page, ["81", "2a", "73", "27", "26", "54", "28", "6b", "b6", "18", "16", "68", "1b", "25"])
    page.keyboard.type("72")
    press(page, "Think again")

    at_move(page, 14)


def test_undo_redo_restart_and_the_way_back_from_a_loss(visit):
    page = visit()
    lose(page)
    press(page, "Show why")
    expect(page.locator("#table .arrows .played.shaft")).to_have_count(1)
    press(page, "Go back to where it could be won")
    says(page, "#light", "Can be won")
    page.keyboard.press("Control+z")
    lies(page, "3S", "1")
    press(page, "Redo")
    lies(page, "3S", "c")
    page.keyboard.type("u2c")
    lies(page, "9C", "c")
    expect(page.locator("#redo")).to_have_attribute("aria-disabled", "true")
    press(page, "More")
    press(page, "Restart this deal")
    at_move(page, 0)
    page.go_back()
    at_move(page, 3)


def drag(page, name, to, by=(0, 0)):
    """Holds a card by its corner, and puts it down so far from another."""
    start, end = card(page, name).bounding_box(), to.bounding_box()
    page.mouse.move(start["x"] + 4, start["y"] + 4)
    page.mouse.down()
    page.mouse.move(end["x"] + 4 + by[0], end["y"] + 4 + by[1], steps=3)
    page.mouse.up()


def test_a_drop_goes_by_the_card_and_only_what_was_picked_up_is_played(visit):
    page = visit()
    at_move(page, 0)
    drag(page, "3D", card(page, "3D"), by=(8, 0))
    lies(page, "3D", "a")  # a tap that slipped
    at_move(page, 1)
    drag(page, "2C", page.locator("#table .slot[data-key=b]"), by=(-25, -10))
    at_move(page, 2)
    lies(page, "2C", "h")
    drag(page, "JD", page.locator("#table .slot[data-key=b]"))
    says(page, "#coach", "is covered")
    drag(page, "2C", page.locator("#table .slot[data-key=b]"))
    says(page, "#coach", 'only under the rule "cards back"')


SCREENS = [(320, 568), (390, 720), (667, 375), (568, 320), (1366, 650)]
OUT_OF_VIEW = """(screen) => [...document.querySelectorAll(`nav a, ${screen} :is(.card, .notes, .buttons > *, #deck)`)]
    .filter((each) => each.checkVisibility()).map((each) => [each, each.getBoundingClientRect()])
    .filter(([each, { left, top, right, bottom, height }]) => Math.min(left, top) < 0 || right > innerWidth + 0.5
        || bottom > innerHeight + 0.5 || height < (each.matches(".card") ? 24 : 44)
        || (each.matches(".card") && bottom > each.parentNode.getBoundingClientRect().bottom + 0.5))
    .map(([each]) => each.outerHTML)"""


@pytest.mark.parametrize(
    "settings", ["variant=freecell columns=4 cells=8", "variant=eight-off", "variant=seahaven-towers"]
)
def test_all_is_in_view_on_every_screen_as_a_phone_is_turned(visit, settings):
    link = f"#game=%232%0ASettings: {settings}".replace(" ", "+")
    page = visit(link, locale="nb-NO", viewport={"width": 320, "height": 568}, has_touch=True, is_mobile=True)
    says(page, "#game-name", "trekk: 0")
    for screen in ("play", "review"):
        tab(page, screen)
        expect(page.locator(f"#{screen} .card")).to_have_count(52)
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

            assert (page.evaluate(OUT_OF_VIEW, f"#{screen}"), page.evaluate("innerWidth")) == ([], width)


CLIPPED = """() => [...document.querySelectorAll("#table .card")].filter((card) =>
    parseFloat(getComputedStyle(card.querySelector(".corner")).fontSize)
    > parseFloat(card.style.getPropertyValue("--shows"))
).length"""


def test_a_tall_column_leaves_room_for_the_words_and_shows_every_rank(visit):
    page = visit("#game=%232%0ASettings:+columns=4+cells=8%0A", has_touch=True, is_mobile=True)
    at_move(page, 0)
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

        assert (page.locator("#coach").bounding_box()["height"] > 110, page.evaluate(CLIPPED)) == (True, 0)


def test_a_win_is_summed_up(visit, coach):
    line = [move.notation for move in coach.solve(position(deal=3), **AMPLE).line]
    page = visit("#" + urlencode({"game": f"#3\nSettings: autoplay=none\n{' '.join(line)}\n"}))

    says(page, "#coach", re.compile("par.*Accuracy", re.IGNORECASE))
    says(page, "#coach", "Next game")
    expect(games(page)).to_contain_text(re.compile(r"Won · Accuracy \d+% · Par \d+"))


def test_touch_plays_and_an_old_browser_will_do(visit):
    page = visit(before="delete AbortSignal.any; delete AbortSignal.timeout", has_touch=True, is_mobile=True)
    card(page, "3D").tap()

    lies(page, "3D", "a")


def test_the_focus_follows_the_board_and_comes_back_from_a_dialog(visit):
    page = visit()
    at_move(page, 0)
    labels = [page.keyboard.press("Tab") or page.evaluate("document.activeElement.ariaLabel") for _ in range(10)]
    page.keyboard.press("Enter")
    page.keyboard.press("a")
    lies(page, "9C", "a")
    press(page, "More")
    press(page, "Share a link")
    says(page, "#link-note", "only on this computer")
    page.keyboard.press("Escape")
    type_moves(page, ["6b"], already=1)

    assert [label.partition(":")[0] for label in labels[::4]] == ["cell a", "foundation for clubs", "column 1"]


def test_norwegian_covers_the_page_the_errors_and_the_last_grade(visit):
    page = visit()
    lose(page)
    tab(page, "help")
    says(page, "#rules", "Only a king may fill")
    page.locator("#language").select_option("nb")
    tab(page, "play")
    says(page, "#coach", "Tabbe")
    page.keyboard.type("12")
    says(page, "#coach .error >> nth=0", "kan ikke")


def test_a_lost_connection_and_a_wrong_token_are_stated_and_the_move_is_then_made(visit, tmp_path):
    address = f"127.0.0.1:{free_ports(1)[0]}"
    (tmp_path / "tokens").write_text("sesame")
    with PrivateServer("--http", address):
        page = visit(address=address)
        type_moves(page, ["6a"])
    page.keyboard.type("6b")
    says(page, "#banner", "not answering")

    with PrivateServer("--http", address, "--token-file", str(tmp_path / "tokens")):
        page.locator("#token").fill("barley")
        page.keyboard.press("Enter")
        expect(page.locator("#token-refused")).to_be_visible()
        page.locator("#token").press_sequentially("sesame ")
        page.keyboard.press("Enter")
        at_move(page, 2)
        expect(page.locator("#banner")).to_be_hidden()


def test_haste_and_a_small_phone_get_nothing_wrong(visit):
    count = """const { replaceState } = history; window.renames = 0;
        history.replaceState = (...given) => { renames++; replaceState.apply(history, given) }"""
    page = visit(before=count, viewport={"width": 320, "height": 400})
    lose(page)
    page.keyboard.press("ArrowDown")
    page.wait_for_function("() => document.getElementById('coach').scrollTop > 0")
    page.get_by_role("button", name="Go back to where").dblclick()
    at_move(page, 3)
    expect(page.locator("#table.trying")).to_have_count(0)
    page.keyboard.press("Shift+U")
    at_move(page, 2)
    tab(page, "review")
    says(page, "#review-notes", "Accuracy")
    for key in ["ArrowRight", "ArrowLeft"] * 60 + ["End"]:
        page.keyboard.press(key)
    expect(page).to_have_url(re.compile("/5$"))
    assert page.evaluate("renames") < 100

    page.goto(page.url.partition("#")[0] + "#/new")
    page.locator("#deal").fill("six")
    press(page, "Start")
    expect(page.locator("#new-notes .error")).to_be_in_viewport()


def test_a_card_comes_back_by_tap_and_by_key_where_the_rules_let_it(visit):
    page = visit("#/open")
    paste(page, f"Settings: cards-back=yes\n{SAVED_BY_A_CARD_BACK}")
    press(page, "Coach me")
    says(page, "#game-name", "cards back")
    card(page, "5D").click()
    card(page, "6C").click()
    lies(page, "5D", "8")
    page.keyboard.type("u")
    lies(page, "5D", "h")
    page.keyboard.type("h6")
    lies(page, "5D", "6")
