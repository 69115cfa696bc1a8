"""The search for a short win: at each step, only the most promising positions go on.

Left alone, a beam fills up with small variations on one plan. So each position counts against those that look worse
and have moved the same misfits. That gains more than doubling the width does.
"""

cimport cython
from libc.limits cimport INT_MAX
from libc.stdint cimport UINT64_MAX, int64_t, uint32_t, uint64_t
from libc.string cimport memset

from ..board.bits cimport Cards, highest_card, scramble
from ..board.bound cimport lower_bound
from ..board.lines cimport Line
from ..board.moves cimport MAX_MOVES, list_moves
from ..evaluation.network cimport MOVE_SCORE, Network, Sums, score, sum_cards, update_sums, warm_up
from ..board.position cimport PackedPosition
from .search cimport FOUND, GAVE_UP, OUT_OF_MEMORY, RUNNING, Search, Status
from .selection cimport keep_smallest, sort_by_byte
from ..board.state cimport Move, State, counted, misfits, step

cdef enum:
    MAX_COST = 255  # fits the low byte of an entry in `seen`
    MAX_WIDTH = 1 << 20
    SEEN_PER_WIDTH = 32
    SEEN_PER_SLICE = 1 << 17  # a large table is cleared in pieces, so that no slice runs long
    # A candidate is one number: its estimated total, a hash of its plan, its parent's place in the beam, and its move.
    PARENT_SHIFT = 16
    PLAN_SHIFT = 36
    PLAN_BITS = 12
    TOTAL_SHIFT = 48
    SHORTLIST = 3  # times the width: the candidates that compete once their plans are counted
    CROWDING = 48  # added to a total each time that the better candidates with its plan double
    # The lower bound is worth its time only where the estimate says that it may bite. It only prunes:
    # as a term in the score it does not pay for itself.
    BOUND_MARGIN = 2

cdef struct Member:
    State state
    Sums sums
    Cards unmoved  # the root's misfits that still lie where they did
    uint32_t trail
    int cost

cdef struct Footprint:
    uint32_t previous
    Move move

WIDEST, LONGEST_LINE = MAX_WIDTH, MAX_COST
# An upper estimate, with a trail of 100 steps.
BYTES_PER_WIDTH = (
    2 * sizeof(Member) + (2 * SEEN_PER_WIDTH + 2 * SHORTLIST + 1) * sizeof(uint64_t) + 100 * sizeof(Footprint)
)


@cython.final
cdef class Beam(Search):
    """Looks for a win that costs less than `bound`. It is incomplete, so finding none proves nothing."""

    cdef Network network
    cdef size_t width
    cdef int bound
    cdef void* block  # holds the five arrays below
    cdef size_t block_size
    cdef Member* parents
    cdef Member* members
    cdef uint64_t* chosen  # the candidates that become this step's members
    cdef uint64_t* candidates  # with room for two shortlists
    cdef uint64_t* seen  # hashes and costs; a clash overwrites, which at worst repeats or misses a position
    cdef int seen_bits
    cdef size_t cleared, chosen_count, expanded, candidate_count
    cdef uint64_t cutoff
    cdef Footprint* trail
    cdef size_t trail_length, trail_capacity
    cdef Footprint win
    cdef bint won
    cdef int steps_left
    cdef readonly bint overflowed  # it has had to drop positions

    def __init__(
        self, PackedPosition root, Network network not None, size_t width, int bound=MAX_COST, int steps=INT_MAX
    ):
        if not 0 < width <= MAX_WIDTH:
            raise ValueError(f"a beam is 1 to {MAX_WIDTH} wide, not {width}")
        self.network, self.width, self.bound = network, width, min(bound, MAX_COST)
        self.seen_bits, self.steps_left = 9, steps
        while <size_t>1 << self.seen_bits < width * SEEN_PER_WIDTH:
            self.seen_bits += 1

    def narrow_by(self, size_t factor):
        """Goes on `factor` times narrower, so as to end in time."""
        self.width = max(<size_t>1, self.width // max(factor, <size_t>1))
        self.narrow()

    def outlook(self):
        """For tuning: the least estimated cost of a win when the `steps` ran out. None at a dead end."""
        if self.won or self.status == FOUND:
            return self.bound if self.won else 0
        if not self.candidate_count:
            return None
        keep_smallest(self.candidates, self.candidate_count, 1)
        return (self.candidates[0] >> TOTAL_SHIFT) / <double>MOVE_SCORE

    cdef Status advance(self, int64_t until) noexcept nogil:
        cdef size_t clearing
        if not self.block and not self.allocate():
            return OUT_OF_MEMORY
        clearing = min((<size_t>1 << self.seen_bits) - self.cleared, <size_t>SEEN_PER_SLICE)
        memset(self.seen + self.cleared, 0, clearing * sizeof(uint64_t))
        self.cleared += clearing
        if self.cleared < <size_t>1 << self.seen_bits:
            return RUNNING
        if not self.trail_length:
            self.start()
        while self.positions < until:
            if self.expanded == self.chosen_count:
                self.steps_left -= 1
                if not self.candidate_count or not self.steps_left:
                    return FOUND if self.won else GAVE_UP
                if not self.next_step():
                    return FOUND if self.won else OUT_OF_MEMORY
            self.admit(self.expanded)
            self.expanded += 1
        return RUNNING

    cdef bint allocate(self) noexcept nogil:
        cdef size_t numbers = (2 * SHORTLIST + 1) * self.width + (<size_t>1 << self.seen_bits)
        self.block_size = 2 * self.width * sizeof(Member) + numbers * sizeof(uint64_t)
        if not self.resize(&self.block, 0, self.block_size):
            return False
        self.parents = <Member*>self.block
        self.members = self.parents + self.width
        self.chosen = <uint64_t*>(self.members + self.width)
        self.candidates = self.chosen + self.width
        self.seen = self.candidates + 2 * SHORTLIST * self.width
        return True

    cdef void start(self) noexcept nogil:
        cdef Member* root = &self.members[0]
        root.state, root.trail, root.cost = self.root.settled, 0, 0
        root.unmoved = misfits(&self.rules, &root.state)
        warm_up(self.network.weights)
        sum_cards(&self.rules, self.network.weights, &root.state, &root.sums)
        self.trail_length, self.cutoff = 1, UINT64_MAX
        self.is_new(&root.state, 0)
        self.expand(0)

    cdef bint next_step(self) noexcept nogil:
        cdef size_t index, capacity = self.trail_capacity + 32 * self.width
        if self.trail_length + self.width > self.trail_capacity:
            if not self.resize(
                <void**>&self.trail, self.trail_capacity * sizeof(Footprint), capacity * sizeof(Footprint)
            ):
                return False
            self.trail_capacity = capacity
        self.choose()
        for index in range(self.candidate_count):
            self.chosen[index] = self.candidates[index]
        self.parents, self.members = self.members, self.parents
        self.chosen_count, self.expanded = self.candidate_count, 0
        self.candidate_count, self.cutoff = 0, UINT64_MAX
        return True

    cdef void narrow(self) noexcept nogil:
        cdef size_t most = SHORTLIST * self.width
        if self.candidate_count > most:
            keep_smallest(self.candidates, self.candidate_count, most)
            self.candidate_count, self.cutoff = most, self.candidates[most - 1]

    cdef void choose(self) noexcept nogil:
        """Leaves as many candidates as the beam is wide."""
        cdef uint32_t crowds[1 << PLAN_BITS]
        cdef uint32_t* crowd
        cdef uint64_t* spare = self.candidates + SHORTLIST * self.width
        cdef size_t index
        if self.candidate_count <= self.width:
            return
        self.narrow()
        sort_by_byte(self.candidates, self.candidate_count, TOTAL_SHIFT, spare)
        sort_by_byte(spare, self.candidate_count, TOTAL_SHIFT + 8, self.candidates)
        memset(crowds, 0, sizeof(crowds))
        for index in range(self.candidate_count):
            crowd = &crowds[self.candidates[index] >> PLAN_SHIFT & ((1 << PLAN_BITS) - 1)]
            crowd[0] += 1
            self.candidates[index] += <uint64_t>(highest_card(crowd[0]) * CROWDING) << TOTAL_SHIFT
        keep_smallest(self.candidates, self.candidate_count, self.width)
        self.candidate_count, self.overflowed = self.width, True

    cdef void admit(self, size_t index) noexcept nogil:
        """Builds a chosen candidate's position. Until now it was only a number, as most are never chosen."""
        cdef uint64_t candidate = self.chosen[index]
        cdef Member* parent = &self.parents[(candidate >> PARENT_SHIFT) & (MAX_WIDTH - 1)]
        cdef Member* member = &self.members[index]
        cdef Move move = <Move>candidate
        cdef Cards moved = step(&self.rules, &parent.state, move, &member.state)
        self.positions += 1
        member.cost = parent.cost + counted(&self.rules, move)
        if <int>(candidate >> TOTAL_SHIFT) // MOVE_SCORE + BOUND_MARGIN >= self.bound:
            if member.cost + lower_bound(&self.rules, &member.state) >= self.bound:
                return
        update_sums(
            &self.rules, self.network.weights, &parent.state, &parent.sums, &member.state, moved, &member.sums
        )
        member.trail, member.unmoved = self.trail_length, parent.unmoved & ~moved
        self.trail[self.trail_length] = Footprint(parent.trail, move)
        self.trail_length += 1
        self.expand(index)

    cdef void expand(self, size_t index) noexcept nogil:
        cdef Member* member = &self.members[index]
        cdef Move moves[MAX_MOVES]
        cdef Move move
        cdef State child
        cdef Sums sums
        cdef Cards moved
        cdef uint64_t total, plan, candidate
        cdef int cost
        for move in moves[:list_moves(&self.rules, &member.state, moves)]:
            cost = member.cost + counted(&self.rules, move)
            if cost >= self.bound:
                continue
            moved = step(&self.rules, &member.state, move, &child)
            self.positions += 1
            if not child.cards_left:
                self.won, self.win, self.bound = True, Footprint(member.trail, move), cost
            elif self.is_new(&child, cost):
                update_sums(&self.rules, self.network.weights, &member.state, &member.sums, &child, moved, &sums)
                total = cost * MOVE_SCORE + score(&self.rules, self.network.weights, &child, &sums)
                plan = scramble(member.unmoved & ~moved) >> (64 - PLAN_BITS)
                candidate = total << TOTAL_SHIFT | plan << PLAN_SHIFT | index << PARENT_SHIFT | move
                self.candidates[self.candidate_count] = candidate
                self.candidate_count += candidate < self.cutoff
                if self.candidate_count == 2 * SHORTLIST * self.width:
                    self.narrow()

    cdef bint is_new(self, const State* state, int cost) noexcept nogil:
        """Notes a position, and tells whether this is the cheapest way to it so far."""
        cdef uint64_t* entry = &self.seen[state.hash >> (64 - self.seen_bits)]
        if entry[0] >> 8 == state.hash << 8 >> 8 and <int>(entry[0] & MAX_COST) <= cost:
            return False
        entry[0] = state.hash << 8 | cost
        return True

    cdef Line trace(self):
        cdef Footprint footprint = self.win
        moves = [footprint.move]
        while footprint.previous:
            footprint = self.trail[footprint.previous]
            moves.append(footprint.move)
        return Line(reversed(moves))

    def __dealloc__(self):
        self.discard(&self.block, self.block_size)
        self.discard(<void**>&self.trail, self.trail_capacity * sizeof(Footprint))
