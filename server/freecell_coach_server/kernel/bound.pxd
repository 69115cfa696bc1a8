"""A lower bound on the moves, other than to a foundation, that any win needs.

Call the cards that lie in sequence in a column a group (each card alone, without supermoves). The first
time that a card moves, the deepest card carried is of its own group, because nothing beneath it has
changed until then. So charge each move to the group of its deepest card: if several sets of groups
have no group in common, and some card of each set must move, then each set costs a move of its own.
"""

from libc.stdint cimport uint8_t

from .bits cimport Cards, holds, lower_in_suit, lowest_card, only
from .rules cimport DECK, Rules
from .state cimport FLOOR, State, in_sequence


cdef inline int lower_bound(const Rules* rules, const State* state) noexcept nogil:
    cdef Cards covers[DECK]  # for each card, those above it
    cdef Cards group[DECK]  # by the group's top card
    cdef uint8_t group_top[DECK]
    cdef Cards above, blockers, cards, wanted, paid = 0  # paid: home, or in a group already counted
    cdef int column, card, top, bound = 0
    cdef bint blocked, stuck

    # 1. A card over a lower one of its own suit must move before either can go home.
    for column in range(rules.columns):
        card, above = state.top[column], 0
        while card != FLOOR:
            top, blocked = card, False
            group[top] = 0
            while True:
                covers[card], group_top[card] = above, top
                above |= only(card)
                group[top] |= only(card)
                blocked |= (state.pile[column] & ~above & lower_in_suit(card)) != 0
                if rules.single_cards or not in_sequence(rules, state, card):
                    break
                card = state.rests_on[card]
            card = state.rests_on[card]
            if blocked:
                bound += 1
                paid |= group[top]

    # 2. Play the game out as if counted groups floated free. Whenever every wanted card is covered,
    # the first of them to go home needs one of the covering cards moved: count one and free them all.
    paid |= state.in_cells
    wanted = state.wanted & (only(DECK) - 1)
    while wanted:
        cards, blockers, stuck = wanted, 0, True
        while cards:
            card = lowest_card(cards)
            cards &= cards - 1
            if holds(paid, card) or not covers[card] & ~paid:
                paid |= only(card)
                wanted ^= (only(card) | only(card + 4)) & (only(DECK) - 1)
                stuck = False
            else:
                blockers |= covers[card]
        if stuck:
            bound += 1
            while blockers & ~paid:
                paid |= group[group_top[lowest_card(blockers & ~paid)]]
    return bound
