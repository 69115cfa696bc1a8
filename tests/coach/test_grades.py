"""The thresholds that the docs promise."""

from types import SimpleNamespace

import pytest

from freecell_coach_server.coach.review.grades import Grade, by_chance, by_length
from freecell_coach_server.solver.types import Weight

ORDER = [Grade.BEST, Grade.GOOD, Grade.INACCURACY, Grade.MISTAKE]


@pytest.mark.parametrize(("wasted", "grade"), [(1, Grade.GOOD), (2, Grade.INACCURACY), (5, Grade.MISTAKE)])
def test_each_grade_starts_at_its_number_of_wasted_moves(wasted, grade):
    below, at = (by_length(SimpleNamespace(measured=True, wasted=n), praiseworthy=True) for n in (wasted - 1, wasted))

    assert (below, at) == (ORDER[ORDER.index(grade) - 1], grade)


@pytest.mark.parametrize(
    ("thrown_away", "best", "grade"),
    [(0.05, 0.9, Grade.GOOD), (0.021, 0.08, Grade.GOOD), (0.2, 0.9, Grade.INACCURACY), (0.35, 0.9, Grade.MISTAKE)],
)
def test_each_grade_starts_at_its_share_of_the_chance(thrown_away, best, grade):
    below, at = (by_chance(Weight(each, best)) for each in (thrown_away - 0.002, thrown_away))

    assert (below, at) == (ORDER[ORDER.index(grade) - 1], grade)
