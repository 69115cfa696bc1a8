"""Finds the columns and cells that a line's moves use on a board. It runs for every line that is served."""

from libc.stdint cimport uint8_t
from libc.string cimport memset

from .lines cimport Moves, move_at
from .rules cimport DECK, MAX_CELLS, MAX_COLUMNS, Rules, packed_rules
from .state cimport CELL, FLOOR, HOME, Move, card_of, comes_back, is_safe, target_of

cdef enum:
    FIRST_CELL = MAX_COLUMNS  # places are numbered through the columns, the cells, and then home
    HOME_PLACE = FIRST_CELL + MAX_CELLS
    ON_CARD = 1
    BY_ITSELF = 2

LANDS_ON_CARD, AUTOMATIC = ON_CARD, BY_ITSELF


def place_moves(board, Moves moves not None, bint player_count):
    """For each move, four bytes as one number. From the lowest: source, target, size, and the two flags above.

    Of several empty places, the first is used. Raises ValueError where a move finds no card or no place.
    """
    columns, cells = board.columns, board.cells
    cdef Rules rules = packed_rules(board.rules, player_count, False)
    cdef uint8_t home[4]
    cdef bint possible, automatic, settling = False
    cdef uint8_t piles[HOME_PLACE + 1][DECK]
    cdef uint8_t heights[HOME_PLACE + 1]
    cdef uint8_t where[256]
    cdef int place, card, support, source, target, size, level, column_count = len(columns), cell_count = len(cells)
    cdef Py_ssize_t index
    cdef Move move
    cdef list placed = []
    if column_count > MAX_COLUMNS or cell_count > MAX_CELLS:
        raise ValueError("too many columns or cells")
    home[:] = board.home
    memset(heights, 0, sizeof(heights))
    memset(where, HOME_PLACE, sizeof(where))
    for place, pile in (*enumerate(columns), *enumerate(zip(cells), FIRST_CELL)):
        for card in pile:
            if 0 <= card < DECK and where[card] == HOME_PLACE:
                piles[place][heights[place]], where[card] = card, place
                heights[place] += 1
    for index in range(len(moves)):
        move = move_at(moves, index)
        card, support = card_of(move), target_of(move)
        source, target = where[card], where[support]
        if support == CELL:
            target = first_empty(heights, FIRST_CELL, cell_count)
        elif support == FLOOR:
            target = first_empty(heights, 0, column_count)
        possible = (source == HOME_PLACE) == comes_back(move) and (target == HOME_PLACE) == (support == HOME)
        if card >= DECK or source == target or not possible:
            raise ValueError(f"move {index + 1} is not possible")
        automatic = settling and support == HOME and is_safe(&rules, home, card)
        settling = rules.player_count and source != HOME_PLACE
        home[card & 3] += (target == HOME_PLACE) - (source == HOME_PLACE)
        piles[HOME_PLACE][0], heights[HOME_PLACE] = card, 1  # in case it comes from there
        size = 1
        while piles[source][heights[source] - size] != card:
            size += 1
        heights[source] -= size
        for level in range(heights[source], heights[source] + size):
            piles[target][heights[target]], where[piles[source][level]] = piles[source][level], target
            heights[target] += 1
        placed.append(source | target << 8 | size << 16 | ((support < DECK) * ON_CARD | automatic * BY_ITSELF) << 24)
    return placed


cdef int first_empty(const uint8_t* heights, int first, int count) noexcept:
    cdef int place
    for place in range(first, first + count):
        if not heights[place]:
            return place
    return HOME_PLACE
