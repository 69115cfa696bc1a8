"""Put no card in a cell without a way out."""

from itertools import islice

from ...game.board import Board
from ...game.cards import KING, Card, rank_of
from ...game.moves import NO_CARD, Move, Zone
from ...game.phrases import Phrase, say
from ...game.timeline import Turn
from ..measures import in_columns
from ..warnings import Caution, Kind, Severity
from ..wording.catalogues import named
from .reach import gains, has_way_out

HIGH = 10
LONG_STAY = 12  # moves
SPARE_CELLS = 4  # with this many free, one cell more or less hardly matters


def _stuck(board: Board, card: Card) -> bool:
    return board.free_cells < SPARE_CELLS and card in board.cells and not has_way_out(board, card)


def _why(board: Board, card: Card) -> Phrase:
    if rank_of(card) == KING:
        return say("stored-king", card=named(card))
    hosts = in_columns(board, board.rules.hosts(card))
    if not hosts:
        return say("stored-no-host", card=named(card))
    host = min(hosts, key=lambda host: host.depth)
    return say("stored-deep-host", card=named(card), host=named(host.card), depth=host.depth, column=host.column + 1)


def in_move(before: Board, move: Move, after: Board) -> Caution | None:
    if move.target.zone is not Zone.CELL or not _stuck(after, move.card) or gains(before, move, after):
        return None
    severity = Severity.CAUTION if rank_of(move.card) >= HIGH else Severity.NOTE
    return Caution(Kind.CELL_AS_STORAGE, severity, (_why(after, move.card),), (move.card,))


def in_position(board: Board) -> Caution | None:
    card = max((card for card in board.cells if card != NO_CARD and _stuck(board, card)), default=NO_CARD)
    if rank_of(card) < HIGH or board.free_cells > 1:
        return None
    return Caution(Kind.CELL_AS_STORAGE, Severity.NOTE, (_why(board, card),), (card,))


def in_play(turn: Turn) -> Caution | None:
    """Speaks once, on the move that makes the stay long."""
    parking = next(islice(turn.backwards(), LONG_STAY, None), None)
    if parking is None or parking.move.target.zone is not Zone.CELL:
        return None
    card = parking.move.card
    if not _stuck(turn.after, card) or any(t.move.card == card for t in islice(turn.backwards(), LONG_STAY)):
        return None
    words = (say("stored-long", card=named(card), moves=LONG_STAY), _why(turn.after, card))
    return Caution(Kind.CELL_AS_STORAGE, Severity.NOTE, words, (card,))


def shared_by(before: Board, move: Move, after: Board) -> bool:
    return move.target.zone is Zone.CELL and _stuck(after, move.card)
