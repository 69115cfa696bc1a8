"""Positions that FreeCell's drills are made after.

Some habits cost a game only in one of a thousand deals, which is too rare to wait for. So `python -m tuning.drills` has
found some, and a drill is one of them with other suits, columns and buried cards, which is then proven afresh.
"""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from ...game.board import checked_board
from ...game.cards import BY_NAME, NAMES, names
from ...game.moves import NO_CARD
from ...game.rules import FREECELL
from ...solver.types import Dilemma
from ..warnings import Kind

NAME = "models.jsonl"


@cache
def models(habit: Kind) -> list[Dilemma]:
    rows = map(json.loads, files(__package__).joinpath(NAME).read_bytes().splitlines())
    return [_read(row) for row in rows if row["habit"] == habit.value]


def _read(row: dict[str, Any]) -> Dilemma:
    columns = [[BY_NAME[name] for name in column.split()] for column in row["columns"]]
    board = checked_board(FREECELL, columns, [BY_NAME.get(name, NO_CARD) for name in row["cells"]], row["home"])
    moves = {move.notation: move for move in board.legal_moves()}
    return Dilemma(board, [moves[row["best"]]], moves[row["trap"]], row["ease"])


def written(habit: Kind, model: Dilemma) -> str:
    board = model.board
    row = {
        "habit": habit.value,
        "ease": round(model.ease, 2),
        "trap": model.trap.notation,
        "best": model.solutions[0].notation,
        "home": board.home,
        "cells": ["" if card == NO_CARD else NAMES[card] for card in board.cells],
        "columns": list(map(names, board.columns)),
    }
    return json.dumps(row, separators=(",", ":"))
