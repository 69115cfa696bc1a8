"""A simulated casual player: it likes what looks like progress, looks no further, and never undoes."""

from collections.abc import Callable, Iterator
from random import Random

from freecell_coach_server.game.autoplay import autoplay
from freecell_coach_server.game.board import Board
from freecell_coach_server.game.moves import HOME, Move, Zone
from freecell_coach_server.game.rules import Autoplay

PATIENCE = 120  # moves
WHIM = 2.0  # the spread of its liking for a move

Objection = Callable[[Board, Move], bool]


def _liking(board: Board, move: Move) -> float:
    if move.target == HOME:
        return 10
    if move.source.zone is Zone.CELL:
        return 1 if move.fills_column else 7
    left = board.pile(move.source)[: -move.size]
    if left and board.rules.fits(move.card, left[-1]):
        return -3  # it would break up a run
    wanted = next((depth for depth, card in enumerate(reversed(left)) if board.is_next(card)), 4)
    progress = max(0, 4 - wanted) + 2 * (not left)
    return progress + (0 if move.target.zone is Zone.CELL else 2 if move.fills_column else 5)


def play(board: Board, random: Random, objects: Objection | None = None) -> Iterator[tuple[Board, Move, Board]]:
    """Each move with the boards around it. Told of an objection, it takes its next choice if any is clear."""
    seen = {board.key()}
    for _ in range(PATIENCE):
        results = {move: autoplay(board.play(move), Autoplay.MICROSOFT)[0] for move in board.legal_moves()}
        choices = [move for move, after in results.items() if after.key() not in seen]
        choices.sort(key=lambda move: -_liking(board, move) - random.gauss(0, WHIM))
        if not choices:
            return
        move = next((move for move in choices if not (objects and objects(board, move))), choices[0])
        yield board, move, results[move]
        board = results[move]
        seen.add(board.key())
