"""Whether the advice is any good, judged on the simulated casual player. Seeded and repeatable."""

from collections import defaultdict
from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import fmean

from freecell_coach import Client
from freecell_coach.v1.review_pb2 import GRADE_ALREADY_LOST, GRADE_BLUNDER, GRADE_UNKNOWN, Review
from freecell_coach_server.api.messages import game_messages
from freecell_coach_server.coach import habits
from freecell_coach_server.coach.warnings import Kind
from freecell_coach_server.game.board import Board
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.moves import Move
from freecell_coach_server.game.rules import FREECELL

from .common import Figure, fresh
from .player import Objection, play

JUDGED_DEALS = range(40_001, 40_501)
PLAYED_DEALS = range(41_001, 41_301)
POSITIONS = 100_000


def _review(client: Client, board: Board, move: Move) -> Review:
    return client.review_move(game_messages.position(board), move.notation, max_positions=POSITIONS)


def _review_safety(client: Client, board: Board, move: Move) -> Review:
    return client.review_move(game_messages.position(board), move.notation, max_positions=700_000, aim="safest")


def _harm(reviews: list[Review]) -> float:
    return fmean(review.HasField("better") for review in reviews)


def rules_of_thumb() -> Iterator[Figure]:
    """Each rule as it fires before the search has had its say, on moves made while the game could be won."""
    flagged: dict[Kind | None, list[Review]] = defaultdict(list)
    moves = 0
    with fresh() as (_, client):
        for number in JUDGED_DEALS:
            for board, move, _ in play(deal(number, FREECELL), Random(number)):
                review = _review(client, board, move)
                if review.grade == GRADE_ALREADY_LOST:
                    break
                if review.grade != GRADE_UNKNOWN:
                    moves += 1
                    kinds: list[Kind | None] = [caution.kind for caution in habits.in_move(board, move)]
                    for kind in kinds or [None]:
                        flagged[kind].append(review)
    chance = _harm(flagged[None])
    for kind, reviews in sorted(flagged.items(), key=lambda item: -len(item[1])):
        lose, harm = fmean(review.grade == GRADE_BLUNDER for review in reviews), _harm(reviews)
        wasted = fmean(review.moves_wasted for review in reviews if review.grade != GRADE_BLUNDER)
        value = f"{len(reviews)} ({len(reviews) / moves:.1%}) | {lose:.1%} | {harm - lose:.1%} | {wasted:.2f}"
        # Better than chance by two standard errors.
        useful = kind is None or harm > chance + 2 * sqrt(chance * (1 - chance) / len(reviews))
        yield Figure(f"`{kind.name}`" if kind else f"No rule (of {moves} moves)", value, useful)


def win_rates() -> Iterator[Figure]:
    with fresh() as (_, client):
        coaches: dict[str, Objection | None] = {
            "No coach": None,
            "Heeding the rules of thumb alone": lambda board, move: bool(habits.in_move(board, move)),
            "Heeding all warnings, shortest aim": lambda board, move: bool(_review(client, board, move).warnings),
            "Heeding all warnings, safest aim": lambda board, move: bool(_review_safety(client, board, move).warnings),
        }
        last = -1
        for name, objects in coaches.items():
            games = (play(deal(number, FREECELL), Random(number), objects) for number in PLAYED_DEALS)
            won = sum(any(after.won for _, _, after in game) for game in games)
            yield Figure(name, f"{won} of {len(PLAYED_DEALS)} ({won / len(PLAYED_DEALS):.0%})", won > last)
            last = won
