"""The best-first searches' priority queue: a stack of entries for each priority, lowest priority first."""

from libc.stdint cimport uint16_t, uint32_t, uint64_t

from ..board.bits cimport lowest_card as lowest_bit
from ..evaluation.network cimport MOVE_SCORE

cdef enum:
    PRIORITIES = 1024
    WORDS = PRIORITIES // 64
    PRIORITIES_PER_MOVE = 4
    SHELF = PRIORITIES // 2  # a greedy search's priorities lie below this, until it shelves them
    # What each step from the root adds to a shelved entry, so that the search starts afresh early in the game.
    SHELF_STEP = 7
    NO_ENTRY = 0  # entry 0 is never used

cdef struct Entry:
    uint32_t next_in_stack
    uint32_t parent
    uint16_t move
    uint16_t cost

cdef struct Agenda:
    char* entries  # owned by the search, whose records are `stride` bytes long and start with an Entry
    size_t stride
    uint32_t stacks[PRIORITIES]
    uint64_t filled[WORDS]  # a bit for each stack that holds an entry
    int lowest
    int record  # the best priority since the last shelving
    int stalled  # steps since that record


cdef inline Entry* entry(const Agenda* agenda, uint32_t number) noexcept nogil:
    return <Entry*>(agenda.entries + number * agenda.stride)


cdef inline int greedy_priority(int score) noexcept nogil:
    return min(score // (MOVE_SCORE // PRIORITIES_PER_MOVE), SHELF - 1)


cdef inline void push(Agenda* agenda, uint32_t number, int priority) noexcept nogil:
    priority = min(priority, PRIORITIES - 1)
    entry(agenda, number).next_in_stack = agenda.stacks[priority]
    agenda.stacks[priority] = number
    agenda.filled[priority >> 6] |= <uint64_t>1 << (priority & 63)
    agenda.lowest = min(agenda.lowest, priority)


cdef inline uint32_t pop(Agenda* agenda) noexcept nogil:
    """The next entry, whose priority is then `agenda.lowest`, or NO_ENTRY."""
    cdef int word = agenda.lowest >> 6
    while not agenda.filled[word]:
        word += 1
        if word == WORDS:
            return NO_ENTRY
    agenda.lowest = word << 6 | lowest_bit(agenda.filled[word])
    cdef uint32_t number = agenda.stacks[agenda.lowest]
    agenda.stacks[agenda.lowest] = entry(agenda, number).next_in_stack
    agenda.filled[word] &= agenda.filled[word] - (agenda.stacks[agenda.lowest] == NO_ENTRY)
    return number


cdef inline void shelve_if_stalled(Agenda* agenda, int priority, int patience) noexcept nogil:
    """After `patience` steps with no new best, puts off all that is queued.

    One early mistake can lead to thousands of positions that look good and are all lost. Shelved
    entries are still on the agenda, so a complete search stays complete.
    """
    cdef uint32_t number, following
    cdef int word
    agenda.stalled += 1
    if priority < agenda.record or not agenda.record:
        agenda.record, agenda.stalled = max(priority, 1), 0
    if agenda.stalled <= patience:
        return
    for word in range(SHELF // 64):
        while agenda.filled[word]:
            priority = word << 6 | lowest_bit(agenda.filled[word])
            agenda.filled[word] &= agenda.filled[word] - 1
            number, agenda.stacks[priority] = agenda.stacks[priority], NO_ENTRY
            while number != NO_ENTRY:
                following = entry(agenda, number).next_in_stack
                push(agenda, number, SHELF + priority + entry(agenda, number).cost * SHELF_STEP)
                number = following
    agenda.record = agenda.stalled = 0
