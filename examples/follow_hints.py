"""Wins deal 617 by playing the top hint. Run it as: python follow_hints.py HOST:PORT"""

import sys

from freecell_coach import Client, position

with Client(sys.argv[1]) as coach:
    played: list[str] = []
    while not (advice := coach.hints(position(deal=617, moves=played), time=0.02)).won:
        print(advice.hints[0].text)
        played.append(advice.hints[0].move.notation)
    print(f"Won in {len(played)} moves.")
