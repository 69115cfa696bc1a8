"""Freecell Solver (Debian's freecell-solver-bin), called as a library so that no start-up is timed."""

import sys
from ctypes import CDLL, byref, c_char_p, c_int, c_long, c_ubyte, c_void_p
from time import perf_counter
from typing import NamedTuple

from freecell_coach_server.game.board import Board
from freecell_coach_server.game.moves import CELLS, COLUMNS, HOME, Move
from freecell_coach_server.game.rules import Rules
from freecell_coach_server.notation.formats.writing import write_board

from .common import require_win

FASTEST = "-l looking-glass"
SHORT = "-l qualified-seed"
DEFAULT = ""
COMPLETE = "--method soft-dfs -to 01ABCDE"  # the only scan whose "unsolvable" is a proof
MOST_STATES = 1_000_000
_SOLVED, _UNSOLVABLE = 0, 1
# By the library's number for each kind of move.
_SOURCES = (COLUMNS, COLUMNS, CELLS, CELLS, COLUMNS, CELLS)
_TARGETS = (COLUMNS, CELLS, COLUMNS, CELLS)


class Answer(NamedTuple):
    won: bool | None  # None where it gave up
    length: int
    seconds: float


class Peer:
    def __init__(self, rules: Rules, preset: str) -> None:
        try:
            self._library = CDLL("libfreecell-solver.so.0")
        except OSError:
            sys.exit("this part needs Freecell Solver: apt-get install freecell-solver-bin")
        self._library.freecell_solver_user_alloc.restype = c_void_p
        self._instance = c_void_p(self._library.freecell_solver_user_alloc())
        game = {
            "--stacks-num": rules.columns,
            "--freecells-num": rules.cells,
            "--sequences-are-built-by": "suit" if rules.by_suit else "alternate_color",
            "--empty-stacks-filled-by": "kings" if rules.kings_only else "any",
        }
        flags = [word.encode() for word in (*preset.split(), *(str(part) for pair in game.items() for part in pair))]
        no_extras = (0, None, None, None, byref(c_char_p()), byref(c_int()))
        if self._call("cmd_line_parse_args", len(flags), (c_char_p * len(flags))(*flags), *no_extras):
            raise ValueError(f"Freecell Solver refuses {flags}")

    def _call(self, name: str, *arguments: object) -> int:
        return int(getattr(self._library, f"freecell_solver_user_{name}")(self._instance, *arguments))

    def solve(self, board: Board) -> Answer:
        text = (write_board(board) + "\n").encode()
        self._call("limit_iterations_long", c_long(MOST_STATES))
        solve_board = self._library.freecell_solver_user_solve_board
        start = perf_counter()
        status = solve_board(self._instance, text)
        seconds = perf_counter() - start
        line = self._line() if status == _SOLVED else []
        self._call("recycle")
        if status == _SOLVED:
            require_win(board, line)
        return Answer({_SOLVED: True, _UNSOLVABLE: False}.get(status), len(line), seconds)

    def _line(self) -> list[Move]:
        line, packed = [], (c_ubyte * 4)()
        while self._call("get_next_move", packed) == 0:
            kind, source, target, size = packed
            place = _TARGETS[kind][target] if kind < len(_TARGETS) else HOME
            line.append(Move(_SOURCES[kind][source], place, 1 if kind else size))
        return line
