"""What the searches that prove a loss share: each can skip what earlier ones of its kind have ruled out."""

from libc.string cimport memcmp

from ..searches.frontier cimport find_slot
from ..board.rules cimport Rules
from ..searches.search cimport RULED_OUT


cdef class LossSearch(Frontier):
    cdef learn_from(self, proofs):
        """Takes searches that ended in RULED_OUT, best first. What one kind has proven of a node, another has not."""
        cdef LossSearch proof
        self.proof_owners, self.proof_count = list(proofs)[:MAX_PROOFS], 0
        for proof in self.proof_owners:
            if type(proof) is not type(self):
                raise ValueError("not a search of this kind")
            if proof.status != RULED_OUT or memcmp(&proof.rules, &self.rules, sizeof(Rules)):
                raise ValueError("not a proof of a loss under these rules")
            self.proofs[self.proof_count] = <PyObject*>proof
            self.proof_count += 1

    cdef bint known_lost(self, const State* state) noexcept nogil:
        cdef int index
        for index in range(self.proof_count):
            if (<LossSearch>self.proofs[index]).slots and find_slot(<LossSearch>self.proofs[index], state)[0]:
                return True
        return False
