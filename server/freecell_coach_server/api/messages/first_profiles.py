"""Converts a profile of format 1, whose figures were told apart by their places."""

import struct
from itertools import islice

from freecell_coach.v1.player_pb2 import Profile, SeenDeal, TraitCount, Weight

_HEAD, _DEAL = struct.Struct("<II" + "f4f23f" + "74f74f2f8f"), struct.Struct("<IHIBB")
_PERCENTS = (*range(5, 95, 5), 93, 95, 97, 98, 99)
_TRAITS = ("parks", "fills", "sends-home", "digs-on")
_FEATURES = """
    safe_home home_early home_lead cell_to_card cell_to_empty to_cell to_empty run run_to_empty part_of_run
    part_of_run_to_cell digs_on digs_on_to_cell digs_on_to_empty digs_on_after_parking digs_on_after_gain
    digs_on_near_next unparks_on unparks_after_gain home_on digs_earlier_column digs_after_home moves_again
    moves_back onto_uncovered onto_last_moved onto_earlier_moved takes_last_host empties uncovers_next
    uncovers_guest uncovers_host uncovers_host_for_cell near_next near_low near_empty can_reach_next can_empty
    near_host misfits_beneath buries_next buries_low onto_order host_misfits host_run guests_near makes_host
    makes_host_for_cell needless_place cell_over_column last_cell parked_rank parked_host_near starter_rank
    starter_king starter_guests_near rank sends_home odds odds_behind length_behind shortest glance_behind
    look_behind look_best look_length_behind votes_at_sight votes_at_glance votes_at_look votes_at_length
    later_votes begins_way way_near way_behind
"""


def converted(data: bytes) -> Profile:
    """Of the bytes between the format and the check sum. Raises struct.error."""
    games, since_told, win_rate, told, told_weight, telling_moves, signs, *figures = _HEAD.unpack_from(data)
    rest = iter(figures)
    results, means, precisions, seen, counts = (list(islice(rest, size)) for size in (23, 74, 74, 2, 8))
    weights = zip(_FEATURES.split(), means, precisions, strict=True)
    traits = zip(_TRAITS, counts[::2], counts[1::2], strict=True)
    return Profile(
        win_rate=win_rate,
        games=games,
        games_since_told=since_told,
        told=told,
        told_weight=told_weight,
        telling_moves=telling_moves,
        signs=signs,
        results=dict(zip(_PERCENTS, results, strict=True)),
        weights={name: Weight(mean=mean, precision=precision) for name, mean, precision in weights},
        moves_seen=seen[0],
        moves_foreseen=seen[1],
        traits={name: TraitCount(own=own, usual=usual) for name, own, usual in traits},
        deals=(
            SeenDeal(start=start, turns=turns, moves=moves, win_rate=rate, uncertainty=doubt)
            for start, turns, moves, rate, doubt in _DEAL.iter_unpack(data[_HEAD.size :])
        ),
    )
