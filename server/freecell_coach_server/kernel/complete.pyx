"""The search that settles a position: greedy, and complete, so that it finds a win or proves a loss."""

cimport cython
from cpython.object cimport PyObject
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memcmp

from .agenda cimport SHELF, greedy_priority, push, shelve_if_stalled
from .bits cimport Cards
from .frontier cimport ROOT, Frontier, add_node, find_slot
from .moves cimport MAX_MOVES, list_moves
from .network cimport Network, Sums, score, sum_cards, update_sums
from .position cimport Position
from .rules cimport Rules
from .search cimport FOUND, OUT_OF_MEMORY, RULED_OUT, RUNNING, Status
from .state cimport Move, State, step, unfold

cdef enum:
    MAX_PROOFS = 4  # each costs a look-up for every position expanded
    RECENT = 512
    COARSENESS = 8
    PATIENCE = 40
    NODES_PER_PATIENCE = 200

cdef struct Scored:
    State state
    Sums sums


@cython.final
cdef class CompleteSearch(Frontier):
    """Always expands the position that looks nearest to a win.

    `proofs` are complete searches under the same rules that ended in RULED_OUT, best first. Every position that they
    saw is lost, and is not searched again.
    """

    cdef Network network
    cdef list proof_owners
    cdef PyObject* proofs[MAX_PROOFS]
    cdef int proof_count
    # The newest nodes in full, by their number. Most are expanded soon, and rebuilding one is slow.
    cdef Scored* recent

    def __init__(self, Position root, Network network not None, proofs=()):
        cdef CompleteSearch proof
        self.network = network
        self.proof_owners = list(proofs)[:MAX_PROOFS]
        for proof in self.proof_owners:
            if proof is None or proof.status != RULED_OUT or memcmp(&proof.rules, &self.rules, sizeof(Rules)):
                raise ValueError("not a proof of a loss under these rules")
            self.proofs[self.proof_count] = <PyObject*>proof
            self.proof_count += 1

    cdef bint known_lost(self, const State* state) noexcept nogil:
        cdef int index
        for index in range(self.proof_count):
            if (<CompleteSearch>self.proofs[index]).slots and find_slot(<CompleteSearch>self.proofs[index], state)[0]:
                return True
        return False

    def __dealloc__(self):
        self.discard(<void**>&self.recent, RECENT * sizeof(Scored))

    cdef Status expand(self, uint32_t number) noexcept nogil:
        cdef Move moves[MAX_MOVES]
        cdef Move move
        cdef Scored rebuilt
        cdef Scored* parent = &rebuilt
        cdef Scored* child
        cdef uint64_t* slot
        cdef Cards moved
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
            # Rounding makes equals, and of equals the newest is taken, which is still at hand.
            priority -= priority % COARSENESS
            push(&self.agenda, added, priority)
            best = min(best, priority)
        shelve_if_stalled(&self.agenda, best, PATIENCE + self.count // NODES_PER_PATIENCE)
        return RUNNING
