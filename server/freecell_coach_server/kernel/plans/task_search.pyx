"""Finds every way to do a puzzle's task: get a card home and have some cells free, within a number of moves."""

cimport cython
from libc.stdint cimport uint32_t, uint64_t

from ..board.moves cimport MAX_MOVES, list_moves
from ..board.position cimport PackedPosition
from ..board.rules cimport DECK
from ..board.state cimport HOME, Move, State, cost_of, step, unfold
from ..searches.agenda cimport push
from ..searches.frontier cimport Frontier, add_node, find_slot
from ..searches.search cimport RUNNING, Status

cdef enum:
    MOST_KEPT = 64


@cython.final
cdef class TaskSearch(Frontier):
    """Ends in RULED_OUT once it has seen all that `moves` moves can reach. Moves to a foundation are not counted.

    Safe cards go home at once, which never costs a move or a cell.
    """

    cdef int card, free_cells, moves
    cdef uint32_t done[MOST_KEPT]
    cdef readonly int found

    def __init__(self, PackedPosition root, int card, int free_cells, int moves):
        if not 0 <= card < DECK:
            raise ValueError(f"there is no card {card}")
        self.card, self.free_cells, self.moves = card, free_cells, moves
        self.status, self.line = RUNNING, None

    def ways(self):
        """To the first of the positions where the task is done, the shortest first."""
        return [self.line_to(self.done[index]) for index in range(min(self.found, MOST_KEPT))]

    cdef Status expand(self, uint32_t number) noexcept nogil:
        cdef Move moves[MAX_MOVES]
        cdef Move move
        cdef State parent, child
        cdef uint64_t* slot
        cdef int cost
        unfold(&self.rules, self.nodes[number].rests_on, &parent)
        self.positions += 1
        if <uint32_t>find_slot(self, &parent)[0] != number:  # it has been reached in fewer moves since
            return RUNNING
        if parent.rests_on[self.card] == HOME and parent.free_cells >= self.free_cells:
            if self.found < MOST_KEPT:
                self.done[self.found] = number
            self.found += 1
            return RUNNING
        for move in moves[:list_moves(&self.rules, &parent, moves)]:
            step(&self.rules, &parent, move, &child)
            self.positions += 1
            cost, slot = self.nodes[number].entry.cost + cost_of(move), find_slot(self, &child)
            if slot[0] and self.nodes[<uint32_t>slot[0]].entry.cost <= cost:
                continue
            if cost <= self.moves:
                push(&self.agenda, add_node(self, slot, &child, number, move, cost), cost)
        return RUNNING
