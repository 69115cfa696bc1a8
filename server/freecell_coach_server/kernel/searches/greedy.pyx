"""The fastest way to a first win: greedy, over compound moves, in a fixed piece of memory.

A move waits on the agenda under its parent's score and its own promise. Only when its turn comes is it played and
scored, and for two moves in three it never comes.
"""

cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t
from libc.string cimport memset

from .agenda cimport NO_ENTRY, SHELF, Agenda, Entry, greedy_priority, pop, push, shelve_if_stalled
from ..board.bits cimport Cards
from .compound cimport MAX_COMPOUNDS, MAX_DIGS, MAX_PARTS, Compound, list_compounds, play_compound, spelt_out
from ..board.lines cimport Line
from ..evaluation.network cimport Network, score, sum_cards, update_sums, warm_up
from ..board.position cimport PackedPosition
from .promise cimport promise
from .search cimport FOUND, GAVE_UP, OUT_OF_MEMORY, RUNNING, Search, Status
from ..board.state cimport Move, State, copy_state, misfits, stage_hash

cdef enum:
    PATIENCE = 7
    VISITS_PER_PATIENCE = 125  # a deal that resists needs longer looks
    # Not a move, but the choice to list a position's moves: each time, those that dig one card deeper.
    DEEPER = 0xFFFF

# What is added to a position's score in the priority of its choices. Fitted together with `promise`.
cdef enum:
    HEADROOM = 32  # for those that are negative
    FIRST_LISTING = -13
    NEXT_LISTING = 13
    NEXT_LISTING_PER_DIG = -1
    NEXT_LISTING_PER_CELL = -6  # that is free
    PER_DIG = 3
    LAST_CELL = 4  # for digging with every free cell


@cython.final
cdef class GreedySearch(Search):
    """Incomplete: it skips moves and tells positions apart by hash, so finding no win proves nothing."""

    def __init__(self, PackedPosition root, Network network not None):
        self.network = network

    cdef Status advance(self, int64_t until) noexcept nogil:
        cdef uint32_t number
        cdef Entry choice
        if not self.space and not self.start(&self.root.settled):
            return OUT_OF_MEMORY
        while self.positions < until:
            number = pop(&self.agenda)
            if number == NO_ENTRY or self.visits == MAX_VISITS or self.choices + MAX_COMPOUNDS >= MAX_CHOICES:
                return GAVE_UP
            choice = self.space.choices[number]
            if choice.move == DEEPER:
                self.expand(choice.parent)
            elif self.visit(choice):
                return FOUND
        return RUNNING

    cdef bint start(self, const State* state) noexcept nogil:
        """It may start again, from any position under the same rules. False if there is no memory."""
        if not self.space:
            if not self.resize(<void**>&self.space, 0, sizeof(Workspace)):
                return False
            warm_up(self.network.weights)
        cdef Visit* root = &self.space.visits[0]
        memset(&self.agenda, 0, sizeof(Agenda))
        memset(self.space.seen, 0, sizeof(self.space.seen))
        memset(self.space.crowds, 0, sizeof(self.space.crowds))
        self.agenda.entries, self.agenda.stride = <char*>self.space.choices, sizeof(Entry)
        root.state, root.choice.cost = state[0], 0
        root.unmoved = misfits(&self.rules, &root.state)
        sum_cards(&self.rules, self.network.weights, &root.state, &root.sums)
        self.is_new(&root.state)
        self.visits, self.choices = 0, 1
        self.keep(root)
        return True

    cdef inline void offer(self, uint32_t number, Compound move, int delay) noexcept nogil:
        cdef Visit* visit = &self.space.visits[number]
        cdef int priority = visit.priority + self.space.crowds[visit.stage] + HEADROOM + delay
        self.space.choices[self.choices] = Entry(NO_ENTRY, number, move, visit.choice.cost + 1)
        push(&self.agenda, self.choices, min(max(priority, 0), SHELF - 1))
        self.choices += 1

    cdef inline bint is_new(self, const State* state) noexcept nogil:
        cdef uint64_t index = state.hash >> (64 - SEEN_BITS), bit = <uint64_t>1 << (index & 63)
        cdef bint new = not self.space.seen[index >> 6] & bit
        self.space.seen[index >> 6] |= bit
        return new

    cdef bint visit(self, Entry choice) noexcept nogil:
        """Plays a choice. True if it wins."""
        cdef Visit* parent = &self.space.visits[choice.parent]
        cdef Visit* visit = &self.space.visits[self.visits]
        cdef Move parts[MAX_PARTS + 1]
        copy_state(&parent.state, &visit.state)
        cdef Cards moved = play_compound(&self.rules, &visit.state, choice.move, parts)
        if not visit.state.cards_left:
            self.win = choice
            return True
        if self.is_new(&visit.state):
            update_sums(
                &self.rules, self.network.weights, &parent.state, &parent.sums, &visit.state, moved, &visit.sums
            )
            visit.choice, visit.unmoved = choice, parent.unmoved & ~moved
            self.keep(visit)
        return False

    cdef void keep(self, Visit* visit) noexcept nogil:
        visit.priority = greedy_priority(score(&self.rules, self.network.weights, &visit.state, &visit.sums))
        visit.digs, visit.stage = 0, stage_hash(visit.unmoved, visit.state.wanted) >> (64 - STAGE_BITS)
        self.space.crowds[visit.stage] += self.space.crowds[visit.stage] < 255
        shelve_if_stalled(&self.agenda, visit.priority, PATIENCE + self.visits // VISITS_PER_PATIENCE)
        self.offer(self.visits, DEEPER, FIRST_LISTING)
        self.positions += 1
        self.visits += 1

    cdef void expand(self, uint32_t number) noexcept nogil:
        cdef Visit* visit = &self.space.visits[number]
        cdef Compound moves[MAX_COMPOUNDS]
        cdef Compound move
        cdef int digs = visit.digs, cells = visit.state.free_cells
        cdef int count = list_compounds(&self.rules, &visit.state, digs, moves)
        if digs < min(cells, MAX_DIGS):
            self.offer(number, DEEPER, NEXT_LISTING + NEXT_LISTING_PER_DIG * digs + NEXT_LISTING_PER_CELL * cells)
            visit.digs += 1
        cdef int digging = PER_DIG * digs + LAST_CELL * (0 < digs == cells)
        for move in moves[:count]:
            self.offer(number, move, digging + promise(&self.rules, &visit.state, move))
        self.positions += count

    cdef int way_back(self, Compound* moves) noexcept nogil:
        """Writes the win's moves, the last first, and returns their number. It is at most MAX_VISITS."""
        cdef Entry choice = self.win
        cdef int count = 1
        moves[0] = choice.move
        while choice.parent:
            choice = self.space.visits[choice.parent].choice
            moves[count], count = choice.move, count + 1
        return count

    cdef Line trace(self):
        cdef Compound moves[MAX_VISITS]
        cdef int count = self.way_back(moves)
        return spelt_out(&self.rules, self.root.settled, [moves[count - 1 - at] for at in range(count)])

    def __dealloc__(self):
        self.discard(<void**>&self.space, sizeof(Workspace))
