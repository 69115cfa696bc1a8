"""Do not cover a card that will soon be needed. Of two hosts, take the one over higher cards."""

from ...game.board import Board
from ...game.moves import NO_CARD, Move, Zone
from ..measures import in_columns
from ..warnings import Caution, Kind, Severity
from ..wording import named, say
from .reach import digs, gains, needed_soon

WITHIN_REACH = 3  # deeper than this, one more card on top makes little difference


def in_move(before: Board, move: Move, after: Board) -> Caution | None:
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
