"""What the simulated player makes of a position, in points. A free cell is worth about a hundred."""

from ..board.bits cimport CLUBS, Cards, count_cards, holds, lowest_card, only
from ..board.rules cimport DECK, Rules, guests_of
from ..board.state cimport CELL, FLOOR, Move, State, card_of, in_sequence, target_of

# What a player cares for.
cdef struct Style:
    int look  # positions that it sees for each decision
    int whim  # the most by which it misjudges one, either way
    int haste  # against each move of a plan
    int home  # for a card on a foundation
    int cell  # for a free cell
    int column  # for an empty column
    int untidy  # against a card that is not built on the one beneath
    int blocking  # against a card over a lower one
    int buried  # against each card over one that a foundation needs next
    int stranded  # against a card in a cell that has no host in sight


cdef inline int disorder_of(const Rules* rules, const Style* style, const State* state, Cards cards) noexcept nogil:
    """The points against some cards. With each card in a column, `cards` must hold those above it."""
    cdef int card, points = 0
    cdef Cards beneath
    while cards:
        card = lowest_card(cards)
        if state.rests_on[card] >= CELL:
            cards &= cards - 1
            continue
        beneath = state.pile[state.column[card]]
        card = state.top[state.column[card]]
        while holds(cards, card):
            cards ^= only(card)
            beneath ^= only(card)
            points += style.untidy * ((beneath != 0) & (not in_sequence(rules, state, card)))
            points += style.blocking * ((beneath & (only(card & ~3) - 1)) != 0)
            card = state.rests_on[card]
    return points


cdef inline int stranding_of(const Rules* rules, const Style* style, Cards in_cells, Cards tops) noexcept nogil:
    return style.stranded * count_cards(in_cells & ~guests_of(rules, tops))


cdef inline int points_for(const Rules* rules, const Style* style, const State* state, Cards cards) noexcept nogil:
    """Counts the disorder of `cards` alone, which is enough to compare positions in which no others differ."""
    cdef Cards next_cards = state.wanted & (only(DECK) - 1) & ~state.in_cells
    cdef int card, points = style.cell * state.free_cells + style.column * state.empty_columns
    while next_cards:
        card = lowest_card(next_cards)
        next_cards &= next_cards - 1
        points -= style.buried * (state.height[state.column[card]] - state.level[card] - 1)
    points -= style.home * state.cards_left + stranding_of(rules, style, state.in_cells, state.tops)
    return points - disorder_of(rules, style, state, cards)


cdef inline int count_suits(Cards cards) noexcept nogil:
    """Of cards that share no suit. The product gathers their suits in four bits, and the constant counts those."""
    return <Cards>0x4332322132212110ULL >> ((cards * CLUBS >> 48 & 15) * 4) & 15


cdef inline int blockers(Cards pile, int rank, int size) noexcept nogil:
    """How many cards of a run, whose ranks fall by one from `rank`, lie over a lower card in a pile."""
    return min(max(rank - (lowest_card(pile | only(DECK)) >> 2), 0), size)


cdef inline int quiet_gain(const Rules* rules, const Style* style, const State* state, Move move) noexcept nogil:
    """What a move adds to `points_for`, worked out without making it. No card may go home or come back by it."""
    cdef int card = card_of(move), target = target_of(move), support = state.rests_on[card]
    cdef int upper, points, size = 1, rank = card >> 2
    cdef Cards tops, in_cells
    # The cards that lie beneath it before the move, and after. Masks take the place of branches that would mispredict.
    cdef Cards left = (state.pile[state.column[card]] ^ only(card)) & -<Cards>(support != CELL)
    cdef Cards covered = state.pile[state.column[min(target, DECK - 1)]] & -<Cards>(target < DECK)
    if not holds(state.tops | state.in_cells, card):
        upper = state.top[state.column[card]]
        while upper != card:
            left, upper, size = left ^ only(upper), state.rests_on[upper], size + 1
    points = style.cell * ((support == CELL) - (target == CELL))
    points += style.column * ((support == FLOOR) - (target == FLOOR))
    points += style.untidy * ((left != 0) & (not in_sequence(rules, state, card)))
    points += style.blocking * (blockers(left, rank, size) - blockers(covered, rank, size))
    points += style.buried * size * (count_suits(left & state.wanted) - count_suits(covered & state.wanted))
    if style.stranded:
        tops, in_cells = (state.tops & ~only(target) | only(support)) & (only(DECK) - 1), state.in_cells
        if support == CELL or target == CELL:
            tops, in_cells = tops ^ only(card), in_cells ^ only(card)
        points += stranding_of(rules, style, state.in_cells, state.tops) - stranding_of(rules, style, in_cells, tops)
    return points
