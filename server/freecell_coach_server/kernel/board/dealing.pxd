"""Microsoft's shuffle. It repeats game.deals.shuffle in a form that is fast enough for millions of deals."""

from libc.stdint cimport uint8_t, uint32_t, uint64_t

from .rules cimport DECK

cdef enum:
    DRAWS = 0x8000  # that the generator can give


cdef inline uint32_t next_state(uint32_t state) noexcept nogil:
    return 214013 * state + 2531011


cdef inline void shuffle(uint64_t number, uint8_t* order, int places) noexcept nogil:
    """Writes the first cards of a deal, in the order of dealing."""
    cdef uint8_t deck[DECK]
    cdef uint32_t drawn, state = <uint32_t>number
    cdef int place
    for place in range(DECK):
        deck[place] = place
    for place in range(places):
        state = next_state(state)
        if number >> 32:
            drawn = (state >> 16) + 1
        else:
            drawn = state >> 16 | DRAWS if number >> 31 else state >> 16 & (DRAWS - 1)
        drawn %= <uint32_t>(DECK - place)
        order[place], deck[drawn] = deck[drawn], deck[DECK - 1 - place]
