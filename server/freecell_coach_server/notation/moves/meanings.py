"""What a written move means on a board."""

from collections.abc import Sequence
from enum import Enum
from itertools import product

from ...game.board import Board
from ...game.cards import NAMES, Card, suit_of
from ...game.errors import BadInput, quoted
from ...game.moves import CELLS, COLUMNS, HOME, NO_CARD, Fault, IllegalMove, Move, Place, Zone
from .steps import Named, Spot, Written, read_step

_FEWEST_TO_TELL_COUNT = 6  # moves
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
        written = _placed(board, written.named, written)
    elif written.target == _SIXTH_CELL and len(board.cells) <= _SIXTH_CELL.slot:
        written = written._replace(target=HOME)
    return [Move(written.source, written.target, size, written.card) for size in _sizes(board, written, bare)]


def named_move(board: Board, named: Named) -> Move:
    return meanings(board, Written("", named=named), BareMove.ONE_CARD)[0]


def _placed(board: Board, named: Named, written: Written) -> Written:
    """Every part must agree, but for a cell's number beside a card: some programs close up their cells."""
    card, size, said = named.card, named.size, named.source
    if card != NO_CARD:
        source, depth = board.locate(card)
        if source == HOME and not board.rules.cards_back:
            raise IllegalMove(Fault.FROM_FOUNDATION)
        elsewhere = source.zone is Zone.COLUMN and said.slot not in (None, source.slot)
        if elsewhere or said.zone not in (None, source.zone):
            raise BadInput("card-is-elsewhere", card=NAMES[card])
        if depth == 0 and size and size <= len(board.run(source) if source != HOME else [card]):
            card, depth = board.run(source)[-size] if size > 1 else card, size - 1  # it was named by its last card
        if size not in (None, depth + 1):
            raise BadInput("wrong-run-size", card=NAMES[card], cards=depth + 1)
        size = depth + 1
    else:
        source = _only([place for place in _places(board, said) if board.pile(place)], "no-such-source")
    lifted = card if card != NO_CARD else board.pile(source)[-min(size or 1, len(board.pile(source)))]
    if named.target.suit not in (None, suit_of(lifted)):
        raise BadInput("other-foundation", card=NAMES[lifted])
    return written._replace(source=source, target=_target(board, named, lifted), size=size, card=card)


def _places(board: Board, spot: Spot) -> list[Place]:
    places = CELLS[: len(board.cells)] if spot.zone is Zone.CELL else COLUMNS[: len(board.columns)]
    return [place for place in places if spot.slot in (None, place.slot) and spot.zone is not Zone.FOUNDATION]


def _only(places: list[Place], code: str, card: Card = 0) -> Place:
    if len(places) != 1:
        raise BadInput(code, card=NAMES[card])
    return places[0]


def _target(board: Board, named: Named, card: Card) -> Place:
    said, places = named.target, _places(board, named.target)
    if named.onto != NO_CARD:
        place, depth = board.locate(named.onto)
        if depth or place.zone is Zone.CELL or (place != HOME and said.zone is Zone.FOUNDATION):
            raise BadInput("host-not-free", card=NAMES[named.onto])
        if place != HOME and place not in places:
            raise BadInput("card-is-elsewhere", card=NAMES[named.onto])
        return place
    if said.zone is Zone.FOUNDATION:
        return HOME
    found = [place for place in places if not board.pile(place)][:1]
    if said.zone is Zone.CELL and named.card != NO_CARD:
        found = found or [place for place in _places(board, Spot(Zone.CELL)) if not board.pile(place)][:1]
    elif said.slot is not None and not (said.empty and said.zone is Zone.COLUMN):
        found = places
    elif said.zone is not Zone.CELL and not said.empty:
        found += [move.target for move in board.legal_moves() if move.card == card and move.onto != NO_CARD]
    return _only(found, "ambiguous-move" if found else "no-such-place", card)


def countings(start: Board, steps: Sequence[Written]) -> list[Sequence[Written]]:
    """The steps with their places' numbers settled, in each way that the writer may have counted, the likeliest first.

    A count from 0 must show in a 0, a card or many moves, or a mistyped record could replay under it by chance.
    """
    told = [step.named for step in steps if step.named]
    many = len(steps) >= _FEWEST_TO_TELL_COUNT
    checked = many or all(named.card != NO_CARD for named in told)
    columns, cells = _numbers_in(told, Zone.COLUMN, None), _numbers_in(told, Zone.CELL)
    shown = _first_column_by(told[0], start) if told and not steps[0].undo else None
    by_column = _first_numbers(columns, len(start.columns), shown if many else None, checked=checked)
    by_cell = _first_numbers(cells, len(start.cells), min(cells, default=None), checked=checked)
    pairs = product(sorted(by_column, key=lambda first: first != shown), by_cell)
    return [[step._replace(named=step.named and step.named.counted_from(*pair)) for step in steps] for pair in pairs]


def _numbers_in(moves: Sequence[Named], *zones: Zone | None) -> list[int]:
    spots = (spot for named in moves for spot in (named.source, named.target))
    return [spot.number for spot in spots if spot.number is not None and spot.slot is None and spot.zone in zones]


def _first_column_by(move: Named, board: Board) -> int | None:
    """The writer's number for the first column, where a move names both a card and the column that it lies in."""
    if move.card == NO_CARD or move.source.zone is not Zone.COLUMN or move.source.number is None:
        return None
    place, _ = board.locate(move.card)
    return move.source.number - place.slot if place.zone is Zone.COLUMN else None


def _first_numbers(numbers: Sequence[int], places: int, other: int | None, *, checked: bool) -> list[int]:
    """Those of 1, 0 and `other` that the first of so many places may have, given the numbers that are written."""
    if not numbers or not (checked or 0 in numbers):
        return [1]
    tried = dict.fromkeys(first for first in (1, 0, other) if first is not None)
    return [first for first in tried if all(0 <= number - first < places for number in numbers)] or [1]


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
