"""Holds a network's weights for the searches."""

from libc.stdlib cimport free, malloc
from libc.string cimport memcpy

from ..board.position cimport PackedPosition

cdef enum:
    CACHE_LINE = 64
    # The most that the output weights may add up to without overflowing the 32-bit result.
    MAX_OUTPUT_TOTAL = 65535

SHAPE = (ROWS, UNITS)
SCALES = (UNIT_SCALE, OUTPUT_SCALE)


cdef class Network:
    def __cinit__(self, const int16_t[::1] values):
        """`values`: every row in turn, then the output weights."""
        if <size_t>values.shape[0] * sizeof(int16_t) != sizeof(Weights):
            raise ValueError(f"a network has {(ROWS + 1) * UNITS} weights, not {values.shape[0]}")
        # A row is one cache line long, and costs two unless it starts on one.
        self.memory = malloc(sizeof(Weights) + CACHE_LINE)
        if not self.memory:
            raise MemoryError
        self.weights = <Weights*>((<size_t>self.memory + CACHE_LINE) & ~<size_t>(CACHE_LINE - 1))
        memcpy(self.weights, &values[0], sizeof(Weights))
        if sum([abs(weight) for weight in self.weights.output]) > MAX_OUTPUT_TOTAL:
            raise ValueError("the output weights are too large")

    def estimate(self, PackedPosition position not None):
        """The score of a position, in moves."""
        return estimate(&position.rules, self.weights, &position.settled)

    def __dealloc__(self):
        free(self.memory)
