"""How near to hand cards are: the facts that several rules of thumb rest on."""

from ...game.board import Board
from ...game.cards import Card, card_of, rank_of, suit_of
from ...game.moves import COLUMNS, Move, Zone
from ..measures import Buried, in_columns

NEAR = 1  # a card under this many others is as good as free


def can_uncover(board: Board, card: Card) -> bool:
    """Whether a card in a column is at most NEAR deep, or under a run that can be moved off it at once."""
    place, depth = board.locate(card)
    if place.zone is not Zone.COLUMN or depth <= NEAR:
        return place.zone is Zone.COLUMN
    return depth <= len(board.run(place)) and any(move.size == depth for move in board.legal_moves(place))


def at_hand(board: Board, card: Card) -> bool:
    """Whether a card could be built on a host now or in a move: by itself, or with the run that it starts."""
    place, depth = board.locate(card)
    if place.zone is not Zone.COLUMN:
        return place.zone is Zone.CELL
    room = board.rules.room(board.free_cells, board.spare_columns)
    return (card in board.run(place) and depth < room) or can_uncover(board, card)


def steps_from_home(board: Board, card: Card) -> int:
    """1 for the card that its foundation needs next."""
    return rank_of(card) - board.home[suit_of(card)]


def needed_soon(board: Board, column: int, steps: int = 1) -> Buried | None:
    """The uppermost card in a column that is within `steps` of going home."""
    cards = [card for card in board.columns[column] if steps_from_home(board, card) <= steps]
    return in_columns(board, cards[-1:])[0] if cards else None


def has_way_out(board: Board, card: Card) -> bool:
    """Whether a card in a cell has somewhere to go in sight: a host, an empty column or its foundation."""
    if board.empty_columns and board.rules.may_fill(card):
        return True
    if any(can_uncover(board, host) for host in board.rules.hosts(card)):
        return True
    suit = suit_of(card)
    ahead = [card_of(rank, suit) for rank in range(board.home[suit] + 1, rank_of(card))]
    return len(ahead) <= 3 and sum(found.depth for found in in_columns(board, ahead)) <= 2 * NEAR


def gains(before: Board, move: Move, after: Board) -> bool:
    """Whether a move plainly achieves something: a card home, an empty column, or a needed card in reach."""
    if after.cards_left < before.cards_left or after.empty_columns > before.empty_columns:
        return True
    if move.source.zone is not Zone.COLUMN:
        return False
    needed = needed_soon(after, move.source.slot)
    return needed is not None and needed.depth <= min(NEAR, after.free_cells)


def digs(before: Board, move: Move) -> bool:
    """Whether a move takes cards off one that a foundation is waiting for."""
    return move.source in COLUMNS and needed_soon(before, move.source.slot) is not None
