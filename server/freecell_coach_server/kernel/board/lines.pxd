from .state cimport Move


cdef class Moves:
    cdef bytes data  # two bytes a move, the card first


cdef class Line(Moves):
    pass


cdef inline Move move_at(Moves moves, Py_ssize_t index) noexcept:
    cdef const unsigned char* data = moves.data
    return data[2 * index] | data[2 * index + 1] << 8
