"""Sequences of packed moves. A packed move names the deepest card carried and what it comes to rest on."""

from typing import NewType

from .state cimport BACK, CELL, FLOOR, HOME, card_of, comes_back, cost_of, move_of, target_of

PackedMove = NewType("PackedMove", int)
TO_FLOOR, TO_CELL, TO_HOME = FLOOR, CELL, HOME


def pack_move(unsigned char card, unsigned char support, bint back=False):
    return move_of(card | BACK * back, support)


def unpack_move(Move move):
    return card_of(move), target_of(move)


cdef class Moves:
    """Any moves, with or without the safe ones. Immutable, and checked against no position."""

    def __cinit__(self):
        self.data = b""

    def __init__(self, moves=()):
        cdef list listed = list(moves)
        cdef bytearray data = bytearray(2 * len(listed))
        cdef unsigned char* pairs = data
        cdef Py_ssize_t index
        cdef Move move
        for index, move in enumerate(listed):
            pairs[2 * index], pairs[2 * index + 1] = move & 255, target_of(move)
        self.data = bytes(data)

    @classmethod
    def from_bytes(cls, bytes data not None):
        cdef Moves moves = cls.__new__(cls)
        moves.data = data
        return moves

    def __bytes__(self):
        return self.data

    @property
    def cost(self):
        """The moves that are not to a foundation, one back from there twice. With the cards left, a win's length."""
        cdef Py_ssize_t index
        cdef int total = 0
        for index in range(len(self)):
            total += cost_of(move_at(self, index))
        return total

    @property
    def takes_back(self):
        """Whether any card comes back from a foundation."""
        cdef Py_ssize_t index
        for index in range(len(self)):
            if comes_back(move_at(self, index)):
                return True
        return False

    def without(self, Move move):
        """Less the first of its moves that is this one."""
        cdef Py_ssize_t index
        for index in range(len(self)):
            if move_at(self, index) == move:
                return Moves.from_bytes(self.data[:2 * index] + self.data[2 * index + 2:])
        return self

    def __contains__(self, Move move):
        return self.without(move) is not self

    def __len__(self):
        return len(self.data) // 2

    def __iter__(self):
        return iter([move_at(self, index) for index in range(len(self))])

    def __getitem__(self, where):
        chosen = range(len(self))[where]
        if not isinstance(where, slice):
            return move_at(self, chosen)
        if chosen.step != 1:
            raise ValueError("moves are sliced in order")
        return self.from_bytes(self.data[2 * chosen.start:2 * chosen.stop])

    def __add__(self, Moves other not None):
        return Moves.from_bytes(self.data + other.data)

    def __eq__(self, other):
        return isinstance(other, Moves) and self.data == (<Moves>other).data

    def __hash__(self):
        return hash(self.data)

    def __repr__(self):
        return f"{type(self).__name__}({list(self)})"


cdef class Line(Moves):
    """Moves as a search makes them: the safe moves home are left out, being made as soon as they can be."""
