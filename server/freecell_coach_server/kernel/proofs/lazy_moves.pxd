"""Compound moves that lose no shortest win: a card goes to a cell only when the next other move needs that.

Take a shortest win up to its first gain: a move that is not to a cell, or one that empties a column or uncovers a safe
card. The earlier moves to cells from any column that the gain does not touch can be made after it instead, since the
gain then only has more room. Nor does the gain move a card that was just put in a cell, which could have gone straight
there, unless it goes back onto its own column. So some shortest win starts with one of the moves listed here.

That holds under any forced autoplay too, even one that takes every card. No card goes home before the gain, so the gain
finds its host in either order. Autoplay then ends alike whichever move came first, and can only make one of the
postponed moves needless.
"""

from ..board.bits cimport Cards, holds, lowest_card, only
from ..searches.compound cimport Compound, add_hosts, compound_of
from ..board.rules cimport DECK, MAX_CELLS, MAX_COLUMNS, Rules, capacity, capacity_to_empty, hosts_of, starters
from ..board.state cimport CELL, FLOOR, HOME, State, in_sequence, is_safe

cdef enum:
    # A card has two hosts and the floor to go to, after each number of digs or from a cell. Four go home, and each
    # column has one last dig.
    MAX_LAZY_MOVES = DECK * 3 * (MAX_CELLS + 2) + 4 + MAX_COLUMNS


cdef inline int add_runs(
    const Rules* rules, const State* state, Cards movable, int card, int digs, const Cards* within, Compound* found,
    int count,
) noexcept nogil:
    """The moves of each run that ends in a card, which lies under `digs` others."""
    cdef int size = 1, free = state.free_cells - digs
    cdef int more = free  # the most cards that may be dug off a host
    cdef Cards hosts
    while True:
        while more >= 0 and size > capacity(rules, free - more, state.empty_columns):
            more -= 1
        if more < 0:
            return count
        hosts = hosts_of(rules, card) & within[more] & ~state.pile[state.column[card]]
        if state.rests_on[card] != FLOOR and size <= capacity_to_empty(rules, free, state.empty_columns):
            hosts |= <Cards>holds(starters(rules), card) << FLOOR
        count = add_hosts(card, hosts if holds(movable, card) else 0, digs, found, count)
        if not in_sequence(rules, state, card):
            return count
        card, size = state.rests_on[card], size + 1


cdef inline int list_lazy_moves(const Rules* rules, const State* state, Cards movable, Compound* found) noexcept nogil:
    """For a position whose safe cards are home. Cards that are not `movable` are only sent home, or carried along."""
    cdef Cards within[MAX_CELLS + 1]  # the cards that so many digs can uncover, or fewer
    cdef Cards cards, hosts, layer = state.tops, may_fill = starters(rules) if state.empty_columns else 0
    cdef int digs, card, under, count = 0, free = state.free_cells
    within[0] = layer
    for digs in range(free):
        cards, layer = layer & movable, 0
        while cards:
            card = lowest_card(cards)
            cards &= cards - 1
            under = state.rests_on[card]
            if under == FLOOR or holds(state.wanted, under) and is_safe(rules, state.home, under):
                found[count] = compound_of(card, CELL, digs)
                count += 1
            else:
                layer |= only(under)
        within[digs + 1] = within[digs] | layer
    cards = state.in_cells
    while cards:
        card = lowest_card(cards)
        cards &= cards - 1
        hosts = hosts_of(rules, card) & within[free] | <Cards>holds(may_fill, card) << FLOOR
        hosts = hosts if holds(movable, card) else 0
        count = add_hosts(card, hosts | <Cards>holds(state.wanted, card) << HOME, 0, found, count)
    for digs in range(free + 1):
        cards = within[digs] & ~within[digs - 1] if digs else within[0]
        while cards:
            card = lowest_card(cards)
            cards &= cards - 1
            count = add_hosts(card, <Cards>holds(state.wanted, card) << HOME, digs, found, count)
            hosts = hosts_of(rules, card) & within[free] & ~within[digs] & state.pile[state.column[card]]
            count = add_hosts(card, hosts if holds(movable, card) else 0, digs + 1, found, count)
            count = add_runs(rules, state, movable, card, digs, within, found, count)
    return count
