"""Each kind of sentence, checked against the board over many generated positions, by the plain rules alone."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

from freecell_coach_server.coach import habits
from freecell_coach_server.coach.hints.hint import winning_hint
from freecell_coach_server.coach.hints.tips import opening_scan
from freecell_coach_server.coach.wording.catalogues import named
from freecell_coach_server.game.autoplay import autoplay, is_safe
from freecell_coach_server.game.cards import DECK, KING, rank_of
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.moves import HOME, Zone
from freecell_coach_server.game.phrases import Phrase
from freecell_coach_server.game.rules import FREECELL, STANDARD, Autoplay, RunLimit
from freecell_coach_server.kernel.board.placed import placed
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.searches.greedy import GreedySearch
from freecell_coach_server.kernel.simulation.playouts import simulated_game

from ..kernel.searching import finish, quick
from ..support import ALL_RULES

CARDS = {named(card): card for card in DECK}
RULES = [FREECELL] * 4 + [
    *STANDARD.values(),
    replace(FREECELL, single_cards=True),
    replace(FREECELL, cells=2),
    *ALL_RULES[-3:],
]


@cache
def boards():
    random, found = Random(10), []
    for number in range(1, 221):
        board = deal(number, RULES[number % len(RULES)])
        moves = placed(board, pack(board).spell_out(simulated_game(pack(board), number), to_win=False))
        found += [board.replay(moves[: random.randint(0, min(len(moves), 45))]) for _ in range(6)]
    return [autoplay(board, Autoplay.SAFE)[0] for board in found]


def facts(phrase):
    """A phrase's values, with cards as numbers."""
    return {name: CARDS.get(value, value) if isinstance(value, Phrase) else value for name, value in phrase.values}


def depth(board, card):
    return board.locate(card)[1]


def column_of(board, card):
    place = board.locate(card)[0]
    return place.slot + 1 if place.zone is Zone.COLUMN else None


def with_supermoves(board):
    limit = RunLimit.NONE if board.rules.run_limit is RunLimit.NONE else RunLimit.DOUBLING
    return board._replace(rules=replace(board.rules, single_cards=False, run_limit=limit))


def soon(board):
    """The board, and each board one move on."""
    return [board, *map(board.play, board.legal_moves())]


def can_build_on(board, host):
    return any(move.onto == host for move in with_supermoves(board).legal_moves())


def stuck_in_cell(board, card):
    return card in board.cells and all(move.card != card for move in board.legal_moves())


def no_card_leaves_a_cell(board):
    return all(move.source.zone is not Zone.CELL for move in board.legal_moves())


def formula_holds(board, phrase, to_empty=False):
    f = facts(phrase)
    factor = 1 if phrase.key == "room-by-cells" else f["columns"] + 1 if "linear" in phrase.key else 2 ** f["columns"]
    room = f["cells"] + f["columns"] + 1 if "additive" in phrase.key else (f["cells"] + 1) * factor
    return f["cells"] == board.free_cells and room == f["room"] == board.capacity(to_empty=to_empty)


def lowest_rank(board, column):
    return min(map(rank_of, board.columns[column - 1]))


def hosts_in_columns(board, card):
    return [host for host in board.rules.hosts(card) if column_of(board, host)]


# Each takes the board before the move, the move, the board after it, and the sentence's values.
WARNINGS = {
    "stored-king": lambda b, m, a, f: (
        rank_of(f["card"]) == KING and stuck_in_cell(a, f["card"]) and not a.empty_columns
    ),
    "stored-no-host": lambda b, m, a, f: stuck_in_cell(a, f["card"]) and not hosts_in_columns(a, f["card"]),
    "stored-deep-host": lambda b, m, a, f: (
        (f["depth"], f["column"]) == (depth(a, f["host"]), column_of(a, f["host"]))
        and f["depth"] == min(depth(a, host) for host in hosts_in_columns(a, f["card"]))
        and all(depth(each, host) for each in soon(a) for host in hosts_in_columns(a, f["card"]))
    ),
    "cells-left": lambda b, m, a, f: (
        f["free"] == a.free_cells and no_card_leaves_a_cell(a) and (f["free"] or a.capacity() == 1)
    ),
    "cells-full": lambda b, m, a, f: not a.free_cells and no_card_leaves_a_cell(a),
    "cells-now": lambda b, m, a, f: (
        f["free"] == a.free_cells and no_card_leaves_a_cell(a) and (f["free"] or a.capacity() == 1)
    ),
    "column-unbuildable": lambda b, m, a, f: m.fills_column and not can_build_on(a, f["card"]),
    "column-unbuildable-low": lambda b, m, a, f: m.fills_column and rank_of(f["card"]) == 2,
    "column-capacity": lambda b, m, a, f: (f["before"], f["after"]) == (b.capacity(), a.capacity()),
    "tidying-move": lambda b, m, a, f: all(depth(a, card) >= depth(b, card) for card in b.next_cards()),
    "tidying-position": lambda b, m, a, f: any(depth(a, card) for card in a.next_cards()),
    "still-buried": lambda b, m, a, f: (f["depth"], f["column"]) == (depth(a, f["card"]), column_of(a, f["card"])),
    "buries": lambda b, m, a, f: b.is_next(f["card"]) and depth(b.play(m), f["card"]) > depth(b, f["card"]),
    "buries-low": lambda b, m, a, f: column_of(b, f["card"]) == f["column"] == m.target.slot + 1,
    "other-host": lambda b, m, a, f: (
        any((o.card, o.onto) == (m.card, f["host"]) for o in b.legal_moves())
        and not any(map(b.is_next, b.columns[f["column"] - 1]))
    ),
    "take-higher-host": lambda b, m, a, f: (
        any((o.card, o.onto) == (m.card, f["host"]) for o in b.legal_moves())
        and lowest_rank(b, f["column"]) > lowest_rank(b, m.target.slot + 1)
    ),
    "run-covers": lambda b, m, a, f: (
        column_of(a, f["card"]) == f["column"]
        and depth(a, f["card"]) >= f["size"] > f["room"] == with_supermoves(a).capacity()
    ),
    "run-holds-column": lambda b, m, a, f: (
        len(a.columns[f["column"] - 1]) == f["size"] > f["room"] == with_supermoves(a).capacity()
    ),
    "room-is": lambda b, m, a, f: formula_holds(a, f["formula"]),
    "last-host": lambda b, m, a, f: (
        any((o.card, o.onto) == (f["guest"], f["card"]) for o in b.legal_moves())
        and all(depth(a, host) > 1 for host in hosts_in_columns(a, f["guest"]))
    ),
}


def test_every_rule_of_thumb_says_what_is_so():
    seen = Counter()
    for board in boards():
        said = [(None, board, caution) for caution in habits.in_position(board)]
        said += [(move, board.play(move), c) for move in board.legal_moves() for c in habits.in_move(board, move)]
        for move, after, caution in said:
            for phrase in caution.words:
                seen[phrase.key] += 1
                assert WARNINGS[phrase.key](board, move, autoplay(after, Autoplay.SAFE)[0], facts(phrase)), phrase
    assert set(seen) == set(WARNINGS)


def test_a_fault_never_separates_a_move_from_another_that_has_it_too():
    kinds = set()
    for board in boards():
        for move in board.legal_moves():
            cautions = habits.in_move(board, move)
            kinds |= {caution.kind for caution in cautions}
            assert not habits.separating(cautions, board, move)
    assert len(kinds) == 7


def uncovered_at_once(board, move, f):
    return (f["direct"] == "no") or f.get("host", f["card"]) in board.play(move).run(move.source)


# Each takes the board, the line, the move that the reason points to, and the sentence's values.
REASONS = {
    "ace-home": lambda b, line, then, f: rank_of(then.card) == 1 and then.target == HOME,
    "safe-home": lambda b, line, then, f: is_safe(b, f["card"]) and then.target == HOME,
    "home-early": lambda b, line, then, f: all(move.onto != f["card"] for move in line),
    "frees-for-home": lambda b, line, then, f: (
        (then.card, then.target) == (f["card"], HOME) and uncovered_at_once(b, line[0], f)
    ),
    "frees-to-move": lambda b, line, then, f: (
        (then.card, then.source) == (f["card"], line[0].source) and uncovered_at_once(b, line[0], f)
    ),
    "uncovers-host": lambda b, line, then, f: (
        (then.card, then.onto) == (f["card"], f["host"]) and uncovered_at_once(b, line[0], f)
    ),
    "empties-column": lambda b, line, then, f: not b.play(line[0]).pile(line[0].source),
    "empties-column-later": lambda b, line, then, f: then.source == line[0].source,
    "frees-cell": lambda b, line, then, f: line[0].source.label == f["place"],
    "frees-cell-for": lambda b, line, then, f: any(
        (m.card, m.target.zone) == (f["card"], Zone.CELL) for m in line[1:7]
    ),
    "makes-host": lambda b, line, then, f: (then.card, then.onto) == (f["card"], f["host"]),
    "leaves-cell": lambda b, line, then, f: (then.card, then.source.zone) == (f["card"], Zone.CELL),
    "moves-on": lambda b, line, then, f: then.card == f["card"],
    "stays-in-cell": lambda b, line, then, f: f["card"] in b.replay(line[:9]).cells,
    "stays-in-column": lambda b, line, then, f: b.replay(line[:9]).pile(line[0].target)[0] == f["card"],
    "digs-for-next": lambda b, line, then, f: (
        b.is_next(f["card"]) and depth(b, f["card"]) > depth(b.play(then), f["card"]) == f["depth"]
    ),
    "digs-for-lowest": lambda b, line, then, f: (
        rank_of(f["card"]) == lowest_rank(b.play(then), int(f["column"]))
        and depth(b.play(then), f["card"]) == f["depth"]
        and len(b.play(then).pile(then.source)) > 1
    ),
    "uncovers-guest": lambda b, line, then, f: (
        (f["card"], f["other"]) in [(m.card, m.onto) for m in b.play(then).legal_moves()]
    ),
    "uncovers-place": lambda b, line, then, f: (
        (f["other"], f["card"]) in [(m.card, m.onto) for m in b.play(then).legal_moves()]
    ),
    "uncovers": lambda b, line, then, f: depth(b, f["card"]) > depth(b.play(then), f["card"]) == 0,
    "builds": lambda b, line, then, f: b.play(then).cells == b.cells and not depth(b.play(then), f["card"]),
    "higher-host": lambda b, line, then, f: (
        then.onto == f["host"]
        and (then.card, f["other"]) in [(m.card, m.onto) for m in b.legal_moves()]
        and column_of(b, f["low"]) == column_of(b, f["other"])
        and depth(b, f["low"]) > 0
        and rank_of(f["low"]) < lowest_rank(b, column_of(b, f["host"]))
    ),
    "supermove": lambda b, line, then, f: then.size == f["size"] and formula_holds(b, f["formula"], then.fills_column),
}


def test_every_reason_is_near_and_true_of_its_line():
    seen = Counter()
    for board in boards():
        position = pack(board)
        found = finish(GreedySearch(position, quick(board)), 5000).line
        line = placed(board, position.spell_out(found)) if found else []
        for _ in range(min(len(line), 12)):
            reasons = winning_hint(board, line).reasons
            assert reasons
            for reason in reasons:
                seen[reason.phrase.key] += 1
                assert reason.moves_later <= 8
                assert REASONS[reason.phrase.key](board, line, line[reason.moves_later], facts(reason.phrase)), reason
            board, line = board.play(line[0]), line[1:]
    for board in boards()[:200]:  # a line that makes no early use of its first move leaves only the board to go by
        for move in (move for move in board.legal_moves() if move.target.zone is Zone.CELL):
            for reason in winning_hint(board, [move]).reasons:
                seen[reason.phrase.key] += 1
                assert REASONS[reason.phrase.key](board, [move], move, facts(reason.phrase)), reason
    assert set(seen) == set(REASONS)


def test_the_opening_scan_is_given_for_every_new_deal_and_not_later():
    for rules in STANDARD.values():
        board = deal(7, rules)

        assert opening_scan(board)
        assert not opening_scan(board.play(next(m for m in board.legal_moves() if m.source.zone is Zone.COLUMN)))
