"""Which steps were most likely made between two pictures, given that programs send cards home by themselves."""

import operator
from collections.abc import Sequence

from ..game.autoplay import autoplay, is_safe, play
from ..game.board import Board
from ..game.cards import Card, suit_of
from ..game.joining import by_touch, join
from ..game.moves import HOME, Move
from ..game.rules import Autoplay
from ..game.timeline import Step, Timeline


def likeliest_steps(timeline: Timeline, seen: Board, touched: Sequence[Card]) -> list[Step] | None:
    """A card that is now home may have been put down on the way, if it stirred before those that went first."""
    steps = join(timeline, seen, touched=touched)
    home = [step.action for step in steps or () if isinstance(step.action, Move) and step.action.target == HOME]
    if steps and len(home) == len(steps) and (other := by_one_move(timeline, seen, touched)):
        move, rest = other
        if move.target != HOME and by_touch([home[0], move], touched)[0] is move:
            return [Step(move, guessed=True), *rest]
    return steps


def by_one_move(timeline: Timeline, seen: Board, touched: Sequence[Card]) -> tuple[Move, list[Step]] | None:
    """A move and the safe moves home after it, which are likelier than several cards that go home by hand."""

    def safely_reached(board: Board) -> bool:
        return all(map(operator.ge, autoplay(board, Autoplay.SAFE)[0].home, seen.home))

    if safely_reached(timeline.board):
        return None
    for move in by_touch(timeline.board.legal_moves(), touched):
        after = play(timeline.board, move)[0]
        if safely_reached(after) and (rest := join(Timeline(after), seen, 0)) is not None:
            return move, rest
    return None


def on_its_way_home(steps: list[Step], board: Board) -> bool:
    """Whether the only move puts down a card that was free to go home. It has most likely been caught in flight."""
    moves = [step.action for step in steps if isinstance(step.action, Move)]
    own = [move for move in moves if move.target != HOME]
    if len(own) != 1 or own[0].size > 1:
        return False
    card, later = own[0].card, moves[moves.index(own[0]) + 1 :]
    return board.is_next(card) and is_safe(board, card) and all(suit_of(move.card) != suit_of(card) for move in later)
