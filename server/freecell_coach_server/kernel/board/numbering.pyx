"""Looks through Microsoft's numbered deals for those that begin with certain cards."""

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc

from .dealing cimport DRAWS, next_state, shuffle
from .rules cimport DECK

cdef enum:
    SIEVED = 8  # places
    MOST_FOUND = 256
    DRAWS_A_NUMBER = 4  # from one deal's number to the next, the first draw rises by 3.27


cdef int matches(uint32_t number, const uint64_t *masks, int places) noexcept nogil:
    cdef uint8_t order[DECK]
    cdef int place, count = 0
    shuffle(number, order, places)
    for place in range(places):
        count += masks[place] >> order[place] & 1
    return count


def deals_beginning(wanted, int least, uint32_t last, bint first_is_sure=False):
    """The deals up to `last`, below 2**31, whose first cards are as wanted in `least` places or more.

    Each item of `wanted` has a bit set for each card that will do in that place, in the order of dealing. A deal is
    looked at only if three of its first eight draws would give a wanted card from a deck that was still in order.
    """
    cdef uint64_t masks[DECK]
    cdef uint32_t found[MOST_FOUND]
    cdef uint32_t factors[SIEVED]
    cdef uint32_t offsets[SIEVED]
    cdef uint32_t number = 1, factor = 1, offset = 0
    cdef int place, draw, hits, count = 0, places = min(len(wanted), DECK)
    for place in range(DECK):
        masks[place] = wanted[place] if place < places else 0
    cdef uint8_t *will_do = <uint8_t *>malloc((SIEVED + 1) * DRAWS)
    if not will_do:
        raise MemoryError
    cdef uint8_t *gap = will_do + SIEVED * DRAWS  # from a first draw to the next that may do
    with nogil:
        for place in range(SIEVED):
            factor, offset = 214013 * factor, next_state(offset)
            factors[place], offsets[place] = factor, offset
            for draw in range(DRAWS):
                will_do[place * DRAWS + draw] = masks[place] >> draw % (DECK - place) & 1
        gap[DRAWS - 1] = 0
        for draw in reversed(range(DRAWS - 1)):
            gap[draw] = 0 if will_do[draw] else min(gap[draw + 1] + 1, DECK)
        while number <= last:
            if first_is_sure and gap[next_state(number) >> 16 & (DRAWS - 1)]:
                number += 1 + (gap[next_state(number) >> 16 & (DRAWS - 1)] - 1) // DRAWS_A_NUMBER
                continue
            hits = 0
            for place in range(SIEVED):
                hits += will_do[place * DRAWS + ((factors[place] * number + offsets[place]) >> 16 & (DRAWS - 1))]
            if hits >= 3 and count < MOST_FOUND and matches(number, masks, places) >= least:
                found[count] = number
                count += 1
            number += 1
    free(will_do)
    return [found[place] for place in range(count)]
