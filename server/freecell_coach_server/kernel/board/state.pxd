"""A position in the form that the searches work on, and what a move does to it."""

from libc.stdint cimport uint8_t, uint16_t, uint64_t
from libc.string cimport memcpy, memset

from .bits cimport Cards, count_cards, lowest_card, only, scramble
from .rules cimport BY_HORNE, BY_RAYMOND, DECK, EVERY_CARD, MAX_COLUMNS, Rules, fits

cdef enum:
    # What a card rests on when it is not another card. No card fits on these numbers.
    FLOOR = 60
    CELL = 61
    HOME = 62
    BACK = 128  # added to the card of a move that takes it back from its foundation

# The deepest card carried in the low byte, and what it comes to rest on in the high byte. A move names
# no column or cell, so it keeps its meaning however those are ordered.
ctypedef uint16_t Move

cdef struct State:
    uint8_t rests_on[DECK]  # the whole position, whatever the order of columns and cells; the rest is derived
    uint8_t home[4]
    uint8_t column[DECK]
    uint8_t level[DECK]  # cards beneath
    uint8_t top[MAX_COLUMNS]  # FLOOR where empty
    uint8_t height[MAX_COLUMNS]
    uint8_t free_cells
    uint8_t empty_columns
    uint8_t cards_left
    Cards pile[MAX_COLUMNS]
    Cards in_cells
    Cards tops
    Cards wanted  # by the foundations; a finished suit wants a card past the deck
    uint64_t hash


cdef inline Move move_of(int card, int target) noexcept nogil:
    return card | target << 8


cdef inline int card_of(Move move) noexcept nogil:
    return move & (BACK - 1)


cdef inline int target_of(Move move) noexcept nogil:
    return move >> 8


cdef inline bint comes_back(Move move) noexcept nogil:
    return move & BACK != 0


cdef inline int cost_of(Move move) noexcept nogil:
    # Every win sends each card home once, so only the other moves tell two wins apart. One that comes back goes twice.
    return (target_of(move) != HOME) + comes_back(move)


cdef inline int counted(const Rules* rules, Move move) noexcept nogil:
    """What a move adds to the cost that the searches minimise."""
    return 1 if rules.player_count else cost_of(move)


cdef inline bint in_sequence(const Rules* rules, const State* state, int card) noexcept nogil:
    return fits(rules, card, state.rests_on[card])


cdef inline Cards misfits(const Rules* rules, const State* state) noexcept nogil:
    """The cards that lie on a card that they do not fit."""
    cdef Cards cards = 0
    cdef int card
    for card in range(DECK):
        cards |= <Cards>((state.rests_on[card] < FLOOR) & (not in_sequence(rules, state, card))) << card
    return cards


cdef inline int work_left(const Rules* rules, const State* state) noexcept nogil:
    """The cards not home, plus the misfits.

    Only taking a card back raises it, since a card lands only where it fits. Without that, a move that lowers it
    leaves every earlier position of the game behind for good.
    """
    return state.cards_left + count_cards(misfits(rules, state))


cdef inline uint64_t stage_hash(Cards unmoved, Cards wanted) noexcept nogil:
    """A stage of a game is the misfits that have not moved yet, and the foundations."""
    return scramble(unmoved ^ scramble(wanted))


cdef inline uint64_t fingerprint(int card, int support) noexcept nogil:
    return scramble(card << 6 | support)


cdef inline uint64_t hash_after(const State* state, Move move) noexcept nogil:
    cdef int card = card_of(move)
    return state.hash ^ fingerprint(card, state.rests_on[card]) ^ fingerprint(card, target_of(move))


cdef inline void stack(State* state, int card, int column) noexcept nogil:
    state.column[card] = column
    state.level[card] = state.height[column]
    state.height[column] += 1
    state.pile[column] |= only(card)
    state.top[column] = card


cdef inline void unfold(const Rules* rules, const uint8_t* rests_on, State* state) noexcept nogil:
    """Derives a whole state from what each card rests on.

    Totals are kept in locals: a store to a byte may alias anything, so the compiler would not do it.
    """
    cdef uint8_t covered_by[64]
    cdef int card, support, level, column = 0, free_cells = rules.cells
    cdef Cards pile, bases = 0, in_cells = 0, tops = 0, home = 0
    cdef uint64_t hash = 0
    memset(state, 0, sizeof(State) // 2)
    memset(<char*>state + sizeof(State) // 2, 0, sizeof(State) // 2)
    memset(state.top, FLOOR, MAX_COLUMNS)
    memset(covered_by, FLOOR, 64)
    memcpy(state.rests_on, rests_on, DECK)
    for card in reversed(range(DECK)):
        support = rests_on[card]
        covered_by[support] = card
        hash ^= fingerprint(card, support)
        free_cells -= support == CELL
        home = home * 2 + (support == HOME)
        in_cells = in_cells * 2 + (support == CELL)
        bases = bases * 2 + (support == FLOOR)
    while bases:
        card, level, pile = lowest_card(bases), 0, 0
        bases &= bases - 1
        while card != FLOOR:
            state.column[card], state.level[card] = column, level
            pile |= only(card)
            level += 1
            support, card = card, covered_by[card]
        state.top[column], state.height[column], state.pile[column] = support, level, pile
        tops |= only(support)
        column += 1
    state.hash, state.in_cells, state.tops, state.wanted = hash, in_cells, tops, (home << 4 | 15) & ~home
    state.free_cells, state.empty_columns, state.cards_left = free_cells, rules.columns - column, DECK
    pile = state.wanted
    while pile:
        card = lowest_card(pile)
        pile &= pile - 1
        state.home[card & 3] = card >> 2
        state.cards_left -= card >> 2


cdef inline Cards play(State* state, Move move) noexcept nogil:
    """Makes a legal move, and returns the cards that it carried."""
    cdef int card = card_of(move), target = target_of(move), support = state.rests_on[card]
    cdef int column, size = 1
    cdef uint8_t run[13]
    cdef Cards carried = only(card)
    run[0] = card
    if support == CELL:
        state.in_cells ^= carried
        state.free_cells += 1
    elif support == HOME:
        state.home[card & 3] -= 1
        state.cards_left += 1
        state.wanted ^= only(card) | only(card + 4)
    else:
        column = state.column[card]
        run[0] = state.top[column]
        while run[size - 1] != card:
            carried |= only(run[size - 1])
            run[size] = state.rests_on[run[size - 1]]
            size += 1
        state.pile[column] ^= carried
        state.height[column] -= size
        state.top[column] = support
        state.tops = (state.tops & ~carried | only(support)) & ~only(FLOOR)
        state.empty_columns += support == FLOOR
    state.hash = hash_after(state, move)
    state.rests_on[card] = target
    if target == HOME:
        state.home[card & 3] += 1
        state.cards_left -= 1
        state.wanted ^= only(card) | only(card + 4)
    elif target == CELL:
        state.in_cells |= carried
        state.free_cells -= 1
    else:
        if target == FLOOR:
            column = 0
            while state.height[column]:
                column += 1
            state.empty_columns -= 1
        else:
            column = state.column[target]
        state.tops = state.tops & ~only(target) | only(run[0])
        while size:
            size -= 1
            stack(state, run[size], column)
    return carried


cdef inline bint is_among_lowest(const uint8_t* home, int card) noexcept nogil:
    """Whether a card is of no use outside its foundation even where cards may come back.

    A card that comes back is useful as a host, or to uncover one that is. Each such chain of guests must end in a card
    that is not home yet, and any that could rest on this one could go straight home instead.
    """
    return card >> 2 <= min(home[0], home[1], home[2], home[3]) + 1


cdef inline bint is_safe(const Rules* rules, const uint8_t* home, int card) noexcept nogil:
    """Whether a wanted card can go home without spoiling or lengthening any win.

    Staying out only helps a card as a host. In suit-building games its one guest is home already, and
    an ace never needs a host. Otherwise its guests are home, or they and their own guests could go
    home whenever they could be moved onto it. So no run that it could take is longer than two cards, and
    both can go home instead, which needs no room: the limit on a run makes no difference.

    Forced settling needs no such argument, since it is what the game does.
    """
    cdef int suit = card & 3, rank = (card >> 2) + 1
    cdef int opposite = min(home[suit ^ 1], home[suit ^ 2])
    if rules.by_suit or rank <= 2:
        return True
    if rules.settling == BY_RAYMOND:
        return opposite >= rank - 1 or opposite >= rank - 2 and home[suit ^ 3] >= rank - 3
    if rules.settling == BY_HORNE:
        return opposite >= rank - 1
    return rules.settling == EVERY_CARD or is_among_lowest(home, card)


cdef inline Cards safe_cards(const Rules* rules, const State* state) noexcept nogil:
    """Those that would go home if they were uncovered."""
    cdef Cards cards = 0
    cdef int suit, card
    for suit in range(4):
        card = state.home[suit] * 4 + suit
        cards |= <Cards>is_safe(rules, state.home, card) << card
    return cards


cdef inline int safe_card(const Rules* rules, const State* state) noexcept nogil:
    """A safe card that can go home now, or -1."""
    cdef Cards ready = (state.tops | state.in_cells) & state.wanted
    while ready:
        if is_safe(rules, state.home, lowest_card(ready)):
            return lowest_card(ready)
        ready &= ready - 1
    return -1


cdef inline Cards settle(const Rules* rules, State* state) noexcept nogil:
    """Sends every safe card home, and returns them. The order makes no difference to the result."""
    cdef Cards sent = 0
    cdef int card = safe_card(rules, state)
    while card >= 0:
        sent |= play(state, move_of(card, HOME))
        card = safe_card(rules, state)
    return sent


cdef inline Cards play_and_settle(const Rules* rules, State* state, Move move) noexcept nogil:
    """Returns all the cards that moved. A card that has just come back is not sent up again."""
    cdef Cards moved = play(state, move)
    return moved if comes_back(move) else moved | settle(rules, state)


cdef inline void copy_state(const State* state, State* copy) noexcept nogil:
    # In halves, because GCC copies anything longer than 256 bytes with a slow string instruction.
    cdef size_t half = sizeof(State) // 32 * 16
    memcpy(copy, state, half)
    memcpy(<char*>copy + half, <const char*>state + half, sizeof(State) - half)


cdef inline Cards step(const Rules* rules, const State* parent, Move move, State* child) noexcept nogil:
    """One step of a search: a move and the safe moves after it. Returns all the cards that moved."""
    copy_state(parent, child)
    return play_and_settle(rules, child, move)
