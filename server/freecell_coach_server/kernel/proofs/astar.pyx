"""A* search, which finds the shortest win or proves that a known one cannot be beaten."""

cimport cython
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memset

from ..searches.agenda cimport PRIORITIES, push
from ..board.bits cimport Cards, count_cards, holds, only, scramble
from ..board.bound cimport MOST_TRIES, Blocks, Loose, find_blocks, loose_hash, play_on, ways_out
from ..evaluation.network cimport prefetch
from ..searches.compound cimport MAX_PARTS, Compound, compound_of, play_compound, spelt_out
from ..searches.frontier cimport ROOT, Frontier, add_node, find_slot
from .lazy_moves cimport MAX_LAZY_MOVES, list_lazy_moves
from ..board.lines cimport Line
from ..board.moves cimport MAX_MOVES, list_moves
from ..board.position cimport PackedPosition
from ..board.rules cimport DECK, Rules
from ..searches.search cimport FOUND, OUT_OF_MEMORY, RUNNING, Status
from ..board.state cimport HOME, Move, State, card_of, copy_state, counted, safe_card, target_of, unfold

cdef enum:
    TRIES_PER_POSITION = 8  # which take about as long
    SUPERSEDED = 63  # a bit of `kept` that is no card's: the position has been reached more cheaply since
    ANSWER_BITS = 19
    MOST_WAITING = 16  # children
    FIRST_REMEMBERED = 2000  # nodes; a smaller search would spend longer clearing the answers than it saved

cdef struct Answer:
    uint64_t question
    Cards links

cdef struct Child:
    State state
    Compound move
    int cost, least
    Cards kept

MAX_BOUND = PRIORITIES


cdef int list_all(const Rules* rules, const State* state, Compound* found) noexcept nogil:
    """Where autoplay is waiting for a move, any move sets it off and so is a gain."""
    cdef Move moves[MAX_MOVES]
    cdef int index, count = list_moves(rules, state, moves)
    for index in range(count):
        found[index] = compound_of(card_of(moves[index]), target_of(moves[index]), 0)
    return count


@cython.final
cdef class AStar(Frontier):
    """FOUND: the line is the cheapest there is. RULED_OUT: no win costs less than `bound`.

    A node's priority is never above its cost plus the bound of `bound.pxd`. When its turn comes it is tested, and if
    the true total is higher it goes back with one more. Most never get so far, because their parent's test tells:
    a least set of links for the child, with those that the move cut, is a winning set for the parent. So the total
    rises by one for each move that cuts no link, and by one more if any link was in none of the parent's least sets.
    Without the second of those, the child's least sets hold only links of the parent's.
    """

    cdef int bound
    cdef Cards* kept  # for each node, the links that no least set has if its priority is right
    cdef size_t kept_size
    cdef Answer* answers  # by the hash of a loose game, which many positions share

    def __init__(self, PackedPosition root, int bound):
        if bound > PRIORITIES:
            raise ValueError(f"a bound past {PRIORITIES} would put the agenda out of order")
        if root.rules.cards_back:
            raise ValueError("its moves take no card back")
        self.bound, self.most_children = bound, MAX_LAZY_MOVES

    def __dealloc__(self):
        self.discard(<void**>&self.kept, self.kept_size)
        self.discard(<void**>&self.answers, sizeof(Answer) << ANSWER_BITS)

    cdef Status expand(self, uint32_t number) noexcept nogil:
        cdef State parent
        cdef Blocks blocks
        cdef Loose game
        cdef Cards useful = 0
        cdef int cuts, total = self.agenda.lowest, tries = MOST_TRIES
        if self.kept_size < self.capacity * sizeof(Cards):
            if not self.resize(<void**>&self.kept, self.kept_size, self.capacity * sizeof(Cards)):
                return OUT_OF_MEMORY
            self.kept_size, self.kept[ROOT] = self.capacity * sizeof(Cards), 0
        if self.count > FIRST_REMEMBERED and not self.answers:
            if not self.resize(<void**>&self.answers, 0, sizeof(Answer) << ANSWER_BITS):
                return OUT_OF_MEMORY
            memset(self.answers, 0, sizeof(Answer) << ANSWER_BITS)
        self.positions += 1
        if total >= self.bound or holds(self.kept[number], SUPERSEDED):
            return RUNNING
        unfold(&self.rules, self.nodes[number].rests_on, &parent)
        game = find_blocks(&self.rules, &parent, &blocks)
        cuts = total - self.nodes[number].entry.cost - count_cards(blocks.forced)
        if cuts >= 0 and not parent.cards_left:
            self.goal = number
            return FOUND
        if cuts >= 0:
            useful = self.least_sets(&blocks, play_on(&blocks, game, 0), cuts, self.kept[number], &tries)
        self.positions += (MOST_TRIES - tries) // TRIES_PER_POSITION
        if useful:
            self.add_children(number, &parent, total, &blocks, game.linked, useful & game.linked)
        elif total + 1 < self.bound:
            self.kept[number] = 0
            push(&self.agenda, number, total + 1)
        return RUNNING

    cdef Cards least_sets(self, const Blocks* blocks, Loose game, int cuts, Cards kept, int* tries) noexcept nogil:
        """As `ways_out`, whose result the `kept` links only hasten."""
        if not self.answers:
            return ways_out(blocks, game, cuts, kept, tries)
        cdef uint64_t question = loose_hash(blocks, game) + cuts
        cdef Answer* answer = &self.answers[scramble(question) >> (64 - ANSWER_BITS)]
        if answer.question != question:
            answer[0] = Answer(question, ways_out(blocks, game, cuts, kept, tries))
        return answer.links

    cdef void add_children(
        self, uint32_t number, const State* parent, int total, const Blocks* blocks, Cards links, Cards least
    ) noexcept nogil:
        cdef Compound moves[MAX_LAZY_MOVES]
        cdef Compound move
        cdef Move parts[MAX_PARTS + 1]
        cdef Move* part
        cdef Child children[MOST_WAITING]
        cdef Child* child
        cdef Cards cut, useful = least | blocks.forced, holding = links & ~blocks.by_hand | blocks.forced
        cdef int cost, count, waiting = 0
        if number == ROOT and safe_card(&self.rules, parent) >= 0:
            count = list_all(&self.rules, parent, moves)
        else:  # most nodes have no move to spare, and only a useful cut leaves the total as it is
            count = list_lazy_moves(
                &self.rules, parent, useful & holding if total + 1 == self.bound else ~<Cards>0, moves
            )
        # The table is far larger than any cache, so the slots of a few children are fetched while the next are made.
        for move in moves[:count]:
            child = &children[waiting]
            copy_state(parent, &child.state)
            play_compound(&self.rules, &child.state, move, parts)
            self.positions += 1
            cost, cut, part = self.nodes[number].entry.cost, 0, parts
            while part[0]:
                cost += counted(&self.rules, part[0])
                cut |= <Cards>counted(&self.rules, part[0]) << card_of(part[0]) & (
                    holding | links if target_of(part[0]) == HOME else holding
                )
                part += 1
            child.least = total + cost - self.nodes[number].entry.cost - count_cards(cut) + (cut & ~useful != 0)
            if child.least >= self.bound:
                continue
            child.move, child.cost = move, cost
            child.kept = (cut & ~blocks.by_hand | ~least) & (only(DECK) - 1) if not cut & ~useful else 0
            prefetch(&self.slots[child.state.hash >> (64 - self.slot_bits)])
            waiting += 1
            if waiting == MOST_WAITING:
                self.take_in(number, children, waiting)
                waiting = 0
        self.take_in(number, children, waiting)

    cdef void take_in(self, uint32_t parent, const Child* children, int count) noexcept nogil:
        cdef uint64_t* slot
        cdef uint32_t added
        cdef int index
        for index in range(count):
            slot = &self.slots[children[index].state.hash >> (64 - self.slot_bits)]
            if not (slot[0] ^ children[index].state.hash) >> 32:
                prefetch(&self.nodes[<uint32_t>slot[0]])
        for index in range(count):
            slot = find_slot(self, &children[index].state)
            if slot[0]:
                if self.nodes[<uint32_t>slot[0]].entry.cost <= children[index].cost:
                    continue
                self.kept[<uint32_t>slot[0]] = only(SUPERSEDED)
            added = add_node(self, slot, &children[index].state, parent, children[index].move, children[index].cost)
            self.kept[added] = children[index].kept
            push(&self.agenda, added, children[index].least)

    cdef Line trace(self):
        return spelt_out(&self.rules, self.root.settled, list(self.line_to(self.goal)))
