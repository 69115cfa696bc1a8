"""A player as bytes: a format, a compressed `Profile` and a check sum. Every later release must read them."""

import struct
import zlib
from functools import lru_cache

from google.protobuf.message import DecodeError

from freecell_coach.v1.player_pb2 import Profile, SeenDeal, TraitCount, Weight

from ...kernel.simulation.choices import TRAITS
from ...players.abilities import WIN_RATES
from ...players.belief import Belief, Estimate
from ...players.player import MOST_DEALS, ORDINARY_RATE, Deal, Player
from ...players.policy import FEATURES, Count, Policy, usual_policy
from . import first_profiles

LARGEST, _LARGEST_UNPACKED = 6 * 1024, 32 * 1024
FORMAT = 2
_CHECK_SUM = 4
_ROOM = LARGEST - _CHECK_SUM
_PARTS = 250  # of a level in the list of deals
_PERCENTS = [round(100 * rate) for rate in WIN_RATES]
_LARGEST_FIGURE, _LARGEST_WEIGHT = 1e7, 40


class Unreadable(ValueError):
    def __init__(self, *, newer: bool = False) -> None:
        self.newer = newer


def written(player: Player) -> bytes:
    if not player.deals:
        return b""
    message = _message(player)
    while len(data := bytes([FORMAT]) + zlib.compress(message.SerializeToString(deterministic=True))) > _ROOM:
        del message.deals[0]  # only where they are far longer and further apart than real games
    return data + zlib.crc32(data).to_bytes(_CHECK_SUM)


@lru_cache(maxsize=256)  # a player sends the same one with every move
def read(signed: bytes) -> Player:
    """Raises Unreadable."""
    data = signed[:-_CHECK_SUM]
    if not data or len(signed) > LARGEST or zlib.crc32(data).to_bytes(_CHECK_SUM) != signed[-_CHECK_SUM:]:
        raise Unreadable
    if data[0] not in (1, FORMAT):
        raise Unreadable(newer=data[0] > FORMAT)
    try:
        message = first_profiles.converted(data[1:]) if data[0] == 1 else _unpacked(data[1:])
    except (struct.error, zlib.error, DecodeError):
        raise Unreadable from None
    if not _is_sound(message):
        raise Unreadable
    return _player(message)


def _unpacked(data: bytes) -> Profile:
    unpacker = zlib.decompressobj()
    whole = unpacker.decompress(data, _LARGEST_UNPACKED)
    if not unpacker.eof:
        raise Unreadable
    return Profile.FromString(whole)


def _message(player: Player) -> Profile:
    belief = player.belief
    message = Profile(
        win_rate=player.win_rate,
        games=player.games % 2**32,
        games_since_told=player.games_since_told % 2**32,
        told=belief.told,
        told_weight=belief.told_weight,
        telling_moves=belief.moves,
        signs=belief.signs,
        results=dict(zip(_PERCENTS, belief.results, strict=True)),
    )
    for deal in player.deals:
        rate, doubt = (round(_PARTS * figure) for figure in deal.estimate)
        message.deals.add(
            start=deal.start, turns=deal.turns, moves=deal.moves, touched=deal.touched, win_rate=rate, uncertainty=doubt
        )
    if policy := player.own_policy:
        message.moves_seen, message.moves_foreseen = policy.moves, policy.foreseen
        for name, mean, precision in zip(FEATURES, policy.weights, policy.precisions, strict=True):
            message.weights[name].CopyFrom(Weight(mean=mean, precision=precision))
        for name, (own, usual) in zip(TRAITS, policy.counts, strict=True):
            message.traits[name].CopyFrom(TraitCount(own=own, usual=usual))
    return message


def _player(message: Profile) -> Player:
    win_rate = round(message.win_rate, 3) if message.HasField("win_rate") else None
    results = [message.results.get(percent, 0) for percent in _PERCENTS]
    belief = Belief(message.told, message.told_weight, message.telling_moves, message.signs, results)
    policy = _policy(message, usual_policy(win_rate or ORDINARY_RATE)) if message.weights else None
    return Player(win_rate, belief, policy, list(map(_deal, message.deals)), message.games, message.games_since_told)


def _policy(message: Profile, usual: Policy) -> Policy:
    weights = [
        message.weights.get(name, Weight(mean=mean, precision=precision))
        for name, mean, precision in zip(FEATURES, usual.weights, usual.precisions, strict=True)
    ]
    counts = [Count(count.own, count.usual) for count in (message.traits.get(name, TraitCount()) for name in TRAITS)]
    means, precisions = [each.mean for each in weights], [each.precision for each in weights]
    return Policy(means, precisions, message.moves_seen, message.moves_foreseen, counts)


def _deal(deal: SeenDeal) -> Deal:
    estimate = Estimate(deal.win_rate / _PARTS, deal.uncertainty / _PARTS)
    return Deal(deal.start, deal.turns, deal.moves, estimate, deal.touched)


def _is_sound(message: Profile) -> bool:
    """A check sum tells damage, but anyone can make one."""
    weights, counts = message.weights.values(), message.traits.values()
    figures = [message.telling_moves, message.signs, message.moves_seen, *message.results.values()]
    seen = [message.moves_foreseen, *(figure for count in counts for figure in (count.own, count.usual))]
    return (
        all(abs(figure) < _LARGEST_FIGURE for figure in figures)
        and all(0 <= share <= 1 for share in (message.win_rate, message.told, message.told_weight))
        and all(0 <= count <= message.moves_seen for count in seen)
        and all(abs(each.mean) < _LARGEST_WEIGHT and 1 <= each.precision < _LARGEST_FIGURE for each in weights)
        and all(max(deal.win_rate, deal.uncertainty) <= _PARTS for deal in message.deals)
        and message.telling_moves >= 0
        and len(message.deals) <= MOST_DEALS
    )
