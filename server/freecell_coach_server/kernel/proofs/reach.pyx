"""Visits every position that can be reached, the nearest first, to show why a lost game is lost."""

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from ..searches.agenda cimport push
from ..board.bits cimport Cards, holds, lowest_card
from ..searches.frontier cimport Frontier, add_node, find_slot
from ..board.moves cimport MAX_MOVES, list_moves
from ..board.rules cimport DECK
from ..searches.search cimport FOUND, RUNNING, Status
from ..board.state cimport Move, State, step, unfold, work_left


@cython.final
cdef class Reach(Frontier):
    """What it tells holds once it has ended in RULED_OUT.

    Sending safe cards home at once hides nothing from it. Whatever could be moved onto such a card could go
    home instead, so each card is parted from its support, and gets home, here if it does anywhere.
    """

    cdef uint8_t highest[4]
    cdef Cards ever_parted, ever_uncovered
    cdef uint32_t uncovered_at[DECK]
    cdef uint32_t furthest_node
    cdef int least_work

    @property
    def furthest(self):
        """The highest rank that each foundation can get to."""
        return tuple([self.highest[suit] for suit in range(4)])

    def can_part(self, int card):
        """Whether any line takes a card off what it rests on."""
        return 0 <= card < DECK and holds(self.ever_parted, card)

    def line_uncovering(self, int card):
        """A line with the fewest moves that leaves a card on top of a column. None if there is none."""
        return self.line_to(self.uncovered_at[card]) if 0 <= card < DECK and self.uncovered_at[card] else None

    def line_furthest(self):
        """A line with the fewest moves to where the least work is left."""
        return self.line_to(self.furthest_node) if self.furthest_node else None

    cdef Status expand(self, uint32_t number) noexcept nogil:
        cdef Move moves[MAX_MOVES]
        cdef Move move
        cdef State parent, child
        cdef uint64_t* slot
        cdef int depth = self.nodes[number].entry.cost + 1
        unfold(&self.rules, self.nodes[number].rests_on, &parent)
        self.positions += 1
        if not parent.cards_left:
            self.goal = number
            return FOUND
        self.note(&parent, number)
        for move in moves[:list_moves(&self.rules, &parent, moves)]:
            step(&self.rules, &parent, move, &child)
            self.positions += 1
            slot = find_slot(self, &child)
            if not slot[0]:
                push(&self.agenda, add_node(self, slot, &child, number, move, depth), depth)
        return RUNNING

    cdef void note(self, const State* state, uint32_t number) noexcept nogil:
        cdef Cards cards = state.tops & ~self.ever_uncovered
        cdef int card, suit, work = work_left(&self.rules, state)
        self.ever_uncovered |= cards
        while cards:
            self.uncovered_at[lowest_card(cards)] = number
            cards &= cards - 1
        for suit in range(4):
            self.highest[suit] = max(self.highest[suit], state.home[suit])
        for card in range(DECK):
            self.ever_parted |= <Cards>(state.rests_on[card] != self.root.given.rests_on[card]) << card
        if not self.furthest_node or work < self.least_work:
            self.furthest_node, self.least_work = number, work
