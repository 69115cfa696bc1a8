from .layout cimport Layout, Move, Rules


cdef class Position:
    cdef Rules rules
    cdef Layout given
    cdef Layout settled  # after the safe moves: where every search starts

    cdef int take_step(self, Layout* layout, Move move) except -1
    cdef Position with_layout(self, const Layout* layout)
    cdef bytes key_of(self, const Layout* layout)
    cdef bint allows(self, const Layout* layout, Move move) noexcept


cdef inline void append_move(bytearray line, Move move):
    line.append(move & 255)
    line.append(move >> 8)
