"""Finds the steps that take a game to the next board that was seen of it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise

from .autoplay import is_safe, play
from .board import Board
from .cards import Card
from .moves import CELLS, COLUMNS, HOME, NO_CARD, Move, Place
from .timeline import Step, Timeline

MOST_MOVES = 3  # besides those home. With more, the way between two boards would be mostly invention.
MOST_UNDONE = 3  # moves, likewise, before the player went on another way
_MOST_BOARDS = 4000  # that one search looks at

Supports = dict[Card, Card | Place]


def join(timeline: Timeline, seen: Board, most: int = MOST_MOVES, touched: Sequence[Card] = ()) -> list[Step] | None:
    """Nothing, an undo, moves, or an undo and then moves: the first of those that will do. None if none does.

    Where several ways fit, it guesses the one that keeps closest to the order of the `touched` cards.
    """
    seen = seen.with_autoplay(timeline.start.rules.autoplay)  # which no board shows
    earlier = [timeline.board, *(turn.before for turn in reversed(timeline.standing))]
    if seen in earlier:
        undone = earlier.index(seen)
        return [Step(undone)] * bool(undone)
    search, undone_moves = _Search(seen, touched), 0
    for undone, board in enumerate(earlier):
        undone_moves += bool(undone) and timeline.standing[-undone].move.target != HOME
        if undone_moves > MOST_UNDONE:
            break
        for moves in range(most + 1 - bool(undone)):
            if ways := list(islice(search.ways(board, moves), 2)):
                way = ways[0]
                guessed = len(ways) > 1 or _home_in_doubt(board, way)
                return [Step(undone)] * bool(undone) + [Step(move, guessed=guessed) for move in way]
    return None


def by_touch(moves: Iterable[Move], touched: Sequence[Card]) -> list[Move]:
    """Those whose cards were touched soonest come first."""
    order = {card: index for index, card in enumerate(touched)}
    return sorted(
        moves, key=lambda move: (order.get(move.card, len(order)), move.target != HOME, move.onto not in order)
    )


def _home_in_doubt(board: Board, way: list[Move]) -> bool:
    """A card that was sent home by choice may have gone before or after the other moves."""
    chosen = []
    for move in way:
        chosen += [move] * (move.target != HOME or not is_safe(board, move.card))
        board = play(board, move)[0]
    return len(chosen) > 1 and any(move.target == HOME for move in chosen)


def _supports(board: Board) -> Supports:
    """What each card lies on."""
    found: Supports = {card: place for card, place in zip(board.cells, CELLS, strict=False) if card != NO_CARD}
    for place, column in zip(COLUMNS, board.columns, strict=False):
        found |= dict.fromkeys(column[:1], place) | {card: host for host, card in pairwise(column)}
    return found


def _misplaced(board: Board, due: Supports) -> int:
    """A move gives one card a new support, so each card that lies on the wrong one needs a move of its own."""
    supports = _supports(board)
    return sum(supports.get(card) != support for card, support in due.items())


def least_moves(board: Board, later: Board) -> int:
    """A lower bound, which leaves out the moves home."""
    return _misplaced(board, _supports(later))


class _Search:
    def __init__(self, goal: Board, touched: Sequence[Card]) -> None:
        self._goal, self._touched, self._supports = goal, touched, _supports(goal)
        self._boards_left = _MOST_BOARDS

    def ways(self, board: Board, moves: int) -> Iterator[list[Move]]:
        """With so many moves besides those home. Each differs from the others in those moves, or in their order."""
        told = set()
        for way in self._ways(board, moves, set()):
            if (own := tuple(move for move in way if move.target != HOME)) not in told:
                told.add(own)
                yield way

    def _ways(self, board: Board, moves: int, hopeless: set[tuple[Board, int]]) -> Iterator[list[Move]]:
        if board == self._goal:
            yield []
            return
        too_far = any(own > due for own, due in zip(board.home, self._goal.home, strict=True))
        if (board, moves) in hopeless or (too_far and not board.rules.cards_back):
            return
        spare = moves - _misplaced(board, self._supports)
        if spare < 0 or self._boards_left <= 0:
            return
        self._boards_left -= 1
        found = False
        for move in self._moves(board, moves, spare):
            after = play(board, move)[0]
            for rest in self._ways(after, moves - (move.target != HOME), hopeless):
                found = True
                yield [move, *rest]
        if not found:
            hopeless.add((board, moves))

    def _moves(self, board: Board, moves: int, spare: int) -> Iterator[Move]:
        homeward = [
            Move(place, HOME, 1, card)
            for place, card in board.exposed()
            if board.is_next(card) and self._goal.is_home(card)
        ]
        others = self._other_moves(board, spare) if moves else ()
        if board.rules.autoplay_can_lose:  # any move sends those cards home, and may first keep another back
            yield from chain(others, homeward)
            return
        # Sending a card home early can only spoil a move that would rest on it for a while. That takes a spare move,
        # and a card that could rest there.
        for move in homeward:
            if not spare or all(map(board.is_home, board.rules.guests(move.card))):
                yield move
                return
        yield from chain(homeward, others)

    def _other_moves(self, board: Board, spare: int) -> Iterator[Move]:
        for move in by_touch(every_move(board), self._touched):
            if spare or self._supports.get(move.card) == (move.target if move.onto == NO_CARD else move.onto):
                yield move


def every_move(board: Board) -> Iterator[Move]:
    """But those home. Unlike `legal_moves`, it tells one empty place from another."""
    cells = [place for place, card in zip(CELLS, board.cells, strict=False) if card == NO_CARD]
    empty = [place for place, column in zip(COLUMNS, board.columns, strict=False) if not column]
    yield from (move for move in board.legal_moves() if move.onto != NO_CARD)
    for card in board.returnable():
        yield from (Move(HOME, place, 1, card) for place in cells + empty * board.rules.may_fill(card))
    for source, top in board.exposed():
        yield from (Move(source, cell, 1, top) for cell in cells)
        for size, card in enumerate(board.run(source)[::-1][: board.capacity(to_empty=True)], 1):
            yield from (Move(source, column, size, card) for column in empty if board.rules.may_fill(card))
