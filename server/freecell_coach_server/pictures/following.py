"""Reads a picture as the next of a game. The next board is one of few, so the rules can correct the eye."""

import math
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from ..game.board import Board
from ..game.cards import KING, Card
from ..game.errors import BadInput
from ..game.joining import join, least_moves
from ..game.moves import HOME, NO_CARD, Move
from ..game.phrases import say
from ..game.rules import RuleChoices
from ..game.timeline import Step, Timeline
from .boards import board_from
from .guessing import by_one_move, likeliest_steps, on_its_way_home
from .layout import CLEAR
from .looking import Sighting
from .readings import renamed
from .types import Box, Followed, PictureReading

MOST_CORRECTIONS = 8
NAMED = math.log(0.7)  # the letters of "You have won" are taken for cards, but for no card in particular
LAST_MOVES = 2  # before a win, besides those home


def followed(sightings: list[Sighting], game: Followed, area: Box) -> PictureReading | None:
    """None unless a few steps lead to the picture. Its doubts are those that the game still has."""
    with suppress(BadInput):
        before = game.timeline.board
        reading = board_from(sightings, RuleChoices.of(before.rules), area, before, game.doubtful)
        if not reading.whole:
            return None
        reading, timeline = _reconciled(reading, game)
        for names in _corrections(reading):
            named = _renamed_reading(reading, names)
            board = named.board if named.cells_placed else _in_their_old_cells(named.board, timeline.board)
            if (steps := likeliest_steps(timeline, board, game.touched)) is not None:
                if on_its_way_home(steps, board):
                    return named._replace(whole=False, cautions=[say("picture-loose-card")])
                doubts = {card: others for card, others in named.doubts.items() if card in game.doubtful}
                corrected = None if timeline is game.timeline else timeline
                return named._replace(board=board, doubts=doubts, cautions=[], steps=steps, corrected=corrected)
    return None


def finished(sightings: list[Sighting], game: Followed, area: Box) -> PictureReading | None:
    """A win is never seen at rest: the last move sets off the run home, and then the table is cleared."""
    before = game.timeline.board
    cards = [
        each for each in sightings if each.scores is not None and each.presence > CLEAR and each.scores.max() > NAMED
    ]
    if any(each.first < CLEAR for each in cards) or len(cards) > 4:
        return None
    won = Board(before.rules, ((),) * len(before.columns), (NO_CARD,) * len(before.cells), (KING,) * 4)
    last = by_one_move(game.timeline, won, game.touched)
    steps = [Step(last[0]), *last[1]] if last else join(game.timeline, won, LAST_MOVES, game.touched)
    if steps is None or not all(isinstance(step.action, Move) for step in steps):
        return None
    unseen = [step._replace(guessed=isinstance(step.action, Move) and step.action.target != HOME) for step in steps]
    return PictureReading(won, {}, {}, [], None, area, steps=unseen)


def _reconciled(reading: PictureReading, game: Followed) -> tuple[PictureReading, Timeline]:
    """Two doubtful cards that seem to have changed places have changed names.

    The picture prevails if it is sure, or if either card lies uncovered in it.
    """
    timeline, swaps = game.timeline, [{one: other, other: one} for one, other in combinations(sorted(game.doubtful), 2)]

    def distance(names: dict[Card, Card]) -> int:
        return least_moves(timeline.board, renamed(reading.board, names))

    while names := min([{}, *swaps], key=distance):
        covered = {card for column in reading.board.columns for card in column[:-1]}
        if names.keys() <= covered & reading.doubts.keys():
            reading = _renamed_reading(reading, names)
        else:
            timeline = _renamed_game(timeline, names)
    return reading, timeline


def _corrections(reading: PictureReading) -> Iterator[dict[Card, Card]]:
    """None at first, and then each pair of doubtful cards the other way round."""
    yield {}
    pairs = dict.fromkeys(frozenset((card, other)) for card, others in reading.doubts.items() for other in others[:2])
    for one, other in list(pairs)[:MOST_CORRECTIONS]:
        if not (reading.board.is_home(one) or reading.board.is_home(other)):
            yield {one: other, other: one}


def _renamed_reading(reading: PictureReading, names: dict[Card, Card]) -> PictureReading:
    def name(card: Card) -> Card:
        return names.get(card, card)

    return reading._replace(
        board=renamed(reading.board, names),
        boxes={name(card): box for card, box in reading.boxes.items()},
        doubts={name(card): list(map(name, others)) for card, others in reading.doubts.items()},
    )


def _renamed_game(timeline: Timeline, names: dict[Card, Card]) -> Timeline:
    """The same moves, from place to place. Raises BadInput if they cannot then be played."""
    again = Timeline(renamed(timeline.start, names), None, timeline.autoplay_at_start)
    for step in timeline.steps:
        again.add(step)
    return again


def _in_their_old_cells(board: Board, before: Board) -> Board:
    """Where the picture does not tell the cells apart, a card stays in its own and a new one takes the first."""
    new = [card for card in board.cells if card != NO_CARD and card not in before.cells]
    kept = (card if card in board.cells else NO_CARD for card in before.cells)
    return board._replace(cells=tuple(new.pop(0) if card == NO_CARD and new else card for card in kept))
