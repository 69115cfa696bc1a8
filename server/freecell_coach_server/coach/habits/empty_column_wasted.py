"""Be slow to fill an empty column: it doubles what can be moved."""

from ...game.board import Board
from ...game.cards import rank_of
from ...game.moves import Move
from ...game.phrases import say
from ..warnings import Caution, Kind, Severity
from ..wording.catalogues import listed, named
from .reach import at_hand, gains


def in_move(before: Board, move: Move, after: Board) -> Caution | None:
    # Where only kings fill columns, an empty one is good for nothing else.
    if not move.fills_column or not before.spare_columns or gains(before, move, after):
        return None
    end = after.columns[move.target.slot][-1]
    guests = [card for card in after.rules.guests(end) if not after.is_home(card)]
    if not guests or any(at_hand(after, guest) for guest in guests):
        return None
    key = "column-unbuildable" if rank_of(end) > 2 else "column-unbuildable-low"  # an ace needs no host
    words = [say(key, card=named(end), guests=listed(guests), count=len(guests))]
    if after.capacity() < before.capacity():
        words.append(say("column-capacity", before=before.capacity(), after=after.capacity()))
    severity = Severity.NOTE if after.empty_columns else Severity.CAUTION
    return Caution(Kind.EMPTY_COLUMN_WASTED, severity, tuple(words), (end, *guests))


def shared_by(before: Board, move: Move, after: Board) -> bool:
    return move.fills_column
