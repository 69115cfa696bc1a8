"""Proves a loss in far fewer positions than the complete search, by not telling twins apart."""

cimport cython
from libc.stdint cimport uint32_t, uint64_t

from ..searches.agenda cimport NO_ENTRY, push
from ..board.bits cimport Cards, lowest_card
from ..searches.frontier cimport ROOT, add_node, find_slot
from .loss_search cimport LossSearch
from ..board.moves cimport MAX_MOVES, list_moves
from ..board.position cimport PackedPosition
from ..searches.search cimport GAVE_UP, RUNNING, Status
from ..board.state cimport (
    FLOOR, HOME, Move, State, card_of, copy_state, in_sequence, move_of, play, safe_card, target_of, unfold
)
from .twins cimport exchange_twins, like_pairs, sort_twins


@cython.final
cdef class Refutation(LossSearch):
    """RULED_OUT: the position is lost. GAVE_UP: it met a win, which may rest on a mix-up of twins.

    Every position that can be reached is one of its nodes, but for exchanges among that node's `like_pairs`.
    A move keeps that true: exchanged twins have the same moves, and a pair stays like until a foundation wants one
    of its cards. The search then goes on with the pair both ways round. So that this is never missed, safe cards go
    home one at a time.

    So a node with a safe card waiting is only halfway through a move. The root is not, and may have any move: what
    another search has proven of the same cards says nothing of it.
    """

    def __init__(self, PackedPosition root, proofs=()):
        self.learn_from(proofs)

    cdef Status expand(self, uint32_t number) noexcept nogil:
        cdef Move moves[MAX_MOVES]
        cdef Move move
        cdef State parent, child, other
        cdef Cards pairs_before, pairs
        cdef int card, count = 1
        unfold(&self.rules, self.nodes[number].rests_on, &parent)
        self.positions += 1
        if not parent.cards_left:
            return GAVE_UP
        pairs_before, card = like_pairs(&self.rules, &parent), safe_card(&self.rules, &parent)
        if (card < 0 or number != ROOT) and self.known_lost(&parent):
            return RUNNING
        if card >= 0 and number != ROOT:
            moves[0] = move_of(card, HOME)
        else:
            count = list_moves(&self.rules, &parent, moves)
        for move in moves[:count]:
            copy_state(&parent, &child)
            play(&child, move)
            self.positions += 1
            card, pairs = card_of(move), pairs_before
            if target_of(move) == HOME or parent.rests_on[card] < FLOOR and not in_sequence(&self.rules, &parent, card):
                pairs = like_pairs(&self.rules, &child)
            if pairs_before & ~pairs:
                copy_state(&child, &other)
                exchange_twins(&other, lowest_card(pairs_before & ~pairs))
                self.note(&other, pairs)
            self.note(&child, pairs)
        return RUNNING

    cdef inline void note(self, State* state, Cards pairs) noexcept nogil:
        sort_twins(state, pairs)
        cdef uint64_t* slot = find_slot(self, state)
        if not slot[0]:
            push(&self.agenda, add_node(self, slot, state, NO_ENTRY, 0, 0), 0)
