"""Boards, games and small tools that several test files use."""

import os
import shutil
import socket
import sys
import time
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from urllib.request import urlopen

import pytest

from freecell_coach import position
from freecell_coach.v1.game_pb2 import Game, Step
from freecell_coach_server.api.messages import decoding, game_messages, rule_messages
from freecell_coach_server.coach.wording.catalogues import language_for
from freecell_coach_server.game.board import checked_board
from freecell_coach_server.game.cards import BY_NAME, DECK, rank_of, suit_of
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.errors import BadInput
from freecell_coach_server.game.moves import NO_CARD
from freecell_coach_server.game.rules import FREECELL, STANDARD, RunLimit
from freecell_coach_server.kernel.board.placed import placed
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.simulation.playouts import simulated_game
from freecell_coach_server.kernel.simulation.skills import STYLES
from freecell_coach_server.notation.moves.meanings import read_move

COMMAND = Path(sys.executable).with_name("freecell-coach")
ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests/fixtures"
ALL_RULES = [
    *STANDARD.values(),
    replace(FREECELL, single_cards=True),
    replace(FREECELL, cells=1),
    replace(FREECELL, cells=8),
    replace(FREECELL, columns=4, cells=8, run_limit=RunLimit.LINEAR),
    replace(FREECELL, columns=10, cells=1, run_limit=RunLimit.CELLS),
    replace(FREECELL, columns=9, cells=2, run_limit=RunLimit.ADDITIVE),
    replace(FREECELL, columns=7, run_limit=RunLimit.NONE),
]
# A budget in positions gives the same answers however slow the machine is.
QUICK = {"max_positions": 60_000}
AMPLE = {"max_positions": 3_000_000}
# Deal 1, without autoplay: every move but the last keeps the win.
LOSING_GAME = ["1a", "1b", "1c", "3d"]
# Lost, unless 5D comes back from its foundation.
SAVED_BY_A_CARD_BACK = """Foundations: C-2 D-5 H-4 S-2
Freecells: JH KS KC 4C
: 7H 8S 8C QH 9D
: JS QD QC JC TD
: 4S
: 7C 5S TC 3C TH 8H 7S 6D
: KD QS JD TS 9H
: 9S 8D KH 3S 6S
: 9C 6H 5C
: 5H 7D 6C
"""


def board_of(*columns, cells="", rules=FREECELL):
    """Cards below the lowest one named in each suit are home. All the others must be named."""
    piles = [[BY_NAME[name] for name in column.split()] for column in columns]
    held = [BY_NAME.get(name, NO_CARD) for name in cells.split()]
    out = [card for pile in (*piles, held) for card in pile if card != NO_CARD]
    home = [min((rank_of(card) - 1 for card in out if suit_of(card) == suit), default=13) for suit in range(4)]
    return checked_board(rules, piles + [[]] * (rules.columns - len(piles)), held, home)


def sketch(*columns, cells="", home=(0, 0, 0, 0), empty=0, rules=FREECELL):
    """The cards that matter, on the first columns. The rest are heaped out of the way in the last one."""
    piles = [[BY_NAME[name] for name in column.split()] for column in columns]
    held = [BY_NAME[name] for name in cells.split()]
    named = {card for pile in (*piles, held) for card in pile}
    rest = [card for card in DECK if card not in named and rank_of(card) > home[suit_of(card)]]
    fillers = [[rest.pop()] for _ in range(rules.columns - len(piles) - empty - 1)]
    return checked_board(rules, [*piles, *[[]] * empty, *fillers, rest], held, home)


def random_board(random: Random, rules, ranks_left):
    """Any valid board, tall columns and full cells included, with about `ranks_left` of each suit in play."""
    home = [min(13, max(0, 13 - ranks_left + random.randint(0, 1))) for _ in range(4)]
    cards = [card for card in DECK if rank_of(card) > home[suit_of(card)]]
    random.shuffle(cards)
    cells = [cards.pop() if cards and random.random() < 0.4 else NO_CARD for _ in range(rules.cells)]
    columns = [[] for _ in range(rules.columns)]
    used = random.sample(columns, random.randint(1, rules.columns))
    for card in cards:
        random.choice(used).append(card)
    return checked_board(rules, columns, cells, home)


def played(board, moves):
    for text in moves:
        board = board.play(read_move(board, text))
    return board


def first_deal_after(moves):
    return played(deal(1, FREECELL), moves)


def as_position(board):
    return game_messages.position(board)


def as_board(message, rules=FREECELL):
    return decoding.position(position(board=message, rules=rule_messages.write(rules))).board


def replay(board, line):
    """Plays a reply's moves by the plain rules, and checks the cards that each one names."""
    for message in line:
        move = board.checked(decoding.move(message, board))
        assert game_messages.move(move) == message
        board = board.play(move)
    return board


def in_english(error):
    return language_for("en").fragment(error.phrase)


@contextmanager
def refused(cause):
    with pytest.raises(BadInput) as refusal:
        yield
    assert cause in in_english(refusal.value)


def eventually(condition, what):
    """Waits for something that another process does. The limit only stops a hang."""
    limit = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < limit, f"never happened: {what}"
        time.sleep(0.02)


def metric(server, name):
    lines = urlopen(f"http://{server.metrics_address}/metrics").read().decode().splitlines()
    return sum(float(line.split()[-1]) for line in lines if line.startswith(f"freecell_coach_{name}"))


def free_ports(count):
    listeners = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [listener.getsockname()[1] for listener in listeners]
    for listener in listeners:
        listener.close()
    return ports


def lacking(what):
    (pytest.fail if os.environ.get("REQUIRE_TOOLS") else pytest.skip)(f"{what} is not installed")


def require_built():
    if not (ROOT / "dist/browser/freecell-coach.js").exists():
        lacking("dist/browser (make browser)")


def tool(*names):
    folders = f"{os.environ['PATH']}{os.pathsep}/usr/sbin"
    return next(filter(None, (shutil.which(name, path=folders) for name in names)), None) or lacking(names[0])


def simulated(number, look=60, **marks):
    """A game of the deal with that number by a simulated player who looks so far, with `marks` on every step."""
    board = deal(number, FREECELL)
    line = simulated_game(pack(board), number, STYLES[0]._replace(look=look))
    moves = placed(board, pack(board).spell_out(line, to_win=False))
    return Game(start=position(deal=number), steps=[Step(move=game_messages.move(move), **marks) for move in moves])
