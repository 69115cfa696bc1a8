"""Boards and games typed in many ways, whole and damaged. Only the right reading or a refusal will do."""

import os
from collections import Counter
from contextlib import suppress
from itertools import zip_longest
from random import Random

from freecell_coach_server.game.autoplay import autoplay
from freecell_coach_server.game.cards import DECK, NAMES, card_of, rank_of, suit_of
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.errors import BadInput
from freecell_coach_server.game.moves import NO_CARD, Zone
from freecell_coach_server.game.rules import FREECELL, Autoplay
from freecell_coach_server.kernel.board.placed import placed
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.simulation.playouts import simulated_game
from freecell_coach_server.notation.cards import RANK_WORDS, SUIT_WORDS
from freecell_coach_server.notation.records import read_game

from ..support import in_english
from .test_reading_games import won_game

ROUNDS = int(os.environ.get("TYPING_ROUNDS", "1"))  # more for a longer hunt
SPELLINGS = [
    lambda card: NAMES[card],
    lambda card: NAMES[card].lower(),
    lambda card: NAMES[card].replace("T", "10"),
    lambda card: NAMES[card][0].replace("T", "10") + "♣♦♥♠"[suit_of(card)],
    lambda card: chr(0x1F0A0 + 16 * (3 - suit_of(card)) + rank_of(card) + (rank_of(card) > 11)),
]
WRAPPINGS = [
    "{}",
    "{}\n",
    "\ufeff{}\n\n",
    "```text\n{}\n```\n",
    "Stuck again, please help\n\n{}\n\nThanks!\n",
]


SPACED_SPELLINGS = [
    lambda card: NAMES[card][0].replace("T", "10") + " " + "♣♦♥♠"[suit_of(card)],
    lambda card: f"{RANK_WORDS[rank_of(card) - 1].title()} of {SUIT_WORDS[suit_of(card)]}",
]


def played_board(random):
    board = deal(random.randint(1, 10**6), FREECELL)
    moves = placed(board, pack(board).spell_out(simulated_game(pack(board), random.randrange(99)), to_win=False))
    board = board.replay(moves[: random.randint(0, random.choice((6, len(moves))))])
    board = autoplay(board, random.choice(list(Autoplay)))[0]
    return played_board(random) if board.cards_left < 8 else board


def type_board(random, board):
    """The text, and whether any reader should be able to tell what it means."""
    spell, gap = random.choice(SPELLINGS), random.choice(["-", "--", "..", "XX", "[ ]"])
    tops = [card_of(rank, suit) if rank else NO_CARD for suit, rank in enumerate(board.home)]

    def listed(cards, empty=""):
        return " ".join(filter(None, (empty if card == NO_CARD else spell(card) for card in cards)))

    side, width, marks = random.choice("<>"), random.randint(4, 6), random.choice(["", "", gap])

    def row(cards):
        return "".join(f"{marks if card == NO_CARD else spell(card):{side}{width}}" for card in cards).rstrip()

    rows = [row(cards) for cards in zip_longest(*board.columns, fillvalue=NO_CARD)]
    colon = random.choice([": ", " ", ":\n"])
    cells = random.choice(["Free cells", "Freecells", "Cells", "FC"]) + colon + listed(board.cells, gap)
    home = listed(random.choice([tops, [card for card in DECK if board.is_home(card)]]))
    home = random.choice(["Foundations", "Home", "Foundation"]) + colon + (home or "empty")
    labels = ("\n" if "\n" in colon else random.choice(["\n", "    "])).join(random.sample([cells, home], 2))
    label = random.choice(["{}: ", "Column {}: ", ": ", "{}. "])
    empty = random.choice(["", "empty", "(empty)", "-"])
    columns = [label.format(number) + (listed(cards) or empty) for number, cards in enumerate(board.columns, 1)]
    top = row(random.choice([[*board.cells, *tops], [*tops, *board.cells]]))
    at = random.randint(1, len(rows))
    parted = [*rows[:at], "", *rows[at:]]
    piles = [("F", [[top] for top in tops]), ("O", [[card] for card in board.cells]), ("C", board.columns)]
    lettered = [f"{letter}{n}: {listed(pile)}" for letter, group in piles for n, pile in enumerate(group, 1)]
    return random.choice(
        [
            ([labels, *parted], False),
            ([top, *parted], False),
            ([listed(tops, gap), listed(board.cells, gap), "", *rows], False),
            ([f"{listed(tops)} | {listed(board.cells)}", *rows], False),
            ([labels, *filter(None, map(listed, board.columns))], False),
            (lettered, max(board.home) > 1),
            ([labels, *columns], True),
            ([*columns, labels], True),
            ([labels, "", *rows], True),
            ([top, "", *rows], True),
            ([top, *rows], False),
            ([labels, *map(listed, board.columns)], False),
        ]
    )


def damaged(random, text):
    """One slip of the kind that typing makes: a character lost, doubled or wrong, or a line lost or doubled."""
    lines = text.split("\n")
    at, row = (
        random.choice([at for at, each in enumerate(text) if each.isalnum() or not each.isascii()]),
        random.randrange(len(lines)),
    )
    return random.choice(
        [
            text[:at] + text[at + 1 :],
            text[:at] + text[at] + text[at:],
            text[:at] + random.choice("xzw") + text[at + 1 :],
            "\n".join(lines[:row] + lines[row + 1 :]),
            "\n".join(lines[: row + 1] + lines[row:]),
        ]
    )


def reading_of(text):
    try:
        return read_game(text).timeline
    except BadInput as error:
        return in_english(error)


def test_a_typed_board_is_read_rightly_or_refused():
    random, clear, refusals = Random(1), 0, []
    for _ in range(800 * ROUNDS):
        board = played_board(random)
        lines, certain = type_board(random, board)
        text = random.choice(WRAPPINGS).format("\n".join(lines))
        read = reading_of(text)
        clear += certain
        if isinstance(read, str):
            refusals += [f"{read}\n{text}"] * certain
        else:
            assert (read.board.key(), read.steps) == (board.key(), []), text
    assert len(refusals) < clear / 50, "\n\n".join(refusals[:8])


def test_cards_with_blanks_in_them_are_read_in_lists():
    random = Random(4)
    for _ in range(100 * ROUNDS):
        board, spell = played_board(random), random.choice(SPACED_SPELLINGS)
        form = random.choice([", ".join, repr])
        tops = [card_of(rank, suit) for suit, rank in enumerate(board.home) if rank]
        piles = [("Cells", [card for card in board.cells if card != NO_CARD]), ("Foundations", tops)]
        piles += [(f"Cascade {number}", column) for number, column in enumerate(board.columns)]
        text = "\n".join(f"{label}: {form(list(map(spell, cards)))}" for label, cards in piles)

        assert read_game(text).timeline.board.key() == board.key(), text


def test_columns_keep_their_numbers_unless_the_reading_says_that_they_may_not():
    random, unplaced = Random(5), 0
    for _ in range(800 * ROUNDS):
        board = played_board(random)
        text = "\n".join(type_board(random, board)[0]) + "\n"
        with suppress(BadInput):
            read = read_game(text).board
            unplaced += not read.placed
            assert read.board.columns == board.columns or not read.placed, text
    assert unplaced


def test_a_damaged_board_is_read_rightly_or_refused():
    random, outcomes = Random(2), Counter()
    for _ in range(800 * ROUNDS):
        board = played_board(random)
        lines, certain = type_board(random, board)
        text = damaged(random, "\n".join(lines) + "\n")
        read = reading_of(text) if certain else ""
        outcomes[type(read)] += 1
        assert isinstance(read, str) or (read.board.key(), read.steps) == (board.key(), []), text
    assert min(outcomes.values()) > 25


def in_words(card):
    return f"the {RANK_WORDS[rank_of(card) - 1].title()} of {SUIT_WORDS[suit_of(card)].title()}"


def type_moves(random, moves):
    spell = random.choice([*SPELLINGS[:4], in_words])
    places = random.choice(
        [
            {Zone.CELL: "temp", Zone.FOUNDATION: "home", Zone.COLUMN: "empty column"},
            {Zone.CELL: "a free cell", Zone.FOUNDATION: "the foundation", Zone.COLUMN: "an empty pile"},
        ]
    )
    form = random.choice(["{} to {}", "Move {} onto {}.", "{} -> {}"])
    named = [form.format(spell(m.card), places[m.target.zone] if m.onto == NO_CARD else spell(m.onto)) for m in moves]
    words = random.choice([named, [move.notation for move in moves], [move.notation.upper() for move in moves]])
    if random.random() < 0.3:
        words = [f"{number}. {word}" for number, word in enumerate(words, 1)]
    count = 1 if random.random() < 0.3 or words[0].endswith(".") else random.randint(2, 12)
    separator = ", " if " " in words[0] else random.choice([" ", ", ", "\t", ";"])
    return "\n".join(separator.join(words[at : at + count]) for at in range(0, len(words), count))


def test_a_typed_game_is_read_whole_and_a_slip_never_drops_a_move():
    random, refusals = Random(3), 0
    games = [won_game(number) for number in range(1, 6 * ROUNDS)]
    for _ in range(200 * ROUNDS):
        game = random.choice(games)
        head = f"#{game.deal}\nSettings: autoplay=none bare-move=one-card\n"
        moves = type_moves(random, [turn.move for turn in game.turns])
        read = reading_of(head + moves)
        assert not isinstance(read, str), f"{read}\n{moves}"
        assert read.board.won
        assert len(read.steps) == len(game.steps), moves
        # At the end, a lost move would leave a game that still replays.
        at = random.randrange(len(moves) - 12, len(moves))
        slip = moves[:at] + random.choice(["", "x", "z", moves[at] * 2]) + moves[at + 1 :]
        read = reading_of(head + slip)
        refusals += isinstance(read, str)
        assert isinstance(read, str) or read.board.won, slip[-80:]
    assert refusals > 60
