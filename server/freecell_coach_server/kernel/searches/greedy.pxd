cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t

from .agenda cimport Agenda, Entry
from ..board.bits cimport Cards
from .compound cimport Compound
from ..evaluation.network cimport Network, Sums
from .search cimport Search
from ..board.state cimport State

cdef enum:
    MAX_VISITS = 4096
    MAX_CHOICES = 16384
    SEEN_BITS = 17
    STAGE_BITS = 12

cdef struct Visit:
    State state
    Sums sums
    Cards unmoved  # the root's misfits that still lie where they did
    Entry choice  # that led here
    uint16_t digs  # of the moves to list next
    uint16_t priority
    uint16_t stage

cdef struct Workspace:
    uint64_t seen[1 << (SEEN_BITS - 6)]  # one bit for each hash
    # The visits at each stage. They count against its choices, since a stage that takes many is mostly a dead end.
    uint8_t crowds[1 << STAGE_BITS]
    Entry choices[MAX_CHOICES]
    Visit visits[MAX_VISITS]


@cython.final
cdef class GreedySearch(Search):
    cdef Network network
    cdef Workspace* space
    cdef Agenda agenda
    cdef uint32_t visits, choices
    cdef Entry win

    cdef bint start(self, const State* state) noexcept nogil
    cdef int way_back(self, Compound* moves) noexcept nogil
    cdef inline void offer(self, uint32_t number, Compound move, int delay) noexcept nogil
    cdef inline bint is_new(self, const State* state) noexcept nogil
    cdef bint visit(self, Entry choice) noexcept nogil
    cdef void keep(self, Visit* visit) noexcept nogil
    cdef void expand(self, uint32_t number) noexcept nogil
