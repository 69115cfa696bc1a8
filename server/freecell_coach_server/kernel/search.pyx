"""What all searches share: running in slices, counting positions, and keeping to a memory allowance."""

cimport cython
from libc.stdint cimport int64_t
from libc.stdlib cimport free, realloc


cdef class Ledger:
    """The bytes held by all the living searches that were run with it. The GIL guards it."""


@cython.no_gc_clear  # __dealloc__ needs the ledger
cdef class Search:
    """Resumable: how a run is cut into slices never changes its result. One thread at a time may use it."""

    def __cinit__(self, Position root not None, *args, **kwargs):
        self.root = root
        self.rules = root.rules
        if not root.settled.cards_left:
            self.state, self.line = FOUND, b""

    @property
    def status(self):
        return self.state

    @property
    def ended(self):
        return self.state != RUNNING

    def run(self, int64_t positions, size_t memory, Ledger ledger=None):
        """Looks at about `positions` more positions, holding at most `memory` bytes. True once it has ended."""
        if self.state == RUNNING:
            self.allowance = memory
            with nogil:
                self.state = self.advance(self.positions + positions)
            if self.ledger is None:
                self.ledger = ledger
            if self.ledger is not None:
                self.ledger.held += self.memory - self.booked
                self.booked = self.memory
            if self.state == FOUND:
                self.line = self.trace()
        return self.state != RUNNING

    def __dealloc__(self):
        if self.ledger is not None:
            self.ledger.held -= self.booked

    cdef Status advance(self, int64_t until) noexcept nogil:
        return GAVE_UP

    cdef bytes trace(self):
        return None

    cdef bint resize(self, void** block, size_t old, size_t new) noexcept nogil:
        """Grows a block, or leaves it as it is and returns False."""
        cdef void* grown = NULL
        if self.memory - old + new <= self.allowance:
            grown = realloc(block[0], new)
        if grown:
            block[0] = grown
            self.memory += new - old
        return grown != NULL

    cdef void discard(self, void** block, size_t size) noexcept nogil:
        if block[0]:
            free(block[0])
            block[0] = NULL
            self.memory -= size
