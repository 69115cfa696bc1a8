"""Best-first search over whole positions: the memory and the queue of the searches that prove things."""

from libc.stdint cimport int64_t
from libc.string cimport memset

from .agenda cimport pop, push
from ..board.lines cimport Line
from ..board.moves cimport MAX_MOVES
from .search cimport OUT_OF_MEMORY, RULED_OUT, RUNNING

cdef enum:
    FIRST_NODES = 1536  # small enough for the allocator to keep at hand
    FIRST_SLOT_BITS = 12
    MAX_NODES = 1 << 30
    GROWTH_STEP = 1 << 16  # nodes; growing by more would claim memory that may never be used
    SLOTS_PER_SLICE = 1 << 17  # a large table is rebuilt in pieces, so that no slice runs long


cdef class Frontier(Search):
    """Never forgets a position, so an empty agenda is a proof. Subclasses define `expand`."""

    def __cinit__(self, *args, **kwargs):
        self.most_children = MAX_MOVES

    cdef Status expand(self, uint32_t number) noexcept nogil:
        return RUNNING

    cdef Status advance(self, int64_t until) noexcept nogil:
        cdef Status status = RUNNING
        cdef uint32_t number
        while status == RUNNING and self.positions < until:
            if not self.has_room():
                status = self.make_room()
                if status != RUNNING or self.old_slots:
                    break
            number = pop(&self.agenda)
            if number == NO_ENTRY:
                return RULED_OUT
            status = self.expand(number)
        return status

    cdef bint has_room(self) noexcept nogil:
        cdef size_t needed = self.count + self.most_children
        return needed <= self.capacity and needed * 2 <= <size_t>1 << self.slot_bits and not self.old_slots

    cdef Status make_room(self) noexcept nogil:
        cdef size_t wanted, needed = self.count + self.most_children
        cdef uint64_t* slots = NULL
        if needed > self.capacity:
            wanted = max(<size_t>FIRST_NODES, needed + 1, self.capacity + min(self.capacity, <uint32_t>GROWTH_STEP))
            if wanted > MAX_NODES:
                return OUT_OF_MEMORY
            if not self.resize(<void**>&self.nodes, self.capacity * sizeof(Node), wanted * sizeof(Node)):
                return OUT_OF_MEMORY
            self.capacity = wanted
            self.agenda.entries, self.agenda.stride = <char*>self.nodes, sizeof(Node)
        if not self.slots:
            if not self.resize(<void**>&self.slots, 0, sizeof(uint64_t) << FIRST_SLOT_BITS):
                return OUT_OF_MEMORY
            self.slot_bits, self.count = FIRST_SLOT_BITS, ROOT
            memset(self.slots, 0, sizeof(uint64_t) << FIRST_SLOT_BITS)
            add_node(self, find_slot(self, &self.root.settled), &self.root.settled, NO_ENTRY, 0, 0)
            push(&self.agenda, ROOT, 0)
        elif needed * 2 > <size_t>1 << self.slot_bits:
            if not self.resize(<void**>&slots, 0, sizeof(uint64_t) << (self.slot_bits + 1)):
                return OUT_OF_MEMORY
            self.old_slots, self.slots, self.old_moved, self.cleared = self.slots, slots, 0, 0
            self.slot_bits += 1
        if self.old_slots:
            self.rehash_some()
        return RUNNING

    cdef void rehash_some(self) noexcept nogil:
        cdef size_t size = <size_t>1 << self.slot_bits
        cdef size_t index, end = min(self.cleared + SLOTS_PER_SLICE, size)
        cdef uint64_t slot
        memset(self.slots + self.cleared, 0, (end - self.cleared) * sizeof(uint64_t))
        self.cleared = end
        if self.cleared < size:
            return
        end = min(self.old_moved + SLOTS_PER_SLICE, size // 2)
        for slot in self.old_slots[self.old_moved:end]:
            if slot:
                index = slot >> (64 - self.slot_bits)
                while self.slots[index]:
                    index = (index + 1) & (size - 1)
                self.slots[index] = slot
        self.old_moved = end
        if end == size // 2:
            self.discard(<void**>&self.old_slots, end * sizeof(uint64_t))

    cdef Line trace(self):
        return self.line_to(self.goal)

    cdef Line line_to(self, uint32_t number):
        moves = []
        while number != ROOT:
            moves.append(self.nodes[number].entry.move)
            number = self.nodes[number].entry.parent
        return Line(reversed(moves))

    def __dealloc__(self):
        self.discard(<void**>&self.nodes, self.capacity * sizeof(Node))
        self.discard(<void**>&self.slots, sizeof(uint64_t) << self.slot_bits)
        self.discard(<void**>&self.old_slots, sizeof(uint64_t) << self.slot_bits >> 1)
