"""What the tuning program and the tests need to see of the evaluation."""

from cpython.bytes cimport PyBytes_FromStringAndSize
from libc.stdint cimport uint64_t

from ..board.bits cimport only, scramble
from .features cimport DEPTHS, EMPTIES, LEADS, MAX_ROWS, Row, list_board_rows, list_card_rows
from ..board.moves cimport MAX_MOVES, list_moves
from .network cimport MOVE_SCORE, Network, Sums, score, sum_cards, update_sums
from ..board.position cimport PackedPosition
from ..board.rules cimport DECK
from ..board.state cimport Move, State, counted, step

cdef enum:
    MAX_STEPS = 256

# The tables of features.pxd in order, each with the sizes of its axes.
TABLES = {
    "placed": (13, 14, 3, 2),
    "parked": (13,),
    "way_out": (13, DEPTHS),
    "next": (14, LEADS, DEPTHS),
    "after_next": (DEPTHS, DEPTHS, 4),
    "room": (9, EMPTIES, 4),
}


def features(PackedPosition position not None):
    """The rows that the network adds up for a position, as 16-bit numbers."""
    cdef Row rows[MAX_ROWS]
    cdef int count = list_card_rows(&position.rules, &position.settled, only(DECK) - 1, rows)
    count += list_board_rows(&position.rules, &position.settled, rows + count)
    return PyBytes_FromStringAndSize(<char*>rows, count * sizeof(Row))


def wander(PackedPosition start not None, Network network not None, int steps, double noise, uint64_t seed):
    """Plays the move that scores best, give or take up to `noise` moves, never returning to a position."""
    cdef State here = start.settled, child, best
    cdef Sums sums, child_sums
    cdef Move moves[MAX_MOVES]
    cdef Move move
    cdef uint64_t path[MAX_STEPS]
    cdef int taken, earlier, value, best_value
    cdef uint64_t spread = <uint64_t>(noise * MOVE_SCORE) + 1
    for taken in range(min(steps, MAX_STEPS)):
        path[taken], best_value = here.hash, -1
        sum_cards(&start.rules, network.weights, &here, &sums)
        for move in moves[:list_moves(&start.rules, &here, moves)]:
            update_sums(
                &start.rules, network.weights, &here, &sums, &child, step(&start.rules, &here, move, &child),
                &child_sums,
            )
            seed = scramble(seed + 1)
            value = score(&start.rules, network.weights, &child, &child_sums)
            value += counted(&start.rules, move) * MOVE_SCORE + (seed >> 32) % spread
            for earlier in range(taken + 1):
                if path[earlier] == child.hash:
                    break
            else:
                if best_value < 0 or value < best_value:
                    best, best_value = child, value
        if best_value < 0:
            break
        here = best
    return start.with_state(&here)
