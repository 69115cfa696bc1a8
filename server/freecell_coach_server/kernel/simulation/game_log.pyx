"""How simulated games went on from the positions that they passed, and the work that it took."""

cimport cython
from libc.stdlib cimport calloc, free


@cython.final
cdef class GameLog:
    """Holds up to `records`, by a hash. A clash overwrites, and the game is then played again."""

    def __cinit__(self, records):
        self.last = (1 << records.bit_length() >> 1) - 1
        self.records = <Record*>calloc(self.last + 1, sizeof(Record))
        if not self.records:
            raise MemoryError

    def __dealloc__(self):
        free(self.records)
