"""Picks and orders distinct numbers, in linear time."""

from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memset


cdef inline void keep_smallest(uint64_t* values, size_t count, size_t keep) noexcept nogil:
    """Moves the `keep` smallest values to the front, with the largest of them last. Needs 0 < keep <= count."""
    cdef size_t low = 0, high = count - 1, split, index
    cdef uint64_t pivot, value
    while low < high:
        split = (low + high) // 2
        pivot, values[split] = values[split], values[high]
        split = low
        # Swapping every time avoids a branch that could not be predicted.
        for index in range(low, high):
            value = values[index]
            values[index] = values[split]
            values[split] = value
            split += value < pivot
        values[high] = values[split]
        values[split] = pivot
        if split == keep - 1:
            return
        if split < keep:
            low = split + 1
        else:
            high = split - 1


cdef inline void sort_by_byte(const uint64_t* values, size_t count, int shift, uint64_t* result) noexcept nogil:
    """A counting sort, by the eight bits from `shift` up. Values that tie keep their order."""
    cdef uint32_t starts[256]
    cdef uint32_t total = 0
    cdef size_t index
    memset(starts, 0, sizeof(starts))
    for index in range(count):
        starts[values[index] >> shift & 255] += 1
    for index in range(256):
        starts[index], total = total, total + starts[index]
    for index in range(count):
        result[starts[values[index] >> shift & 255]] = values[index]
        starts[values[index] >> shift & 255] += 1
