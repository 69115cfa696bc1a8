"""A board packed for the searches, and the lines that lead on from it."""

from typing import NewType

from cpython.bytes cimport PyBytes_FromStringAndSize
from libc.stdint cimport uint8_t
from libc.string cimport memcmp, memcpy, memset

from .bits cimport Cards, lowest_card
from .bound cimport lower_bound, tight_bound
from .lines cimport Line, Moves, move_at
from .moves cimport MAX_MOVES, is_listed, list_moves
from .rules cimport BY_RAYMOND, DECK, EVERY_CARD, MAX_CELLS, MAX_COLUMNS, packed_rules
from .state cimport (
    CELL, FLOOR, HOME, card_of, comes_back, counted, move_of, play, play_and_settle, safe_card, settle, target_of,
    unfold, work_left,
)

cdef enum:
    UNPLACED = 63
    MOST_REPLAYED = 10000  # moves, in a millisecond or two

cdef struct Key:
    uint8_t rests_on[DECK]
    Rules rules

PositionKey = NewType("PositionKey", bytes)


def pack(board, *, bint player_count=False):
    """Packs a game.Board. A malformed one raises ValueError, since the searches check no bounds.

    No card comes back in the position, whatever the rules say: see `under`.
    """
    cdef PackedPosition position = PackedPosition.__new__(PackedPosition)
    cdef uint8_t rests_on[DECK]
    cdef int card, support, suit, rank, placed = 0
    rules, columns, cells, home = board
    position.rules = packed_rules(rules, player_count, False)
    if len(columns) > MAX_COLUMNS or len(cells) > MAX_CELLS or len(home) != 4:
        raise ValueError("too many columns, cells or foundations")
    if len(columns) != position.rules.columns or len(cells) != position.rules.cells:
        raise ValueError("columns or cells are missing, or too many for the rules")
    memset(rests_on, UNPLACED, DECK)
    for column in columns:
        support = FLOOR
        for card in column:
            placed += place(rests_on, card, support)
            support = card
    for card in cells:
        if card >= 0:
            placed += place(rests_on, card, CELL)
    for suit in range(4):
        for rank in range(home[suit]):
            placed += place(rests_on, rank * 4 + suit, HOME)
    if placed != DECK:
        raise ValueError("cards are missing")
    unfold(&position.rules, rests_on, &position.given)
    position.settle_given()
    return position


cdef int place(uint8_t* rests_on, int card, int support) except -1:
    if not 0 <= card < DECK or rests_on[card] != UNPLACED:
        raise ValueError(f"card {card} is doubled or unknown")
    rests_on[card] = support
    return 1


cdef class PackedPosition:
    """Immutable. Made by `pack`."""

    @property
    def key(self):
        """Equal for positions with the same rules that are the same once the safe cards are home."""
        return self.key_of(&self.settled)

    @property
    def cards_back(self):
        return self.rules.cards_back != 0

    @property
    def player_count(self):
        """Whether what autoplay does is free. Never in a game without autoplay, where the two counts are one."""
        return self.rules.player_count != 0

    @property
    def usual(self):
        """The same cards with none coming back, every move counted, and no autoplay but one that can lose a game."""
        cdef Rules rules = self.rules
        rules.player_count, rules.cards_back = False, False
        if rules.settling != EVERY_CARD:
            rules.settling, rules.forced = BY_RAYMOND, False
        return self.with_rules(rules) if memcmp(&rules, &self.rules, sizeof(Rules)) else self

    def under(self, rules, *, bint cards_back):
        """The same cards, under a game.Rules that has as many columns and cells."""
        cdef Rules packed = packed_rules(rules, self.rules.player_count, cards_back)
        if packed.columns != self.rules.columns or packed.cells != self.rules.cells:
            raise ValueError("the rules are for another table")
        return self.with_rules(packed)

    def cost(self, Moves line not None):
        """What the searches minimise, for moves that leave out the settling."""
        cdef Py_ssize_t index
        cdef int total = 0
        for index in range(len(line)):
            total += counted(&self.rules, move_at(line, index))
        return total

    @property
    def plays_itself(self):
        """Whether the safe moves alone win."""
        return not self.settled.cards_left

    @property
    def is_settled(self):
        """Whether no safe card is waiting to go home."""
        return self.given.cards_left == self.settled.cards_left

    def waiting_move(self):
        """A move home that the settling would make on the board as it was given, or None."""
        cdef int card = safe_card(&self.rules, &self.given)
        return None if card < 0 else move_of(card, HOME)

    @property
    def cards_left(self):
        """Once the safe cards are home."""
        return self.settled.cards_left

    @property
    def free_cells(self):
        """Likewise."""
        return self.settled.free_cells

    @property
    def room(self):
        """Free cells and empty columns, likewise."""
        return self.settled.free_cells + self.settled.empty_columns

    def is_home(self, int card):
        """Likewise."""
        return 0 <= card < DECK and self.settled.rests_on[card] == HOME

    def lower_bound(self):
        """No win costs less than this."""
        return lower_bound(&self.rules, &self.settled)

    def tight_bound(self):
        """As `lower_bound`, and often a move or two higher, but many times slower."""
        return tight_bound(&self.rules, &self.settled)

    def work_left(self):
        """No move raises it, so a position with less can never lead back to one with more."""
        return work_left(&self.rules, &self.settled)

    def moves(self):
        """The distinct legal moves of the board as it was given."""
        cdef Move moves[MAX_MOVES]
        cdef int count = list_moves(&self.rules, &self.given, moves)
        return [move for move in moves[:count]]

    def after(self, Move move):
        """The position after one of `moves()`, and after any autoplay that is forced."""
        cdef State state = self.given
        if not self.allows(&state, move):
            raise ValueError(f"illegal move {move}")
        play(&state, move)
        if self.rules.forced and not comes_back(move):
            settle(&self.rules, &state)
        return self.with_state(&state)

    def with_autoplay(self, Move move):
        """The moves that `after` makes."""
        return self.spell_out(Line([move]), False) if self.rules.forced else Moves([move])

    def reversal(self, Move move):
        """The move that would put a move's card back. It need not be legal."""
        return move_of(card_of(move), self.given.rests_on[card_of(move) % DECK])

    def along(self, Line line not None):
        """The position after the first moves of a line."""
        cdef State state = self.settled
        for move in line:
            self.take_step(&state, move)
        return self.with_state(&state)

    def follow(self, Moves moves not None):
        """Replays moves, with or without the safe ones, and returns them as a line. None unless they win.

        A move of a card that is home already is passed over. That loses nothing: a safe card's guests
        are safe themselves by the time they could be moved onto it. Each move takes its `plainest` form.
        """
        cdef list line = []
        return Line(line) if self.wins_from(moves, 0, line) else None

    def endings(self, Moves moves not None):
        """The lines that `follow` makes of the endings of some moves, the shortest ending first.

        Moves that go round in circles would take quadratic time, so it gives up after a number of them.
        """
        cdef Py_ssize_t start, replayed = 0
        cdef list line, lines = []
        for start in reversed(range(len(moves))):
            line = []
            if self.wins_from(moves, start, line):
                lines.append(Line(line))
            replayed += len(line)
            if replayed > MOST_REPLAYED:
                break
        return lines

    cdef bint wins_from(self, Moves moves, Py_ssize_t start, list line) except -1:
        """Adds each move that it plays to `line`."""
        cdef State state = self.settled
        cdef Py_ssize_t index
        cdef Move move
        for index in range(start, len(moves)):
            move = move_at(moves, index)
            if card_of(move) >= DECK:
                return False
            if state.rests_on[card_of(move)] in (HOME, target_of(move)) and not comes_back(move):
                continue
            if not self.allows(&state, move):
                return False
            line.append(self.plainest(&state, move) if self.rules.player_count else move)
            play_and_settle(&self.rules, &state, move)
        return not state.cards_left

    cdef Move plainest(self, const State* state, Move move) noexcept:
        """Where autoplay takes a card as soon as it is put down, a move home may come to the same."""
        cdef State after = state[0], other
        cdef Cards cards = state.wanted & (state.tops | state.in_cells)
        play_and_settle(&self.rules, &after, move)
        while cards and target_of(move) != HOME:
            other = state[0]
            play_and_settle(&self.rules, &other, move_of(lowest_card(cards), HOME))
            if not memcmp(other.rests_on, after.rests_on, DECK):
                return move_of(lowest_card(cards), HOME)
            cards &= cards - 1
        return move

    def spell_out(self, Line line not None, bint to_win=True):
        """Every move of a line, with the safe ones put in. Raises ValueError unless it is legal and wins.

        Without `to_win`, it may end anywhere.
        """
        cdef State state = self.given
        cdef list moves = []
        cdef int card, index = 0
        cdef Move move
        cdef bint settling = not self.rules.forced
        while state.cards_left:
            card = safe_card(&self.rules, &state) if settling else -1
            if card >= 0:
                move = move_of(card, HOME)
            elif index < len(line) and self.allows(&state, move_at(line, index)):
                move = move_at(line, index)
                index += 1
            elif index == len(line) and not to_win:
                break
            else:
                raise ValueError("the line does not win")
            play(&state, move)
            moves.append(move)
            settling = not comes_back(move)
        return Moves(moves)

    def tidy(self, Moves line not None):
        """The same line with each move put off until it is needed, so that the purpose of the first one shows.

        Two moves change places only where both orders are legal and end in the same position.
        """
        cdef int count = len(line), first, at
        cdef list before = [self]
        cdef State state
        cdef PackedPosition position
        cdef list moves = list(line)
        for at in range(count):
            state = (<PackedPosition>before[at]).settled
            self.take_step(&state, moves[at])
            before.append(self.with_state(&state))
        for first in reversed(range(count - 1)):
            if target_of(moves[first]) == HOME:
                continue
            for at in range(first, count - 1):
                state = (<PackedPosition>before[at]).settled
                sends_home = (<PackedPosition>before[at + 1]).settled.cards_left < state.cards_left
                if sends_home or not self.allows(&state, moves[at + 1]):
                    break
                self.take_step(&state, moves[at + 1])
                position = self.with_state(&state)
                if not self.allows(&state, moves[at]):
                    break
                self.take_step(&state, moves[at])
                if memcmp(state.rests_on, (<PackedPosition>before[at + 2]).settled.rests_on, DECK):
                    break
                moves[at], moves[at + 1], before[at + 1] = moves[at + 1], moves[at], position
        return Line(moves)

    def keys_along(self, Line line not None):
        """The key of the position before each move of a line."""
        cdef State state = self.settled
        keys = []
        for move in line:
            keys.append(self.key_of(&state))
            self.take_step(&state, move)
        return keys

    cdef int take_step(self, State* state, Move move) except -1:
        if not self.allows(state, move):
            raise ValueError("the line is illegal")
        play_and_settle(&self.rules, state, move)
        return 0

    cdef void settle_given(self) noexcept:
        self.settled = self.given
        if not self.rules.forced:
            settle(&self.rules, &self.settled)

    cdef PackedPosition with_state(self, const State* state):
        cdef PackedPosition position = PackedPosition.__new__(PackedPosition)
        position.rules, position.given = self.rules, state[0]
        position.settle_given()
        return position

    cdef PackedPosition with_rules(self, Rules rules):
        cdef PackedPosition position = PackedPosition.__new__(PackedPosition)
        position.rules, position.given = rules, self.given
        position.settle_given()
        return position

    cdef bytes key_of(self, const State* state):
        cdef Key key
        memcpy(key.rests_on, state.rests_on, DECK)
        key.rules = self.rules
        return PyBytes_FromStringAndSize(<char*>&key, sizeof(key))

    cdef bint allows(self, const State* state, Move move) noexcept:
        return is_listed(&self.rules, state, move)
