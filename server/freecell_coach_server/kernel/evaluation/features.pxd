"""What the network sees of a position, as a list of row numbers.

No feature names a suit, only how two suits relate, so equivalent positions score alike. Card features
depend only on a card and what lies beneath it, so a move changes those of the moved cards alone.
Features for whole columns, or for each pair of cards in one, cost a search more time than they save it.
"""

from libc.stdint cimport uint16_t

from ..board.bits cimport Cards, holds, lower_in_suit, lowest_card, only
from ..board.rules cimport DECK, KINGS, Rules, guests_of
from ..board.state cimport CELL, FLOOR, HOME, State, in_sequence

ctypedef uint16_t Row

cdef enum:
    DEPTHS = 10  # 0 to 7 cards on top (or more), then these two:
    IN_CELL = 8
    ABSENT = 9
    LEADS = 4
    EMPTIES = 5

    # Where each table of rows starts.
    PLACED = 0  # rank, lowest rank beneath or none, out of or in sequence or on a blocker, blocks its suit
    PARKED = PLACED + 13 * 14 * 3 * 2  # rank of a card in a cell
    WAY_OUT = PARKED + 13  # for a card in a cell: how far from going home, depth of its nearest host
    NEXT = WAY_OUT + 13 * DEPTHS  # for a suit: its foundation, its lead on the lowest, its next card's depth
    AFTER_NEXT = NEXT + 14 * LEADS * DEPTHS  # for a suit: the depths of its next three cards
    ROOM = AFTER_NEXT + DEPTHS * DEPTHS * 4  # free cells, empty columns, top cards with a host in sight (to 3)
    ROWS = ROOM + 9 * EMPTIES * 4

    MAX_ROWS = DECK + 17  # one for each card; two for each suit, one for each cell, and the room


cdef inline int list_card_rows(const Rules* rules, const State* state, Cards cards, Row* rows) noexcept nogil:
    """The features of some cards. With each card in a column, `cards` must hold those above it."""
    cdef int card, rank, other, footing, count = 0
    cdef Cards beneath
    while cards:
        card = lowest_card(cards)
        if state.rests_on[card] >= CELL:
            rows[count] = PARKED + (card >> 2)
            count += state.rests_on[card] != HOME
            cards &= cards - 1
            continue
        beneath = state.pile[state.column[card]]
        card = state.top[state.column[card]]
        while holds(cards, card):
            cards ^= only(card)
            beneath ^= only(card)
            rank, other = card >> 2, state.rests_on[card]
            footing = in_sequence(rules, state, card) << ((beneath & lower_in_suit(other)) != 0)
            rows[count] = (
                PLACED + ((rank * 14 + (lowest_card(beneath | only(DECK)) >> 2)) * 3 + footing) * 2
                + ((beneath & lower_in_suit(card)) != 0)
            )
            count += 1
            card = other
    return count


cdef inline int depth_of(const State* state, int card) noexcept nogil:
    if card >= DECK or state.rests_on[card] == HOME:
        return ABSENT
    cdef int depth = min(state.height[state.column[card]] - state.level[card] - 1, IN_CELL - 1)
    return IN_CELL if state.rests_on[card] == CELL else depth


cdef inline int list_board_rows(const Rules* rules, const State* state, Row* rows) noexcept nogil:
    """The features that any move may change."""
    cdef int suit, card, depth, third, count = 0
    cdef int lowest = min(state.home[0], state.home[1], state.home[2], state.home[3])
    cdef Cards cards = state.in_cells, guests = guests_of(rules, state.tops) & state.tops
    for suit in range(4):
        card = state.home[suit] * 4 + suit
        depth = depth_of(state, card)
        # Roughly: within reach (or gone), under one or two cards, under three or four, or deeper.
        third = min(((depth_of(state, card + 8) % IN_CELL) + 1) >> 1, 3)
        rows[count] = (
            NEXT + (state.home[suit] * LEADS + min(state.home[suit] - lowest, LEADS - 1)) * DEPTHS + depth
        )
        rows[count + 1] = AFTER_NEXT + (depth * DEPTHS + depth_of(state, card + 4)) * 4 + third
        count += 2
    while cards:
        card = lowest_card(cards)
        cards &= cards - 1
        if rules.by_suit:
            depth = depth_of(state, card + 4)
        else:
            depth = min(depth_of(state, (card + 4) ^ 1), depth_of(state, (card + 4) ^ 2))
        rows[count] = WAY_OUT + ((card >> 2) - state.home[card & 3]) * DEPTHS + depth
        count += 1
    cdef int movable = guests != 0
    guests &= guests - 1
    movable += (guests != 0) + ((guests & (guests - 1)) != 0)
    rows[count] = ROOM + (state.free_cells * EMPTIES + min(state.empty_columns, EMPTIES - 1)) * 4 + movable
    return count + 1
