"""How the table feels, looks and sounds."""

import json
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from freecell_coach import position

from ..support import AMPLE, ROOT, lacking
from .test_playing import drag
from .using import at_move, card, games, hold_back, lies, lose, press, says, type_moves

AXE = ROOT / "client/typescript/node_modules/axe-core/axe.min.js"
IN_VIEW = """(note) => { const [own, room] = [note, note.parentNode].map((each) => each.getBoundingClientRect());
    return own.top >= room.top && own.bottom <= room.bottom + 1 && own.bottom <= innerHeight; }"""


def with_settings(**settings):
    return f"localStorage['freecell-coach-settings'] ??= {json.dumps(json.dumps(settings))}"


def nearly_won(coach):
    line = [move.notation for move in coach.solve(position(deal=3), **AMPLE).line]
    last = max(at for at, move in enumerate(line) if move[1] != "h")
    return "#" + urlencode({"game": f"#3\nSettings: autoplay=none\n{' '.join(line[: last + 1])}\n"})


def test_one_tap_plays_the_obvious_move_and_a_second_at_once_plays_no_other(visit):
    page = visit()
    at_move(page, 0)
    card(page, "3D").dblclick()
    at_move(page, 1)
    lies(page, "3D", "a")
    card(page, "8C").click()
    at_move(page, 2)
    card(page, "TC").click()

    lies(page, "TC", "7")


def test_with_that_switched_off_a_tap_picks_up_another_card_and_a_right_click_plays(visit):
    page = visit(before=with_settings(oneTap=False))
    at_move(page, 0)
    card(page, "3D").click()
    says(page, "#table .speech", "Picked up 3 of diamonds.")
    card(page, "6S").click()
    expect(card(page, "6S")).to_have_class(re.compile("selected"))
    card(page, "3D").click(button="right")

    says(page, "#table .speech", "3 of diamonds to cell a.")


def test_a_card_lands_before_the_answer_and_over_the_others(visit):
    page = visit()
    at_move(page, 0)
    release = hold_back(page)
    drag(page, "6S", page.locator("#table .slot[data-key=c]"))
    lies(page, "6S", "c")
    heights = page.locator("#table .card").evaluate_all(
        "(all) => all.map((each) => [+each.style.zIndex, each.dataset.card])"
    )
    release()

    assert max(heights)[1] == "6S"
    at_move(page, 1)


def test_cards_that_go_home_are_spoken_and_leave_one_after_another(visit):
    page = visit()
    type_moves(page, ["6a", "6b"])
    delays = [
        float(card(page, name).evaluate("(each) => parseFloat(each.style.transitionDelay)")) for name in ("AC", "2C")
    ]

    says(page, "#table .speech", "Home: ace of clubs, ace of spades, 2 of clubs.")
    assert delays[0] < delays[1]


def test_a_game_that_is_as_good_as_won_finishes_itself_and_the_next_is_one_tap(visit, coach):
    page = visit(nearly_won(coach), before=with_settings(dealing={"autoplay": "AUTOPLAY_ALL"}))
    press(page, "Finish the game")
    expect(page.locator("#table.won [data-place=h]")).to_have_count(52)
    says(page, ".victory", re.compile(r"\d+ / \d+ moves / par"))
    page.keyboard.press("Escape")
    expect(page.locator("#table.won")).to_have_count(0)
    press(page, "Next game")
    at_move(page, 0)
    press(page, "New")

    expect(page.locator("#autoplay")).to_have_value("AUTOPLAY_ALL")


def test_todays_deal_is_won_with_its_time_and_streak_and_then_shows_as_done(visit):
    page = visit("?aim=shortest#/new")
    page.clock.set_fixed_time("2027-01-05T12:00:00")
    press(page, "Today's deal")
    at_move(page, 0)
    while not page.locator(".victory").count():
        page.keyboard.type("?" * 10)
        expect(page.locator("#screens")).to_have_attribute("aria-busy", "false")
    says(page, ".victory", re.compile(r"\d:\d\d time.*1 in a row"))
    press(page, "New")

    says(page, "#daily", "won")


def test_thinking_again_changes_nothing(visit):
    page = visit()
    type_moves(page, ["1a", "1b", "1c"])
    page.keyboard.type("3d")
    page.get_by_role("dialog", name="loses the game").get_by_role("button", name="Think again").click()

    lies(page, "2H", "3")
    expect(page.locator("#game-name")).to_have_text(re.compile("moves: 3$"))
    expect(page.locator("#redo")).to_have_attribute("aria-disabled", "true")


def test_a_demonstration_says_that_it_is_one(visit):
    page = visit()
    lose(page)
    press(page, "Show why")

    says(page, "#coach", "only a demonstration")


def test_a_warning_is_in_view_at_every_size_and_the_tabs_are_with_large_text(visit):
    page = visit("#deal=53")
    type_moves(page, ["1a", "2b", "3c"])
    page.keyboard.type("????")
    says(page, "#coach > :first-child", "loses the game")
    for width, height, text in ((320, 568, 1), (568, 320, 1), (390, 720, 1.5), (750, 340, 1.5)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("(size) => { document.documentElement.style.fontSize = size + 'px'; }", 14 * text)

        assert page.locator("#coach > :first-child").evaluate(IN_VIEW), (width, height)
        expect(page.locator("nav a").last).to_be_in_viewport(ratio=1)


def test_the_cells_and_the_words_change_sides_for_the_left_hand(visit):
    page = visit(before=with_settings(leftHanded=True))
    at_move(page, 0)
    lefts = [
        page.locator(each).first.bounding_box()["x"]
        for each in ("#coach", "#table [data-key=h]", "#table [data-key=a]")
    ]

    assert lefts == sorted(lefts)


def test_the_focus_stays_on_the_button_that_steps_through_a_plan(visit):
    page = visit()
    at_move(page, 0)
    page.keyboard.type("????")
    press(page, "Step through the plan")
    page.get_by_role("button", name="Next step").press("Enter")

    expect(page.get_by_role("button", name="Next step")).to_be_focused()


@pytest.mark.parametrize("dark", [False, True])
def test_axe_finds_no_fault_on_any_screen(visit, dark):
    if not AXE.exists():
        lacking("axe-core: run npm ci in client/typescript")
    page, faults = visit(before=with_settings(dark=dark)), {}
    lose(page)
    page.evaluate(AXE.read_text())
    for screen in [
        "play",
        "review",
        "learn",
        "lesson",
        "practice",
        "games",
        "progress",
        "help",
        "new",
        "open",
        "edit",
        "watch",
    ]:
        page.evaluate("(screen) => { location.hash = `#/${screen}`; }", screen)
        expect(page.locator(f"#{screen}")).to_be_visible()
        page.wait_for_load_state("networkidle")
        found = page.evaluate("async () => (await axe.run()).violations")
        faults |= {(screen, each["id"]): [node["target"] for node in each["nodes"]][:3] for each in found}

    assert faults == {}


def test_a_link_that_was_cut_short_says_so(visit):
    says(visit("#game=%23617%0ASettings%3A+format%3D1+vari"), "#coach", "cut short")


def test_the_first_deal_is_chosen_again_for_the_level_that_was_told(visit):
    page = visit("")
    at_move(page, 0)
    with page.expect_request("**/NewDeal") as asked:
        press(page, "I am new to it")

    assert asked.value.post_data_json["player"]["winRate"] == 0.25
    at_move(page, 0)
    expect(games(page)).to_have_count(1)


def test_a_buried_card_is_not_picked_up(visit):
    page = visit()
    at_move(page, 0)
    card(page, "JD").click(position={"x": 8, "y": 8})

    says(page, "#coach", "is covered")
    expect(page.locator("#table .selected")).to_have_count(0)


def test_the_clock_goes_on_after_a_reload(visit):
    page = visit(
        before="const now = performance.now.bind(performance); performance.now = () => now() + (window.late ?? 0)"
    )
    type_moves(page, ["6a"])
    page.evaluate("window.late = 300_000")
    page.reload()

    says(page, "#time", "5:")
