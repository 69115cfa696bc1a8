"""Reads a picture as the next of a game. The next board is one of few, so the rules can correct the eye."""

import math
from collections.abc import Iterator
from contextlib import suppress

from ..game.board import Board
from ..game.cards import KING, Card
from ..game.errors import BadInput
from ..game.joining import join
from ..game.moves import HOME, NO_CARD, Move
from ..game.rules import RuleChoices
from ..game.timeline import Timeline
from .boards import board_from
from .layout import CLEAR
from .looking import Sighting
from .types import Box, PictureReading

MOST_CORRECTIONS = 8
NAMED = math.log(0.7)  # the letters of "You have won" are taken for cards, but for no card in particular
LAST_MOVES = 2  # before a win, besides those home


def followed(sightings: list[Sighting], timeline: Timeline, area: Box) -> PictureReading | None:
    """None unless the picture is at rest, and a few steps lead to it."""
    before = timeline.board
    with suppress(BadInput):
        reading = board_from(sightings, RuleChoices.of(before.rules), area, before)
        for names in _corrections(reading) if reading.whole else ():
            board = _renamed(reading.board, names)
            board = board if reading.cells_placed else _in_their_old_cells(board, before)
            if (steps := join(timeline, board)) is not None:
                boxes = {names.get(card, card): box for card, box in reading.boxes.items()}
                return reading._replace(board=board, boxes=boxes, doubts={}, cautions=[], steps=steps)
    return None


def finished(sightings: list[Sighting], timeline: Timeline, area: Box) -> PictureReading | None:
    """A win is never seen at rest: the last move sets off the run home, and then the table is cleared."""
    before = timeline.board
    cards = [
        each for each in sightings if each.scores is not None and each.presence > CLEAR and each.scores.max() > NAMED
    ]
    if any(each.first < CLEAR for each in cards) or len(cards) > 4:
        return None
    won = Board(before.rules, ((),) * len(before.columns), (NO_CARD,) * len(before.cells), (KING,) * 4)
    steps = join(timeline, won, LAST_MOVES)
    if steps is None or not all(isinstance(step.action, Move) for step in steps):
        return None
    unseen = [step._replace(guessed=isinstance(step.action, Move) and step.action.target != HOME) for step in steps]
    return PictureReading(won, {}, {}, [], None, area, steps=unseen)


def _corrections(reading: PictureReading) -> Iterator[dict[Card, Card]]:
    """None at first, and then each pair of doubtful cards the other way round."""
    yield {}
    pairs = dict.fromkeys(frozenset((card, other)) for card, others in reading.doubts.items() for other in others[:2])
    for one, other in list(pairs)[:MOST_CORRECTIONS]:
        if not (reading.board.is_home(one) or reading.board.is_home(other)):
            yield {one: other, other: one}


def _renamed(board: Board, names: dict[Card, Card]) -> Board:
    cells, *columns = (tuple(names.get(card, card) for card in pile) for pile in (board.cells, *board.columns))
    return board._replace(columns=tuple(columns), cells=cells)


def _in_their_old_cells(board: Board, before: Board) -> Board:
    """Where the picture does not tell the cells apart, a card stays in its own and a new one takes the first."""
    new = [card for card in board.cells if card != NO_CARD and card not in before.cells]
    kept = (card if card in board.cells else NO_CARD for card in before.cells)
    return board._replace(cells=tuple(new.pop(0) if card == NO_CARD and new else card for card in kept))
