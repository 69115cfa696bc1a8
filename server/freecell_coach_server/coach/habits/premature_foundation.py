"""Send a card home only when nothing below will need it."""

from ...game.autoplay import is_safe
from ...game.board import Board
from ...game.cards import Card
from ...game.moves import HOME, Move, Zone
from ..measures import in_columns
from ..warnings import Caution, Kind, Severity
from ..wording import named, say
from .reach import NEAR, steps_from_home


def _needs_host(board: Board, card: Card) -> bool:
    """Whether a card is at hand, has no host yet, and cannot go home."""
    place, depth = board.locate(card)
    if place == HOME or steps_from_home(board, card) <= 1:
        return False
    return place.zone is Zone.CELL or (not depth and card not in board.run(place)[1:])


def in_move(before: Board, move: Move, after: Board) -> Caution | None:
    if move.target != HOME or move.source.zone is Zone.CELL or is_safe(before, move.card):
        return None
    # With room to spare the guest can wait in a cell or an empty column, and sending the host up is harmless.
    if after.free_cells > 1 or after.spare_columns:
        return None
    for guest in before.rules.guests(move.card):
        hosts = in_columns(after, after.rules.hosts(guest))
        if _needs_host(after, guest) and all(host.depth > NEAR for host in hosts):
            words = (say("last-host", card=named(move.card), guest=named(guest)),)
            return Caution(Kind.PREMATURE_FOUNDATION, Severity.CAUTION, words, (guest, move.card))
    return None
