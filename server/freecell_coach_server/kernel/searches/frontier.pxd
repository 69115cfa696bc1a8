from libc.stdint cimport UINT16_MAX, uint8_t, uint32_t, uint64_t
from libc.string cimport memcmp, memcpy

from .agenda cimport NO_ENTRY, Agenda, Entry
from ..board.lines cimport Line
from ..board.rules cimport DECK
from .search cimport Search, Status
from ..board.state cimport Move, State

cdef enum:
    ROOT = 1

cdef struct Node:  # 64 bytes
    Entry entry
    uint8_t rests_on[DECK]


cdef class Frontier(Search):
    cdef Node* nodes
    cdef uint32_t count
    cdef uint32_t capacity
    cdef uint32_t most_children  # that one `expand` may add
    # Open addressing. A slot holds the high half of a hash, then a node's number; 0 is empty.
    cdef uint64_t* slots
    cdef int slot_bits
    cdef uint64_t* old_slots
    cdef size_t old_moved
    cdef size_t cleared
    cdef Agenda agenda
    cdef uint32_t goal

    cdef Status make_room(self) noexcept nogil
    cdef bint has_room(self) noexcept nogil
    cdef void rehash_some(self) noexcept nogil
    cdef Line line_to(self, uint32_t number)
    cdef Status expand(self, uint32_t number) noexcept nogil


cdef inline uint64_t* find_slot(Frontier seen, const State* state) noexcept nogil:
    """The slot of a position, or the empty one where it belongs. The hash only says where to look."""
    cdef size_t index = state.hash >> (64 - seen.slot_bits), last = (<size_t>1 << seen.slot_bits) - 1
    cdef uint64_t slot = seen.slots[index]
    while slot and (
        (slot ^ state.hash) >> 32 or memcmp(seen.nodes[<uint32_t>slot].rests_on, state.rests_on, DECK)
    ):
        index = (index + 1) & last
        slot = seen.slots[index]
    return &seen.slots[index]


cdef inline uint32_t add_node(
    Frontier seen, uint64_t* slot, const State* state, uint32_t parent, Move move, int cost
) noexcept nogil:
    cdef Node* node = &seen.nodes[seen.count]
    memcpy(node.rests_on, state.rests_on, DECK)
    node.entry = Entry(NO_ENTRY, parent, move, min(cost, UINT16_MAX))
    slot[0] = state.hash >> 32 << 32 | seen.count
    seen.count += 1
    return seen.count - 1
