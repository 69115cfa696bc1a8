import struct
import zlib
from dataclasses import replace
from math import isfinite
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from freecell_coach.v1.player_pb2 import Profile
from freecell_coach_server.api.messages import profiles
from freecell_coach_server.coach.practice.portrait import beliefs, level_change
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL
from freecell_coach_server.game.timeline import Step, Timeline
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.notation.moves.meanings import read_move
from freecell_coach_server.players.belief import Belief, Estimate, Stretch, told
from freecell_coach_server.players.choices import choices_at, made_in
from freecell_coach_server.players.player import MOST_DEALS, Deal
from freecell_coach_server.players.policy import FEATURES, usual_policy

from ..support import FIXTURES, LOSING_GAME

FIRST_FORMAT = (FIXTURES / "profile-1.bin").read_bytes()
PLAYER = profiles.read(FIRST_FORMAT)
FIGURES = ["win_rate", "told", "told_weight", "telling_moves", "signs", "moves_seen", "moves_foreseen"]


def signed(data):
    return data + zlib.crc32(data).to_bytes(4)


def stored():
    return Profile.FromString(zlib.decompress(profiles.written(PLAYER)[1:-4]))


def packed(message):
    return signed(b"\2" + zlib.compress(message.SerializeToString()))


def test_a_profile_of_the_first_format_keeps_every_figure_in_the_second():
    assert (profiles.written(PLAYER)[0], profiles.read(profiles.written(PLAYER))) == (2, PLAYER)
    assert set(stored().weights) == set(FEATURES)
    assert FIRST_FORMAT[9 + 4 * 28 :].startswith(struct.pack("<74f", *PLAYER.policy.weights))


@pytest.mark.parametrize(("turns", "years", "whole"), [(300, 10, True), (2000, 250, False)])
def test_a_full_profile_fits_and_only_an_outlandish_one_leaves_out_a_deal(turns, years, whole):
    random = Random(1)
    limits = (2**32, turns, 2**32, 250, 50 if whole else 250, years * 2**35)
    figures = (list(map(random.randrange, limits)) for _ in range(MOST_DEALS))
    deals = [Deal(*each[:3], Estimate(each[3] / 250, each[4] / 250), 2**40 + each[5]) for each in figures]
    kept = profiles.read(profiles.written(replace(PLAYER, deals=deals))).deals

    assert (kept == deals[-len(kept) :], len(kept) == MOST_DEALS) == (True, whole)


def test_a_weight_that_a_profile_lacks_is_the_usual_one_and_one_that_is_unknown_is_passed_over():
    message = stored()
    message.weights["unheard_of"].CopyFrom(message.weights[FEATURES[0]])
    del message.weights[FEATURES[0]]
    weights = profiles.read(packed(message)).policy.weights

    assert weights == pytest.approx([usual_policy(PLAYER.win_rate).weights[0], *PLAYER.policy.weights[1:]])


@pytest.mark.parametrize(
    ("data", "newer"),
    [
        (FIRST_FORMAT[:-1], False),
        (signed(FIRST_FORMAT[:50]), False),
        (signed(profiles.written(PLAYER)[:50]), False),
        (signed(b"\2" + zlib.compress(b"\x10\1" * 10**5)), False),
        (signed(b"\3"), True),
    ],
)
def test_a_cut_a_swollen_or_a_newer_profile_is_not_read(data, newer):
    with pytest.raises(profiles.Unreadable) as refusal:
        profiles.read(data)
    assert refusal.value.newer == newer


@given(st.sampled_from([*FIGURES, "result", "mean", "precision", "own"]), st.floats(width=32) | st.floats(0, 1))
@example("told", 0.5)
def test_a_forged_profile_is_refused_or_harmless(name, figure):
    message, timeline = stored(), Timeline(deal(1000, FREECELL))
    if name == "result":
        message.results[50] = figure
    else:
        holder = message if name in FIGURES else message.traits["parks"] if name == "own" else message.weights["run"]
        setattr(holder, name, figure)
    timeline.add(Step(read_move(timeline.board, LOSING_GAME[0])))
    try:
        forged = profiles.read(packed(message))
    except profiles.Unreadable:
        assert name == "precision" or not 0 <= figure <= 1 or name == "moves_seen"
        return
    player = forged.after(timeline, [made_in(timeline.turns[0])], [Stretch(0.5, 0)])

    assert all(map(isfinite, choices_at(pack(timeline.board), FREECELL).likelihoods(player.policy.weights)))
    assert 0 < player.win_rate < 1
    assert beliefs(player) + level_change(player)
    assert profiles.written(player)


def test_results_alone_lead_to_the_share_that_was_won_and_overrule_what_was_told():
    belief = told(0.2)
    for game in range(120):
        belief = belief.faded().after_results([Stretch(0.67, float(game % 5 > 0))], FREECELL)

    assert belief.estimate.win_rate == pytest.approx(0.75, abs=0.08)


def test_a_stretch_that_changes_nothing_favours_no_level():
    assert (
        Belief().after_results([Stretch(0.4, 0.4), Stretch(0, 0), Stretch(1, 1)], FREECELL).estimate
        == Belief().estimate
    )
