"""The search that settles a position: greedy, and complete, so that it finds a win or proves a loss."""

cimport cython
from libc.stdint cimport UINT16_MAX, uint16_t, uint32_t, uint64_t

from ..searches.agenda cimport SHELF, greedy_priority, push, shelve_if_stalled
from ..board.bits cimport Cards, highest_card
from ..searches.frontier cimport ROOT, add_node, find_slot
from .loss_search cimport LossSearch
from ..board.moves cimport MAX_MOVES, list_moves
from ..evaluation.network cimport Network, Sums, score, sum_cards, update_sums
from ..board.position cimport PackedPosition
from ..searches.search cimport FOUND, OUT_OF_MEMORY, RUNNING, Status
from ..board.state cimport Move, State, misfits, step, unfold, stage_hash

cdef enum:
    RECENT = 512
    COARSENESS = 8
    PATIENCE = 2000
    STAGE_BITS = 13
    CROWDING = 24  # added to a priority each time that the positions met at its stage double

cdef struct Scored:
    State state
    Sums sums


@cython.final
cdef class CompleteSearch(LossSearch):
    """Expands the position that looks nearest to a win, but turns from a stage of the game that it has seen much of.

    A stage that looks good and leads nowhere may have millions of positions, which differ only in where the same cards
    have been put.
    """

    cdef Network network
    # The newest nodes in full, by their number. Most are expanded soon, and rebuilding one is slow.
    cdef Scored* recent
    cdef uint16_t crowds[1 << STAGE_BITS]  # by a hash: it only orders the search

    def __init__(self, PackedPosition root, Network network not None, proofs=()):
        self.network = network
        self.learn_from(proofs)

    def __dealloc__(self):
        self.discard(<void**>&self.recent, RECENT * sizeof(Scored))

    cdef inline int crowding(self, Cards unmoved, Cards wanted) noexcept nogil:
        cdef uint16_t* crowd = &self.crowds[stage_hash(unmoved, wanted) >> (64 - STAGE_BITS)]
        crowd[0] += crowd[0] < UINT16_MAX
        return highest_card(crowd[0]) * CROWDING

    cdef Status expand(self, uint32_t number) noexcept nogil:
        cdef Move moves[MAX_MOVES]
        cdef Move move
        cdef Scored rebuilt
        cdef Scored* parent = &rebuilt
        cdef Scored* child
        cdef uint64_t* slot
        cdef Cards moved, unmoved
        cdef uint32_t added
        cdef int priority, best = SHELF
        # Its children must not come round and overwrite it.
        cdef bint summed = number != ROOT and self.count - number + MAX_MOVES < RECENT
        if not self.recent and not self.resize(<void**>&self.recent, 0, RECENT * sizeof(Scored)):
            return OUT_OF_MEMORY
        if summed:
            parent = &self.recent[number % RECENT]
        else:
            unfold(&self.rules, self.nodes[number].rests_on, &parent.state)
        self.positions += 1
        if self.known_lost(&parent.state):
            return RUNNING
        unmoved = misfits(&self.rules, &parent.state)
        for move in moves[:list_moves(&self.rules, &parent.state, moves)]:
            child = &self.recent[self.count % RECENT]
            moved = step(&self.rules, &parent.state, move, &child.state)
            self.positions += 1
            slot = find_slot(self, &child.state)
            if slot[0]:
                continue
            added = add_node(self, slot, &child.state, number, move, self.nodes[number].entry.cost + 1)
            if not child.state.cards_left:
                self.goal = added
                return FOUND
            if not summed:
                sum_cards(&self.rules, self.network.weights, &parent.state, &parent.sums)
                summed = True
            update_sums(
                &self.rules, self.network.weights, &parent.state, &parent.sums, &child.state, moved, &child.sums
            )
            priority = greedy_priority(score(&self.rules, self.network.weights, &child.state, &child.sums))
            priority = min(priority + self.crowding(unmoved & ~moved, child.state.wanted), SHELF - 1)
            # Rounding makes equals, and of equals the newest is taken, which is still at hand.
            priority -= priority % COARSENESS
            push(&self.agenda, added, priority)
            best = min(best, priority)
        shelve_if_stalled(&self.agenda, best, PATIENCE)
        return RUNNING
