"""What a written move means on a board."""

from enum import Enum

from ...game.board import Board
from ...game.cards import NAMES
from ...game.errors import BadInput, quoted
from ...game.moves import CELLS, COLUMNS, HOME, NO_CARD, Fault, IllegalMove, Move, Place, Zone
from .steps import Named, Written, read_step

_SIXTH_CELL = CELLS[5]  # its letter, f, stands for the foundations in a game with fewer cells


class BareMove(Enum):
    """What a move to an empty column carries when no count is written."""

    BY_CELLS = "by-cells"
    ONE_CARD = "one-card"
    LARGEST = "largest"
    VARYING = "varying"


def meanings(board: Board, written: Written, bare: BareMove) -> list[Move]:
    """The moves that it may be, the likeliest first. Whether they are legal is mostly left to the board."""
    if written.named:
        return [named_move(board, written.named)]
    if written.target == _SIXTH_CELL and len(board.cells) <= _SIXTH_CELL.slot:
        written = written._replace(target=HOME)
    return [Move(written.source, written.target, size, written.card) for size in _sizes(board, written, bare)]


def named_move(board: Board, named: Named) -> Move:
    source, depth = board.locate(named.card)
    if source == HOME and not board.rules.cards_back:
        raise IllegalMove(Fault.FROM_FOUNDATION)
    return Move(source, _target(board, named), depth + 1, named.card)


def _target(board: Board, named: Named) -> Place:
    if named.onto != NO_CARD:
        place, depth = board.locate(named.onto)
        if depth or place.zone is Zone.CELL or (place != HOME and named.zone is Zone.FOUNDATION):
            raise BadInput("host-not-free", card=NAMES[named.onto])
        return place
    if named.zone is Zone.FOUNDATION:
        return HOME
    places = CELLS[: len(board.cells)] if named.zone is Zone.CELL else COLUMNS[: len(board.columns)]
    found = [place for place in places if not board.pile(place)][:1]
    if named.zone is Zone.COLUMN and not named.empty:
        found += [move.target for move in board.legal_moves() if move.card == named.card and move.onto != NO_CARD]
    if len(found) != 1:
        raise BadInput("ambiguous-move" if found else "no-such-place", card=NAMES[named.card])
    return found[0]


def _sizes(board: Board, written: Written, bare: BareMove) -> list[int]:
    """How many cards a written move may carry, the likeliest first. Raises IllegalMove for a bad place."""
    if written.size is not None:
        return [written.size]
    if written.source.zone is not Zone.COLUMN or written.target.zone is not Zone.COLUMN:
        return [1]
    run, column = board.run(written.source)[::-1], board.pile(written.target)
    if column:
        return [next((size for size, card in enumerate(run, 1) if board.rules.fits(card, column[-1])), 1)]
    if not board.rules.any_card_fills:
        return [len(run) if run and board.rules.may_fill(run[-1]) else 1]
    largest = max(1, min(len(run), board.capacity(to_empty=True)))
    by_cells = min(largest, board.free_cells + 1)
    if bare is BareMove.VARYING:
        return list(dict.fromkeys([by_cells, 1, *range(largest, 1, -1)]))
    return [{BareMove.BY_CELLS: by_cells, BareMove.ONE_CARD: 1, BareMove.LARGEST: largest}[bare]]


def read_move(board: Board, text: str) -> Move:
    """One move as replies write it: without a count, one card goes to an empty column."""
    written = read_step(text)
    if written.undo is not None:
        raise BadInput("undo-is-no-move", word=quoted(text))
    return meanings(board, written, BareMove.ONE_CARD)[0]


def move_between(before: Board, after: Board) -> Written:
    """The one move that turns a board into the next, for records that hold only boards."""
    places = [*COLUMNS[: len(before.columns)], *CELLS[: len(before.cells)]]
    growth = {place: len(after.pile(place)) - len(before.pile(place)) for place in places}
    source = min(places, key=growth.__getitem__)
    move = Move(source, next((place for place in places if growth[place] > 0), HOME), -growth[source])
    if returned := [card for card in after.next_cards() if before.is_home(card)]:
        move = Move(HOME, move.target, 1, returned[0])
    if not move.size or before.play(move) != after:
        raise BadInput("not-one-move-on")
    return Written(before.checked(move).notation, move.source, move.target, move.size, card=move.card)
