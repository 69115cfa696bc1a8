"""Fits a player's weights to the moves that they made: a conditional logit, with a normal prior on each weight."""

from libc.math cimport exp

from .choices cimport Choices

cdef enum:
    SWEEPS = 6  # after which a further one changes next to no prediction

cdef double LONGEST_STRIDE = 1  # Newton's step overshoots where a feature has been rare


def fitted(weights, precisions, list made):
    """The new weights and precisions. Each of `made` is a position's choices, and the index of the move made there."""
    cdef list result = list(weights), sureness = list(precisions)
    cdef Choices choices
    cdef int chosen, feature, index
    cdef double slope, curve, stride, total, mean, square, value
    cdef double[:, ::1] odds = _odds(result, made)
    cdef Py_ssize_t at
    for _ in range(SWEEPS):
        for feature in range(len(result)):
            slope, curve = (weights[feature] - result[feature]) * precisions[feature], precisions[feature]
            for at, (choices, chosen) in enumerate(made):
                total = mean = square = 0
                for index in range(choices.count):
                    value = choices.row(index)[feature]
                    total += odds[at, index]
                    mean += odds[at, index] * value
                    square += odds[at, index] * value * value
                slope += choices.row(chosen)[feature] - mean / total
                curve += square / total - (mean / total) * (mean / total)
            stride = max(-LONGEST_STRIDE, min(slope / curve, LONGEST_STRIDE))
            result[feature], sureness[feature] = result[feature] + stride, curve
            for at, (choices, chosen) in enumerate(made):
                for index in range(choices.count):
                    if choices.row(index)[feature]:
                        odds[at, index] *= exp(stride * choices.row(index)[feature])
    return result, sureness


cdef double[:, ::1] _odds(list weights, list made):
    cdef Choices choices
    cdef int at, index, chosen, most = max([(<Choices?>each).count for each, _ in made])
    cdef double[:, ::1] odds = memoryview(bytearray(len(made) * most * sizeof(double))).cast("d", (len(made), most))
    for at, (choices, chosen) in enumerate(made):
        if not 0 <= chosen < choices.count:
            raise IndexError(chosen)
        for index, likelihood in enumerate(choices.likelihoods(weights)):
            odds[at, index] = likelihood
    return odds
