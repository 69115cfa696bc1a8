"""A lower bound on the moves, other than to a foundation, that any win needs.

Call the cards that lie in sequence in a column a group (each card alone, without supermoves). The first
time that a card moves, the deepest card carried is of its own group, because nothing beneath it has
changed until then. So charge each move to the group of its deepest card: if several sets of groups
have no group in common, and some card of each set must move, then each set costs a move of its own.
"""

from .bits cimport Cards, holds, lower_in_suit, lowest_card, only
from .rules cimport DECK, Rules
from .state cimport FLOOR, State, in_sequence

cdef enum:
    MOST_TRIES = 2000

cdef struct Blocks:
    Cards covers[DECK]  # for each card, those above it
    Cards group[DECK]  # for each card, its group
    int counted  # groups that must move, whatever else does

# A game in which a group that has been paid for floats free, and covers nothing.
cdef struct Loose:
    Cards free  # home, in a cell, or in a group that has been paid for
    Cards wanted  # by the foundations


cdef inline Loose find_blocks(const Rules* rules, const State* state, Blocks* blocks) noexcept nogil:
    """Counts each group with a card over a lower one of its own suit, which must move before either can go home."""
    cdef Cards above, group, cards, free = state.in_cells
    cdef int column, card
    cdef bint blocked
    blocks.counted = 0
    for column in range(rules.columns):
        card, above = state.top[column], 0
        while card != FLOOR:
            group, blocked = 0, False
            while True:
                blocks.covers[card] = above
                above |= only(card)
                group |= only(card)
                blocked |= (state.pile[column] & ~above & lower_in_suit(card)) != 0
                if rules.single_cards or not in_sequence(rules, state, card):
                    break
                card = state.rests_on[card]
            card, cards = state.rests_on[card], group
            while cards:
                blocks.group[lowest_card(cards)] = group
                cards &= cards - 1
            if blocked:
                blocks.counted += 1
                free |= group
    return Loose(free, state.wanted & (only(DECK) - 1))


cdef inline Cards play_on(const Blocks* blocks, Loose* game) noexcept nogil:
    """Sends home all that can go. Returns the cards that cover the wanted ones then, so none if it is won."""
    cdef Cards cards, free = game.free, wanted = game.wanted, blockers = 0
    cdef int card
    cdef bint stuck = False
    while not stuck:
        cards, blockers, stuck = wanted, 0, True
        while cards:
            card = lowest_card(cards)
            cards &= cards - 1
            while card < DECK and (holds(free, card) or not blocks.covers[card] & ~free):
                free |= only(card)
                wanted ^= (only(card) | only(card + 4)) & (only(DECK) - 1)
                card += 4
                stuck = False
            if card < DECK:
                blockers |= blocks.covers[card]
    game[0] = Loose(free, wanted)
    return blockers & ~free


cdef inline int pay_for(const Blocks* blocks, Loose* game, Cards cards) noexcept nogil:
    """Frees the groups of some cards, and returns how many that was."""
    cdef int groups = 0
    while cards & ~game.free:
        game.free |= blocks.group[lowest_card(cards & ~game.free)]
        groups += 1
    return groups


cdef inline int jams(const Blocks* blocks, Loose game) noexcept nogil:
    """Whenever every wanted card is covered, one of the covering groups must move: count one, and free them all."""
    cdef int count = 0
    cdef Cards blockers = play_on(blocks, &game)
    while blockers:
        count += 1
        pay_for(blocks, &game, blockers)
        blockers = play_on(blocks, &game)
    return count


cdef inline int lower_bound(const Rules* rules, const State* state) noexcept nogil:
    cdef Blocks blocks
    cdef Loose game = find_blocks(rules, state, &blocks)
    return blocks.counted + jams(&blocks, game)


cdef inline bint may_finish(const Blocks* blocks, Loose game, int spare, Cards kept, int* tries) noexcept nogil:
    """Whether paying for `spare` more groups, none with a card in `kept`, can win the loose game.

    In a jam, one of the wanted cards goes home first, and every group that is still over it has then moved.
    Trying each finds the least set of groups that breaks every jam, where `jams` only counts disjoint ones.
    It says yes when its tries run out, since only a no prunes anything.
    """
    cdef Loose paid
    cdef Cards covers, cards, later
    cdef int card, cost
    tries[0] -= 1
    if not play_on(blocks, &game) or tries[0] < 0:
        return True
    # The ways out that cost one group go first: each rules that group out for all the rest.
    cards, later = game.wanted, 0
    while spare and (cards or later):
        card = lowest_card(cards or later)
        covers, paid = blocks.covers[card] & ~game.free, game
        if cards:
            cards ^= only(card)
            if covers & ~blocks.group[lowest_card(covers)]:
                later |= only(card)
                continue
        else:
            later ^= only(card)
        cost = pay_for(blocks, &paid, covers)
        if cost <= spare and not covers & kept:
            if may_finish(blocks, paid, spare - cost, kept, tries):
                return True
            # Every set that holds this one group has now been tried.
            if cost == 1:
                kept |= paid.free & ~game.free
    return False


cdef inline bint may_win_within(const Rules* rules, const State* state, int cost) noexcept nogil:
    """False only if every win costs more. Slower than `lower_bound`, and never weaker."""
    cdef Blocks blocks
    cdef Loose game = find_blocks(rules, state, &blocks)
    cdef int tries = MOST_TRIES
    return cost >= blocks.counted and may_finish(&blocks, game, cost - blocks.counted, 0, &tries)
