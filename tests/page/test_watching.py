"""The page follows a game that is played elsewhere. The shared window is a canvas that the test draws on."""

import base64
import re
from io import BytesIO

import av
import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from freecell_coach_server.game.cards import BY_NAME
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL

from ..pictures.drawn import UNNUMBERED, saved, scene_of, with_twins_alike
from ..support import LOSING_GAME, eventually, first_deal_after
from .using import at_move, choose_files, games, lies, press, says, tab

SIZE = (1500, 900)
WINDOW = """window.canvas = Object.assign(document.createElement("canvas"), { width: 1500, height: 900 });
    window.paint = async (data) => canvas.getContext("2d").drawImage(
        await createImageBitmap(new Blob([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))])), 0, 0);
    navigator.mediaDevices.getDisplayMedia = async () => {
        setInterval(() => canvas.getContext("2d").drawImage(canvas, 0, 0), 50);
        return canvas.captureStream();
    };"""


def frame(board, dialog=False):
    desktop = Image.new("RGB", SIZE, "navy")
    desktop.paste(scene_of(board).picture, (60, 20))
    if dialog:
        ImageDraw.Draw(desktop).rectangle((250, 300, 700, 500), "silver", "black")
    return saved(desktop)


def recording(boards, kind, codec, **options):
    """Each board lasts a second."""
    with av.open(file := BytesIO(), "w", kind, options) as video:
        stream = video.add_stream(codec, 4, {"deadline": "realtime"}, width=SIZE[0], height=SIZE[1], bit_rate=4_000_000)
        for board in boards:
            picture = Image.open(BytesIO(frame(board)))
            for _ in range(4):
                video.mux(stream.encode(av.VideoFrame.from_image(picture)))
        video.mux(stream.encode())
    return {"name": f"game.{kind}", "mimeType": f"video/{kind}", "buffer": file.getvalue()}


def show(page, board, dialog=False):
    page.evaluate("paint", base64.b64encode(frame(board, dialog)).decode())


def test_a_game_is_followed_through_a_dialog_an_undo_a_loss_and_a_new_deal(visit):
    page, sizes = visit("#/watch", before=WINDOW, viewport={"width": 340, "height": 600}), []
    page.on("request", lambda request: sizes.append(len(request.post_data)) if "ReadPicture" in request.url else None)
    show(page, first_deal_after([]))
    press(page, "Share a window")
    says(page, "#watch-name", "FreeCell #1 · moves: 0")
    press(page, "Hint")
    expect(page.locator("#watch-picture .chosen")).to_be_visible()
    show(page, first_deal_after(["1a", "1b"]))
    says(page, "#watch-name", "moves: 2")
    assert len(sizes) == 2

    show(page, first_deal_after(["1a", "1b"]), dialog=True)
    says(page, "#watch-notes", "not in view")
    show(page, first_deal_after(["1a"]))
    says(page, "#watch-name", "moves: 1, undone: 1")
    show(page, first_deal_after(LOSING_GAME))
    says(page, "#watch-light", "Cannot be won")
    lies(page, "2H", "d", "#watch-table")
    show(page, first_deal_after([]))
    says(page, "#watch-notes", "begun again")
    press(page, "Stop")
    expect(page.locator("#watch-intro")).to_be_hidden()
    show(page, first_deal_after(["2a", "2b", "4c", "4d"]))
    press(page, "Share a window")
    says(page, "#watch-notes", "guessed 4")
    says(page, "#watch-name", "FreeCell #1 · moves: 4")
    tab(page, "play")
    at_move(page, 4)
    show(page, first_deal_after(["2a", "2b", "4c"]))
    says(page, "#game-name", "undone")
    page.go_back()
    show(page, deal(617, FREECELL))
    says(page, "#watch-notes", "a new deal")

    press(page, "Stop")
    expect(games(page)).to_have_count(3)


def test_without_a_window_on_top_a_covered_page_notifies_of_a_loss_and_a_click_on_a_hint_renews_it(visit):
    covered = """Object.defineProperty(window, "documentPictureInPicture", { value: undefined });
        document.hasFocus = () => false;
        window.told = [];
        window.Notification = class extends EventTarget {
            static requestPermission = async () => "granted";
            constructor(title, { body }) { super(); this.body = body; told.push(this); }
        };"""

    def told(count):
        eventually(lambda: page.evaluate("told.length") >= count, "a notification")
        return page.evaluate("told.at(-1).body")

    page = visit("#/watch", before=WINDOW + covered)
    show(page, first_deal_after([]))
    press(page, "Share a window")
    says(page, "#watch-light", "Can be won")
    press(page, "Notify me of warnings")
    press(page, "Hint")
    says(page, "#watch-notes", told(1))
    page.evaluate("told[0].dispatchEvent(new Event('click'))")
    says(page, "#watch-notes", told(2))
    show(page, first_deal_after(LOSING_GAME[:3]))
    says(page, "#watch-name", "moves: 3")
    show(page, first_deal_after(LOSING_GAME))

    eventually(lambda: "cannot be won" in told(3), "a notification of the loss")


def test_no_advice_is_given_on_doubtful_cards_until_the_player_has_checked_them(visit):
    page = visit("#/watch", before=WINDOW)
    page.evaluate("paint", base64.b64encode(with_twins_alike(UNNUMBERED, BY_NAME["KD"], BY_NAME["KH"])).decode())
    press(page, "Share a window")
    says(page, "#watch-notes", "leaves these cards in doubt")
    expect(page.locator("#watch-hint")).to_be_disabled()
    expect(page.locator("#watch-light")).to_have_attribute("data-verdict", "VERDICT_UNKNOWN")

    place = page.locator("#watch-table [data-card=KD]").get_attribute("data-place")
    page.get_by_role("button", name=re.compile("Swap K.*K")).click()
    lies(page, "KH", place, "#watch-table")
    says(page, "#watch-light", "Can be won")
    expect(page.locator("#watch-notes")).not_to_contain_text("doubt")


# As a phone records it, and as a browser does, which leaves out the length.
@pytest.mark.parametrize(("kind", "codec", "options"), [("mp4", "h264", {}), ("webm", "vp8", {"live": "1"})])
def test_a_recording_becomes_a_game_with_a_review(visit, kind, codec, options):
    page = visit("#/watch")
    says(page, "#watch-intro", "No frame is stored")
    boards = [first_deal_after(LOSING_GAME[:moves]) for moves in (0, 3, 4)]
    choose_files(page, "watch", recording(boards, kind, codec, **options))

    says(page, "#review-notes", "lost at move 4")


def test_screenshots_are_taken_in_the_order_of_their_names_and_a_bad_one_is_named(visit):
    page = visit("#/watch")
    files = [
        {
            "name": f"Screenshot at {time}.png",
            "mimeType": "image/png",
            "buffer": frame(first_deal_after(LOSING_GAME[:moves])),
        }
        for moves, time in ((4, "1.00.05 PM"), (0, "12.58.00 PM"), (3, "12.59.30 PM"))
    ]
    choose_files(page, "watch", [files[0] | {"name": "A.png", "buffer": b"no"}, *files])
    says(page, "#watch-notes", "A.png is not a picture")
    choose_files(page, "watch", files)

    says(page, "#review-notes", "lost at move 4")


def test_the_next_screenshot_carries_the_game_on_under_its_rules_and_another_deal_does_not(visit):
    def coach_me(picture):
        choose_files(page, "edit", {"name": "a.png", "mimeType": "image/png", "buffer": picture})
        says(page, "#edit-notes", re.compile("was read|in doubt|was not found"))
        press(page, "Coach me")

    page = visit("#/edit")
    press(page, "FreeCell")
    page.locator("#edit-rules select").first.select_option("VARIANT_BAKERS_GAME")
    page.locator("#edit-dialog button").last.click()
    coach_me(frame(first_deal_after([])))
    at_move(page, 0)
    page.goto(page.url.partition("#")[0] + "#/edit")
    page.reload()
    expect(page.locator("#edit-picture svg").first).to_be_visible()
    coach_me(frame(first_deal_after(["2a", "2b", "4c", "4d"])))
    at_move(page, 4)
    says(page, "#game-name", "Baker")
    says(page, "#coach", "guessed 4")
    expect(games(page)).to_have_count(1)

    page.goto(page.url.partition("#")[0] + "#/edit")
    coach_me(with_twins_alike(deal(11982, FREECELL), BY_NAME["KD"], BY_NAME["KH"]))
    says(page, "#game-name", re.compile("^FreeCell"))
