"""Send a card home only when nothing below will need it."""

from ...game.autoplay import is_safe
from ...game.board import Board
from ...game.cards import Card
from ...game.moves import HOME, Move, Zone
from ...game.phrases import say
from ..warnings import Caution, Kind, Severity
from ..wording.catalogues import named
from .reach import can_uncover, steps_from_home


def _needs_host(board: Board, card: Card) -> bool:
    """Whether a card is at hand, has no host yet, and cannot go home."""
    place, depth = board.locate(card)
    if place == HOME or steps_from_home(board, card) <= 1:
        return False
    return place.zone is Zone.CELL or (not depth and card not in board.run(place)[1:])


def in_move(before: Board, move: Move, after: Board) -> Caution | None:
    if move.target != HOME or move.source.zone is Zone.CELL or is_safe(before, move.card):
        return None
    if before.rules.cards_back or before.rules.autoplay_can_lose:  # where the card would have gone anyway
        return None
    # With room to spare the guest can wait in a cell or an empty column, and sending the host up is harmless.
    if after.free_cells > 1 or after.spare_columns:
        return None
    for guest in before.rules.guests(move.card):
        # The guest must have been able to use the card, which one that lay under it could not.
        waiting = _needs_host(before, guest) and _needs_host(after, guest)
        if waiting and not any(can_uncover(after, host) for host in after.rules.hosts(guest)):
            words = (say("last-host", card=named(move.card), guest=named(guest)),)
            return Caution(Kind.PREMATURE_FOUNDATION, Severity.CAUTION, words, (guest, move.card))
    return None


def shared_by(before: Board, move: Move, after: Board) -> bool:
    return move.target == HOME and not is_safe(before, move.card)
