"""Lengths by the player's count, against time, beside those of macroxue/freecell."""

import csv
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from freecell_coach import Client
from freecell_coach_server.api.messages import decoding, enums, game_messages
from freecell_coach_server.game.autoplay import autoplay, play
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL, Autoplay

from .common import Figure, fresh

# For each budget in seconds: which of that solver's lengths is the target, and by how much ours must be shorter.
BUDGETS = {0.01: None, 0.02: None, 0.05: ("narrow", 1), 0.2: None, 1: ("wide", 0)}


def _own_moves(client: Client, number: int, seconds: float, rule: Autoplay = Autoplay.MICROSOFT) -> int:
    """Only the player's moves are replayed, and the plain rules' autoplay must do the rest."""
    board, _ = autoplay(deal(number, FREECELL), rule)
    position = game_messages.position(board)
    position.autoplay = enums.AUTOPLAY.write(rule)
    own = [move for move in client.solve(position, time=seconds, counting="player-moves").line if not move.automatic]
    for move in own:
        board, _ = play(board.with_autoplay(rule), decoding.move(move, board))
    if not board.won:
        raise AssertionError(f"deal {number} is not won in {seconds} s")
    return len(own)


def curve() -> Iterator[Figure]:
    with (Path(__file__).parent / "data/player-count.csv").open() as file:
        known = [{name: int(value) for name, value in row.items()} for row in csv.DictReader(file)]
    for seconds, target in BUDGETS.items():
        with fresh() as (_, client):
            ours = fmean(_own_moves(client, row["deal"], seconds) for row in known)
        most = fmean(row[target[0]] for row in known) - target[1] if target else ours
        yield Figure(f"The player's moves in {seconds * 1e3:.0f} ms", f"{ours:.2f}", ours <= most)


def every_card_home() -> Iterator[Figure]:
    with fresh() as (_, client):
        mean = fmean(_own_moves(client, number, 0.2, Autoplay.ALL) for number in range(1, 1001))
    yield Figure("The player's moves in 200 ms where autoplay takes every card, deals 1 to 1,000", f"{mean:.2f}")
