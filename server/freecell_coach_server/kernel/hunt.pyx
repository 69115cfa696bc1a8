"""The search that settles a position: greedy, and complete, so that it finds a win or proves a loss."""

cimport cython
from cpython.object cimport PyObject
from libc.stdint cimport uint32_t, uint64_t

from .agenda cimport NO_ENTRY, SHELF, greedy_priority, push, shelve_if_stalled
from .bits cimport Cards
from .frontier cimport Frontier, add_node, find_slot
from .layout cimport Layout, Move, step, unfold
from .moves cimport MAX_MOVES, list_moves
from .network cimport Network, Sums, score, sum_cards, update_sums
from .position cimport Position
from .search cimport FOUND, RULED_OUT, RUNNING, Status

cdef enum:
    MAX_PROOFS = 4  # each costs a look-up for every position expanded
    PATIENCE = 40
    NODES_PER_PATIENCE = 200

cdef struct Scored:
    Layout layout
    Sums sums


@cython.final
cdef class Hunt(Frontier):
    """Always expands the position that looks nearest to a win.

    `proofs` are hunts under the same rules that ended in RULED_OUT, best first. Every position that they
    saw is lost, and is not searched again.
    """

    cdef Network network
    cdef list proof_owners
    cdef PyObject* proofs[MAX_PROOFS]
    cdef int proof_count
    # The last expansion's best child is usually expanded next, and keeping it saves rebuilding it.
    cdef Scored scratch[3]
    cdef int best_scratch
    cdef uint32_t best_child

    def __init__(self, Position root, Network network not None, proofs=()):
        cdef Hunt proof
        self.network = network
        self.proof_owners = list(proofs)[:MAX_PROOFS]
        for proof in self.proof_owners:
            if proof is None or proof.state != RULED_OUT or proof.root.key[-3:] != root.key[-3:]:
                raise ValueError("not a proof of a loss under these rules")
            self.proofs[self.proof_count] = <PyObject*>proof
            self.proof_count += 1

    cdef bint known_lost(self, const Layout* layout) noexcept nogil:
        cdef int index
        for index in range(self.proof_count):
            if (<Hunt>self.proofs[index]).slots and find_slot(<Hunt>self.proofs[index], layout)[0]:
                return True
        return False

    cdef Status expand(self, uint32_t number) noexcept nogil:
        cdef Move moves[MAX_MOVES]
        cdef Move move
        cdef Scored* parent = &self.scratch[self.best_scratch]
        cdef int spare = (self.best_scratch + 1) % 3, kept = (self.best_scratch + 2) % 3
        cdef Scored* child
        cdef uint64_t* slot
        cdef Cards moved
        cdef uint32_t added
        cdef int priority, best = SHELF
        cdef bint summed = number == self.best_child
        if not summed:
            unfold(&self.rules, self.nodes[number].rests_on, &parent.layout)
        self.best_child = NO_ENTRY
        self.positions += 1
        if self.known_lost(&parent.layout):
            return RUNNING
        for move in moves[:list_moves(&self.rules, &parent.layout, moves)]:
            child = &self.scratch[spare]
            moved = step(&self.rules, &parent.layout, move, &child.layout)
            self.positions += 1
            slot = find_slot(self, &child.layout)
            if slot[0]:
                continue
            added = add_node(self, slot, &child.layout, number, move, self.nodes[number].entry.cost + 1)
            if not child.layout.cards_left:
                self.goal = added
                return FOUND
            if not summed:
                sum_cards(&self.rules, self.network.weights, &parent.layout, &parent.sums)
                summed = True
            update_sums(
                &self.rules, self.network.weights, &parent.layout, &parent.sums, &child.layout, moved, &child.sums
            )
            priority = greedy_priority(score(&self.rules, self.network.weights, &child.layout, &child.sums))
            push(&self.agenda, added, priority)
            if priority <= best:
                best, self.best_child, self.best_scratch = priority, added, spare
                spare, kept = kept, spare
        shelve_if_stalled(&self.agenda, best, PATIENCE + self.count // NODES_PER_PATIENCE)
        return RUNNING
