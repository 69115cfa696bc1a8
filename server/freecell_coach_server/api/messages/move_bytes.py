"""Writes moves by joining protobuf bytes, since building a message takes many times as long as parsing one.

Two encoded messages end to end are one message with the fields of both. There are far fewer halves than moves, so
each half is built once. `make bench PARTS=encoding` measures the gain.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from operator import add
from typing import TypeVar

from freecell_coach.v1 import game_pb2
from freecell_coach.v1.advice_pb2 import Hint, Plan
from freecell_coach.v1.review_pb2 import Par
from freecell_coach.v1.service_pb2 import SolvedDeal, SolveResponse

from ...game.cards import DECK, NAMES, Card
from ...game.moves import HOME, NO_CARD, Move, Place
from ...kernel.board.lines import PackedMove, pack_move, unpack_move
from ...kernel.board.placed import PlacedMoves, placed_move
from . import enums

_LENGTH_DELIMITED = 2  # the wire type of a message
Message = TypeVar("Message", Hint, Par, Plan, SolvedDeal, SolveResponse)


def card_name(card: Card | None) -> str:
    return "" if card is None or card == NO_CARD else NAMES[card]


def _place(place: Place) -> game_pb2.Place:
    return game_pb2.Place(zone=enums.ZONE.write(place.zone), index=place.slot)


@lru_cache(maxsize=4096)
def _places(source: Place, target: Place, size: int, fills_column: bool, automatic: bool) -> bytes:
    notation = Move(source, target, size, onto=NO_CARD if fills_column else 0).notation
    return game_pb2.Move(
        source=_place(source), target=_place(target), count=size, notation=notation, automatic=automatic
    ).SerializeToString()


@cache
def _cards(card: Card, onto: Card) -> bytes:
    return game_pb2.Move(card=card_name(card), onto=card_name(onto)).SerializeToString()


@cache
def _first_half(code: int) -> bytes:
    """With the whole move's length in front, which is under 128 and so one byte. Any card's name is as long."""
    given = placed_move(pack_move(0, 0), code)
    places = _places(given.source, given.target, given.size, given.fills_column, given.automatic)
    return bytes([len(places) + len(_cards(given.card, given.onto))]) + places


@cache
def _second_half(packed: PackedMove) -> bytes:
    card, support = unpack_move(packed)
    return _cards(card, support if support in DECK else NO_CARD)


def move_message(given: Move) -> game_pb2.Move:
    source, target, size, card, onto, automatic = given
    message = game_pb2.Move.FromString(
        _places(source, target, size, given.fills_column, automatic) + _cards(card, onto)
    )
    if source == HOME:  # its notation names its card
        message.notation = given.notation
    return message


def with_line(message: Message, line: PlacedMoves) -> Message:
    """Fills in its `line`, or a plan's `moves`."""
    if line.moves.takes_back:
        (message.moves if isinstance(message, Plan) else message.line).extend(map(move_message, line))
        return message
    number = message.MOVES_FIELD_NUMBER if isinstance(message, Plan) else message.LINE_FIELD_NUMBER
    tag = bytes([number << 3 | _LENGTH_DELIMITED])
    encoded: Iterable[bytes] = map(add, map(_first_half, line.places), map(_second_half, line.moves))
    message.MergeFromString(tag.join([b"", *encoded]))
    return message
