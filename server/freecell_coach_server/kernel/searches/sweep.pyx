"""First wins for a run of numbered deals, with no step in Python between one deal and the next."""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint64_t

from .compound cimport MAX_PARTS, Compound, play_compound
from ..board.dealing cimport shuffle
from .greedy cimport MAX_VISITS, GreedySearch
from ..board.moves cimport is_listed
from ..evaluation.network cimport Network
from ..board.position cimport PackedPosition
from ..board.rules cimport DECK
from .search cimport FOUND, GAVE_UP, OUT_OF_MEMORY, RUNNING, Search, Status
from ..board.state cimport Move, State, cost_of, play_and_settle, settle, unfold

cdef enum:
    MAX_DEALS = 2000

MOST_DEALS = MAX_DEALS


@cython.final
cdef class Sweep(Search):
    """Gives each deal to a `GreedySearch`, for at most `quota` positions.

    `root` shows how to deal: it is the deal of a deck whose cards come in the order of their numbers.
    """

    cdef GreedySearch greedy
    cdef uint64_t first
    cdef int64_t quota
    cdef int count, done
    cdef uint16_t found[MAX_DEALS]

    def __init__(self, PackedPosition root, Network network not None, deals, int64_t quota):
        if len(deals) > MAX_DEALS or deals.step != 1:
            raise ValueError(f"a sweep takes up to {MAX_DEALS} deals in a row")
        self.greedy, self.first, self.count, self.quota = GreedySearch(root, network), deals.start, len(deals), quota
        self.status, self.line = RUNNING, None

    def lengths(self):
        """For each deal, all the moves of a win that has been replayed, or 0."""
        return [length for length in self.found[:self.count]]

    cdef Status advance(self, int64_t until) noexcept nogil:
        cdef State start
        with gil:
            self.greedy.ledger, self.greedy.allowance = self.ledger, self.allowance
        while self.done < self.count and self.positions < until:
            self.deal(self.first + self.done, &start)
            if not self.greedy.start(&start):
                return OUT_OF_MEMORY
            if self.greedy.advance(self.positions + self.quota) == FOUND:
                self.found[self.done] = self.replayed(start)
            self.positions, self.done = self.greedy.positions, self.done + 1
        return GAVE_UP if self.done == self.count else RUNNING

    cdef void deal(self, uint64_t number, State* state) noexcept nogil:
        cdef uint8_t order[DECK]
        cdef uint8_t rests_on[DECK]
        cdef int place, support
        shuffle(number, order, DECK)
        for place in range(DECK):
            support = self.root.given.rests_on[place]
            rests_on[order[place]] = order[support] if support < DECK else support
        unfold(&self.rules, rests_on, state)
        if not self.rules.forced:
            settle(&self.rules, state)

    cdef int replayed(self, State state) noexcept nogil:
        """The length of the search's line, or 0 unless each move is legal and the last one wins."""
        cdef Compound moves[MAX_VISITS]
        cdef Move parts[MAX_PARTS + 1]
        cdef Move* part
        cdef State searched = state
        cdef int at, length = DECK
        for at in reversed(range(self.greedy.way_back(moves))):
            play_compound(&self.rules, &searched, moves[at], parts)
            part = parts
            while part[0]:
                if not is_listed(&self.rules, &state, part[0]):
                    return 0
                play_and_settle(&self.rules, &state, part[0])
                length, part = length + cost_of(part[0]), part + 1
        return 0 if state.cards_left else length
