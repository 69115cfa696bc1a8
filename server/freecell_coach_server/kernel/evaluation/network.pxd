"""The evaluation: one hidden layer in 16-bit integers, so that every machine scores alike."""

from libc.stdint cimport int16_t, int32_t

from ..board.bits cimport Cards, only
from .features cimport MAX_ROWS, ROWS, Row, list_board_rows, list_card_rows
from ..board.rules cimport DECK, Rules
from ..board.state cimport State


cdef extern from *:
    """
    typedef int16_t Lanes __attribute__((vector_size(16)));
    """
    # Eight units in one register. Left to itself, GCC adds rows a unit at a time: five times slower.
    ctypedef int16_t Lanes
    void prefetch "__builtin_prefetch" (const void* address) noexcept nogil

cdef enum:
    UNITS = 32
    VECTORS = UNITS // 8
    UNIT_SCALE = 256  # a hidden unit's 1.0
    OUTPUT_SCALE = 256  # an output weight's 1.0
    MOVE_SCORE = 64  # what one move is worth in a score
    MAX_SCORE = 256 * MOVE_SCORE - 1
    BEST_LOG_ODDS = 10  # a chance network's estimate is how far the log-odds of a win fall short of this

# The hidden layer's sums over the card features, kept beside a state and updated move by move.
cdef union Sums:
    int16_t units[UNITS]
    Lanes vectors[VECTORS]

cdef struct Weights:
    Sums rows[ROWS]
    int16_t output[UNITS]


cdef class Network:
    cdef void* memory
    cdef Weights* weights


cdef inline void warm_up(const Weights* weights) noexcept nogil:
    """Between two calls the rows fall out of the cache. Fetching them all at once is faster than missing each."""
    cdef int row
    for row in range(ROWS):
        prefetch(&weights.rows[row])


cdef inline void add_rows(
    const Weights* weights, const Sums* start, const Row* rows, int count, bint adding, Sums* result
) noexcept nogil:
    cdef Sums total = start[0]
    cdef const Sums* row
    cdef int index
    while count:
        count -= 1
        row = &weights.rows[rows[count]]
        for index in range(VECTORS):
            if adding:
                total.vectors[index] += row.vectors[index]
            else:
                total.vectors[index] -= row.vectors[index]
    result[0] = total


cdef inline void sum_cards(const Rules* rules, const Weights* weights, const State* state, Sums* sums) noexcept nogil:
    cdef Row rows[MAX_ROWS]
    cdef int unit
    for unit in range(UNITS):
        sums.units[unit] = 0
    add_rows(weights, sums, rows, list_card_rows(rules, state, only(DECK) - 1, rows), True, sums)


cdef inline void update_sums(
    const Rules* rules,
    const Weights* weights,
    const State* parent,
    const Sums* before,
    const State* child,
    Cards moved,
    Sums* after,
) noexcept nogil:
    cdef Row rows[MAX_ROWS]
    add_rows(weights, before, rows, list_card_rows(rules, parent, moved, rows), False, after)
    add_rows(weights, after, rows, list_card_rows(rules, child, moved, rows), True, after)


cdef inline int score(
    const Rules* rules, const Weights* weights, const State* state, const Sums* sums
) noexcept nogil:
    """From 0 to MAX_SCORE; lower is nearer to a win. It only orders a search, so no verdict rests on it."""
    cdef Row rows[MAX_ROWS]
    cdef Sums total
    cdef int unit
    cdef int16_t active
    cdef int32_t result = 0
    add_rows(weights, sums, rows, list_board_rows(rules, state, rows), True, &total)
    for unit in range(UNITS):
        active = total.units[unit] if total.units[unit] > 0 else 0
        result += active * weights.output[unit]
    return min(max(result, 0) // (UNIT_SCALE * OUTPUT_SCALE // MOVE_SCORE), MAX_SCORE)


cdef inline double estimate(const Rules* rules, const Weights* weights, const State* state) noexcept nogil:
    """The score of a position, in moves."""
    cdef Sums sums
    if not state.cards_left:
        return 0
    sum_cards(rules, weights, state, &sums)
    return score(rules, weights, state, &sums) / <double>MOVE_SCORE


cdef inline double log_odds(const Rules* rules, const Weights* weights, const State* state) noexcept nogil:
    """Of the ordinary player's win, by a chance network."""
    return BEST_LOG_ODDS - estimate(rules, weights, state)
