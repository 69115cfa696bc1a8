"""What a compound move is likely to do to the score, told without playing it.

It only orders a search. The numbers were fitted by CMA-ES to the work of a first win in FreeCell, on shuffled decks.
"""

from ..board.bits cimport Cards, holds, only
from .compound cimport Compound
from ..board.rules cimport Rules
from ..board.state cimport CELL, FLOOR, HOME, State, in_sequence

# In an agenda's priorities, so lower is better.
cdef enum:
    FREES_CELL = -8
    EMPTIES_COLUMN = -10
    UNCOVERS_WANTED = -10
    SPLITS_RUN = 15
    LEAVES_LOWER = -6  # somewhere in the column, as are the next three
    LEAVES_WANTED = -12
    COVERS_LOWER = 2
    COVERS_WANTED = 7
    FILLS_COLUMN = 7  # for a king, and one more for each rank below
    TAKES_CELL = 11
    GOES_HOME = 2


cdef inline int promise(const Rules* rules, const State* state, Compound move) noexcept nogil:
    """A sum with no branches: a mispredicted one would cost as much as all the rest."""
    cdef int card = move & 63, target = move >> 6 & 63, support = state.rests_on[card], rank = card >> 2
    cdef Cards lower = only(rank * 4) - 1
    cdef Cards left = state.pile[state.column[card]] * (support != CELL)
    cdef Cards covered = state.pile[state.column[target * (target < FLOOR)]] * (target < FLOOR)
    return (
        FREES_CELL * (support == CELL)
        + EMPTIES_COLUMN * (support == FLOOR)
        + UNCOVERS_WANTED * holds(state.wanted, support)
        + SPLITS_RUN * in_sequence(rules, state, card)
        + LEAVES_LOWER * (left & lower != 0)
        + LEAVES_WANTED * (left & state.wanted != 0)
        + COVERS_LOWER * (covered & lower != 0)
        + COVERS_WANTED * (covered & state.wanted != 0)
        + (FILLS_COLUMN + 12 - rank) * (target == FLOOR)
        + TAKES_CELL * (target == CELL)
        + GOES_HOME * (target == HOME)
        - rank // 2
    )
