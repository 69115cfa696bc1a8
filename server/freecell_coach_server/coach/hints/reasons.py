"""Why a move is made: facts read off the board and the winning line that it starts."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from ...game.autoplay import is_safe
from ...game.board import Board
from ...game.cards import Card, card_of, rank_of, suit_of
from ...game.moves import HOME, NO_CARD, Move, Zone, length
from ...game.phrases import Phrase, say
from ..measures import in_columns
from ..wording.catalogues import named
from .tips import lowest_in, needs_formula, room_formula

NEAR = 8  # moves; what comes later than this is no reason that a player could have seen
WITHIN_SIGHT = 3  # cards over one that a move is said to dig for
SOON = 6  # for what a move only makes room for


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
    UNCOVERS = "uncovers"
    DIGS = "digs"
    BUILDS = "builds"
    HIGHER_HOST = "higher-host"
    CAN_WAIT = "can-wait"
    SUPERMOVE = "supermove"
    TAKEN_BACK = "taken-back"
    COMES_BACK = "comes-back"
    UNDOES = "undoes"
    ORDER = "order"


class Reason(NamedTuple):
    code: Code
    phrase: Phrase
    cards: tuple[Card, ...] = ()
    column: int | None = None
    moves_later: int = 0


def action(move: Move) -> Phrase:
    """The move as an instruction."""
    return say("do-move", move=described(move))


def _carried(move: Move) -> Phrase:
    return named(move.card) if move.size == 1 else say("run", card=named(move.card))


def described(move: Move) -> Phrase:
    return say("move-back" if move.source == HOME else "move", what=_carried(move), target=destination(move))


def brief(move: Move) -> Phrase:
    """For a list of moves."""
    if move.onto != NO_CARD:
        return say("brief-onto", card=_carried(move), host=named(move.onto))
    return say(f"brief-{move.target.zone.name.lower()}", card=_carried(move))


def destination(move: Move) -> Phrase:
    if move.onto != NO_CARD:
        return say("to-card", host=named(move.onto), place=move.target.label)
    return say(f"to-{move.target.zone.name.lower()}", place=move.target.label)


def _later(line: Sequence[Move], index: int) -> Phrase:
    return say("later", moves=length(line[1 : index + 1]))


def _cards(*cards: Card) -> tuple[Card, ...]:
    return tuple(card for card in cards if card != NO_CARD)


def reasons(board: Board, line: Sequence[Move], at_stake: Sequence[Card] = ()) -> list[Reason]:
    """At least one. `at_stake`: cards that a rule of thumb fears for, of which the first has its fate told."""
    move, line = line[0], line[: NEAR + 1]
    if move.target == HOME:
        safe = is_safe(board, move.card)
        found = [_goes_home(board, move, safe), None if safe else _opens(board, line)]
    elif move.source == HOME:
        found = [_comes_back(line), _hosts(board, line)]
    elif move.source.zone is Zone.CELL:
        found = [_frees_cell(line), _hosts(board, line)]
    else:
        found = [
            _opens(board, line) or _gains_now(board, move),
            _fate(line, move.card) if move.target.zone is Zone.CELL else _hosts(board, line),
        ]
    told = [reason for reason in found if reason]
    if len(told) == 2 and told[0].moves_later == told[1].moves_later > 0:  # one later move, seen from both ends
        del told[1]
    if at_stake and not any(at_stake[0] in reason.cards for reason in told):
        told += filter(None, [_fate(line, move.card if move.fills_column else at_stake[0])])
    return told + side_reasons(board, move)


def side_reasons(board: Board, move: Move) -> list[Reason]:
    """What is worth knowing about how a move is made, whatever it is made for."""
    return [reason for reason in (_higher_host(board, move), _supermove(board, move)) if reason]


def _gains_now(board: Board, move: Move) -> Reason:
    """What can be seen on the board after a move, where its line makes no early use of the column."""
    after, column = board.play(move), move.source.slot
    pile = after.columns[column]
    top = pile[-1]
    if needed := in_columns(after, [card for card in pile if after.is_next(card)][-1:]):
        card, _, depth = needed[0]
        return Reason(Code.DIGS, say("digs-for-next", card=named(card), depth=depth), (card,), column)
    for other in after.legal_moves():
        # Putting the card back is no use of what it uncovered.
        if (
            other.card != move.card
            and other.source != HOME
            and other.onto != NO_CARD
            and top in (other.card, other.onto)
        ):
            key, partner = ("uncovers-guest", other.onto) if other.card == top else ("uncovers-place", other.card)
            return Reason(Code.UNCOVERS, say(key, card=named(top), other=named(partner)), (top, partner), column)
    lowest = lowest_in(after, column)
    if len(pile) > 1 and rank_of(lowest) < rank_of(move.card) and (depth := after.locate(lowest)[1]) <= WITHIN_SIGHT:
        phrase = say("digs-for-lowest", card=named(lowest), column=move.source.label, depth=depth)
        return Reason(Code.DIGS, phrase, (lowest,), column)
    if move.onto != NO_CARD:
        return Reason(Code.BUILDS, say("builds", card=named(top)), (move.card, move.onto), move.target.slot)
    return Reason(Code.UNCOVERS, say("uncovers", card=named(top)), (top,), column)


def _higher_host(board: Board, move: Move) -> Reason | None:
    hosts = [host for host in in_columns(board, board.rules.hosts(move.card)) if not host.depth]
    if move.onto == NO_CARD or len(hosts) < 2:
        return None
    other = next(host for host in hosts if host.card != move.onto)
    low = lowest_in(board, other.column)
    if rank_of(low) >= rank_of(lowest_in(board, move.target.slot)):
        return None
    phrase = say("higher-host", host=named(move.onto), other=named(other.card), low=named(low))
    return Reason(Code.HIGHER_HOST, phrase, (move.onto, other.card, low), move.target.slot)


def _supermove(board: Board, move: Move) -> Reason | None:
    if not needs_formula(board, move.size, to_empty=move.fills_column):
        return None
    phrase = say("supermove", size=move.size, formula=room_formula(board, to_empty=move.fills_column))
    return Reason(Code.SUPERMOVE, phrase, (move.card,))


def _goes_home(board: Board, move: Move, safe: bool) -> Reason:
    if safe:
        key = "ace-home" if rank_of(move.card) == 1 else "safe-home"
        return Reason(Code.SAFE_HOME, say(key, card=named(move.card)), (move.card,))
    return Reason(Code.HOME_EARLY, say("home-early", card=named(move.card)), (move.card,))


def _comes_back(line: Sequence[Move]) -> Reason:
    card = line[0].card
    beneath = card_of(rank_of(card) - 1, suit_of(card))
    if any(move.source == HOME and move.card == beneath for move in line):
        return Reason(Code.COMES_BACK, say("comes-back-for", card=named(beneath)), (card, beneath))
    return Reason(Code.COMES_BACK, say("comes-back", card=named(card)), (card,))


def _frees_cell(line: Sequence[Move]) -> Reason:
    move = line[0]
    for later, other in enumerate(line[1 : SOON + 1], 1):
        if other.target.zone is Zone.CELL:
            phrase = say("frees-cell-for", place=move.source.label, card=named(other.card), later=_later(line, later))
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
                phrase = say("frees-for-home", card=named(move.card), direct=direct, later=_later(line, later))
                return Reason(Code.FREES_FOR_HOME, phrase, (move.card,), column, later)
            if move.target.zone is Zone.COLUMN and (left or direct == "yes"):
                phrase = say(
                    "frees-to-move",
                    card=named(move.card),
                    direct=direct,
                    target=destination(move),
                    later=_later(line, later),
                )
                return Reason(Code.FREES_TO_MOVE, phrase, _cards(move.card, move.onto), column, later)
            direct = "no"
        if not left:
            phrase = say("empties-column-later" if later else "empties-column", column=label, later=_later(line, later))
            return Reason(Code.EMPTIES_COLUMN, phrase, (), column, later)
        if move.target == source:
            phrase = say(
                "uncovers-host",
                host=named(move.onto),
                card=named(move.card),
                direct=direct,
                later=_later(line, later),
            )
            return Reason(Code.UNCOVERS_HOST, phrase, (move.onto, move.card), column, later)
    return None


def _hosts(board: Board, line: Sequence[Move]) -> Reason | None:
    end = line[0].card if line[0].source == HOME else board.pile(line[0].source)[-1]
    for later, move in enumerate(line[1 : SOON + 1], 1):
        if move.onto == end:
            phrase = say("makes-host", host=named(end), card=named(move.card), later=_later(line, later))
            return Reason(Code.MAKES_HOST, phrase, (end, move.card), move.target.slot, later)
    return None


def _fate(line: Sequence[Move], card: Card) -> Reason | None:
    """Where a card goes next after the first move, or that it can stay where that move puts it."""
    first = line[0]
    for later, move in enumerate(line[1:], 1):
        if move.card == card and move.target.zone is Zone.CELL:
            return None
        if move.card == card:
            key = "leaves-cell" if move.source.zone is Zone.CELL else "moves-on"
            phrase = say(key, card=named(card), target=destination(move), later=_later(line, later))
            if move.target == HOME:
                return Reason(Code.GOES_HOME, phrase, (card,), None, later)
            return Reason(Code.MOVES_ON, phrase, _cards(card, move.onto), move.target.slot, later)
    if card == first.card and (first.fills_column or first.target.zone is Zone.CELL):
        return Reason(Code.CAN_WAIT, say(f"stays-in-{first.target.zone.name.lower()}", card=named(card)), (card,))
    return None
