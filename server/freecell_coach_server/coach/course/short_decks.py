"""Small boards, from the aces up to a low rank, on which one thing can be learnt.

The solver knows only whole decks. So it is given the same board with every rank raised until the highest is a king,
and the ranks below at home, which plays alike.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

from ...game.autoplay import autoplay
from ...game.board import Board, checked_board
from ...game.cards import KING, Card, card_of, other_colour, rank_of, suit_of
from ...game.errors import BadInput
from ...game.moves import HOME, NO_CARD, Move
from ...game.rules import FREECELL, Autoplay
from ...solver.solver import Solver
from ...solver.types import Blockage, Solution, Verdict
from ..hints.dead_ends import DeadEnd, dead_end
from .exercises import Exercise, Form

SUITS = range(4)
COLUMNS, HIGHEST = range(4, 9), 8
DEAL_WORK = 1000  # what the Python costs, in positions, so that a budget in positions always ends


def top_rank(board: Board) -> int:
    return (sum(map(len, board.columns)) + len(board.cells) - board.free_cells + sum(board.home)) // len(SUITS)


def is_cleared(board: Board) -> bool:
    return not any(board.exposed())


def _moved(card: Card, ranks: int) -> Card:
    return card if card == NO_CARD else card_of(rank_of(card) + ranks, suit_of(card))


def _raised(board: Board) -> Board:
    ranks = KING - top_rank(board)
    return Board(
        board.rules,
        tuple(tuple(_moved(card, ranks) for card in column) for column in board.columns),
        tuple(_moved(card, ranks) for card in board.cells),
        tuple(rank + ranks for rank in board.home),
    )


def _lowered(moves: Sequence[Move], board: Board) -> list[Move]:
    ranks = top_rank(board) - KING
    return [move._replace(card=_moved(move.card, ranks), onto=_moved(move.onto, ranks)) for move in moves]


def short_board(columns: Sequence[Sequence[Card]], cells: int, rule: Autoplay = Autoplay.NONE) -> Board:
    """With nothing at home or in a cell. Raises BadInput."""
    rules = replace(FREECELL, columns=len(columns), cells=cells, autoplay=rule)
    board = Board(rules, tuple(map(tuple, columns)), (NO_CARD,) * cells)
    ranks = [rank_of(card) for column in columns for card in column]
    if len(columns) not in COLUMNS or not ranks or not max(ranks) == top_rank(board) <= HIGHEST:
        raise BadInput("not-an-exercise")
    whole = _raised(board)
    checked_board(rules, whole.columns, whole.cells, whole.home)
    return board


async def shortest_win(solver: Solver, board: Board) -> tuple[Verdict, list[Move]]:
    found: Solution = await solver.short_win(_raised(board))
    return found.verdict, _lowered(found.line, board)


async def why_lost(solver: Solver, board: Board) -> DeadEnd:
    stuck, blocker, line = await solver.blockage(_raised(board), solver.runner)
    ranks = top_rank(board) - KING
    lowered = Blockage(
        [_moved(card, ranks) for card in stuck], blocker and _moved(blocker, ranks), _lowered(line, board)
    )
    return dead_end(board, lowered, top_rank(board))


@dataclass(frozen=True)
class ShortDeck:
    """How a lesson's boards are dealt, and what the shortest win of one must be like."""

    top: int
    columns: int
    cells: int
    length: range  # its moves, apart from those home
    shows: Callable[[list[Move]], bool] = lambda _: True
    autoplay: Autoplay = Autoplay.NONE
    short_column: int | None = None  # the cards in the last column
    run: int = 0  # the cards of a run that the first column ends with
    single_cards: bool = False  # runs have not been taught yet
    needs_cells: bool = False  # it is lost without them
    unneeded_cells: int = 0  # more, which it can be won without
    has_trap: bool = False  # a first move onto a card loses

    async def __call__(self, solver: Solver, random: Random, _: float) -> Exercise:
        while not solver.runner.over():
            await solver.runner.charge(DEAL_WORK)
            board = self._dealt(random)
            if not autoplay(board, self.autoplay)[1] and await self._suits(solver, board):
                return Exercise(Form.CLEAR, short_board(board.columns, self.cells + self.unneeded_cells, self.autoplay))
        raise BadInput("no-puzzle")

    def _dealt(self, random: Random) -> Board:
        run = a_run(self.top - 1, self.run, random)
        deck = [card for rank in range(1, self.top + 1) for suit in SUITS if (card := card_of(rank, suit)) not in run]
        random.shuffle(deck)
        short = [] if self.short_column is None else [[deck.pop() for _ in range(self.short_column)]]
        count = self.columns - len(short)
        columns = [deck[slot::count] for slot in reversed(range(count))] + short
        columns[0] += run
        return short_board(columns, self.cells, self.autoplay)

    async def next_move(self, solver: Solver, start: Board, board: Board) -> Move | None:
        """By the win that the board was chosen for, while the player keeps to it. Then by the lesson's means."""
        here = short_board(start.columns, self.cells, self.autoplay)
        for move in (await shortest_win(solver, here))[1]:
            if (sorted(here.columns), here.home) == (sorted(board.columns), board.home):
                return board.same_move(move)
            here = here.play(move)
        rules = replace(board.rules, single_cards=self.single_cards)
        parked = tuple(card for card in board.cells if card != NO_CARD)
        sparing = board._replace(rules=replace(rules, cells=len(parked)), cells=parked)
        for tried in (*[sparing] * bool(self.unneeded_cells), board._replace(rules=rules)):
            if line := (await shortest_win(solver, tried))[1]:
                return board.same_move(line[0])
        return None

    async def _suits(self, solver: Solver, board: Board) -> bool:
        verdict, line = await shortest_win(solver, board)
        moves = [move for move in line if move.target != HOME]
        if verdict is not Verdict.WINNABLE or len(moves) not in self.length or not self.shows(moves):
            return False
        if self.single_cards and any(move.size > 1 for move in moves):
            return False
        if self.needs_cells:
            return await _is_lost(solver, short_board(board.columns, 0))
        if self.has_trap:
            return any([await _is_lost(solver, board.play(m)) for m in board.legal_moves() if m.onto != NO_CARD])
        return True


async def _is_lost(solver: Solver, board: Board) -> bool:
    return (await shortest_win(solver, board))[0] is Verdict.UNWINNABLE


def a_run(first: int, size: int, random: Random) -> list[Card]:
    """From the rank `first` down."""
    run, suit = [], random.choice(SUITS)
    for rank in range(first, first - size, -1):
        run.append(card_of(rank, suit))
        suit = random.choice(other_colour(suit))
    return run
