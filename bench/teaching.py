"""Whether coaching for the chance helps, judged on simulated players. Seeded and repeatable."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random
from statistics import fmean

from scipy.stats import spearmanr

from freecell_coach import Client
from freecell_coach.sdk.requests import AimName
from freecell_coach.v1.game_pb2 import AUTOPLAY_MICROSOFT, ZONE_FOUNDATION, Game, Move, Step
from freecell_coach.v1.review_pb2 import OUTCOME_LOST, OUTCOME_WON
from freecell_coach.v1.search_pb2 import VERDICT_WINNABLE
from freecell_coach_server.api.messages import decoding, game_messages
from freecell_coach_server.game.autoplay import autoplay
from freecell_coach_server.game.board import Board
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL, STANDARD, Autoplay, RunLimit
from freecell_coach_server.kernel.board.placed import placed
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.evaluation.weights import Purpose, network_for
from freecell_coach_server.kernel.simulation.playouts import Playouts, simulated_game
from freecell_coach_server.kernel.simulation.skills import STYLES

from .common import Figure, fresh
from .player import play

AIMS: tuple[AimName, ...] = ("shortest", "safest")
POSITIONS = 700_000  # about the default 100 ms
FRESH_GAMES = range(10**6, 10**6 + 200)  # no estimate plays games with these numbers
HOUSE_RULES = {
    "6 columns, 6 cells": replace(FREECELL, columns=6, cells=6),
    "10 columns, 1 cell": replace(FREECELL, columns=10, cells=1),
    "relaxed": replace(FREECELL, run_limit=RunLimit.NONE),
}
PATIENT_STYLE = 7  # a game's number, modulo the number of styles


def _share_won(board: Board) -> float:
    playouts = Playouts(pack(board), [pack(board)], network_for(board.rules, Purpose.CHANCE), FRESH_GAMES)
    playouts.run(2**40, 2**26)
    return playouts.wins()[0] / playouts.games


def calibration() -> Iterator[Figure]:
    with fresh() as (_, client):
        for name, rules in ({variant.value: rules for variant, rules in STANDARD.items()} | HOUSE_RULES).items():
            boards = [deal(number, rules) for number in range(42_001, 42_201)]
            asked = map(game_messages.position, boards)
            told = [client.hints(each, level="verdict", max_positions=POSITIONS).chance for each in asked]
            won = list(map(_share_won, boards))
            agreement = float(spearmanr(told, won).statistic)
            yield Figure(name, f"{fmean(told):.0%} | {fmean(won):.0%} | {agreement:.2f}", agreement > 0.85)


def _helped(client: Client, board: Board, aim: AimName) -> Iterator[float]:
    for _ in range(3):
        top = client.hints(game_messages.position(board), max_hints=1, max_positions=POSITIONS, aim=aim).hints[0]
        board = autoplay(board.play(decoding.move(top.move, board)), Autoplay.SAFE)[0]
        yield _share_won(board)


def hint_gains() -> Iterator[Figure]:
    with fresh() as (_, client):
        hard = (board for number in count(43_001) if _share_won(board := deal(number, FREECELL)) <= 0.6)
        verdicts = ((board, client.solve(game_messages.position(board), any_win=True).verdict) for board in hard)
        boards = list(islice((board for board, verdict in verdicts if verdict == VERDICT_WINNABLE), 150))
    alone, gains = fmean(map(_share_won, boards)), []
    for aim in AIMS:
        with fresh() as (_, client):
            results = zip(*(_helped(client, board, aim) for board in boards), strict=True)
            gains.append([100 * (fmean(each) - alone) for each in results])
    for hints in (1, 3):
        shortest, safest = (each[hints - 1] for each in gains)
        yield Figure(f"{hints} from {alone:.0%}", f"{shortest:+.0f} | {safest:+.0f}", safest >= 1.4 * shortest)


def _able_game(number: int) -> Game:
    """The simulated player in its most patient style."""
    board = deal(number, FREECELL)
    line = simulated_game(pack(board), len(STYLES) * number + PATIENT_STYLE)
    return _game(number, game_messages.moves(placed(board, pack(board).spell_out(line, to_win=False))))


def _game(number: int, moves: list[Move]) -> Game:
    return Game(start=game_messages.position(deal(number, FREECELL), number), steps=[Step(move=move) for move in moves])


def _casual_game(number: int) -> Game:
    game = _game(number, game_messages.moves(move for _, move, _ in play(deal(number, FREECELL), Random(number))))
    game.autoplay = AUTOPLAY_MICROSOFT
    return game


def grades() -> Iterator[Figure]:
    """Accuracy by either aim, and how many moves draw a warning when graded for safety."""
    numbers = range(44_001, 44_061)
    with fresh() as (_, client):
        lines = (
            (n, client.solve(game_messages.position(deal(n, FREECELL)), max_positions=POSITIONS).line) for n in numbers
        )
        players = {
            "The casual player's losses": (False, map(_casual_game, numbers)),
            "The patient player's wins": (True, map(_able_game, numbers)),
            "The solver's short wins": (True, (_game(number, list(line)) for number, line in lines)),
        }
        for name, (won, games) in players.items():
            scores: dict[AimName, list[float]] = {aim: [] for aim in AIMS}
            warned: list[bool] = []
            for game in games:
                for aim in AIMS:
                    *replies, last = client.analyze_game(game, aim=aim)
                    if last.summary.outcome != (OUTCOME_WON if won else OUTCOME_LOST):
                        break
                    if last.summary.HasField("accuracy"):
                        scores[aim].append(last.summary.accuracy)
                    if aim == "safest":
                        reviews = (reply.review for reply in replies if reply.HasField("review"))
                        warned += [
                            bool(review.warnings) for review in reviews if review.move.target.zone != ZONE_FOUNDATION
                        ]
            accuracies = " | ".join(f"{fmean(scores[aim]):.0f}%" for aim in AIMS)
            yield Figure(name, f"{len(scores['safest'])} | {accuracies} | {fmean(warned):.1%}")
