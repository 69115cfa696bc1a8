"""Why a move is made: facts read off the board and the winning line that it starts."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from ..game.autoplay import is_safe
from ..game.board import Board
from ..game.cards import Card, rank_of
from ..game.moves import HOME, NO_CARD, Move, Zone
from .wording import Phrase, named, say

SOON = 6  # moves; a card that is built on later than this is no reason for the move


class Code(Enum):
    SAFE_HOME = "safe-home"
    HOME_EARLY = "home-early"
    FREES_FOR_HOME = "frees-for-home"
    FREES_TO_MOVE = "frees-to-move"
    UNCOVERS_HOST = "uncovers-host"
    EMPTIES_COLUMN = "empties-column"
    FREES_CELL = "frees-cell"
    MAKES_HOST = "makes-host"
    MOVES_ON = "moves-on"
    GOES_HOME = "goes-home"


class Reason(NamedTuple):
    code: Code
    phrase: Phrase
    cards: tuple[Card, ...] = ()
    column: int | None = None
    moves_later: int = 0


def action(move: Move) -> Phrase:
    """The move as an instruction."""
    return say("do-move", move=described(move))


def described(move: Move) -> Phrase:
    what = named(move.card) if move.size == 1 else say("run", card=named(move.card), size=move.size)
    source = say(f"from-{move.source.zone.name.lower()}", place=move.source.label)
    return say("move", what=what, source=source, target=destination(move))


def destination(move: Move) -> Phrase:
    if move.onto != NO_CARD:
        return say("to-card", host=named(move.onto), place=move.target.label)
    return say(f"to-{move.target.zone.name.lower()}", place=move.target.label)


def _later(moves: int) -> Phrase:
    return say("later", moves=moves)


def _cards(*cards: Card) -> tuple[Card, ...]:
    return tuple(card for card in cards if card != NO_CARD)


def reasons(board: Board, line: Sequence[Move], at_stake: Sequence[Card] = ()) -> list[Reason]:
    """At least one. `at_stake`: cards that a rule of thumb fears for, of which the first has its fate told."""
    move = line[0]
    if move.target == HOME:
        safe = is_safe(board, move.card)
        found = [_goes_home(board, move, safe), None if safe else _opens(board, line)]
    elif move.source.zone is Zone.CELL:
        found = [_frees_cell(line), _hosts(board, line)]
    else:
        found = [
            _opens(board, line),
            fate(line, move.card) if move.target.zone is Zone.CELL else _hosts(board, line),
        ]
    told = [reason for reason in found if reason]
    if len(told) == 2 and told[0].moves_later == told[1].moves_later:  # one later move, seen from both ends
        del told[1]
    elif len(told) == 2 and told[1].code is Code.MAKES_HOST and told[0].moves_later > 2 * SOON:
        del told[0]  # too far off to be why the move is made now
    if at_stake and not any(at_stake[0] in reason.cards for reason in told):
        told += filter(None, [fate(line, at_stake[0])])
    return told


def _goes_home(board: Board, move: Move, safe: bool) -> Reason:
    if safe:
        key = "ace-home" if rank_of(move.card) == 1 else "safe-home"
        return Reason(Code.SAFE_HOME, say(key, card=named(move.card)), (move.card,))
    return Reason(Code.HOME_EARLY, say("home-early", card=named(move.card)), (move.card,))


def _frees_cell(line: Sequence[Move]) -> Reason:
    move = line[0]
    for later, other in enumerate(line[1 : SOON + 1], 1):
        if other.target.zone is Zone.CELL:
            phrase = say("frees-cell-for", place=move.source.label, card=named(other.card), later=_later(later))
            return Reason(Code.FREES_CELL, phrase, (move.card,))
    return Reason(Code.FREES_CELL, say("frees-cell", place=move.source.label), (move.card,))


def _opens(board: Board, line: Sequence[Move]) -> Reason | None:
    """The first use that the line makes of the cards left in the column, past any that it only parks."""
    source = line[0].source
    if source.zone is not Zone.COLUMN:
        return None
    column, label = source.slot, source.label
    left = list(board.columns[column][: -line[0].size])
    direct = "yes"
    for later, move in enumerate(line):
        if later and move.source == source:
            del left[-move.size :]
            if move.target == HOME:
                phrase = say("frees-for-home", card=named(move.card), direct=direct, later=_later(later))
                return Reason(Code.FREES_FOR_HOME, phrase, (move.card,), column, later)
            if move.target.zone is Zone.COLUMN and (left or direct == "yes"):
                phrase = say(
                    "frees-to-move",
                    card=named(move.card),
                    direct=direct,
                    target=destination(move),
                    later=_later(later),
                )
                return Reason(Code.FREES_TO_MOVE, phrase, _cards(move.card, move.onto), column, later)
            direct = "no"
        if not left:
            phrase = say("empties-column-later" if later else "empties-column", column=label, later=_later(later))
            return Reason(Code.EMPTIES_COLUMN, phrase, (), column, later)
        if move.target == source:
            phrase = say(
                "uncovers-host",
                host=named(move.onto),
                card=named(move.card),
                direct=direct,
                later=_later(later),
            )
            return Reason(Code.UNCOVERS_HOST, phrase, (move.onto, move.card), column, later)
    return None


def _hosts(board: Board, line: Sequence[Move]) -> Reason | None:
    end = board.pile(line[0].source)[-1]
    for later, move in enumerate(line[1 : SOON + 1], 1):
        if move.onto == end:
            phrase = say("makes-host", host=named(end), card=named(move.card), later=_later(later))
            return Reason(Code.MAKES_HOST, phrase, (end, move.card), move.target.slot, later)
    return None


def fate(line: Sequence[Move], card: Card) -> Reason | None:
    """Where a card goes next after the first move."""
    for later, move in enumerate(line[1:], 1):
        if move.card == card and move.target.zone is not Zone.CELL:
            if move.source.zone is Zone.CELL:
                key = "stays-in-cell" if later > 2 * SOON else "leaves-cell"
            else:
                key = "stays-in-column" if line[0].fills_column and move.source == line[0].target else "moves-on"
            phrase = say(key, card=named(card), target=destination(move), later=_later(later))
            if move.target == HOME:
                return Reason(Code.GOES_HOME, phrase, (card,), None, later)
            return Reason(Code.MOVES_ON, phrase, _cards(card, move.onto), move.target.slot, later)
    return None
