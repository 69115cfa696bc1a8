cimport cython
from libc.stdint cimport uint32_t, uint64_t

from ..board.bits cimport scramble

cdef struct Result:
    float won
    uint32_t positions

cdef union Played:
    uint64_t whole
    Result parts

# Threads share entries with no lock. One that two have written at once matches no key.
cdef struct Record:
    uint64_t check  # the key, with the result mixed in
    uint64_t result


@cython.final
cdef class GameLog:
    cdef Record* records
    cdef uint64_t last  # index, and so a mask


cdef inline uint64_t key_for(uint64_t position, uint64_t game) noexcept nogil:
    """A position's games lie side by side, so that few of them miss the CPU's cache."""
    cdef uint64_t mixed = scramble(position)
    return (mixed >> 32 | mixed << 32) + game


cdef inline bint recall(GameLog log, uint64_t key, Played* played) noexcept nogil:
    cdef Record record = log.records[key & log.last]
    played.whole = record.result
    return record.check ^ record.result == key


cdef inline void note(GameLog log, uint64_t key, Played played) noexcept nogil:
    log.records[key & log.last] = Record(key ^ played.whole, played.whole)
