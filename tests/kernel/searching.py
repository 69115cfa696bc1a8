"""Runs the kernel's searches to their end, and brute force by the plain rules to judge them by."""

from collections import deque
from dataclasses import replace

from freecell_coach_server.game.board import checked_board
from freecell_coach_server.game.moves import HOME
from freecell_coach_server.game.rules import STANDARD, RunLimit, Variant
from freecell_coach_server.kernel.board.placed import placed
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.evaluation.weights import Purpose, network_for

MEMORY = 2**28
# Few columns and cells keep brute force small, and make losses common.
CRAMPED = [
    replace(STANDARD[variant], columns=columns, cells=cells, single_cards=single)
    for variant, columns, cells, single in [
        (Variant.FREECELL, 3, 1, False),
        (Variant.FREECELL, 4, 0, False),
        (Variant.FREECELL, 3, 1, True),
        (Variant.BAKERS_GAME, 3, 2, False),
        (Variant.KING_ONLY, 4, 2, False),
        (Variant.EIGHT_OFF, 4, 2, False),
    ]
] + [
    replace(STANDARD[variant], columns=columns, cells=cells, run_limit=limit)
    for variant, columns, cells, limit in [
        (Variant.FREECELL, 3, 0, RunLimit.NONE),
        (Variant.SEAHAVEN_TOWERS, 3, 1, RunLimit.NONE),
        (Variant.FREECELL, 4, 0, RunLimit.LINEAR),
        (Variant.FREECELL, 4, 0, RunLimit.CELLS),
        (Variant.FREECELL, 3, 1, RunLimit.ADDITIVE),
    ]
]


def finish(search, limit=5_000_000, piece=50_000, memory=MEMORY, ledger=None):
    while not search.run(min(piece, limit - search.positions), memory, ledger) and search.positions < limit:
        pass
    return search


def quick(board):
    return network_for(board.rules, Purpose.QUICK)


def short(board):
    return network_for(board.rules, Purpose.SHORT)


def wins(board, line):
    return board.replay(placed(board, pack(board).spell_out(line))).won


def uneven_board(random, rules):
    """With one suit far behind the others, so that a card that can go home may still be of use."""
    home = [random.randint(9, 12) for _ in range(4)]
    home[random.randrange(4)] = random.randint(5, 7)
    cards = [card for card in range(52) if card // 4 >= home[card % 4]]
    random.shuffle(cards)
    columns = tuple(tuple(cards[at :: rules.columns]) for at in range(rules.columns))
    return checked_board(rules, columns, (), home)


def fewest_moves(board, after=lambda board, move: board.play(move)):
    """The fewest moves besides those home, or None if the game is lost. It prunes nothing."""
    queue, done = deque([(0, board)]), set()
    while queue:
        cost, board = queue.popleft()
        if board.won:
            return cost
        if board.key() not in done:
            done.add(board.key())
            for move in board.legal_moves():
                if move.target == HOME:
                    queue.appendleft((cost, after(board, move)))
                else:
                    queue.append((cost + 1, after(board, move)))
    return None
