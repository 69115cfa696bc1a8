"""Finds the number of the deal that a board was dealt from."""

from ...game.board import Board
from ...game.deals import deal
from ...game.errors import BadInput
from .numbering import deals_beginning

LAST_SEARCHED = 10_000_000  # Microsoft Solitaire Collection deals numbers up to about eight million


def number_of(board: Board) -> int | None:
    """For a new deal, from which only cards that go home by themselves may be missing."""
    if not all(board.columns) or board.cards_left < 40:
        return None
    for number in deals_beginning(
        [1 << column[0] for column in board.columns], len(board.columns), LAST_SEARCHED, first_is_sure=True
    ):
        try:
            dealt = deal(number, board.rules)
        except BadInput:  # the rules have too few cells to be dealt
            return None
        if board.columns == tuple(tuple(card for card in each if not board.is_home(card)) for each in dealt.columns):
            return number
    return None
