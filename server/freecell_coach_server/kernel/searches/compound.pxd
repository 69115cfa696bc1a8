"""Compound moves: put the cards that are in the way into cells, then make a move that achieves something.

A move to a cell is never a gain in itself, so a search that makes one only on the way to a gain looks
several moves ahead for the price of one evaluation, and does not get lost shuffling cards.
"""

from libc.stdint cimport uint16_t

from ..board.bits cimport Cards, holds, lowest_card, only
from ..board.lines cimport Line
from ..board.rules cimport MAX_CELLS, MAX_COLUMNS, Rules, capacity, capacity_to_empty, hosts_of, starters
from ..board.state cimport CELL, FLOOR, HOME, Move, State, in_sequence, move_of, play, settle

# Six bits each for the card and its target, then the number of cards to clear off the card's own column.
ctypedef uint16_t Compound

cdef enum:
    MAX_DIGS = 4
    MAX_PARTS = MAX_CELLS + 1
    # list_compounds writes no more than this, counted by where the card goes:
    # - Onto a card: 48 cards have two hosts each, and no pair is written twice. A host lies at one depth,
    #   which fixes the depth that the guest's run is lifted from, and a column has one card at that depth.
    # - Home: one for each suit.
    # - To a cell: one for each column, the last card of a column that is dug to its floor.
    # - To an empty column: one for each column, and one for each cell.
    MAX_COMPOUNDS = 48 * 2 + 4 + MAX_COLUMNS + MAX_COLUMNS + MAX_CELLS


cdef inline Compound compound_of(int card, int target, int digs) noexcept nogil:
    return card | target << 6 | digs << 12


cdef inline int add_hosts(int card, Cards hosts, int digs, Compound* found, int count) noexcept nogil:
    while hosts:
        found[count] = compound_of(card, lowest_card(hosts), digs)
        count += 1
        hosts &= hosts - 1
    return count


cdef inline int list_compounds(const Rules* rules, const State* state, int digs, Compound* found) noexcept nogil:
    """Writes the compound moves that clear exactly `digs` cards, which the free cells must have room for."""
    cdef Cards layers[MAX_DIGS + 1]  # the cards at each depth
    cdef Cards cards, hosts, may_fill = starters(rules) if state.empty_columns else 0
    cdef int depth, card, size, count = 0
    cdef int room = capacity(rules, state.free_cells - digs, state.empty_columns)
    cdef int room_to_empty = capacity_to_empty(rules, state.free_cells - digs, state.empty_columns)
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
        count = add_hosts(card, hosts | <Cards>(not digs and holds(may_fill, card)) << FLOOR, 0, found, count)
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
                hosts |= <Cards>holds(may_fill, card) << FLOOR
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


cdef inline Line spelt_out(const Rules* rules, State state, list compounds):
    cdef Move parts[MAX_PARTS + 1]
    cdef list moves = []
    cdef int index
    for compound in compounds:
        play_compound(rules, &state, compound, parts)
        index = 0
        while parts[index]:
            moves.append(parts[index])
            index += 1
    return Line(moves)
