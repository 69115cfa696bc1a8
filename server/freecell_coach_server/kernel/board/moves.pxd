"""Move generation for every variant."""

from .bits cimport Cards, holds, lowest_card
from .rules cimport DECK, Rules, capacity, capacity_to_empty, guests_of, hosts_of, starters
from .state cimport (
    BACK, CELL, FLOOR, HOME, Move, State, card_of, comes_back, in_sequence, is_among_lowest, move_of, target_of
)

cdef enum:
    # Four go home, ten to a cell, two onto each of ten columns, and any card might start an empty one.
    # Four more may come back, to four places each.
    MAX_MOVES = 112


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


cdef inline bint may_come_back(const Rules* rules, const State* state, int card) noexcept nogil:
    """Under forced autoplay even a low card may be worth it, to hold other cards back."""
    if not rules.cards_back or state.home[card & 3] != (card >> 2) + 1:
        return False
    return rules.forced or not is_among_lowest(state.home, card)


cdef inline int add_moves_back(const Rules* rules, const State* state, Move* moves, int count) noexcept nogil:
    cdef int suit, card, index, first = count
    for suit in range(4):
        card = (state.home[suit] - 1) * 4 + suit
        if card >= 0 and may_come_back(rules, state, card):
            count = add_column_moves(rules, state, card, state.empty_columns > 0, moves, count)
            moves[count] = move_of(card, CELL)
            count += state.free_cells > 0
    for index in range(first, count):
        moves[index] |= BACK
    return count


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
    cdef Cards placeable = guests_of(rules, state.tops) | (starters(rules) if room_to_empty else 0)
    cards = state.in_cells & placeable
    while cards:
        count = add_column_moves(rules, state, lowest_card(cards), room_to_empty > 0, moves, count)
        cards &= cards - 1
    cards = state.tops if state.free_cells or room > 1 else state.tops & placeable
    while cards:
        card = lowest_card(cards)
        cards &= cards - 1
        moves[count] = move_of(card, CELL)
        count += state.free_cells > 0
        for size in range(1, room + 1):
            if holds(placeable, card):
                count = add_column_moves(
                    rules, state, card, size <= room_to_empty and state.rests_on[card] != FLOOR, moves, count
                )
            if size == room or not in_sequence(rules, state, card):
                break
            card = state.rests_on[card]
    return add_moves_back(rules, state, moves, count) if rules.cards_back else count


cdef inline bint is_listed(const Rules* rules, const State* state, Move move) noexcept nogil:
    """Whether list_moves would write a move, which may be any number at all. Many times faster than asking it."""
    cdef int card = card_of(move), target = target_of(move), size = 1, upper
    if card >= DECK or target > HOME or comes_back(move) != (state.rests_on[card] == HOME):
        return False
    if comes_back(move):
        if not may_come_back(rules, state, card):
            return False
    elif state.rests_on[card] != CELL:
        upper = state.top[state.column[card]]
        while upper != card:
            if not in_sequence(rules, state, upper):
                return False
            upper = state.rests_on[upper]
            size += 1
    if target == HOME:
        return size == 1 and holds(state.wanted, card)
    if target == CELL:
        return size == 1 and state.free_cells and state.rests_on[card] != CELL
    if target == FLOOR:
        return (
            state.rests_on[card] != FLOOR
            and holds(starters(rules), card)
            and size <= capacity_to_empty(rules, state.free_cells, state.empty_columns)
        )
    return (
        holds(hosts_of(rules, card) & state.tops, target)
        and size <= capacity(rules, state.free_cells, state.empty_columns)
    )
