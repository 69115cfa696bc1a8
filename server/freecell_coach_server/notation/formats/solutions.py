"""Freecell Solver's solutions: moves, boards, or both."""

import re
from collections.abc import Sequence

from ...game.board import Board
from ...game.errors import BadInput
from ..boards.readings import read_board
from ..boards.sections import find_board
from ..moves.meanings import move_between
from ..moves.steps import Written
from ..text import TextLine

_OPENING, _NEXT_STEP = "-=-=", "===="
_VERDICT = re.compile(r"This game is solveable|I could not solve|Iterations count exceeded")
_STATISTICS = re.compile(r"Total number of states|This scan generated")


def opens_solution(line: TextLine) -> bool:
    return line.text.lstrip().startswith(_OPENING)


def ends_solution(line: TextLine) -> bool:
    return bool(_VERDICT.match(line.text))


def without_boards(lines: Sequence[TextLine]) -> tuple[list[TextLine], list[Sequence[TextLine]]]:
    """The lines that may hold moves, and the boards between them."""
    parts: list[list[TextLine]] = [[]]
    for line in lines:
        if line.text.startswith("Move"):  # on its own, since "Move: 4h" looks like a column
            parts += [[line], []]
        elif opens_solution(line) or line.text.lstrip().startswith(_NEXT_STEP):
            parts.append([])
        elif not (ends_solution(line) or _STATISTICS.match(line.text)):
            parts[-1].append(line)
    others: list[TextLine] = []
    boards: list[Sequence[TextLine]] = []
    for part in parts:
        block = find_board(part) or range(0)
        others += part[: block.start] + part[block.stop :]
        boards += [part[block.start : block.stop]] if block else []
    return others, boards


def steps_between(start: Board, boards: Sequence[Sequence[TextLine]]) -> list[Written]:
    board, steps = start, list[Written]()
    for block in boards:
        following = read_board(block, start.rules, None).board
        try:
            steps += [] if following == board else [move_between(board, following)]
        except BadInput as error:
            raise block[0].blame(error.within("cannot-follow")) from None
        board = following
    return steps
