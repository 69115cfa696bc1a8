"""The PySolFC plugin, with a real server and a stand-in that has the members that PySolFC 3.6 gives a plugin."""

import runpy
import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from freecell_coach_server.game.cards import KING, card_of, rank_of, suit_of
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.moves import CELLS, COLUMNS, HOME, NO_CARD, Move
from freecell_coach_server.game.rules import FREECELL, STANDARD, RuleChoices, RunLimit, Variant
from freecell_coach_server.notation.records import read_game

from ..support import ROOT, SAVED_BY_A_CARD_BACK, free_ports, played

OWN = [("PySolFC's own hint",)]
SUITS = (0, 3, 2, 1)  # clubs, spades, hearts and diamonds, in our numbers


def stack(place, cards):
    faces = [
        SimpleNamespace(rank=rank_of(card) - 1, suit=SUITS.index(suit_of(card))) for card in cards if card != NO_CARD
    ]
    return SimpleNamespace(place=place, cards=faces)


def label(canvas, text, **_):
    canvas.labels.append(made := MagicMock(text=text, winfo_reqheight=lambda: 20))
    return made


class Game:
    def __init__(self, name, board):
        self.gameinfo, self.board = SimpleNamespace(name=name), board
        self.canvas = SimpleNamespace(labels=[], winfo_width=lambda: 600, winfo_height=lambda: 800)

    @property
    def said(self):
        return [label.text for label in self.canvas.labels]

    @property
    def s(self):
        piles = ([card_of(rank, suit) for rank in range(1, KING + 1)][: self.board.home[suit]] for suit in SUITS)
        return SimpleNamespace(
            rows=list(map(stack, COLUMNS, self.board.columns)),
            reserves=[stack(place, [card]) for place, card in zip(CELLS, self.board.cells, strict=False)],
            foundations=[stack(suit, pile) for suit, pile in zip(SUITS, piles, strict=True)],
        )

    def getHints(self, level, taken_hint=None):  # noqa: N802
        return OWN

    def follow_hint(self):
        ((_, _, count, source, target, _, _),) = self.getHints(0)
        ends = (each.place if isinstance(each.place, tuple) else HOME for each in (source, target))
        card = NO_CARD if isinstance(source.place, tuple) else card_of(self.board.home[source.place], source.place)
        move = self.board.checked(Move(*ends, count, card))
        assert move.target != HOME or target.place == suit_of(move.card)
        self.board = self.board.play(move)


@pytest.fixture
def new_game(monkeypatch, server):
    parent = type("FreeCell", (Game,), {})
    child = type("Child", (parent,), {})
    games = SimpleNamespace(
        getGameByName=lambda name: None if name == "ForeCell" else name,
        get=lambda name: SimpleNamespace(gameclass=parent if name == "FreeCell" else child),
    )
    monkeypatch.setitem(sys.modules, "tkinter", SimpleNamespace(Label=label))
    monkeypatch.setitem(sys.modules, "pysollib", SimpleNamespace())
    monkeypatch.setitem(sys.modules, "pysollib.gamedb", SimpleNamespace(GAME_DB=games))
    monkeypatch.setenv("FREECELL_COACH_URL", f"http://{server.http_address}")
    runpy.run_path(ROOT / "examples/pysolfc/freecell_coach_plugin.py")["Coach"].hint.__globals__["BUDGET"] = {
        "maxPositions": 30_000
    }
    return child


@pytest.mark.parametrize(
    ("name", "rules", "number"),
    [
        ("Seven by Five", replace(FREECELL, columns=7, cells=5), 1),
        ("Relaxed FreeCell", replace(FREECELL, run_limit=RunLimit.NONE), 11982),
        ("Seahaven Towers", STANDARD[Variant.SEAHAVEN_TOWERS], 3),
    ],
)
def test_a_game_is_won_by_the_hint_key_alone(new_game, name, rules, number):
    game = new_game(name, deal(number, rules))
    while not game.board.won:
        assert len(game.said) < 200
        game.follow_hint()

    assert all("move " in text.lower() for text in game.said)


def test_the_plan_stays_on_the_table_until_the_next_move(new_game):
    game = new_game("FreeCell", deal(617, FREECELL))
    game.getHints(0)
    (shown,) = game.canvas.labels
    _, look_again, *arguments = shown.winfo_toplevel().after.call_args.args
    look_again(*arguments)
    assert ("That costs" in shown.text, shown.destroy.called) == (True, False)

    game.board = played(game.board, ["1a"])
    look_again(*arguments)
    assert shown.destroy.called


def test_other_games_and_the_solver_dialog_are_left_alone(new_game):
    other, ours = new_game("Triple FreeCell", deal(1, FREECELL)), new_game("FreeCell", deal(1, FREECELL))

    assert (other.getHints(0), ours.getHints(3), other.said, ours.said) == (OWN, OWN, [], [])


def test_a_game_is_saved_by_a_card_from_a_foundation(new_game):
    game = new_game("FreeCell", read_game(SAVED_BY_A_CARD_BACK, RuleChoices(cards_back=True)).timeline.board)
    while not game.board.won:
        game.follow_hint()

    assert any("5♦ back from its foundation" in text for text in game.said)


def test_a_lost_game_says_so(new_game):
    game = new_game("FreeCell (2 Reserves)", played(deal(1, replace(FREECELL, cells=2)), ["6a", "6b", "6h"]))

    assert game.getHints(0) == OWN
    assert game.said[0].startswith("The game cannot be won from here. Any hint")


@pytest.mark.parametrize("cause", ["does not answer at", "on the PATH"])
def test_without_a_server_it_falls_back_with_one_message(new_game, monkeypatch, cause):
    monkeypatch.setenv("FREECELL_COACH_URL", f"127.0.0.1:{free_ports(1)[0]}" if "answer" in cause else "")
    monkeypatch.setenv("PATH", "")
    game = new_game("Eight Off", deal(1, STANDARD[Variant.EIGHT_OFF]))

    assert game.getHints(0) == OWN
    assert [cause in text for text in game.said] == [True]


def test_it_starts_a_server_from_the_path(new_game, monkeypatch):
    monkeypatch.delenv("FREECELL_COACH_URL")
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent))
    game = new_game("FreeCell", deal(1, FREECELL))
    game.follow_hint()

    assert "Move " in game.said[0]
