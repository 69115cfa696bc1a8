"""What all searches share: running in slices, counting positions, and keeping to a memory allowance."""

cimport cython
from libc.stdint cimport int64_t
from libc.stdlib cimport free, realloc


cdef extern from *:
    size_t atomic_add "__sync_add_and_fetch" (size_t* total, size_t amount) noexcept nogil
    size_t atomic_subtract "__sync_sub_and_fetch" (size_t* total, size_t amount) noexcept nogil


cdef extern from *:
    """
    #ifdef __linux__
    #include <sys/mman.h>
    static void use_huge_pages(void* block, size_t size) {
        size_t before = (size_t)block & 4095;  /* the whole mapping, or realloc could no longer move it in one piece */
        madvise((char*)block - before, size + before, MADV_HUGEPAGE);
    }
    #else
    #define use_huge_pages(block, size)
    #endif
    """
    # In a large table, finding the page of an entry takes about as long as fetching it.
    void use_huge_pages(void* block, size_t size) noexcept nogil

cdef enum:
    LARGE_TABLE = 8 << 20


cdef class Ledger:
    """The bytes held by all the living searches that were run with it, on any thread, and their limit."""

    def __init__(self, size_t limit):
        self.limit = limit

    def limit_to(self, size_t limit):
        self.limit = limit


@cython.no_gc_clear  # freeing memory needs the ledger
cdef class Search:
    """Resumable: how a run is cut into slices never changes its result. One thread at a time may use it."""

    def __cinit__(self, PackedPosition root not None, *args, **kwargs):
        self.root = root
        self.rules = root.rules
        if not root.settled.cards_left:
            self.status, self.line = FOUND, Line()

    @property
    def ended(self):
        return self.status != RUNNING

    def run(self, int64_t positions, size_t memory, Ledger ledger=None):
        """Looks at about `positions` more positions, holding at most `memory` bytes. True once it has ended."""
        if self.ledger is None:
            self.ledger = ledger or Ledger(memory)
        if self.status == RUNNING:
            self.allowance = memory
            with nogil:
                self.status = self.advance(self.positions + positions)
            if self.status == FOUND:
                self.line = self.trace()
        return self.status != RUNNING

    cdef Status advance(self, int64_t until) noexcept nogil:
        return GAVE_UP

    cdef Line trace(self):
        return None

    cdef bint resize(self, void** block, size_t old, size_t new) noexcept nogil:
        """Grows a block, or leaves it as it is and returns False."""
        cdef size_t more = new - old
        cdef void* grown = NULL
        if atomic_add(&self.ledger.held, more) <= self.ledger.limit and self.memory + more <= self.allowance:
            grown = realloc(block[0], new)
        if not grown:
            atomic_subtract(&self.ledger.held, more)
            return False
        if new >= LARGE_TABLE:
            use_huge_pages(grown, new)
        block[0] = grown
        self.memory += more
        return True

    cdef void discard(self, void** block, size_t size) noexcept nogil:
        if block[0]:
            free(block[0])
            block[0] = NULL
            self.memory -= size
            atomic_subtract(&self.ledger.held, size)
