"""A* search, which finds the shortest win or proves that a known one cannot be beaten."""

from libc.stdint cimport uint32_t, uint64_t

from .agenda cimport PRIORITIES, push
from .bound cimport MOST_TRIES, Blocks, Loose, find_blocks, jams, may_finish, play_on
from .frontier cimport Frontier, add_node, find_slot
from .moves cimport MAX_MOVES, list_moves
from .position cimport Position
from .search cimport FOUND, RUNNING, Status
from .state cimport Move, State, cost_of, step, unfold

MAX_BOUND = PRIORITIES


cdef class AStar(Frontier):
    """FOUND: the line is the cheapest there is. RULED_OUT: no win costs less than `bound`."""

    cdef int bound

    def __init__(self, Position root, int bound):
        if bound > PRIORITIES:
            raise ValueError(f"a bound past {PRIORITIES} would put the agenda out of order")
        self.bound = bound

    cdef Status expand(self, uint32_t number) noexcept nogil:
        cdef Move moves[MAX_MOVES]
        cdef Move move
        cdef State parent, child
        cdef uint64_t* slot
        cdef Blocks blocks
        cdef Loose game
        cdef uint32_t added
        cdef int cost, least, tries
        unfold(&self.rules, self.nodes[number].rests_on, &parent)
        self.positions += 1
        if not parent.cards_left:
            self.goal = number
            return FOUND
        for move in moves[:list_moves(&self.rules, &parent, moves)]:
            step(&self.rules, &parent, move, &child)
            self.positions += 1
            cost = self.nodes[number].entry.cost + cost_of(move)
            slot = find_slot(self, &child)
            # The bound can fall by more than a move's cost, so a position may turn up again more cheaply.
            # It is then queued anew.
            if slot[0] and self.nodes[<uint32_t>slot[0]].entry.cost <= cost:
                continue
            game = find_blocks(&self.rules, &child, &blocks)
            least = cost + blocks.counted
            if least >= self.bound:
                continue
            play_on(&blocks, &game)
            least += jams(&blocks, game)
            if least >= self.bound:
                continue
            # It is noted even if it is pruned, since the test is slow and most positions turn up many times.
            added, tries = add_node(self, slot, &child, number, move, cost), MOST_TRIES
            if may_finish(&blocks, game, self.bound - 1 - cost - blocks.counted, 0, &tries):
                push(&self.agenda, added, least)
        return RUNNING
