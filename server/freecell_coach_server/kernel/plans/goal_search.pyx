"""Finds the short ways to each goal, the fewest steps first. It proves nothing about where they end."""

cimport cython
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memcpy

from ..board.bits cimport Cards, lowest_card
from ..board.lines cimport Line
from ..board.moves cimport MAX_MOVES, list_moves
from ..board.position cimport PackedPosition
from ..board.rules cimport DECK, MAX_COLUMNS
from ..board.state cimport CELL, FLOOR, HOME, Move, State, card_of, copy_state, step, target_of, unfold
from ..evaluation.network cimport MOVE_SCORE, Network, Sums, score, sum_cards
from ..proofs.lazy_moves cimport MAX_LAZY_MOVES, list_lazy_moves
from ..searches.agenda cimport push
from ..searches.compound cimport MAX_PARTS, Compound, play_compound
from ..searches.frontier cimport ROOT, Frontier, add_node, find_slot
from ..searches.search cimport RUNNING, Status
from .goals cimport FREE_CARD, FREE_CELLS, NO_GOAL, USUAL_STEPS, freed, goal_kind, is_needless, replay, shortcut

cdef enum:
    LONGEST_WAY = USUAL_STEPS + 2  # with its payoff
    GOALS = DECK + MAX_COLUMNS + 1
    BEST_KEPT = 3  # for each goal, besides its nearest
    MOST_AVOIDED = 128
    MOVES_PER_LOG_ODDS = 2  # what a better chance is worth against a shorter win

cdef struct Way:
    Move moves[LONGEST_WAY]
    int count  # 0 where there is none
    int to_goal  # the steps before the payoff
    int fault  # lower is better
    uint64_t end


@cython.final
cdef class GoalSearch(Frontier):
    """Keeps only ways in which every step is needed. It may be stopped at any time: see `ways`.

    No way passes through the last of the `avoided` positions.
    """

    cdef Network chance, length
    cdef uint64_t avoided[MOST_AVOIDED]
    cdef int avoided_count
    cdef Way best[GOALS][BEST_KEPT]
    cdef Way nearest[GOALS]

    def __init__(self, PackedPosition root, Network chance not None, Network length not None, avoided=()):
        cdef PackedPosition position
        self.chance, self.length, self.most_children = chance, length, MAX_LAZY_MOVES
        for position in list(avoided)[-MOST_AVOIDED:]:
            self.avoided[self.avoided_count] = (<PackedPosition?>position).settled.hash
            self.avoided_count += 1

    def ways(self):
        """For each goal that was reached, its nearest way and then its best.

        Each is the steps, how many of them reach the goal, and how bad the networks find the end, in moves.
        """
        cdef int goal, index
        return [
            [as_tuple(&self.nearest[goal])]
            + [as_tuple(&self.best[goal][index]) for index in range(BEST_KEPT) if self.best[goal][index].count]
            for goal in range(GOALS)
            if self.nearest[goal].count
        ]

    cdef Status expand(self, uint32_t number) noexcept nogil:
        cdef Compound moves[MAX_LAZY_MOVES]
        cdef Compound move
        cdef Move parts[MAX_PARTS + 1]
        cdef State parent, child
        cdef uint64_t* slot
        cdef int size, cost, count
        unfold(&self.rules, self.nodes[number].rests_on, &parent)
        self.positions += 1
        if <uint32_t>find_slot(self, &parent)[0] != number:  # it has been reached in fewer steps since
            return RUNNING
        count = list_lazy_moves(&self.rules, &parent, ~<Cards>0, moves)
        for move in moves[:count]:
            copy_state(&parent, &child)
            play_compound(&self.rules, &child, move, parts)
            self.positions += 1
            size = count_parts(parts)
            cost, slot = self.nodes[number].entry.cost + size, find_slot(self, &child)
            if cost > USUAL_STEPS or slot[0] and self.nodes[<uint32_t>slot[0]].entry.cost <= cost:
                continue
            if self.avoided_count and self.passes_avoided(&parent, parts, size):
                continue
            self.arrive(add_node(self, slot, &child, number, move, cost), &child)
        return RUNNING

    cdef void arrive(self, uint32_t number, const State* state) noexcept nogil:
        """A card that is freed ends a way. Room that is gained may also be the means to something more."""
        cdef int kind = goal_kind(&self.rules, &self.root.settled, state), cost = self.nodes[number].entry.cost
        if kind != NO_GOAL:
            self.consider(number)
        if kind != FREE_CARD and cost < USUAL_STEPS:
            push(&self.agenda, number, cost)

    cdef bint passes_avoided(self, const State* start, const Move* moves, int count) noexcept nogil:
        cdef State state
        cdef int index, other
        copy_state(start, &state)
        for index in range(count):
            replay(&self.rules, &state, moves + index, 1, -1)
            for other in range(self.avoided_count):
                if self.avoided[other] == state.hash:
                    return True
        return False

    cdef void consider(self, uint32_t number) noexcept nogil:
        cdef Compound path[USUAL_STEPS]
        cdef Move parts[MAX_PARTS + 1]
        cdef State end
        cdef Way way
        cdef int index, depth = 0
        while number != ROOT:
            path[depth], number = self.nodes[number].entry.move, self.nodes[number].entry.parent
            depth += 1
        copy_state(&self.root.settled, &end)  # played again, so that its columns are numbered as the root's
        way.count = 0
        for index in reversed(range(depth)):
            play_compound(&self.rules, &end, path[index], parts)
            memcpy(way.moves + way.count, parts, count_parts(parts) * sizeof(Move))
            way.count += count_parts(parts)
        way.to_goal = way.count
        for index in range(way.count):
            self.positions += 1
            if is_needless(&self.rules, &self.root.settled, &end, way.moves, way.count, index):
                return
        self.add_payoff(&way, &end)
        if not self.has_detour(&way):
            self.keep(&way, self.goal_number(&end))

    cdef void add_payoff(self, Way* way, State* end) noexcept nogil:
        """Takes cards out of cells and sends cards home, for as long as the networks like the result better."""
        cdef Move moves[MAX_MOVES]
        cdef Move move, chosen = 1
        cdef State child
        cdef int fault
        way.fault = self.fault_of(end, way.count)
        while chosen and way.count < LONGEST_WAY:
            chosen = 0
            for move in moves[:list_moves(&self.rules, end, moves)]:
                if target_of(move) == HOME or end.rests_on[card_of(move)] == CELL and target_of(move) != FLOOR:
                    step(&self.rules, end, move, &child)
                    fault = self.fault_of(&child, way.count + 1)
                    if fault < way.fault and not self.passes_avoided(end, &move, 1):
                        chosen, way.fault = move, fault
            if chosen:
                replay(&self.rules, end, &chosen, 1, -1)
                way.moves[way.count] = chosen
                way.count += 1
        way.end = end.hash

    cdef int fault_of(self, const State* state, int steps) noexcept nogil:
        cdef Sums sums
        cdef int fault = steps * MOVE_SCORE
        self.positions += 4  # which take about as long
        sum_cards(&self.rules, self.length.weights, state, &sums)
        fault += score(&self.rules, self.length.weights, state, &sums)
        sum_cards(&self.rules, self.chance.weights, state, &sums)
        return fault + MOVES_PER_LOG_ODDS * score(&self.rules, self.chance.weights, state, &sums)

    cdef bint has_detour(self, const Way* way) noexcept nogil:
        cdef Move direct[USUAL_STEPS]
        cdef State state
        cdef int index
        copy_state(&self.root.settled, &state)
        for index in range(way.count):
            if shortcut(&self.rules, &state, way.moves + index, way.count - index, direct):
                return True
            replay(&self.rules, &state, way.moves + index, 1, -1)
        return False

    cdef int goal_number(self, const State* end) noexcept nogil:
        cdef const State* start = &self.root.settled
        cdef int column, kind = goal_kind(&self.rules, start, end)
        if kind == FREE_CARD:
            return lowest_card(freed(start, end))
        for column in range(0 if kind == FREE_CELLS else self.rules.columns):
            if start.height[column] and not end.height[column]:
                return DECK + column
        return GOALS - 1

    cdef void keep(self, const Way* way, int goal) noexcept nogil:
        cdef Way* best = self.best[goal]
        cdef Way* nearest = &self.nearest[goal]
        cdef int index, worst = 0
        if not nearest.count or way.to_goal < nearest.to_goal or (
            way.to_goal == nearest.to_goal and way.fault < nearest.fault
        ):
            nearest[0] = way[0]
        for index in range(BEST_KEPT):
            if not best[index].count or best[index].end == way.end:
                worst = index
                break
            if best[index].fault > best[worst].fault:
                worst = index
        if not best[worst].count or way.fault < best[worst].fault:
            best[worst] = way[0]


cdef inline int count_parts(const Move* parts) noexcept nogil:
    cdef int count = 0
    while parts[count]:
        count += 1
    return count


cdef tuple as_tuple(Way* way):
    return Line([move for move in way.moves[:way.count]]), way.to_goal, way.fault / <double>MOVE_SCORE
