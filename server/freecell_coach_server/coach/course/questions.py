"""Questions about a board, each with a few answers and a reason for every one."""

from dataclasses import dataclass
from itertools import accumulate
from random import Random

from ...game.autoplay import autoplay
from ...game.board import Board
from ...game.cards import Card, card_of, rank_of
from ...game.deals import any_number, deal
from ...game.errors import BadInput
from ...game.moves import COLUMNS, HOME, NO_CARD, Move, Zone
from ...game.phrases import Words, say
from ...game.rules import FREECELL, Autoplay
from ...solver.solver import Solver
from ...solver.types import Verdict
from ..hints.plans import recipe
from ..hints.tips import room_formula
from ..practice.tasks import new_task
from ..wording.catalogues import named
from .exercises import Choice, Exercise, Form
from .short_decks import DEAL_WORK, SUITS, a_run, short_board

MOST_CHOICES = 4
LONG_RUN = 7  # longer than any room that is asked about
LOW, HIGH = 4, 8  # ranks that are soon wanted, and that are not
CLEARLY_BETTER = 0.03  # of the chance


def _dealt(random: Random) -> Board:
    return deal(any_number(random), FREECELL)


def _numbers(right: int, wrong: set[int], reason: Words, random: Random) -> list[Choice]:
    others = sorted(number for number in wrong - {right} if number >= 0)
    numbers = sorted([right, *random.sample(others, min(len(others), MOST_CHOICES - 1))])
    return [Choice(say("move-number", number=number), reason, number == right) for number in numbers]


@dataclass(frozen=True)
class WhereIs:
    zone: Zone

    async def __call__(self, _: Solver, random: Random, __: float) -> Exercise:
        ace, parked = card_of(1, random.choice(SUITS)), card_of(4, random.choice(SUITS))
        deck = [card for rank in range(1, 5) for suit in SUITS if (card := card_of(rank, suit)) not in (ace, parked)]
        random.shuffle(deck)
        board = short_board([deck[:3], deck[3:6], deck[6:9], deck[9:12], [*deck[12:], parked, ace]], 4)
        board = board.play(Move(COLUMNS[4], HOME))
        board = board.play(
            next(move for move in board.legal_moves() if move.card == parked and move.target.zone is Zone.CELL)
        )
        card = {Zone.FOUNDATION: ace, Zone.CELL: parked, Zone.COLUMN: random.choice(board.columns)[-1]}[self.zone]
        choices = [
            Choice(say(f"place-{zone.name.lower()}"), (say(f"about-{zone.name.lower()}"),), zone is self.zone)
            for zone in Zone
        ]
        return Exercise(Form.QUESTION, board, (say("ask-where", card=named(card)),), choices, [card])


@dataclass(frozen=True)
class HowMany:
    empty_columns: int
    to_empty: bool = False

    async def __call__(self, _: Solver, random: Random, __: float) -> Exercise:
        run = a_run(LONG_RUN + 1, LONG_RUN, random)
        deck = [card for rank in range(1, LONG_RUN + 2) for suit in SUITS if (card := card_of(rank, suit)) not in run]
        random.shuffle(deck)
        free, count = random.randint(1, 2 if self.empty_columns else 3), 7 - self.empty_columns
        cells = (*[deck.pop() for _ in range(4 - free)], *[NO_CARD] * free)
        columns = (tuple(run), *(tuple(deck[slot::count]) for slot in range(count)), *[()] * self.empty_columns)
        board = Board(FREECELL, columns, cells)
        room = board.capacity(to_empty=self.to_empty)
        reason = (say("room-is", formula=room_formula(board, to_empty=self.to_empty)),)
        slips = {free, free + 1, free + 1 + self.empty_columns, 2 * room, room + 1, room - 1}
        question = say("ask-room-to-empty" if self.to_empty else "ask-room")
        return Exercise(Form.QUESTION, board, (question,), _numbers(room, slips - {0}, reason, random), run)


@dataclass(frozen=True)
class Nearest:
    rank: int

    async def __call__(self, _: Solver, random: Random, __: float) -> Exercise:
        cards = [card_of(self.rank, suit) for suit in SUITS]
        while True:
            board = _dealt(random)
            least, second, *_rest = sorted(board.locate(card)[1] for card in cards)
            if 0 < least < second:
                choices = [_depth_choice(board, card, least) for card in cards]
                return Exercise(Form.QUESTION, board, (say("ask-nearest", rank=self.rank),), choices)


def _depth_choice(board: Board, card: Card, least: int) -> Choice:
    place, depth = board.locate(card)
    where = say("sentence", text=say("card-under", card=named(card), depth=depth, column=place.slot + 1))
    return Choice(named(card), (where, say("nearest-right" if depth == least else "nearest-wrong")), depth == least)


async def which_host(solver: Solver, random: Random, _: float) -> Exercise:
    """The rule of thumb gives the answer, and simulated games bear it out on this board."""
    while not solver.runner.over():
        await solver.runner.charge(DEAL_WORK // 4)
        board = _dealt(random)
        if autoplay(board, Autoplay.SAFE)[1] or not (pair := _two_hosts(board)):
            continue
        worse, better = [await solver.ordinary_outlook(board.play(move)) for move in pair]
        if better.verdict is Verdict.WINNABLE and better.chance > worse.chance + CLEARLY_BETTER:
            choices = [
                Choice(named(move.onto), (say(key, host=named(move.onto), under=named(_under(board, move))),), right)
                for move, key, right in zip(pair, ("host-low", "host-high"), (False, True), strict=True)
            ]
            random.shuffle(choices)
            card = pair[0].card
            return Exercise(Form.QUESTION, board, (say("ask-host", card=named(card)),), choices, [card])
    raise BadInput("no-puzzle")


def _under(board: Board, move: Move) -> Card:
    return board.pile(move.target)[-2]


def _two_hosts(board: Board) -> tuple[Move, Move] | None:
    """One card's moves onto a host that lies on a low card, and onto one that lies on a high card."""
    moves = [move for move in board.legal_moves() if move.onto != NO_CARD and move.size == 1]
    low = [move for move in moves if rank_of(_under(board, move)) <= LOW]
    high = [
        move
        for move in moves
        if rank_of(_under(board, move)) >= HIGH and min(map(rank_of, board.pile(move.target)[-4:])) > LOW
    ]
    return next(((one, other) for one in low for other in high if one.card == other.card), None)


async def what_it_costs(solver: Solver, random: Random, _: float) -> Exercise:
    while True:
        board, task, _words = await new_task(solver, FREECELL, random, range(3, 6))
        _verdict, way = await solver.attempt_task(board, task)
        free = [each.free_cells for each in accumulate(way, Board.play, initial=board)]
        if min(free) < min(free[0], free[-1]):
            reason = say("cost-reason", before=free[0], least=min(free), after=free[-1])
            question = (say("ask-cost-plan", card=named(task.card)), *recipe(way), say("ask-cost"))
            choices = _numbers(free[-1], set(range(5)), (reason,), random)
            return Exercise(Form.QUESTION, board, question, choices, [task.card])
