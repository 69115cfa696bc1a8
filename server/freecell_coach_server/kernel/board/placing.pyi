from ...game.board import Board
from .lines import Moves

LANDS_ON_CARD: int
AUTOMATIC: int

def place_moves(board: Board, moves: Moves, player_count: bool) -> list[int]: ...
