"""The fastest way to a first win: greedy, over compound moves, in a fixed piece of memory."""

cimport cython
from libc.stdint cimport int64_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memset

from .agenda cimport (
    NO_ENTRY, PRIORITIES_PER_MOVE, SHELF, Agenda, Entry, greedy_priority, pop, push, shelve_if_stalled
)
from .bits cimport Cards
from .compound cimport MAX_COMPOUNDS, MAX_DIGS, MAX_PARTS, Compound, list_compounds, play_compound, spelt_out
from .lines cimport Line
from .network cimport Network, Sums, score, sum_cards, update_sums
from .position cimport Position
from .search cimport FOUND, GAVE_UP, OUT_OF_MEMORY, RUNNING, Search, Status
from .state cimport Move, State, copy_state

cdef enum:
    MAX_VISITS = 4096
    MAX_CHOICES = 16384
    SEEN_BITS = 17
    PATIENCE = 7
    VISITS_PER_PATIENCE = 100  # a deal that resists needs longer looks
    # Not a move, but the choice to go back to a position and list the moves that dig one card deeper.
    # It waits until the shallower moves have turned out a move worse than standing still.
    DEEPER = 0xFFFF
    DEEPER_DELAY = PRIORITIES_PER_MOVE

cdef struct Visit:
    State state
    Sums sums
    Entry choice  # that led here
    uint16_t digs  # of the moves to list next
    uint16_t priority

cdef struct Workspace:
    uint64_t seen[1 << (SEEN_BITS - 6)]  # one bit for each hash
    Entry choices[MAX_CHOICES]
    Visit visits[MAX_VISITS]


@cython.final
cdef class GreedySearch(Search):
    """Incomplete: it skips moves and tells positions apart by hash, so finding no win proves nothing."""

    cdef Network network
    cdef Workspace* space
    cdef Agenda agenda
    cdef uint32_t visits, choices
    cdef Entry win

    def __init__(self, Position root, Network network not None):
        self.network = network

    cdef Status advance(self, int64_t until) noexcept nogil:
        cdef uint32_t number
        cdef Entry choice
        if not self.space:
            if not self.resize(<void**>&self.space, 0, sizeof(Workspace)):
                return OUT_OF_MEMORY
            self.start()
        while self.positions < until:
            number = pop(&self.agenda)
            if number == NO_ENTRY or self.visits == MAX_VISITS or self.choices + MAX_COMPOUNDS >= MAX_CHOICES:
                return GAVE_UP
            choice = self.space.choices[number]
            if self.expand(choice.parent if choice.move == DEEPER else self.visit(choice)):
                return FOUND
        return RUNNING

    cdef void start(self) noexcept nogil:
        cdef Visit* root = &self.space.visits[0]
        memset(self.space.seen, 0, sizeof(self.space.seen))
        self.agenda.entries, self.agenda.stride = <char*>self.space.choices, sizeof(Entry)
        root.state, root.choice.cost, root.digs = self.root.settled, 0, 0
        sum_cards(&self.rules, self.network.weights, &root.state, &root.sums)
        root.priority = self.priority(&root.state, &root.sums)
        self.visits = self.choices = 1
        self.is_new(&root.state)
        self.offer(0, DEEPER, 0)

    cdef inline int priority(self, const State* state, const Sums* sums) noexcept nogil:
        return greedy_priority(score(&self.rules, self.network.weights, state, sums))

    cdef inline void offer(self, uint32_t parent, Compound move, int priority) noexcept nogil:
        self.space.choices[self.choices] = Entry(NO_ENTRY, parent, move, self.space.visits[parent].choice.cost + 1)
        push(&self.agenda, self.choices, priority)
        self.choices += 1

    cdef inline bint is_new(self, const State* state) noexcept nogil:
        cdef uint64_t index = state.hash >> (64 - SEEN_BITS), bit = <uint64_t>1 << (index & 63)
        cdef bint new = not self.space.seen[index >> 6] & bit
        self.space.seen[index >> 6] |= bit
        return new

    cdef uint32_t visit(self, Entry choice) noexcept nogil:
        """Builds the position that a choice leads to. Most choices are never taken, so none was kept."""
        cdef Visit* parent = &self.space.visits[choice.parent]
        cdef Visit* visit = &self.space.visits[self.visits]
        cdef Move parts[MAX_PARTS + 1]
        copy_state(&parent.state, &visit.state)
        cdef Cards moved = play_compound(&self.rules, &visit.state, choice.move, parts)
        update_sums(
            &self.rules, self.network.weights, &parent.state, &parent.sums, &visit.state, moved, &visit.sums
        )
        visit.choice, visit.digs, visit.priority = choice, 0, self.agenda.lowest
        if visit.priority >= SHELF:
            visit.priority = self.priority(&visit.state, &visit.sums)
        self.positions += 1
        self.visits += 1
        shelve_if_stalled(&self.agenda, visit.priority, PATIENCE + self.visits // VISITS_PER_PATIENCE)
        return self.visits - 1

    cdef bint expand(self, uint32_t number) noexcept nogil:
        cdef Visit* visit = &self.space.visits[number]
        cdef Compound moves[MAX_COMPOUNDS]
        cdef Compound move
        cdef Move parts[MAX_PARTS + 1]
        cdef State child
        cdef Sums sums
        cdef Cards moved
        cdef int count = list_compounds(&self.rules, &visit.state, visit.digs, moves)
        if visit.digs < min(visit.state.free_cells, MAX_DIGS):
            self.offer(number, DEEPER, min(visit.priority + DEEPER_DELAY, SHELF - 1))
            visit.digs += 1
        for move in moves[:count]:
            copy_state(&visit.state, &child)
            moved = play_compound(&self.rules, &child, move, parts)
            self.positions += 1
            if not child.cards_left:
                self.win = Entry(NO_ENTRY, number, move, 0)
                return True
            if self.is_new(&child):
                update_sums(&self.rules, self.network.weights, &visit.state, &visit.sums, &child, moved, &sums)
                self.offer(number, move, self.priority(&child, &sums))
        return False

    cdef Line trace(self):
        cdef Entry choice = self.win
        cdef list moves = [choice.move]
        while choice.parent:
            choice = self.space.visits[choice.parent].choice
            moves.append(choice.move)
        return spelt_out(&self.rules, self.root.settled, moves[::-1])

    def __dealloc__(self):
        self.discard(<void**>&self.space, sizeof(Workspace))
