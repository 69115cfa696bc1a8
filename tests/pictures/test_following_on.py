"""One game across screenshots, doubtful boards, and a server that cannot read pictures."""

import os
import shutil
import subprocess
import sys
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from freecell_coach import InvalidRequest, position
from freecell_coach.v1 import picture_pb2 as changes
from freecell_coach.v1.game_pb2 import Game
from freecell_coach.v1.search_pb2 import VERDICT_WINNABLE
from freecell_coach_server.game.cards import BY_NAME
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.phrases import say
from freecell_coach_server.game.rules import FREECELL
from freecell_coach_server.pictures.readings import readings
from freecell_coach_server.pictures.types import Box, PictureReading

from ..support import AMPLE, as_board, replay
from .drawn import UNNUMBERED, saved, scene_of, screenshot, with_twins_alike
from .test_reading import MIDDLE

COMMAND = [sys.executable, "-c", "from freecell_coach.cli.launch import main; main()"]


def test_a_picture_many_moves_later_carries_the_game_on_by_guesses_that_no_review_faults(coach):
    later = replay(deal(1, FREECELL), coach.solve(position(deal=1), **AMPLE).line[:25])
    game = coach.read_picture(screenshot(deal(1, FREECELL)), follow=True).sequel.new_game
    sequel = coach.read_picture(screenshot(later), game=game, follow=True).sequel
    game.steps.extend(sequel.steps)
    reviews = [each.review for each in coach.analyze_game(game, **AMPLE) if each.HasField("review")]

    assert (game.start.deal, sequel.change) == (1, changes.CHANGE_MOVED)
    assert replay(deal(1, FREECELL), [step.move for step in sequel.steps]) == later
    assert all(step.guessed for step in sequel.steps)
    assert reviews
    assert not any(review.HasField("better") or review.warnings for review in reviews)


def test_another_deal_is_another_game_with_the_rules_of_the_request(coach):
    game = Game(start=position(deal=2, rules={"variant": "VARIANT_EIGHT_OFF"}))
    read = coach.read_picture(screenshot(MIDDLE), game=game, follow=True)

    assert (read.sequel.change, as_board(read.sequel.new_game.start.board)) == (changes.CHANGE_OTHER_GAME, MIDDLE)


def test_a_deal_past_the_first_million_is_named(coach):
    assert coach.read_picture(screenshot(deal(8_300_001, FREECELL))).deal == 8_300_001


def test_a_doubtful_picture_has_a_verdict_only_if_every_reading_has_it(coach):
    one, two, three, four = (BY_NAME[name] for name in ("KD", "KH", "2S", "2C"))
    doubts = {one: [two], two: [one], three: [four], four: [three]}
    reading = PictureReading(UNNUMBERED, {}, doubts, [], None, Box(0, 0, 1, 1))

    assert len(set(readings(reading))) == 4
    assert readings(reading._replace(cautions=[say("picture-loose-card")])) is None
    assert readings(reading._replace(doubts={one: []})) is None
    assert coach.read_picture(with_twins_alike(UNNUMBERED, one, two)).verdict == VERDICT_WINNABLE


def test_half_a_board_is_refused(coach):
    picture = scene_of(MIDDLE).picture
    with pytest.raises(InvalidRequest, match="all the columns must be in view"):
        coach.read_picture(saved(picture.crop((0, 0, picture.width // 2, picture.height))))


def test_grey_in_sixteen_bits_is_read_as_in_eight(coach):
    grey = scene_of(MIDDLE).picture.convert("L")
    Image.fromarray(np.asarray(grey).astype(np.uint16) * 257).save(deep := BytesIO(), "PNG")

    assert coach.read_picture(deep.getvalue()).position == coach.read_picture(saved(grey)).position


def test_reading_a_picture_needs_no_network_and_leaves_nothing_behind(tmp_path):
    (picture := tmp_path / "shot.png").write_bytes(screenshot(MIDDLE))
    (home := tmp_path / "home").mkdir()
    alone = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "-"]
    if not shutil.which("unshare") or subprocess.run([*alone, "true"], capture_output=True, check=False).returncode:
        alone = []  # the files, which come with the reports, still tell
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "TMPDIR": str(home)}
    subprocess.run([*alone, *COMMAND, "solve", picture], env=environment, capture_output=True, check=True)

    assert list(home.rglob("*")) == []


def test_without_the_picture_libraries_only_pictures_are_refused(tmp_path):
    (picture := tmp_path / "shot.png").write_bytes(screenshot(MIDDLE))
    (tmp_path / "sitecustomize.py").write_text(
        "import sys; sys.modules.update(dict.fromkeys(['numpy', 'scipy', 'onnxruntime', 'PIL']))"
    )
    hint, refusal = (
        subprocess.run(
            [*COMMAND, "hint", *given],
            env=os.environ | {"PYTHONPATH": str(tmp_path), "LC_ALL": "C", "PYTHONIOENCODING": "ascii"},
            capture_output=True,
            text=True,
            check=False,
        )
        for given in (["--deal", "1", "--aim", "safest", "--win-rate", "0.3"], [picture])
    )

    assert (hint.returncode, "Go for A" in hint.stdout, "?" in hint.stdout) == (0, True, False)
    assert "pip install numpy onnxruntime pillow scipy" in refusal.stderr
