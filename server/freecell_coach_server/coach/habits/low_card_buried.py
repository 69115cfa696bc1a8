"""Do not cover a card that will soon be needed. Of two hosts, take the one over higher cards."""

from ...game.board import Board
from ...game.cards import rank_of
from ...game.moves import NO_CARD, Move, Zone
from ...game.phrases import say
from ..hints.tips import lowest_in
from ..measures import in_columns
from ..warnings import Caution, Kind, Severity
from ..wording.catalogues import named
from .reach import digs, gains, needed_soon

SOON = 2  # steps from home
WITHIN_REACH = 3  # deeper than this, one more card on top makes little difference


def in_move(before: Board, move: Move, after: Board) -> Caution | None:
    return _covers_next(before, move, after) or _takes_lower_host(before, move, after)


def shared_by(before: Board, move: Move, after: Board) -> bool:
    needed = None if move.onto == NO_CARD else needed_soon(before, move.target.slot, SOON)
    return needed is not None and not after.is_home(needed.card)


def _takes_lower_host(before: Board, move: Move, after: Board) -> Caution | None:
    needed = None if move.onto == NO_CARD else needed_soon(before, move.target.slot, SOON)
    if needed is None or not 0 < needed.depth <= WITHIN_REACH or after.is_home(needed.card):
        return None
    for host in in_columns(before, before.rules.hosts(move.card)):
        higher = rank_of(lowest_in(before, host.column)) > rank_of(needed.card)
        if not host.depth and higher and not needed_soon(before, host.column, SOON):
            words = (
                say("buries-low", card=named(needed.card), column=needed.column + 1),
                say("take-higher-host", host=named(host.card), column=host.column + 1),
            )
            return Caution(Kind.LOW_CARD_BURIED, Severity.NOTE, words, (needed.card, host.card))
    return None


def _covers_next(before: Board, move: Move, after: Board) -> Caution | None:
    needed = None if move.onto == NO_CARD else needed_soon(before, move.target.slot)
    if needed is None or needed.depth > WITHIN_REACH or needed.card == move.onto or after.is_home(needed.card):
        return None
    words = [say("buries", card=named(needed.card), column=needed.column + 1)]
    hosts = in_columns(before, before.rules.hosts(move.card))
    other = next((host for host in hosts if not host.depth and not needed_soon(before, host.column)), None)
    if other:
        words.append(say("other-host", host=named(other.card), column=other.column + 1))
        return Caution(Kind.LOW_CARD_BURIED, Severity.CAUTION, tuple(words), (needed.card, other.card))
    # With no other host, building is still better than a cell, unless it puts a card that could be had out of reach.
    put_out_of_reach = needed.depth <= before.free_cells < needed.depth + move.size
    if not put_out_of_reach or move.source.zone is Zone.CELL or digs(before, move) or gains(before, move, after):
        return None
    return Caution(Kind.LOW_CARD_BURIED, Severity.NOTE, tuple(words), (needed.card,))
