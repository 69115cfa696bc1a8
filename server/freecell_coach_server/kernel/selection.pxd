"""Picks the smallest of a list of distinct numbers."""

from libc.stdint cimport uint64_t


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
