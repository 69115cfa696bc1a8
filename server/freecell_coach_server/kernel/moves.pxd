"""Move generation for every variant."""

from .bits cimport Cards, holds, lowest_card
from .rules cimport Rules, capacity, capacity_to_empty, hosts_of, starters
from .state cimport CELL, FLOOR, HOME, Move, State, in_sequence, move_of

cdef enum:
    # Four go home, ten to a cell, two onto each of ten columns, and any card might start an empty one.
    MAX_MOVES = 96


cdef inline int add_column_moves(
    const Rules* rules, const State* state, int card, bint may_fill, Move* moves, int count
) noexcept nogil:
    cdef Cards hosts = hosts_of(rules, card) & state.tops
    while hosts:
        moves[count] = move_of(card, lowest_card(hosts))
        count += 1
        hosts &= hosts - 1
    moves[count] = move_of(card, FLOOR)
    return count + (may_fill & holds(starters(rules), card))


cdef inline int list_moves(const Rules* rules, const State* state, Move* moves) noexcept nogil:
    """Writes one move for each distinct position that a move leads to, and returns their number.

    Left out are only moves that change nothing but the order of cells or of columns.
    """
    cdef int card, size, count = 0
    cdef int room = capacity(rules, state.free_cells, state.empty_columns)
    cdef int room_to_empty = capacity_to_empty(rules, state.free_cells, state.empty_columns)
    cdef Cards cards = (state.tops | state.in_cells) & state.wanted
    while cards:
        moves[count] = move_of(lowest_card(cards), HOME)
        count += 1
        cards &= cards - 1
    cards = state.in_cells
    while cards:
        count = add_column_moves(rules, state, lowest_card(cards), room_to_empty > 0, moves, count)
        cards &= cards - 1
    cards = state.tops
    while cards:
        card = lowest_card(cards)
        cards &= cards - 1
        moves[count] = move_of(card, CELL)
        count += state.free_cells > 0
        for size in range(1, room + 1):
            count = add_column_moves(
                rules, state, card, size <= room_to_empty and state.rests_on[card] != FLOOR, moves, count
            )
            if not in_sequence(rules, state, card):
                break
            card = state.rests_on[card]
    return count
