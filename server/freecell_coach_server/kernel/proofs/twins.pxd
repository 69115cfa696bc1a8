"""Treats as one the positions that differ only by twins having changed places.

Where columns are built by colour, the two cards of one rank and colour play alike until a foundation wants one
of them. Each pair that can be moved about doubles the number of positions, and that is what makes a loss slow to prove.
"""

from ..board.bits cimport Cards, highest_card, only
from ..board.rules cimport Rules
from ..board.state cimport FLOOR, State, fingerprint, in_sequence


cdef inline int twin_of(int card) noexcept nogil:
    return card ^ 3


cdef inline Cards like_pairs(const Rules* rules, const State* state) noexcept nogil:
    """One card from each pair of twins that no foundation wants, and that are in cells or in runs on top.

    Twins that still lie where they were dealt are left out: forgetting which is which would make wins up.
    """
    cdef Cards cards = state.in_cells
    cdef int column, card
    if rules.by_suit:
        return 0
    for column in range(rules.columns):
        card = state.top[column]
        while card != FLOOR and (state.rests_on[card] == FLOOR or in_sequence(rules, state, card)):
            cards |= only(card)
            card = state.rests_on[card]
    cards &= ~state.wanted
    return cards & (cards >> 3 & 0x1111111111111ULL | cards >> 1 & 0x2222222222222ULL)


cdef inline void reseat(State* state, int card, int support) noexcept nogil:
    state.hash ^= fingerprint(card, state.rests_on[card]) ^ fingerprint(card, support)
    state.rests_on[card] = support


cdef inline void exchange_twins(State* state, int card) noexcept nogil:
    """For one of the `like_pairs`. Keeps up only `rests_on` and `hash`, which are all that a search stores."""
    cdef int guest, twin = twin_of(card), support = state.rests_on[card]
    reseat(state, card, state.rests_on[twin])
    reseat(state, twin, support)
    for guest in range(max(0, (card & ~3) - 4), card & ~3):
        if state.rests_on[guest] == card or state.rests_on[guest] == twin:
            reseat(state, guest, twin_of(state.rests_on[guest]))


cdef inline void sort_twins(State* state, Cards pairs) noexcept nogil:
    """Puts each pair in a standard order: the highest first, since a pair is ordered by what it rests on."""
    cdef int card, twin
    while pairs:
        card = highest_card(pairs)
        pairs ^= only(card)
        twin = twin_of(card)
        if state.rests_on[card] == state.rests_on[twin] == FLOOR:
            if state.height[state.column[card]] > state.height[state.column[twin]]:
                exchange_twins(state, card)
        elif state.rests_on[card] > state.rests_on[twin]:
            exchange_twins(state, card)
