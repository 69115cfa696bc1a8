from libc.stdint cimport int64_t

from ..board.lines cimport Line
from ..board.position cimport PackedPosition
from ..board.rules cimport Rules

cpdef enum Status:
    RUNNING = 0
    FOUND = 1  # a win, and a cheaper one than the bound where one was given
    RULED_OUT = 2  # a complete search ended without one
    GAVE_UP = 3  # an incomplete search ended without one
    OUT_OF_MEMORY = 4


cdef class Ledger:
    cdef readonly size_t held
    cdef size_t limit


cdef class Search:
    cdef readonly PackedPosition root
    cdef Rules rules
    cdef readonly Status status
    cdef Ledger ledger
    cdef size_t allowance
    cdef readonly size_t memory
    cdef readonly int64_t positions
    cdef readonly Line line

    cdef Status advance(self, int64_t until) noexcept nogil
    cdef Line trace(self)
    cdef bint resize(self, void** block, size_t old, size_t new) noexcept nogil
    cdef void discard(self, void** block, size_t size) noexcept nogil
