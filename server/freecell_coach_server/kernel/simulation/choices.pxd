from libc.stdint cimport int64_t

from ..board.moves cimport MAX_MOVES
from ..board.position cimport PackedPosition
from ..board.state cimport Move
from ..evaluation.network cimport Network
from .player cimport Player


cdef class Choices:
    cdef Move listed[MAX_MOVES]
    cdef int count
    cdef float* rows
    cdef readonly int64_t positions

    cdef float* row(self, int index) noexcept
    cdef void add(self, Move move, int feature, float amount) noexcept
    cdef void follow_up(self, PackedPosition position, Player* player, Network chance, Network length) except *
    cdef void set_behind(self, int feature, float far, int mark) noexcept
    cdef void take_votes(self, PackedPosition position, Player* player) except *
    cdef void add_ways(self, ways) except *
