"""How simulated games went on from the positions that they passed, and the work that it took."""

cimport cython
from libc.stdlib cimport calloc, free


@cython.final
cdef class GameLog:
    """Holds up to `records`, by a hash. A clash overwrites, and the game is then played again."""

    def __cinit__(self, records):
        bits = max(records.bit_length() - 1, 1)
        self.records, self.shift = <Record*>calloc(1 << bits, sizeof(Record)), 64 - bits
        if not self.records:
            raise MemoryError

    def __dealloc__(self):
        free(self.records)
