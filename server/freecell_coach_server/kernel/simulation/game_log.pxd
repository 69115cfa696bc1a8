cimport cython
from libc.stdint cimport uint32_t, uint64_t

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
    cdef int shift


cdef inline bint recall(GameLog log, uint64_t key, Played* played) noexcept nogil:
    cdef Record record = log.records[key >> log.shift]
    played.whole = record.result
    return record.check ^ record.result == key


cdef inline void note(GameLog log, uint64_t key, Played played) noexcept nogil:
    log.records[key >> log.shift] = Record(key ^ played.whole, played.whole)
