from .lines cimport Moves
from .rules cimport Rules
from .state cimport Move, State


cdef class PackedPosition:
    cdef Rules rules
    cdef State given
    cdef State settled  # after the safe moves, unless those wait for a move: where every search starts

    cdef int take_step(self, State* state, Move move) except -1
    cdef Move plainest(self, const State* state, Move move) noexcept
    cdef PackedPosition with_state(self, const State* state)
    cdef PackedPosition with_rules(self, Rules rules)
    cdef void settle_given(self) noexcept
    cdef bytes key_of(self, const State* state)
    cdef bint allows(self, const State* state, Move move) noexcept
    cdef bint wins_from(self, Moves moves, Py_ssize_t start, list line) except -1
