"""A change of wording shows here as a diff. To accept it, run these tests with REWRITE_TRANSCRIPTS=1."""

import os

import pytest

from .. import transcripts
from ..support import FIXTURES

TRANSCRIPTS = {
    "hints-for-a-beginner": (0.3, lambda coach: transcripts.hints(coach, 15607, 0, 10)),
    "hints-for-a-strong-player": (0.9, lambda coach: transcripts.hints(coach, 617, 0, 8)),
    "lessons": (0.3, lambda coach: (line for deal in (5, 178, 7107) for line in transcripts.lesson(coach, deal, 8))),
    "course": (None, lambda coach: transcripts.whole_course(coach, 1)),
}


@pytest.mark.parametrize("name", TRANSCRIPTS)
def test_the_coach_says_what_it_said(coach, name):
    coach.player, lines = TRANSCRIPTS[name]
    said, kept = "".join(f"{line}\n" for line in lines(coach)), FIXTURES / f"transcripts/{name}.txt"
    if os.environ.get("REWRITE_TRANSCRIPTS"):
        kept.write_text(said, encoding="utf-8")

    assert said == kept.read_text(encoding="utf-8")
