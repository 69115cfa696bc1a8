"""Cuts a winning line into plans, and puts its moves in the order that makes each plan need all of its own."""

from libc.string cimport memcpy, memmove

from ..board.bits cimport lowest_card
from ..board.lines cimport Line
from ..board.position cimport PackedPosition
from ..board.rules cimport Rules
from ..board.state cimport CELL, FLOOR, HOME, Move, State, card_of, copy_state, cost_of, settle, target_of
from .goals cimport (
    FREE_CARD,
    MOST_STEPS,
    NO_GOAL,
    USUAL_STEPS,
    freed,
    goal_kind,
    is_needless,
    replay,
    room_of,
    same,
    shortcut,
)

cdef enum:
    FEWEST_FOR_ROOM = 3  # steps; fewer that only make room are told as the start of the next plan, if that is short


cdef bytearray checked(PackedPosition start, Line line):
    """A copy to work on. The functions below take it that the line is legal."""
    cdef bytearray buffer = bytearray(len(line) * sizeof(Move))
    cdef Move* moves = <Move*><char*>buffer
    cdef State state = start.settled
    for index, move in enumerate(line):
        moves[index] = move
        start.take_step(&state, move)
    return buffer


cdef State unearned(const Rules* rules, const State* start) noexcept nogil:
    """What goals are measured from. Autoplay may be waiting for a move, and no plan can take the credit for that."""
    cdef State state
    copy_state(start, &state)
    settle(rules, &state)
    return state


cdef int steps_in_plan(const Rules* rules, const State* start, const Move* moves, int count) noexcept nogil:
    """Up to the first goal, and on while cards only come out of cells or go home."""
    cdef State state, end, base = unearned(rules, start)
    cdef int kind, steps = 0, taken = 0
    cdef Move move
    copy_state(start, &state)
    while taken < count and not (steps and taken == USUAL_STEPS):
        replay(rules, &state, moves + taken, 1, -1)
        taken += 1
        kind = goal_kind(rules, &base, &state)
        if kind == FREE_CARD or kind != NO_GOAL and not (steps and room_of(&state) <= room_of(&end)):
            steps = taken
            copy_state(&state, &end)
            if kind == FREE_CARD or steps >= FEWEST_FOR_ROOM:
                break
    if not steps:
        return count
    while steps < count and (steps < USUAL_STEPS or target_of(moves[steps]) == HOME):
        move = moves[steps]
        if target_of(move) != HOME and (end.rests_on[card_of(move)] != CELL or target_of(move) == FLOOR):
            break
        replay(rules, &end, &move, 1, -1)
        steps += 1
    return steps


cdef bint put_off(const Rules* rules, const State* start, Move* moves, int count, int index, int steps) noexcept nogil:
    """Moves a step to just after the plan, or a little later, if the line then leads to the same position."""
    cdef State wanted, state
    cdef Move step = moves[index]
    cdef int later
    for later in range(steps, min(count, steps + USUAL_STEPS) + 1):
        copy_state(start, &wanted)
        replay(rules, &wanted, moves, later, -1)
        copy_state(start, &state)
        if not replay(rules, &state, moves, later, index):
            return False
        if replay(rules, &state, &step, 1, -1) and same(&state, &wanted):
            memmove(moves + index, moves + index + 1, (later - index - 1) * sizeof(Move))
            moves[later - 1] = step
            return True
    return False


cdef bint put_off_one(const Rules* rules, const State* start, Move* moves, int count) noexcept nogil:
    cdef State end
    cdef int index, steps = steps_in_plan(rules, start, moves, count)
    copy_state(start, &end)
    replay(rules, &end, moves, steps, -1)
    for index in reversed(range(steps - 1 if steps <= MOST_STEPS else 0)):
        if is_needless(rules, start, &end, moves, steps, index) and put_off(rules, start, moves, count, index, steps):
            return True
    return False


cdef int straighten(const Rules* rules, const State* start, Move* moves, int count) noexcept nogil:
    """Returns the number of moves that are left."""
    cdef Move direct[USUAL_STEPS]
    cdef State state
    cdef int at, replaced, before = count + 1
    while count < before:
        at, before = 0, count
        copy_state(start, &state)
        while at < count:
            replaced = shortcut(rules, &state, moves + at, count - at, direct)
            if replaced:
                memcpy(moves + at, direct, (replaced - 1) * sizeof(Move))
                memmove(moves + at + replaced - 1, moves + at + replaced, (count - at - replaced) * sizeof(Move))
                count -= 1
            else:
                replay(rules, &state, moves + at, 1, -1)
                at += 1
    return count


def arranged(PackedPosition start not None, Line line not None, int kept=0):
    """The same win with no detour, and after its first `kept` steps, with each move in the plan that needs it.

    Taking out a detour may change the steps that are kept.
    """
    cdef bytearray buffer = checked(start, line)
    cdef Move* moves = <Move*><char*>buffer
    cdef State state = start.settled
    cdef int steps, count = len(line), at = max(0, min(kept, count))
    replay(&start.rules, &state, moves, at, -1)
    count = at + straighten(&start.rules, &state, moves + at, count - at)
    while at < count:
        for _ in range(MOST_STEPS):
            if not put_off_one(&start.rules, &state, moves + at, count - at):
                break
        steps = steps_in_plan(&start.rules, &state, moves + at, count - at)
        replay(&start.rules, &state, moves + at, steps, -1)
        at += steps
    count = straighten(&start.rules, &start.settled, moves, count)
    return Line([move for move in moves[:count]])


def plan_length(PackedPosition start not None, Line line not None):
    """The number of steps in a line's first plan."""
    cdef bytearray buffer = checked(start, line)
    return steps_in_plan(&start.rules, &start.settled, <Move*><char*>buffer, len(line))


cdef tuple goal_between(const Rules* rules, const State* start, const State* end):
    cdef State base = unearned(rules, start)
    cdef int kind = goal_kind(rules, &base, end)
    return kind, lowest_card(freed(&base, end)) if kind == FREE_CARD else None


def goal_reached(PackedPosition start not None, PackedPosition end not None):
    """The kind of goal, or 0, and for a card the lowest that was freed."""
    return goal_between(&start.rules, &start.settled, &end.settled)


def cut(PackedPosition start not None, Line line not None):
    """For each plan of a line: the number of its moves with the safe ones put in, and then as `goal_reached`."""
    cdef bytearray buffer = checked(start, line)
    cdef Move* moves = <Move*><char*>buffer
    cdef State before, state = start.settled
    cdef int index, steps, spelt, at = 0, count = len(line)
    plans = []
    while at < count:
        before = state
        steps = steps_in_plan(&start.rules, &state, moves + at, count - at)
        replay(&start.rules, &state, moves + at, steps, -1)
        spelt = before.cards_left - state.cards_left
        for index in range(at, at + steps):
            spelt += cost_of(moves[index])
        plans.append((spelt, *goal_between(&start.rules, &before, &state)))
        at += steps
    return plans


def is_needed(PackedPosition start not None, Line steps not None, int index):
    """Whether a plan reaches a goal, and would reach less without one of its steps."""
    cdef bytearray buffer = checked(start, steps)
    cdef Move* moves = <Move*><char*>buffer
    cdef State end = start.settled
    replay(&start.rules, &end, moves, len(steps), -1)
    if goal_kind(&start.rules, &start.settled, &end) == NO_GOAL:
        return False
    return not is_needless(&start.rules, &start.settled, &end, moves, len(steps), index)
