"""The rules by which programs send cards home without being asked."""

from .board import Board
from .cards import Card, other_colour, rank_of, suit_of, twin
from .moves import HOME, Move
from .rules import Autoplay


def is_safe(board: Board, card: Card, rule: Autoplay = Autoplay.SAFE) -> bool:
    """Whether `rule` sends home a card that its foundation is waiting for."""
    if rule in (Autoplay.NONE, Autoplay.ALL):
        return rule is Autoplay.ALL
    rank, suit = rank_of(card), suit_of(card)
    opposite = min(board.home[other] for other in other_colour(suit))
    if board.rules.by_suit or rank <= 2 or opposite >= rank - 1:
        return True
    return rule is Autoplay.SAFE and opposite >= rank - 2 and board.home[twin(suit)] >= rank - 3


def autoplay(board: Board, rule: Autoplay) -> tuple[Board, list[Move]]:
    """The board once nothing more goes home by itself, and the moves that led there."""
    moves: list[Move] = []
    while rule is not Autoplay.NONE:
        for place, card in board.exposed():
            if board.is_next(card) and is_safe(board, card, rule):
                moves.append(Move(place, HOME, 1, card))
                board = board.play(moves[-1])
                break
        else:
            break
    return board, moves


def play(board: Board, move: Move) -> tuple[Board, list[Move]]:
    """A move and the autoplay after it. There is none after a card comes back, or that card would go straight up."""
    return autoplay(board.play(move), Autoplay.NONE if move.source == HOME else board.rules.autoplay)


def is_as_good_as_won(board: Board) -> bool:
    """Whether all that is left is to send the cards home."""
    return autoplay(board, Autoplay.ALL)[0].won


def finishing_moves(board: Board) -> list[Move]:
    """The player's own, where the game is as good as won."""
    moves = []
    for move in autoplay(board, Autoplay.ALL)[1] if is_as_good_as_won(board) else ():
        if not board.is_home(move.card):
            moves.append(move)
            board = play(board, move)[0]
    return moves
