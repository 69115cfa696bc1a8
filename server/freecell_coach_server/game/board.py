"""A position, and the moves that its rules allow."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from .cards import DECK, KING, Card, card_of, names, rank_of, suit_of
from .errors import BadInput
from .moves import CELLS, COLUMNS, HOME, NO_CARD, Fault, IllegalMove, Move, Place, Zone
from .phrases import say
from .rules import Autoplay, Rules

_WHOLE_DECK = list(DECK)


class Board(NamedTuple):
    """Immutable. Build one from outside data with `checked_board`."""

    rules: Rules
    columns: tuple[tuple[Card, ...], ...]  # deepest card first
    cells: tuple[Card, ...]  # NO_CARD where empty
    home: tuple[int, ...] = (0, 0, 0, 0)  # the top rank of each suit

    @property
    def cards_left(self) -> int:
        return len(DECK) - sum(self.home)

    @property
    def won(self) -> bool:
        return not self.cards_left

    @property
    def free_cells(self) -> int:
        return self.cells.count(NO_CARD)

    @property
    def empty_columns(self) -> int:
        return self.columns.count(())

    @property
    def spare_columns(self) -> int:
        """The empty columns that any card may wait in."""
        return self.empty_columns if self.rules.any_card_fills else 0

    def with_autoplay(self, rule: Autoplay) -> "Board":
        return self._replace(rules=self.rules.with_autoplay(rule))

    def key(self) -> Hashable:
        """Equal for boards that differ only in the order of their columns or cells."""
        return frozenset(self.columns), frozenset(self.cells)

    def capacity(self, *, to_empty: bool = False) -> int:
        """The longest run that can move onto a card, or into an empty column."""
        if to_empty and not self.empty_columns:
            return 0
        return self.rules.capacity(self.free_cells, max(0, self.spare_columns - to_empty))

    def is_home(self, card: Card) -> bool:
        return rank_of(card) <= self.home[suit_of(card)]

    def is_next(self, card: Card) -> bool:
        """Whether the card's foundation is waiting for it."""
        return rank_of(card) == self.home[suit_of(card)] + 1

    def next_cards(self) -> list[Card]:
        return [card_of(rank + 1, suit) for suit, rank in enumerate(self.home) if rank < KING]

    def locate(self, card: Card) -> tuple[Place, int]:
        """Where a card is, and how many cards cover it."""
        for slot, column in enumerate(self.columns):
            if card in column:
                return COLUMNS[slot], len(column) - 1 - column.index(card)
        return (CELLS[self.cells.index(card)] if card in self.cells else HOME), 0

    def pile(self, place: Place) -> tuple[Card, ...]:
        """The cards in a column or a cell."""
        if place.zone is Zone.COLUMN:
            if place.slot >= len(self.columns):
                raise IllegalMove(Fault.NO_SUCH_COLUMN, place=place)
            return self.columns[place.slot]
        if place.zone is Zone.FOUNDATION:
            raise IllegalMove(Fault.FROM_FOUNDATION)
        if place.slot >= len(self.cells):
            raise IllegalMove(Fault.NO_SUCH_CELL, place=place)
        return () if self.cells[place.slot] == NO_CARD else (self.cells[place.slot],)

    def run(self, place: Place) -> tuple[Card, ...]:
        """The cards in sequence at the playable end of a pile, deepest first."""
        pile = self.pile(place)
        start = max(0, len(pile) - 1)
        while start and self.rules.fits(pile[start], pile[start - 1]):
            start -= 1
        return pile[start:]

    def exposed(self) -> Iterator[tuple[Place, Card]]:
        """Each card that nothing covers."""
        yield from ((COLUMNS[slot], column[-1]) for slot, column in enumerate(self.columns) if column)
        yield from ((CELLS[slot], card) for slot, card in enumerate(self.cells) if card != NO_CARD)

    def checked(self, move: Move) -> Move:
        """The move with its cards filled in. Raises IllegalMove."""
        run = self._lift(move)
        if move.target.zone is Zone.COLUMN:
            return Move(move.source, move.target, move.size, run[0], self._host(run, move.target))
        card = run[0]
        if len(run) > 1:
            raise IllegalMove(Fault.ONE_AT_A_TIME)
        if move.target.zone is Zone.CELL:
            if taken := self.pile(move.target):
                raise IllegalMove(Fault.CELL_TAKEN, card, taken[0], move.target)
            return Move(move.source, move.target, 1, card)
        if not self.is_next(card):
            raise IllegalMove(Fault.NOT_NEXT, card, card_of(self.home[suit_of(card)] + 1, suit_of(card)))
        return Move(move.source, HOME, 1, card)

    def returnable(self) -> list[Card]:
        """The cards that the rules let leave the foundations."""
        return [card_of(rank, suit) for suit, rank in enumerate(self.home) if rank and self.rules.cards_back]

    def _coming_back(self, move: Move) -> Card:
        """A move that names no card means the only one that could go there."""
        if move.card != NO_CARD:
            if move.card not in self.returnable():
                raise IllegalMove(Fault.NOT_ON_FOUNDATION, move.card)
            return move.card
        there = () if move.target == HOME else self.pile(move.target)[-1:]
        cards = [card for card in self.returnable() if all(self.rules.fits(card, host) for host in there)]
        if len(cards) != 1:
            raise IllegalMove(Fault.WHICH_FOUNDATION if cards else Fault.NONE_COMES_BACK, place=move.target)
        return cards[0]

    def _lift(self, move: Move) -> tuple[Card, ...]:
        pile = (self._coming_back(move),) if move.source == HOME and self.rules.cards_back else self.pile(move.source)
        if not pile:
            fault = Fault.CELL_EMPTY if move.source.zone is Zone.CELL else Fault.COLUMN_EMPTY
            raise IllegalMove(fault, place=move.source)
        if not 0 < move.size <= len(pile):
            raise IllegalMove(Fault.TOO_FEW_CARDS, count=move.size)
        run = pile[-move.size :]
        if move.source == move.target:
            raise IllegalMove(Fault.SAME_PLACE, run[0])
        for host, card in pairwise(run):
            if not self.rules.fits(card, host):
                raise IllegalMove(Fault.NOT_A_RUN, run[0], run[-1])
        return run

    def _host(self, run: tuple[Card, ...], target: Place) -> Card:
        column, card = self.pile(target), run[0]
        if column and not self.rules.fits(card, column[-1]):
            fault = Fault.WRONG_SUIT_OR_RANK if self.rules.by_suit else Fault.WRONG_COLOUR_OR_RANK
            raise IllegalMove(fault, card, column[-1])
        if not column and not self.rules.may_fill(card):
            raise IllegalMove(Fault.KINGS_ONLY, card)
        if len(run) > 1 and len(run) > (room := self.capacity(to_empty=not column)):
            raise IllegalMove(Fault.NO_ROOM, card, column[-1] if column else NO_CARD, count=len(run), room=room)
        return column[-1] if column else NO_CARD

    def play(self, move: Move) -> "Board":
        """The board after a move. Raises IllegalMove."""
        source, target, size, card, _, _ = self.checked(move)
        columns, cells, home = list(self.columns), list(self.cells), list(self.home)
        if source.zone is Zone.COLUMN:
            run = columns[source.slot][-size:]
            columns[source.slot] = columns[source.slot][:-size]
        elif source.zone is Zone.CELL:
            run, cells[source.slot] = (card,), NO_CARD
        else:
            run, home[suit_of(card)] = (card,), rank_of(card) - 1
        if target.zone is Zone.COLUMN:
            columns[target.slot] += run
        elif target.zone is Zone.CELL:
            cells[target.slot] = card
        else:
            home[suit_of(card)] += 1
        return Board(self.rules, tuple(columns), tuple(cells), tuple(home))

    def replay(self, moves: Iterable[Move]) -> "Board":
        board = self
        for move in moves:
            board = board.play(move)
        return board

    def same_move(self, move: Move) -> Move | None:
        """The legal move that does here what a move does on another board."""
        return next((each for each in self.legal_moves(self.locate(move.card)[0]) if each.deed == move.deed), None)

    def legal_moves(self, *sources: Place) -> list[Move]:
        """One for each distinct position, from the sources if any are named. Of several empty places, the first."""
        moves: list[Move] = []
        tops = {column[-1]: COLUMNS[slot] for slot, column in enumerate(self.columns) if column}
        room, room_to_empty = self.capacity(), self.capacity(to_empty=True)
        for source, top in self.exposed():
            if sources and source not in sources:
                continue
            if self.is_next(top):
                moves.append(Move(source, HOME, 1, top))
            in_column = source.zone is Zone.COLUMN
            for size, card in enumerate(self.run(source)[::-1][:room], 1):
                hosts = (host for host in self.rules.hosts(card) if host in tops)
                moves += (Move(source, tops[host], size, card, host) for host in hosts)
                whole_column = in_column and size == len(self.columns[source.slot])
                if size <= room_to_empty and self.rules.may_fill(card) and not whole_column:
                    moves.append(Move(source, COLUMNS[self.columns.index(())], size, card))
            if in_column and self.free_cells:
                moves.append(Move(source, CELLS[self.cells.index(NO_CARD)], 1, top))
        for card in self.returnable() if HOME in sources or not sources else ():
            moves += (Move(HOME, tops[host], 1, card, host) for host in self.rules.hosts(card) if host in tops)
            if self.empty_columns and self.rules.may_fill(card):
                moves.append(Move(HOME, COLUMNS[self.columns.index(())], 1, card))
            if self.free_cells:
                moves.append(Move(HOME, CELLS[self.cells.index(NO_CARD)], 1, card))
        return moves


def checked_board(
    rules: Rules, columns: Sequence[Sequence[Card]], cells: Sequence[Card], home: Sequence[int] = (0, 0, 0, 0)
) -> Board:
    """A board that is known to fit its rules and hold each card once. Raises BadInput."""
    require_no_second_deck(sum(map(len, columns)))
    if len(columns) != rules.columns:
        raise BadInput("wrong-column-count", found=len(columns), variant=rules.variant.value, columns=rules.columns)
    used = max((slot + 1 for slot, card in enumerate(cells) if card != NO_CARD), default=0)
    if used > rules.cells:
        raise BadInput("too-many-cells", used=used, cells=rules.cells)
    slots = (*cells[:used], *[NO_CARD] * (rules.cells - used))
    board = Board(rules, tuple(map(tuple, columns)), slots, tuple(home))
    at_home = (range(suit, card_of(rank, suit) + 1, 4) for suit, rank in enumerate(home))
    require_one_deck(chain(*columns, (card for card in slots if card != NO_CARD), *at_home))
    return board


def require_no_second_deck(count: int) -> None:
    if count > 1.5 * len(DECK):
        raise BadInput("two-decks", count=count)


def require_one_deck(cards: Iterable[Card]) -> None:
    if (cards := sorted(cards)) == _WHOLE_DECK:
        return
    counts = Counter(cards)
    faults = {
        "doubled": [card for card in DECK if counts[card] > 1],
        "missing": [card for card in DECK if not counts[card]],
    }
    if found := [say(f"cards-{fault}", cards=names(cards)) for fault, cards in faults.items() if cards]:
        raise BadInput(
            "not-one-deck", faults=say("both-faults", one=found[0], other=found[1]) if found[1:] else found[0]
        )
