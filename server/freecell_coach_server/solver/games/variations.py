"""Makes a position like another: the same cards in play, in other suits and columns, over other buried cards."""

from random import Random

from ...game.board import Board
from ...game.cards import Card
from ...game.deals import dealt_heights
from ...game.moves import COLUMNS, NO_CARD, Move
from ..types import Dilemma

# The renamings that keep each colour's suits together: XOR with a number, with or without the two red suits swapped.
_SUIT_ORDERS = [[suit ^ mask for suit in order] for order in ((0, 1, 2, 3), (0, 2, 1, 3)) for mask in range(4)]
SWAPS = 3  # with more, the trap seldom costs any longer


def variation(model: Dilemma, random: Random) -> tuple[Board, Move, Move]:
    """The board, with the moves that stand for the model's trap and its best move. Nothing is proven of them."""
    board, suits = model.board, random.choice(_SUIT_ORDERS)
    heights = dealt_heights(board.rules)
    # Columns change places only with those that were dealt as high, so that play could have led to the board.
    order = sorted(range(len(heights)), key=lambda slot: (-heights[slot], random.random()))

    def renamed(card: Card) -> Card:
        return card if card == NO_CARD else card - card % 4 + suits[card % 4]

    columns = [list(map(renamed, board.columns[slot])) for slot in order]
    buried = [
        (columns[at], level)
        for at, slot in enumerate(order)
        for level in range(min(heights[slot], len(columns[at]) - len(board.run(COLUMNS[slot]))) - 1)
    ]
    for _ in range(SWAPS if buried[1:] else 0):
        (one, here), (other, there) = random.sample(buried, 2)
        one[here], other[there] = other[there], one[here]
    home = tuple(board.home[suits.index(suit)] for suit in range(4))
    board = Board(board.rules, tuple(map(tuple, columns)), tuple(map(renamed, board.cells)), home)
    legal = {(move.card, move.onto, move.target.zone): move for move in board.legal_moves()}
    trap, best = (legal[renamed(m.card), renamed(m.onto), m.target.zone] for m in (model.trap, model.solutions[0]))
    return board, trap, best
