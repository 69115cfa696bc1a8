"""Sets of cards as 64-bit masks. Card numbers are those of game.cards: rank (from 0) times 4, plus suit."""

from libc.stdint cimport uint64_t

ctypedef uint64_t Cards


cdef extern from *:
    const Cards CLUBS "0x1111111111111ULL"  # shifted by its number, any suit
    int lowest_card "__builtin_ctzll" (Cards cards) noexcept nogil
    int leading_zeros "__builtin_clzll" (Cards cards) noexcept nogil


cdef inline int highest_card(Cards cards) noexcept nogil:
    return 63 - leading_zeros(cards)


cdef inline int count_cards(Cards cards) noexcept nogil:
    # For the few cards that it is asked about, this beats the builtin, which is a call where the CPU is not known.
    cdef int count = 0
    while cards:
        cards &= cards - 1
        count += 1
    return count


cdef inline Cards only(int card) noexcept nogil:
    return <Cards>1 << card


cdef inline bint holds(Cards cards, int card) noexcept nogil:
    return cards >> card & 1


cdef inline Cards lower_in_suit(int card) noexcept nogil:
    return (CLUBS << (card & 3)) & (only(card) - 1)


cdef inline uint64_t scramble(uint64_t value) noexcept nogil:
    value *= 0x9E3779B97F4A7C15ULL
    return (value ^ value >> 29) * 0xBF58476D1CE4E5B9ULL
