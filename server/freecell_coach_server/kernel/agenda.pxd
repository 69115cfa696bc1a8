"""The best-first searches' priority queue: a stack of entries for each priority, lowest priority first."""

from libc.stdint cimport uint16_t, uint32_t

from .network cimport MOVE_SCORE

cdef enum:
    PRIORITIES = 1024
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
    agenda.lowest = min(agenda.lowest, priority)


cdef inline uint32_t pop(Agenda* agenda) noexcept nogil:
    """The next entry, whose priority is then `agenda.lowest`, or NO_ENTRY."""
    while agenda.lowest < PRIORITIES - 1 and agenda.stacks[agenda.lowest] == NO_ENTRY:
        agenda.lowest += 1
    cdef uint32_t number = agenda.stacks[agenda.lowest]
    if number != NO_ENTRY:
        agenda.stacks[agenda.lowest] = entry(agenda, number).next_in_stack
    return number


cdef inline void shelve_if_stalled(Agenda* agenda, int priority, int patience) noexcept nogil:
    """After `patience` steps with no new best, puts off all that is queued.

    One early mistake can lead to thousands of positions that look good and are all lost. Shelved
    entries are still on the agenda, so a complete search stays complete.
    """
    cdef uint32_t number
    agenda.stalled += 1
    if priority < agenda.record or not agenda.record:
        agenda.record, agenda.stalled = max(priority, 1), 0
    if agenda.stalled <= patience:
        return
    for priority in range(agenda.lowest, SHELF):
        while agenda.stacks[priority] != NO_ENTRY:
            number = agenda.stacks[priority]
            agenda.stacks[priority] = entry(agenda, number).next_in_stack
            push(agenda, number, SHELF + priority + entry(agenda, number).cost * SHELF_STEP)
    agenda.record = agenda.stalled = 0
