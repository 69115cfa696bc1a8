"""Compound moves: put the cards that are in the way into cells, then make a move that achieves something.

A move to a cell is never a gain in itself, so a search that makes one only on the way to a gain looks
several moves ahead for the price of one evaluation, and does not get lost shuffling cards.
"""

from libc.stdint cimport uint16_t

from .bits cimport Cards, holds, lowest_card, only
from .state cimport (
    CELL, FLOOR, HOME, KINGS, State, Move, Rules, hosts_of, in_sequence, move_of, play, settle
)

# Six bits each for the card and its target, then the number of cards to clear off the card's own column.
ctypedef uint16_t Compound

cdef enum:
    MAX_DIGS = 4
    MAX_PARTS = MAX_DIGS + 1


cdef inline Compound compound_of(int card, int target, int digs) noexcept nogil:
    return card | target << 6 | digs << 12


cdef inline int add_hosts(int card, Cards hosts, int digs, Compound* found, int count) noexcept nogil:
    while hosts:
        found[count] = compound_of(card, lowest_card(hosts), digs)
        count += 1
        hosts &= hosts - 1
    return count


cdef inline int list_compounds(const Rules* rules, const State* state, int digs, Compound* found) noexcept nogil:
    """Writes the compound moves that clear exactly `digs` cards, which the free cells must have room for.

    There are fewer than MAX_MOVES: each column gives two hosts for each depth, and three other moves.
    """
    cdef Cards layers[MAX_DIGS + 1]  # the cards at each depth
    cdef Cards cards, starters = 0, hosts
    cdef int depth, card, size, count = 0, room = 1
    cdef int room_to_empty = state.empty_columns > 0
    if not rules.single_cards:
        room = state.free_cells - digs + 1
        room_to_empty *= room
        if not rules.kings_only:
            room <<= state.empty_columns
            room_to_empty *= (1 << state.empty_columns) >> 1
    if state.empty_columns:
        starters = ~(only(KINGS) - 1) if rules.kings_only else ~starters
    layers[0] = state.tops
    for depth in range(digs):
        cards, layers[depth + 1] = layers[depth], 0
        while cards:
            card = lowest_card(cards)
            cards &= cards - 1
            layers[depth + 1] |= only(state.rests_on[card])
            if depth == digs - 1 and state.rests_on[card] == FLOOR:
                found[count] = compound_of(card, CELL, depth)
                count += 1
        layers[depth + 1] &= ~only(FLOOR)

    cards = (layers[digs] | (0 if digs else state.in_cells)) & state.wanted
    while cards:
        found[count] = compound_of(lowest_card(cards), HOME, digs)
        count += 1
        cards &= cards - 1
    cards = state.in_cells
    while cards:
        card = lowest_card(cards)
        cards &= cards - 1
        hosts = hosts_of(rules, card) & layers[digs]
        count = add_hosts(card, hosts | <Cards>(not digs and holds(starters, card)) << FLOOR, 0, found, count)
    for depth in range(digs + 1):
        cards = layers[depth]
        while cards:
            card, size = lowest_card(cards), 1
            cards &= cards - 1
            # A run moves whole, unless splitting it frees a card for the foundations.
            while size < room and in_sequence(rules, state, card):
                if holds(state.wanted, state.rests_on[card]):
                    break
                card = state.rests_on[card]
                size += 1
            hosts = hosts_of(rules, card) & layers[digs - depth] & ~state.pile[state.column[card]]
            if depth == digs and size <= room_to_empty and state.rests_on[card] != FLOOR:
                hosts |= <Cards>holds(starters, card) << FLOOR
            count = add_hosts(card, hosts, depth, found, count)
    return count


cdef inline Cards play_compound(const Rules* rules, State* state, Compound compound, Move* parts) noexcept nogil:
    """Plays a compound move, writes its parts followed by a 0, and returns the cards that moved.

    It stops early once a safe card goes home: that is a gain too, and may have changed the plan.
    """
    cdef int card = compound & 63, target = compound >> 6 & 63, digs = compound >> 12
    cdef Cards moved = 0, sent = 0
    cdef bint last = False
    while not (last or sent):
        if digs:
            parts[0] = move_of(state.top[state.column[card]], CELL)
            digs -= 1
        elif target < FLOOR and not holds(state.tops, target):
            parts[0] = move_of(state.top[state.column[target]], CELL)
        else:
            parts[0], last = move_of(card, target), True
        moved |= play(state, parts[0])
        sent = settle(rules, state)
        parts += 1
    parts[0] = 0
    return moved | sent
