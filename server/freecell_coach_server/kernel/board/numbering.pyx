"""Looks through Microsoft's numbered deals for those that begin with certain cards."""

from libc.stdint cimport uint8_t, uint32_t, uint64_t

from .rules cimport DECK, MAX_COLUMNS


def deals_beginning(wanted, int misses, uint32_t last):
    """The deals up to `last`, below 2**31, whose first cards are as wanted in all but `misses` places.

    Each item of `wanted` has a bit set for each card that will do in that place.
    """
    cdef uint64_t masks[MAX_COLUMNS]
    cdef uint8_t deck[DECK]
    cdef uint8_t taken[MAX_COLUMNS]
    cdef uint32_t found[4096]
    cdef uint32_t number, state
    cdef int place, dealt, missed, count = 0, places = min(len(wanted), MAX_COLUMNS)
    for place in range(places):
        masks[place] = wanted[place]
    for place in range(DECK):
        deck[place] = place
    with nogil:
        for number in range(1, last + 1):
            state, missed, dealt = number, 0, 0
            while dealt < places and missed <= misses:
                state = 214013 * state + 2531011
                place = taken[dealt] = (state >> 16 & 0x7FFF) % <uint32_t>(DECK - dealt)
                missed += not (masks[dealt] >> deck[place] & 1)
                deck[place] = deck[DECK - 1 - dealt]
                dealt += 1
            for place in range(dealt):
                deck[taken[place]] = taken[place]
            if missed <= misses and count < 4096:
                found[count] = number
                count += 1
    return [found[place] for place in range(count)]
