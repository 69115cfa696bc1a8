"""Dig for the cards that the foundations need before tidying high ones."""

from itertools import islice, pairwise

from ...game.board import Board
from ...game.cards import rank_of
from ...game.moves import NO_CARD, Move, Zone
from ...game.phrases import Phrase, say
from ...game.timeline import Turn
from ..measures import Buried, in_columns
from ..warnings import Caution, Kind, Severity
from ..wording.catalogues import named
from .reach import digs, gains

LOW, HIGH = 3, 7
DEEP = 3
TIDY_PAIRS = 4  # more high cards in sequence than a shuffle leaves
IDLE_MOVES = 6


def _neglected(board: Board) -> Buried | None:
    """The lowest card that a foundation waits for, if it lies deep."""
    low = [card for card in board.next_cards() if rank_of(card) <= LOW]
    deep = [found for found in in_columns(board, low) if found.depth >= DEEP]
    return min(deep, key=lambda found: (rank_of(found.card), found.depth), default=None)


def _caution(found: Buried, opening: Phrase) -> Caution:
    where = say("still-buried", card=named(found.card), depth=found.depth, column=found.column + 1)
    return Caution(Kind.LOW_CARDS_NEGLECTED, Severity.NOTE, (opening, where), (found.card,))


def in_move(before: Board, move: Move, after: Board) -> Caution | None:
    tidies = move.source.zone is Zone.COLUMN and move.onto != NO_CARD and rank_of(move.card) >= HIGH
    if not tidies or digs(before, move) or gains(before, move, after) or not (found := _neglected(after)):
        return None
    if any(rank_of(card) <= LOW for card in after.pile(move.source)[-1:]):
        return None
    # Tidying is harmless with cells to spare, or where the card that it uncovers can move or be built on.
    opens = (o for o in after.legal_moves() if o.onto != NO_CARD and o.card != move.card)
    if 2 * before.free_cells > before.rules.cells or any(move.source in (o.source, o.target) for o in opens):
        return None
    return _caution(found, say("tidying-move"))


def in_position(board: Board) -> Caution | None:
    pairs = (pair for column in board.columns for pair in pairwise(column))
    tidy = sum(rank_of(card) >= HIGH and board.rules.fits(card, host) for host, card in pairs)
    found = _neglected(board) if tidy >= TIDY_PAIRS else None
    return _caution(found, say("tidying-position")) if found else None


def in_play(turn: Turn) -> Caution | None:
    """Speaks once, on the move that makes the neglect long."""
    recent = islice(turn.backwards(), IDLE_MOVES + 1)
    idle = [not digs(t.before, t.move) and t.after.cards_left == t.before.cards_left for t in recent]
    if idle not in ([True] * IDLE_MOVES, [True] * IDLE_MOVES + [False]) or not (found := _neglected(turn.after)):
        return None
    return _caution(found, say("tidying-play", moves=IDLE_MOVES))


def shared_by(before: Board, move: Move, after: Board) -> bool:
    return not digs(before, move) and after.cards_left == before.cards_left
