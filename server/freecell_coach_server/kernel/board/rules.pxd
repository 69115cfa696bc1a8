"""The rules in force. These functions repeat game.Rules in a form that is fast enough for searching."""

from libc.stdint cimport uint8_t

from .bits cimport CLUBS, Cards, only

cdef enum:
    DECK = 52
    KINGS = 48  # the first card of the highest rank
    MAX_COLUMNS = 10
    MAX_CELLS = 8
    LONGEST_RUN = 13

cdef enum:
    DOUBLING = 1
    LINEAR = 2
    BY_CELLS = 3
    ADDITIVE = 5

# Which cards go home after each move of a search.
cdef enum:
    BY_RAYMOND = 0
    BY_HORNE = 1
    ONLY_LOWEST = 2
    EVERY_CARD = 3

# Bytes only: the whole struct is part of a position's key, so it must have no padding.
cdef struct Rules:
    uint8_t columns
    uint8_t cells
    uint8_t by_suit
    uint8_t kings_only
    uint8_t single_cards
    uint8_t run_limit
    uint8_t settling
    uint8_t forced  # the settling is the game's own autoplay, so it waits for a move
    uint8_t player_count  # a move home that is not part of the settling counts too
    uint8_t cards_back


cdef inline Rules packed_rules(rules, bint player_count, bint cards_back) except *:
    """Takes a game.Rules. With single cards the limit on a run means nothing, so it is left as the usual one."""
    cdef int run_limit = DOUBLING if rules.single_cards else rules.run_limit
    cdef bint can_lose = rules.autoplay_can_lose
    # A search must reckon with autoplay only where it is free, or where it may take a card that is needed.
    autoplay = rules.autoplay._value_ if player_count or can_lose or rules.cards_back else "none"
    cdef bint forced = autoplay != "none"
    cdef int settling = BY_HORNE if autoplay == "microsoft" else ONLY_LOWEST if cards_back > forced else BY_RAYMOND
    if can_lose:
        settling = EVERY_CARD
    return Rules(
        rules.columns, rules.cells, rules.by_suit, rules.kings_only, rules.single_cards, run_limit,
        settling, forced, player_count and forced, cards_back,
    )


cdef inline Cards hosts_of(const Rules* rules, int card) noexcept nogil:
    if rules.by_suit:
        return only(card + 4)
    return only((card + 4) ^ 1) | only((card + 4) ^ 2)


cdef inline bint fits(const Rules* rules, int card, int host) noexcept nogil:
    """As `hosts_of`, by which a host's number differs from `card + 4` in no bit, or in just one of the lowest two."""
    cdef unsigned int by_colour = not rules.by_suit
    return <unsigned int>((card + 4) ^ host) - by_colour <= by_colour


cdef inline Cards guests_of(const Rules* rules, Cards hosts) noexcept nogil:
    """The cards that fit on any of these."""
    cdef Cards lower = hosts >> 4
    cdef Cards black = (lower | lower >> 3) & CLUBS, red = (lower >> 1 | lower >> 2) & CLUBS
    return lower if rules.by_suit else black * 0b0110 | red * 0b1001


cdef inline Cards starters(const Rules* rules) noexcept nogil:
    """The cards that may fill an empty column."""
    return ~(only(KINGS) - 1) if rules.kings_only else ~<Cards>0


cdef inline int capacity(const Rules* rules, int free_cells, int empty_columns) noexcept nogil:
    """The longest run that can move onto a card."""
    if rules.single_cards:
        return 1
    cdef int spare = 0 if rules.kings_only else empty_columns
    if rules.run_limit == DOUBLING:
        return (free_cells + 1) << spare
    if rules.run_limit == LINEAR:
        return (free_cells + 1) * (spare + 1)
    if rules.run_limit == ADDITIVE:
        return free_cells + spare + 1
    return free_cells + 1 if rules.run_limit == BY_CELLS else LONGEST_RUN


cdef inline int capacity_to_empty(const Rules* rules, int free_cells, int empty_columns) noexcept nogil:
    return capacity(rules, free_cells, empty_columns - 1) if empty_columns else 0
