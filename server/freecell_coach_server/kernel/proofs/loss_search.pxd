from cpython.object cimport PyObject

from ..searches.frontier cimport Frontier
from ..board.state cimport State

cdef enum:
    MAX_PROOFS = 4  # each costs a look-up for every position expanded


cdef class LossSearch(Frontier):
    cdef list proof_owners
    cdef PyObject* proofs[MAX_PROOFS]
    cdef int proof_count

    cdef learn_from(self, proofs)
    cdef bint known_lost(self, const State* state) noexcept nogil
