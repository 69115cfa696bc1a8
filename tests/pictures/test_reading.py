"""Screenshots, through the real server and the command line."""

import base64
import json
import struct
import subprocess
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image, ImageDraw

from freecell_coach import Client, InvalidRequest, Overloaded, PrivateServer, position, rules
from freecell_coach_server import LocalClient
from freecell_coach_server.game.cards import BY_NAME, NAMES
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL, STANDARD

from ..operation.test_http import post
from ..support import as_board, as_position, first_deal_after
from .drawn import UNNUMBERED, saved, scene_of, screenshot, with_twins_alike

MIDDLE = first_deal_after(["6a", "6b", "6h", "6h", "bh", "4c", "4d"])


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_game_in_progress_is_read_with_its_deal_and_where_each_card_lies(coach, kind):
    scene = scene_of(MIDDLE)
    reply = coach.read_picture(saved(scene.picture, kind))
    boxes = {BY_NAME[each.card]: each.box for each in reply.cards}

    assert (as_board(reply.position.board), reply.sure, reply.deal, list(reply.notes)) == (MIDDLE, True, 1, [])
    for mark in (mark for mark in scene.marks if mark.card >= 0):
        box = boxes[mark.card]
        assert (box.left + box.width / 2, box.top) == pytest.approx((mark.x, mark.y), abs=8)


@pytest.mark.parametrize("own", STANDARD.values(), ids=lambda own: own.variant.value)
def test_each_variant_is_read(coach, own):
    reply = coach.read_picture(screenshot(deal(77, own)), rules=rules(own.variant.value))

    assert (reply.position, reply.deal) == (as_position(deal(77, own)), 77)


def test_a_small_window_on_a_desktop_is_found_and_a_photo_is_turned_as_it_says(coach):
    window, desktop, turned = scene_of(UNNUMBERED).picture, Image.new("RGB", (3000, 1800), "navy"), Image.Exif()
    desktop.paste(window, (1700, 900))
    turned[0x0112] = 6
    for picture in (saved(desktop), saved(window.rotate(90, expand=True), "JPEG", exif=turned, quality=90)):
        assert as_board(coach.read_picture(picture).position.board) == UNNUMBERED


def test_two_cards_that_look_alike_are_named_as_doubts(coach):
    reply = coach.read_picture(with_twins_alike(UNNUMBERED, BY_NAME["7H"], BY_NAME["7D"]))

    assert not reply.sure
    assert {each.card: each.alternatives[0] for each in reply.doubts} == {"7H": "7D", "7D": "7H"}
    assert "room for doubt" in reply.notes[0]


def klondike():
    scene = scene_of(UNNUMBERED._replace(columns=[column[:height] for height, column in enumerate(UNNUMBERED.columns)]))
    (width, _), pen = scene.card_size, ImageDraw.Draw(scene.picture)
    for mark, over in zip(scene.marks, scene.marks[1:], strict=False):
        if not over.first:
            pen.rectangle((mark.x - width / 2, mark.y, mark.x + width / 2, over.y), "navy", "white")
    return saved(scene.picture)


def vast():
    """Only its header, so a server that decoded it first would call it damaged."""
    header = b"IHDR" + struct.pack(">IIBBBBB", 50_000, 50_000, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header)) + b"\0\0\0\1IDAT"


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        (lambda: saved(Image.new("RGB", (800, 600), "green")), "no FreeCell board"),
        (lambda: saved(Image.new("RGB", (1, 20_000))), "no FreeCell board"),
        (klondike, "every card lies face up"),
        (lambda: screenshot(MIDDLE)[:5000], "damaged"),
        (lambda: saved(Image.new("RGB", (80, 60)), "GIF"), "not a PNG, JPEG or WebP"),
        (bytes, "not a PNG, JPEG or WebP"),
        (vast, "more than 36 million pixels"),
        (lambda: bytes(13 * 2**20), "larger than 12 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_picture_is_refused_with_its_cause(coach, picture, cause):
    with pytest.raises(InvalidRequest, match=cause):
        coach.read_picture(picture())


def test_a_large_picture_gets_in_by_both_ports_and_other_calls_keep_their_limit(coach, server):
    large = saved(scene_of(MIDDLE).picture.resize((2000, 1700)), compress_level=0)
    encoded = base64.b64encode(large).decode()

    assert len(large) > 8 * 2**20
    assert coach.read_picture(large).deal == 1
    assert json.load(post(server, "ReadPicture", {"picture": encoded}))["deal"] == "1"
    assert json.load(post(server, "ReadGame", {"record": encoded[:2_200_000]}))["code"] == "resource_exhausted"
    with pytest.raises(Overloaded, match="larger"):
        coach.evaluate(position(text=encoded))


def test_a_picture_counts_in_the_memory_cap_and_gives_its_share_back():
    small = screenshot(MIDDLE)
    with LocalClient() as local:
        local.read_picture(small)
    assert Image.MAX_IMAGE_PIXELS  # which protects the rest of the program
    with PrivateServer("--total-memory", "100") as server, Client(server.address, retries=0) as coach:
        with pytest.raises(Overloaded, match="too little memory"):
            coach.read_picture(saved(Image.new("RGB", (3000, 2000))))
        with ThreadPoolExecutor() as pool:
            together = [each.exception() for each in [pool.submit(coach.read_picture, small) for _ in range(2)]]

        assert sorted(map(str, together)) == ["None", "the server's memory is in use"]
        assert coach.read_picture(small).deal == 1


def test_the_slow_libraries_are_not_loaded_until_a_picture_comes():
    script = "import sys, freecell_coach_server.main; print({'PIL', 'numpy', 'onnxruntime', 'scipy'} & {*sys.modules})"

    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"


def test_the_commands_take_a_screenshot_and_say_when_they_are_unsure(run, tmp_path):
    (clear := tmp_path / "clear.png").write_bytes(screenshot(deal(617, FREECELL)))
    (unclear := tmp_path / "unclear").write_bytes(with_twins_alike(UNNUMBERED, BY_NAME["7H"], BY_NAME["7D"]))
    hinted, played, as_json = (
        run("hint", str(clear)),
        run("play", str(unclear), typed=""),
        run("solve", str(unclear), "--json"),
    )

    assert ("This is deal 617." in hinted.stdout, "for certain" in hinted.stdout) == (True, False)
    assert "7♥ could be 7♦" in played.stdout
    assert (json.loads(as_json.stdout)["picture"]["sure"], "not read for certain" in as_json.stderr) == (False, True)


def test_a_typed_board_shows_its_number(run):
    typed = "\n".join(" ".join(NAMES[card] for card in column) for column in deal(31465, FREECELL).columns)

    assert "This is deal 31465." in run("evaluate", typed=typed).stdout
