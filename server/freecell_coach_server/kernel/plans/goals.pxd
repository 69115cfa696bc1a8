"""What a few moves achieve, and whether each of them is needed for it. States here have their safe cards home."""

from libc.string cimport memcmp, memcpy

from ..board.bits cimport Cards, lower_in_suit, lowest_card
from ..board.moves cimport is_listed
from ..board.rules cimport DECK, Rules
from ..board.state cimport Move, State, card_of, copy_state, play_and_settle, work_left

cdef enum:
    # The kinds of goal, the best first. The numbers are also those of solver.types.GoalKind.
    NO_GOAL = 0
    FREE_CARD = 1
    EMPTY_COLUMN = 2
    FREE_CELLS = 3
    USUAL_STEPS = 8  # as far as a player can be asked to look
    MOST_STEPS = 24  # of a plan that the functions here are asked about


cdef inline Cards at_home(const State* state) noexcept nogil:
    cdef Cards cards = 0, wanted = state.wanted
    while wanted:
        cards |= lower_in_suit(lowest_card(wanted))
        wanted &= wanted - 1
    return cards


cdef inline Cards freed(const State* start, const State* end) noexcept nogil:
    """The cards that were covered at the start, and are home at the end."""
    return at_home(end) & ~(at_home(start) | start.tops | start.in_cells)


cdef inline int room_of(const State* state) noexcept nogil:
    return state.free_cells + state.empty_columns


cdef inline int goal_kind(const Rules* rules, const State* start, const State* end) noexcept nogil:
    """Every goal lowers the work left or adds to the room, so a chain of plans can never go round for ever."""
    if end.cards_left < start.cards_left and freed(start, end):
        return FREE_CARD
    if end.empty_columns <= start.empty_columns and end.free_cells <= start.free_cells:
        return NO_GOAL
    if room_of(end) <= room_of(start) and work_left(rules, end) == work_left(rules, start):
        return NO_GOAL
    return EMPTY_COLUMN if end.empty_columns > start.empty_columns else FREE_CELLS


cdef inline bint replay(const Rules* rules, State* state, const Move* moves, int count, int skipped) noexcept nogil:
    """Plays all but the move numbered `skipped`. False if one is illegal."""
    cdef int index
    for index in range(count):
        if index != skipped:
            if not is_listed(rules, state, moves[index]):
                return False
            play_and_settle(rules, state, moves[index])
    return True


cdef inline bint same(const State* one, const State* other) noexcept nogil:
    return one.hash == other.hash and not memcmp(one.rests_on, other.rests_on, DECK)


cdef inline bint is_needless(
    const Rules* rules, const State* start, const State* end, const Move* moves, int count, int index
) noexcept nogil:
    """Whether the other moves alone reach the goal, with the same covered cards home and as much room."""
    cdef State state
    cdef int kind = goal_kind(rules, start, end)
    copy_state(start, &state)
    if not replay(rules, &state, moves, count, index) or room_of(&state) < room_of(end):
        return False
    if kind == FREE_CARD:
        return not freed(start, end) & ~freed(start, &state)
    return state.empty_columns > start.empty_columns if kind == EMPTY_COLUMN else state.free_cells > start.free_cells


cdef inline int shortcut(
    const Rules* rules, const State* start, const Move* moves, int count, Move* out
) noexcept nogil:
    """Looks for a way to move the first move's card once, where the next few moves carry it twice.

    Returns the number of moves that `out` replaces with one fewer, to the same position; 0 if there is no such way.
    """
    cdef State end, state
    cdef int again = 1
    while again < min(count, USUAL_STEPS) and card_of(moves[again]) != card_of(moves[0]):
        again += 1
    if again >= min(count, USUAL_STEPS):
        return 0
    copy_state(start, &end)
    replay(rules, &end, moves, again + 1, -1)
    memcpy(out, moves + 1, again * sizeof(Move))  # the card waits, and goes straight there later
    copy_state(start, &state)
    if replay(rules, &state, out, again, -1) and same(&state, &end):
        return again + 1
    memcpy(out, moves, again * sizeof(Move))  # or it goes there at once
    out[0] = moves[again]
    copy_state(start, &state)
    return again + 1 if replay(rules, &state, out, again, -1) and same(&state, &end) else 0
