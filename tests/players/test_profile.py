import struct
from binascii import crc32
from contextlib import suppress
from dataclasses import replace
from math import isfinite

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell_coach_server.coach.practice.portrait import beliefs, level_change
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL
from freecell_coach_server.game.timeline import Step, Timeline
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.simulation.choices import FEATURES, TRAITS
from freecell_coach_server.notation.moves.meanings import read_move
from freecell_coach_server.players import profile
from freecell_coach_server.players.abilities import ABILITIES, WIN_RATES
from freecell_coach_server.players.belief import Belief, Stretch, told
from freecell_coach_server.players.choices import choices_at, made_in
from freecell_coach_server.players.player import MOST_REMEMBERED

from ..support import FIXTURES, LOSING_GAME

STORED = (FIXTURES / "profile-1.bin").read_bytes()


def signed(data):
    return data + crc32(data).to_bytes(4)


def test_the_format_has_a_place_for_every_figure_and_the_largest_profile_fits():
    player = profile.read(STORED)
    full = replace(player, remembered=player.remembered[:1] * MOST_REMEMBERED)

    assert (len(WIN_RATES), *{len(rows) for rows in ABILITIES.values()}, FEATURES, len(TRAITS)) == (23, 23, 74, 4)
    assert profile.written(player) == STORED
    assert len(profile.written(full)) <= profile.LARGEST


@pytest.mark.parametrize(("data", "newer"), [(STORED[:-1], False), (signed(STORED[:50]), False), (signed(b"\2"), True)])
def test_a_cut_or_a_newer_profile_is_not_read(data, newer):
    with pytest.raises(profile.Unreadable) as refusal:
        profile.read(data)
    assert refusal.value.newer == newer


@given(st.lists(st.tuples(st.integers(0, 185), st.floats(width=32)), min_size=1, max_size=3))
def test_a_forged_profile_is_refused_or_harmless(changes):
    data, timeline = bytearray(STORED[:-4]), Timeline(deal(1000, FREECELL))
    for at, figure in changes:
        struct.pack_into("<f", data, 9 + 4 * at, figure)
    timeline.add(Step(read_move(timeline.board, LOSING_GAME[0])))
    with suppress(profile.Unreadable):
        player = profile.read(signed(bytes(data))).after(timeline, [made_in(timeline.turns[0])], [Stretch(0.5, 0)])
        likelihoods = choices_at(pack(timeline.board), FREECELL).likelihoods(player.tastes.weights)
        assert all(map(isfinite, likelihoods))
        assert 0 < player.win_rate < 1
        assert beliefs(player) + level_change(player)
        assert profile.written(player)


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
