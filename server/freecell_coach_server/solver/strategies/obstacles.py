"""Finds the cards that make a deal hard, by lifting them to the tops of their columns and playing on from there."""

from ...game.board import Board
from ...game.cards import DECK, Card
from ...scheduling.runner import Runner
from ..figures import EASY, FEW_GAMES, LIFTS_TRIED, REAL_OBSTACLE
from ..types import Obstacle
from .tools import Tools

MOST_OBSTACLES = 2


def _lifted(board: Board, cards: tuple[Card, ...]) -> Board:
    return board._replace(columns=tuple(tuple(sorted(column, key=cards.__contains__)) for column in board.columns))


async def find_obstacles(tools: Tools, board: Board, runner: Runner) -> list[Obstacle]:
    """Two cards of one rank and colour are lifted together, since either would do as a host."""
    root = tools.known(board)
    await tools.chances.play([root], FEW_GAMES, runner)
    if not root.tried or root.chance >= EASY:
        return []
    covered = {card for column in board.columns for card in column[:-1]}
    pairs = ({card} if board.rules.by_suit else {card, card ^ 3} for card in DECK)
    lifts = {cards: tools.known(_lifted(board, cards)) for pair in pairs if (cards := tuple(sorted(pair & covered)))}
    running = list(lifts)
    for games, most in ((FEW_GAMES, LIFTS_TRIED), (2 * FEW_GAMES, MOST_OBSTACLES + 1)):
        running = sorted(running, key=lambda cards: -lifts[cards].chance)[:most]
        await tools.chances.play([lifts[cards] for cards in running], games, runner)
    found = (Obstacle(cards, lifts[cards].chance - root.chance) for cards in running if lifts[cards].tried)
    return sorted((each for each in found if each.gain >= REAL_OBSTACLE), key=lambda each: -each.gain)[:MOST_OBSTACLES]
