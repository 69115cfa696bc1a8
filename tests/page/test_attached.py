"""`attachCoach`, in the example game and in games that treat it badly."""

import pytest
from playwright.sync_api import expect

from freecell_coach_server.game.cards import NAMES
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.moves import NO_CARD
from freecell_coach_server.game.rules import FREECELL
from scripts.browser.hosting import hosted

from ..support import LOSING_GAME, ROOT, first_deal_after, played, require_built, simulated
from .using import says

ATTACH = """async ([server, options]) => {
  document.body.innerHTML = `<style>* { color: lime !important; font-size: 40px } button { display: none }</style>
    <p class="note">The game</p><div id="panel"></div>`;
  const { attachCoach } = await import("./coach/freecell-coach.js");
  window.errors = [];
  window.coach = attachCoach({
    board: () => window.board,
    panel: document.querySelector("#panel"),
    onError: (error) => errors.push(error.message),
    ...(server && { server }),
    ...eval(`(${options})`),
  });
}"""
CHANGE = "(boards) => boards.forEach((each) => { window.board = each; coach.sync(); })"
TOP_MOVE = "async () => (await coach.hint())?.hints[0].move.notation"


def as_a_game_has_it(board):
    return {
        "columns": [[NAMES[card] for card in column] for column in board.columns],
        "cells": [None if card == NO_CARD else NAMES[card] for card in board.cells],
        "foundations": dict(zip("CDHS", board.home, strict=True)),
    }


LOSING = [as_a_game_has_it(first_deal_after(LOSING_GAME[:count])) for count in range(len(LOSING_GAME) + 1)]


@pytest.fixture
def attached(visit, host, hosts_server):
    """By default with a server, which starts sooner than the page's own engine."""

    def attached(options="{}", boards=LOSING[:1], own_engine=False):
        page = visit("game/", address=host.address)
        page.evaluate("(board) => { window.board = board; }", boards[0])
        page.evaluate(ATTACH, [None if own_engine else hosts_server, options])
        page.evaluate(CHANGE, boards)
        return page

    return attached


def errors(page):
    page.wait_for_function("errors.length")
    return page.evaluate("errors")


def test_the_example_is_won_by_tapping_where_the_hints_point_and_then_reviewed(visit):
    require_built()
    with hosted(ROOT) as host:
        page = visit("examples/game/?deal=3", address=host.address, has_touch=True)
        hint, marks = page.locator(".buttons .primary"), page.locator(".marks")
        while page.locator("[id^=foundation] .card").count() < 52:
            while not marks.locator(".target").count():
                hint.tap()
            for box in [marks.locator(kind).bounding_box() for kind in (".hinted", ".target")]:
                page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + 14)
            expect(marks.locator(".target")).to_have_count(0)
        says(page, ".notes", "The whole game")
        expect(page.locator(".chart .curve")).to_be_visible()
        page.wait_for_function("localStorage['freecell-coach-level']")


def test_a_losing_move_is_warned_of_and_the_way_back_gives_the_games_own_board(attached):
    page = attached(
        "{ restore: (board) => { window.board = board; } }", [each | {"score": at} for at, each in enumerate(LOSING)]
    )
    says(page, ".notes", "cannot be won")
    page.get_by_role("button", name="Go back").press("Enter")
    says(page, ".light", "Can be won")

    assert page.evaluate("board") == LOSING[-2] | {"score": 3}


def test_a_burst_of_boards_with_half_made_moves_and_calls_in_any_order_gives_the_game_that_was_played(attached):
    board, moves, boards = deal(5, FREECELL), [step.move.notation for step in simulated(5).steps[:12]], []
    for move in moves:
        boards += [whole := as_a_game_has_it(board), whole | {"columns": [each[:-1] for each in whole["columns"]]}]
        board = played(board, [move])
    page = attached()
    page.evaluate("(all) => all.forEach((each) => { board = each; coach.hint(); coach.sync(); })", boards)
    page.evaluate(CHANGE, [as_a_game_has_it(board)])
    steps = page.evaluate("async () => (await coach.review()).game.steps.map((step) => step.action.value.notation)")

    assert steps == moves
    assert page.evaluate("errors") == []


def test_a_game_that_only_lists_the_cards_in_its_cells_makes_no_moves_between_them(attached):
    games = [["1a", "6b", "6c"][:count] for count in range(4)] + [
        ["1a", "6b", "6c", "6h"],
        ["1a", "6b", "6c", "6h", "ch"],
    ]
    games.append([*games[-1], "6h"])
    boards = [as_a_game_has_it(first_deal_after(moves)) for moves in games]
    page = attached(boards=[each | {"cells": sorted(filter(None, each["cells"]))} for each in boards])

    assert page.evaluate("async () => (await coach.review()).movesPlayed") == 6


@pytest.mark.parametrize(
    ("options", "change", "words"),
    [
        ("{}", {"cells": [{"rank": 3, "suit": 2}]}, "which card { rank: 3, suit: 2 } is"),
        ("{}", {"cells": ["<img src=x>"]}, "<img src=x>"),
        ("{}", {"cells": [None, None]}, "freeCells: 2"),
        ("{}", {"columns": [*LOSING[0]["columns"][1:], []]}, "missing"),
        ("{}", {"foundations": None}, "no list of foundations"),
        ("{ rules: { autoplay: 'most' } }", {}, "choose from none, microsoft, safe, all"),
        ("{ rules: { autoplay: true } }", {}, "choose from none, microsoft, safe, all"),
        ("{ rules: { autoPlay: 'all' } }", {}, 'has no "autoPlay"'),
        ("{ board() { throw new Error('not dealt yet'); } }", {}, "not dealt yet"),
    ],
)
def test_a_mistake_is_named_to_the_author_and_never_to_the_player(attached, options, change, words):
    page = attached(options, [LOSING[0] | change])

    assert page.evaluate(TOP_MOVE) is None
    assert words in errors(page)[0]
    says(page, ".notes", "The coach cannot read this board.")


def test_a_rule_that_could_change_the_verdict_is_named_and_no_verdict_is_given(attached):
    page = attached(boards=[each | {"columns": [column[::-1] for column in each["columns"]]} for each in LOSING[:2]])

    assert "deepest card first" in errors(page)[0]
    says(page, ".notes", "gives no verdict")
    expect(page.locator(".light")).to_be_hidden()


def test_callbacks_that_throw_leave_the_hint(attached):
    page = attached("{ cardElement() { throw new Error('no card'); }, canPlay() { throw new Error('no move'); } }")

    assert page.evaluate(TOP_MOVE) == page.evaluate(TOP_MOVE) is not None
    assert page.evaluate("errors") == [
        "FreeCell Coach: canPlay() threw: no move",
        "FreeCell Coach: cardElement() threw: no card",
    ]


def test_hints_keep_to_what_the_game_can_play_in_its_own_cards(attached):
    page = attached(
        "{ readCard: (card) => card.slice(1), canPlay: ({ card, to }) => card === '_6S' && to.zone === 'cell' }",
        [LOSING[0] | {"columns": [[f"_{card}" for card in column] for column in LOSING[0]["columns"]]}],
    )

    assert page.evaluate(TOP_MOVE) == "1a"


def test_no_move_is_lost_while_the_engine_cannot_be_downloaded(attached, host):
    host.broken.append("disk")
    page = attached(boards=LOSING[:3], own_engine=True)
    says(page, ".notes", "could not be reached")
    host.broken.clear()
    page.evaluate(CHANGE, LOSING[3:])

    assert page.evaluate("async () => (await coach.review()).losingMove") == len(LOSING_GAME)


def test_styles_stay_apart_cards_are_spoken_and_detaching_leaves_nothing(attached):
    page = attached("{ cardElement: () => document.querySelector('p') }")
    page.get_by_role("button", name="Hint").press("Enter")
    expect(page.get_by_role("img", name=" of ").first).to_be_visible()
    style = "(note) => [getComputedStyle(note).color, getComputedStyle(note).fontSize, getComputedStyle(note).padding]"

    assert page.locator("body > .note").evaluate(style) == ["rgb(0, 255, 0)", "40px", "0px"]
    # These two look again, since the note is drawn afresh as the hint streams in.
    expect(page.locator(".notes .note").first).to_have_css("color", "rgb(29, 37, 33)")
    expect(page.locator(".notes .note").first).to_have_css("font-size", "15px")
    assert (
        page.evaluate("async () => { const late = coach.hint(); coach.detach(); coach.sync(); return late; }") is None
    )
    assert page.locator("freecell-coach-panel, freecell-coach-marks").count() == 0


def test_it_speaks_norwegian(attached):
    page = attached("{ language: 'nb-NO' }")
    page.get_by_role("button", name="Hint").click()

    says(page, ".notes", "Gå etter")


def test_a_card_that_an_undo_has_left_out_against_the_autoplay_goes_home_first(attached):
    before, swept = (as_a_game_has_it(first_deal_after(moves)) for moves in (["6a", "6b"], ["6a", "6b", "6h"]))
    page = attached(
        "{ rules: { autoplay: 'microsoft' } }", [LOSING[0], as_a_game_has_it(first_deal_after(["6a"])), before]
    )
    assert page.evaluate(TOP_MOVE) == "6h"
    page.evaluate(CHANGE, [swept])

    assert page.evaluate(TOP_MOVE) == "6h"


def test_the_way_back_copies_the_games_other_keys_and_a_restore_that_does_nothing_is_named(attached):
    options = "{ board: () => ({ ...board, kept }), restore: (board) => { window.restored = board; } }"
    page = attached()
    page.evaluate("() => { coach.detach(); window.kept = { scores: [] }; }")
    page.evaluate(ATTACH, [None, options])
    page.evaluate("(all) => all.forEach((each) => { board = each; kept.scores.push(1); coach.sync(); })", LOSING)
    page.get_by_role("button", name="Go back").click()

    assert errors(page) == ["FreeCell Coach: restore() did not change what board() gives"]
    assert len(page.evaluate("restored.kept.scores")) == len(LOSING) - 1


def test_a_watched_canvas_is_marked_in_its_own_pixels_on_a_zoomed_page(attached):
    page = attached(
        """{ watch: true,
        canvas: document.body.appendChild(Object.assign(document.createElement("canvas"), { id: "felt" })),
        cardElement: () => ({ x: 150, y: 75, width: 150, height: 75 }) }""",
        LOSING[:1],
    )
    page.evaluate(
        "(next) => { board = next; document.documentElement.style.zoom = 1.3; felt.style.width = '600px'; }", LOSING[1]
    )
    says(page, ".light", "Can be won")
    while not page.locator(".marks .hinted").count():
        page.evaluate(TOP_MOVE)
    boxes = "(mark) => [mark, felt].map((each) => each.getBoundingClientRect().toJSON())"
    mark, felt = page.locator(".marks .hinted").evaluate(boxes)

    assert (mark["right"], mark["bottom"]) == pytest.approx((felt["right"], felt["bottom"]), abs=4)
    assert page.evaluate("async () => (await coach.review()).movesPlayed") == 1
    page.evaluate("(next) => { board = next; }", as_a_game_has_it(deal(5, FREECELL)))
    expect(page.locator(".course")).to_be_hidden()


def test_a_foundation_has_the_games_own_number(attached):
    boards = [as_a_game_has_it(first_deal_after(["6a", "6b", "6h"][:count])) for count in (2, 3)]
    piles = [[], [], ["AC"], []]
    page = attached(
        "{ canPlay: ({ card, to }) => to.zone !== 'foundation' || (window.asked = [card, to.index]) }",
        [boards[0] | {"foundations": []}, boards[1] | {"foundations": piles}],
    )
    page.evaluate(TOP_MOVE)

    assert page.evaluate("asked") == ["2C", 2]
