"""Boards, moves and games as protobuf messages."""

from collections.abc import Iterable
from datetime import timedelta
from functools import cache, lru_cache
from operator import add
from typing import TypeVar

from google.protobuf.duration import from_timedelta

from freecell_coach.v1 import game_pb2, search_pb2
from freecell_coach.v1.advice_pb2 import Hint
from freecell_coach.v1.service_pb2 import SolveResponse

from ...coach.wording.catalogues import Language
from ...game.board import Board
from ...game.cards import DECK, NAMES, Card, card_of
from ...game.moves import NO_CARD, Move, Place
from ...game.phrases import say
from ...game.timeline import Step, Timeline
from ...kernel.board.lines import PackedMove, pack_move, unpack_move
from ...kernel.board.placed import PlacedMoves, placed_move
from ...notation.moves.conventions import Reading
from ...scheduling.effort import Effort
from . import enums, rule_messages

_LENGTH_DELIMITED = 2  # the wire type of a message
Message = TypeVar("Message", Hint, SolveResponse)
_LINES_NAMED, _LINES_LISTED = 8, 100


def card_name(card: Card | None) -> str:
    return "" if card is None or card == NO_CARD else NAMES[card]


def board(given: Board) -> game_pb2.Board:
    return game_pb2.Board(
        columns=[game_pb2.Column(cards=[NAMES[card] for card in column]) for column in given.columns],
        cells=map(card_name, given.cells),
        foundations=[NAMES[card_of(rank, suit)] for suit, rank in enumerate(given.home) if rank],
    )


def _place(place: Place) -> game_pb2.Place:
    return game_pb2.Place(zone=enums.ZONE.write(place.zone), index=place.slot)


# Building a message takes several times as long as copying one. Two messages end to end are one message with the fields
# of both, and there are far fewer halves than moves, so each half is built once.
@lru_cache(maxsize=4096)
def _places(source: Place, target: Place, size: int, fills_column: bool) -> bytes:
    notation = Move(source, target, size, onto=NO_CARD if fills_column else 0).notation
    return game_pb2.Move(
        source=_place(source), target=_place(target), count=size, notation=notation
    ).SerializeToString()


@cache
def _cards(card: Card, onto: Card) -> bytes:
    return game_pb2.Move(card=card_name(card), onto=card_name(onto)).SerializeToString()


@cache
def _first_half(code: int) -> bytes:
    """With the whole move's length in front, which is under 128 and so one byte. Any card's name is as long."""
    given = placed_move(pack_move(0, 0), code)
    places = _places(given.source, given.target, given.size, given.fills_column)
    return bytes([len(places) + len(_cards(given.card, given.onto))]) + places


@cache
def _second_half(packed: PackedMove) -> bytes:
    card, support = unpack_move(packed)
    return _cards(card, support if support in DECK else NO_CARD)


def move(given: Move | None) -> game_pb2.Move | None:
    return None if given is None else _move(given)


def _move(given: Move) -> game_pb2.Move:
    source, target, size, card, onto = given
    return game_pb2.Move.FromString(_places(source, target, size, given.fills_column) + _cards(card, onto))


def with_line(message: Message, line: PlacedMoves) -> Message:
    """Fills in its line by merging bytes, which takes a tenth of the time of adding messages."""
    tag = bytes([message.LINE_FIELD_NUMBER << 3 | _LENGTH_DELIMITED])
    encoded: Iterable[bytes] = map(add, map(_first_half, line.places), map(_second_half, line.moves))
    message.MergeFromString(tag.join([b"", *encoded]))
    return message


def moves(given: Iterable[Move]) -> list[game_pb2.Move]:
    return list(map(_move, given))


def step(given: Step) -> game_pb2.Step:
    think_time = None if given.think_time is None else from_timedelta(timedelta(seconds=given.think_time))
    if isinstance(given.action, Move):
        return game_pb2.Step(move=move(given.action), think_time=think_time)
    return game_pb2.Step(undo=given.action, think_time=think_time)


def position(given: Board, deal: int | None = None) -> game_pb2.Position:
    if deal:
        return game_pb2.Position(rules=rule_messages.write(given.rules), deal=deal)
    return game_pb2.Position(rules=rule_messages.write(given.rules), board=board(given))


def game(timeline: Timeline) -> game_pb2.Game:
    return game_pb2.Game(
        start=position(timeline.start, timeline.deal),
        steps=map(step, timeline.steps),
        autoplay=enums.AUTOPLAY.write(timeline.autoplay),
        autoplay_at_start=timeline.autoplay_at_start,
    )


def reading(given: Reading | None, language: Language) -> game_pb2.Reading | None:
    if given is None:
        return None
    convention, timeline, notes = given.convention, given.timeline, []
    if given.board_read:
        notes.append(say("read-board", reading=given.board_read))
    if timeline.turns:
        notes.append(say("read-autoplay", rule=timeline.autoplay.value))
    if convention.bare_move and any(turn.move.fills_column for turn in timeline.turns) and not given.counts_known:
        notes.append(say("read-bare-move", rule=convention.bare_move.value))
    if given.ambiguous:
        notes.append(say("read-ambiguous"))
    if given.ignored_moves:
        notes.append(say("read-after-win" if timeline.board.won else "read-undone", moves=given.ignored_moves))
    if skipped := given.skipped_lines:
        lines = ", ".join(map(str, skipped[:_LINES_NAMED])) + ", …" * (len(skipped) > _LINES_NAMED)
        notes.append(say("read-skipped", count=len(skipped), lines=lines))
    return game_pb2.Reading(
        layout=enums.LAYOUT.write(given.layout),
        skipped_lines=skipped[:_LINES_LISTED],
        convention=game_pb2.Convention(
            autoplay=enums.AUTOPLAY.write(convention.autoplay),
            autoplay_at_start=convention.autoplay_at_start,
            bare_move=enums.BARE_MOVE.write(convention.bare_move),
        ),
        ambiguous=given.ambiguous,
        ignored_moves=given.ignored_moves,
        notes=map(language.text, notes),
    )


def stats(effort: Effort) -> search_pb2.SearchStats:
    spent = effort.spent
    message = search_pb2.SearchStats(positions=spent.positions, cached=spent.cached, cut_short=effort.cut_short())
    message.search_time.FromNanoseconds(round(spent.seconds * 1e9))
    return message
