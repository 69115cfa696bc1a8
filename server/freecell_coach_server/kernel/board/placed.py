"""Converts between the kernel's lines, which name cards, and the game's moves, which name places."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import overload

from ...game.board import Board
from ...game.moves import CELLS, COLUMNS, HOME, NO_CARD, Move, Place, Zone
from .lines import TO_CELL, TO_FLOOR, TO_HOME, Moves, PackedMove, pack_move, unpack_move
from .placing import AUTOMATIC, LANDS_ON_CARD, place_moves

NO_MOVES = Moves()
_PLACES = (*COLUMNS, *CELLS, HOME)


def packed_move(move: Move) -> PackedMove:
    """The move needs its cards filled in."""
    return pack_move(move.card, _support(move), move.source == HOME)


def packed(moves: Iterable[Move]) -> Moves:
    return Moves(map(packed_move, moves))


def _support(move: Move) -> int:
    if move.target.zone is Zone.COLUMN:
        return TO_FLOOR if move.onto == NO_CARD else move.onto
    return TO_CELL if move.target.zone is Zone.CELL else TO_HOME


@dataclass(frozen=True, slots=True)
class PlacedMoves(Sequence[Move]):
    """A line is a hundred moves long, and mostly only sent on, so a move is made only when it is looked at."""

    moves: Moves = NO_MOVES
    places: Sequence[int] = ()  # as `place_moves` gives them
    player_count: bool = False  # the moves that autoplay makes are marked, and do not count

    def __len__(self) -> int:
        return len(self.places)

    def __iter__(self) -> Iterator[Move]:
        return map(placed_move, self.moves, self.places)

    @property
    def length(self) -> int:
        """The moves that count."""
        return sum(not places >> 24 & AUTOMATIC for places in self.places)

    def part(self, start: int, end: int) -> "PlacedMoves":
        """As a slice, but without making the moves."""
        return PlacedMoves(self.moves[start:end], self.places[start:end], self.player_count)

    def first_to(self, target: Place | None) -> "PlacedMoves":
        """With its first move to another empty cell or column. Those two then change roles throughout."""
        if not target or not self.places or (own := self.places[0] >> 8 & 255) == (other := _PLACES.index(target)):
            return self
        role = {own: other, other: own}.get
        places = (places.to_bytes(4, "little") for places in self.places)
        changed = [
            role(start, start) | role(end, end) << 8 | size << 16 | flags << 24 for start, end, size, flags in places
        ]
        return PlacedMoves(self.moves, changed, self.player_count)

    @overload
    def __getitem__(self, where: int) -> Move: ...
    @overload
    def __getitem__(self, where: slice) -> list[Move]: ...
    def __getitem__(self, where: int | slice) -> Move | list[Move]:
        if isinstance(where, int):
            return placed_move(self.moves[where], self.places[where])
        return list(map(placed_move, self.moves[where], self.places[where]))


NO_LINE = PlacedMoves()


def placed(board: Board, moves: Moves, *, player_count: bool = False) -> PlacedMoves:
    """Legal moves, spelled out by the kernel, in the board's own columns and cells."""
    return PlacedMoves(moves, place_moves(board, moves, player_count), player_count) if moves else NO_LINE


@lru_cache(maxsize=32_768)
def placed_move(move: PackedMove, places: int) -> Move:
    (card, support), (source, target, size, flags) = unpack_move(move), places.to_bytes(4, "little")
    onto = support if flags & LANDS_ON_CARD else NO_CARD
    return Move(_PLACES[source], _PLACES[target], size, card, onto, bool(flags & AUTOMATIC))
