"""Finds some way from a game to a board that was seen of it much later. It is seldom the way that the player took."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count, pairwise

from .autoplay import is_safe, play
from .board import Board
from .cards import Card
from .moves import CELLS, COLUMNS, HOME, NO_CARD, Move, Zone
from .timeline import Step, Timeline

FEWEST_PAIRS = 2  # to know a game by: two deals share so many less than once in a thousand times
MOST_BOARDS = 4000  # that one search goes on from


def _dealt_pairs(board: Board) -> set[tuple[Card, Card]]:
    """Cards that lie on one that they do not fit. No move makes such a pair, so they have lain so since the deal."""
    return {pair for column in board.columns for pair in pairwise(column) if not board.rules.fits(pair[1], pair[0])}


def _may_lead_to(board: Board, later: Board) -> bool:
    went_home = board.rules.cards_back or all(own <= due for own, due in zip(board.home, later.home, strict=True))
    return went_home and _dealt_pairs(later) <= _dealt_pairs(board)


def is_same_deal(timeline: Timeline, seen: Board) -> bool:
    """Even if a few cards were misread."""
    pairs = _dealt_pairs(seen)
    shared = len(pairs & _dealt_pairs(timeline.start))
    return shared >= FEWEST_PAIRS and 2 * shared > len(pairs)


def bridge(timeline: Timeline, seen: Board) -> list[Step] | None:
    """Guessed moves, after an undo if the game has gone past the board. None if no way is found."""
    seen = seen.with_autoplay(timeline.start.rules.autoplay)
    earlier = [timeline.board, *(turn.before for turn in reversed(timeline.standing))]
    possible = [undone for undone, board in enumerate(earlier) if _may_lead_to(board, seen)]
    # The last resort is the start, from which the player's own way certainly led there.
    for undone in dict.fromkeys(possible[:1] + possible[-1:]):
        if (way := _Search(seen).way_from(earlier[undone])) is not None:
            return [Step(undone)] * bool(undone) + [Step(move, guessed=True) for move in way]
    return None


class _Search:
    """Best first, by how many cards are out of place."""

    def __init__(self, goal: Board) -> None:
        self._goal = goal
        self._fixed = {card for _, card in _dealt_pairs(goal)}  # once moved, such a card could never come back

    def way_from(self, start: Board) -> list[Move] | None:
        order, came_by = count(), dict[Board, tuple[Board, Move] | None]({start: None})
        waiting = [(0, 0, 0, start)]
        for _ in range(MOST_BOARDS):
            if not waiting:
                break
            _, _, length, board = heappop(waiting)
            if board == self._goal:
                way = []
                while link := came_by[board]:
                    board, move = link
                    way.append(move)
                return way[::-1]
            for move in self._moves(board):
                if (after := play(board, move)[0]) not in came_by:
                    came_by[after], steps = (board, move), length + (move.target != HOME)
                    heappush(waiting, (self._distance(after) + steps, -next(order), steps, after))
        return None

    def _distance(self, board: Board) -> int:
        goal = self._goal
        distance = 2 * sum(abs(due - own) for own, due in zip(board.home, goal.home, strict=True))
        for column, due in zip(board.columns, goal.columns, strict=True):
            right = next((at for at, pair in enumerate(zip(column, due, strict=False)) if pair[0] != pair[1]), None)
            right = min(len(column), len(due)) if right is None else right
            distance += 3 * (len(column) - right) + 2 * (len(due) - right)
        # A card that is parked too soon takes room that the other moves need.
        parked = [own == due for own, due in zip(board.cells, goal.cells, strict=True) if own != NO_CARD]
        return distance + 3 * len(parked) - sum(parked)

    def _moves(self, board: Board) -> Iterator[Move]:
        goal, moves = self._goal, [move for move in board.legal_moves() if move.card not in self._fixed]
        for move in () if board.rules.autoplay_can_lose else moves:
            if move.target == HOME and goal.is_home(move.card) and is_safe(board, move.card):
                yield move
                return
        for move in moves:
            if move.source == HOME and goal.is_home(move.card):
                continue
            if move.target.zone is Zone.CELL:
                yield move._replace(target=CELLS[self._slot(board.cells, goal.cells, move.card)])
            elif move.fills_column:
                firsts, due = ([column[0] if column else NO_CARD for column in each.columns] for each in (board, goal))
                yield move._replace(target=COLUMNS[self._slot(firsts, due, move.card)])
            elif move.target != HOME or goal.is_home(move.card):
                yield move
        yield from self._shifts(board)

    @staticmethod
    def _slot(held: list[Card] | tuple[Card, ...], due: list[Card] | tuple[Card, ...], card: Card) -> int:
        """The card's own, or else one that is not wanted for another."""
        empty = [slot for slot, each in enumerate(held) if each == NO_CARD]
        return min(empty, key=lambda slot: (due[slot] != card, due[slot] != NO_CARD))

    def _shifts(self, board: Board) -> Iterator[Move]:
        """From cell to cell, and a whole column to an empty one, which `legal_moves` leaves out."""
        for source, card in zip(CELLS, board.cells, strict=False):
            if card != NO_CARD and board.free_cells:
                yield Move(source, CELLS[self._slot(board.cells, self._goal.cells, card)], 1, card)
        for source, column in zip(COLUMNS, board.columns, strict=False):
            if column and len(column) == len(board.run(source)) <= board.capacity(to_empty=True):
                targets = zip(COLUMNS, board.columns, self._goal.columns, strict=False)
                due = (place for place, own, wanted in targets if not own and wanted[:1] == column[:1])
                yield from (
                    Move(source, place, len(column), column[0]) for place in due if board.rules.may_fill(column[0])
                )
