"""python -m tuning.players: fits what the coach knows of players in general, to simulated ones alone."""

import json
from concurrent.futures import Executor, ProcessPoolExecutor
from itertools import repeat
from math import exp
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import brentq, minimize
from scipy.special import expit, logit

from freecell_coach_server.game.board import Board
from freecell_coach_server.game.deals import lay_out
from freecell_coach_server.game.rules import FREECELL, STANDARD, Rules
from freecell_coach_server.game.timeline import Step, Timeline
from freecell_coach_server.kernel.board.placed import placed
from freecell_coach_server.kernel.board.position import PackedPosition, pack
from freecell_coach_server.kernel.evaluation.network import Network
from freecell_coach_server.kernel.evaluation.weights import Purpose, network_for
from freecell_coach_server.kernel.simulation.playouts import Playouts, guessed_chance, simulated_game
from freecell_coach_server.kernel.simulation.skills import ORDINARY, Skill, Style
from freecell_coach_server.players import fitted
from freecell_coach_server.players.abilities import WIN_RATES
from freecell_coach_server.players.choices import made_in
from freecell_coach_server.solver.figures import GAMES
from freecell_coach_server.solver.knowledge.known import GUESS_WEIGHT

from .examples import MEMORY

Floats = NDArray[np.float64]

# As a look and a whim. A look of three takes half as long again as the ordinary player's, and further ones far longer.
SKILLS = [(0.01, 10), (0.01, 5), (0.01, 2.5), (0.01, 1), (0.2, 1), (0.3, 1), (0.5, 1), (1, 1), (2, 0.5), (3, 0.5)]
DEALS, OPENING = 1500, 40
PLAYERS, GAMES_FOR_RATE, GAMES_SEEN, GAMES_FOR_WEIGHTS = 900, 120, 5, 1
NEVER_SURE = -20  # a shift with which every game is played to its end
PRECISION, RIDGE = 30, 30


def shuffled(random: Random, rules: Rules = FREECELL) -> Board:
    """Not a numbered deal, so that none of them is ever benchmarked."""
    return lay_out(random.sample(range(52), 52), rules)


def _positions(rules: Rules) -> list[PackedPosition]:
    """The deals, and then a later position of each."""
    random = Random(1)
    deals = [pack(shuffled(random, rules)) for _ in range(DEALS)]
    lines = (simulated_game(each, random.getrandbits(32))[: random.randint(1, OPENING)] for each in deals)
    return deals + [each.along(line) for each, line in zip(deals, lines, strict=True)]


def _wins(positions: list[PackedPosition], network: Network, games: int, skill: Skill) -> Floats:
    playouts = Playouts(positions[0], positions, network, range(games), skill=skill)
    playouts.run(2**50, MEMORY)
    return np.array(playouts.wins())


def _log_odds(chances: Any) -> Floats:
    return np.asarray(logit(np.clip(chances, 1e-4, 1 - 1e-4)))


def _line(odds: Floats, chances: Floats) -> list[float]:
    """The slope and the shift that best turn the log-odds into the chances."""

    def loss(line: Floats) -> float:
        return float(np.mean(np.logaddexp(0, told := line[0] * odds + line[1]) - chances * told))

    return [round(float(each), 3) for each in minimize(loss, [1, 0]).x]


def _skill(pair: tuple[float, float]) -> Skill:
    if Skill(*pair) == ORDINARY:
        return ORDINARY
    positions, network = _positions(FREECELL), network_for(FREECELL, Purpose.CHANCE)
    guesses = _log_odds([guessed_chance(each, network) for each in positions])
    return Skill(*pair, *_line(guesses, _wins(positions, network, 8, Skill(*pair, 1, NEVER_SURE)) / 8))


def _told(rules: Rules, skill: Skill) -> Floats:
    """The chances that the coach would tell with a skill: a row for the deals, and one for the later positions."""
    positions, network = _positions(rules), network_for(rules, Purpose.CHANCE)
    guessed = GUESS_WEIGHT * np.array([guessed_chance(each, network, skill) for each in positions])
    return np.reshape((_wins(positions, network, GAMES, skill) + guessed) / (GAMES + GUESS_WEIGHT), (2, DEALS))


def _ability(share_won: float, skill: Skill, told: dict[Skill, Floats]) -> list[Any]:
    odds, ordinary = _log_odds(told[skill]), _log_odds(told[ORDINARY])
    lift = brentq(lambda lift: expit(odds[0] + lift).mean() - share_won, -10, 10)
    slope, _ = _line(ordinary.ravel(), expit(odds.ravel() + lift))
    shift = brentq(lambda shift: expit(slope * ordinary[0] + shift).mean() - share_won, -15, 15)
    return [list(skill), round(lift, 3), slope, round(shift, 3)]


def _share_won(random: Random, style: Style, rules: Rules) -> float:
    deals = (pack(shuffled(random, rules)) for _ in range(GAMES_FOR_RATE))
    wins = sum(each.along(simulated_game(each, random.getrandbits(32), style)).plays_itself for each in deals)
    return (wins + 0.5) / (GAMES_FOR_RATE + 1)


def _shares_won(number: int) -> dict[Rules, float]:
    style = random_style(random := Random(f"all-rounder {number}"))
    return {rules: _share_won(random, style, rules) for rules in STANDARD.values()}


def _abilities(pool: Executor) -> dict[str, list[list[Any]]]:
    """A win rate chooses the skill. Under other rules, the lift makes it win what players with that rate win there."""
    skills, players = list(pool.map(_skill, SKILLS)), list(pool.map(_shares_won, range(PLAYERS), chunksize=10))
    told = {
        rules: dict(zip(skills, pool.map(_told, repeat(rules), skills), strict=True)) for rules in STANDARD.values()
    }
    chosen = [min(skills, key=lambda skill: abs(told[FREECELL][skill][0].mean() - rate)) for rate in WIN_RATES]
    abilities = {}
    for family in dict.fromkeys(rules.family for rules in STANDARD.values()):
        members = [rules for rules in STANDARD.values() if rules.family == family]
        won = np.array([np.mean([player[rules] for rules in members]) for player in players])
        slope, shift = (1, 0) if FREECELL in members else _line(_log_odds([each[FREECELL] for each in players]), won)
        pooled = {skill: np.hstack([told[rules][skill] for rules in members]) for skill in skills}
        shares = expit(slope * logit(WIN_RATES) + shift)
        abilities[family] = [_ability(share, skill, pooled) for share, skill in zip(shares, chosen, strict=True)]
    return abilities


def random_style(random: Random) -> Style:
    """They differ far more than the coach's own, so that what is learned is not particular to those."""

    def near(usual: float, spread: float) -> int:
        return round(usual * random.lognormvariate(0, spread))

    look, haste = round(exp(random.uniform(0.5, 7.6))), random.choice((0, 1, 1, 2, 3, 5))
    cares = near(35, 0.35), 100, near(58, 0.3), near(22, 0.4), near(7, 0.7), near(5, 0.7)
    return Style(look, near(22, 0.8), haste, *cares, random.choice((0, 0, 0, 5, 12)))


def played(board: Board, seed: int, style: Style) -> Timeline:
    timeline, position = Timeline(board), pack(board)
    for move in placed(board, position.spell_out(simulated_game(position, seed, style), to_win=False)):
        timeline.add(Step(move))
    return timeline


class Seen(NamedTuple):
    """One choice."""

    features: NDArray[np.float32]  # a row for each move
    chosen: int
    telling: bool


def _simulated(number: int) -> tuple[float, list[list[Seen]]]:
    """A player's win rate, and the choices in each of a few games."""
    style = random_style(random := Random(f"player {number}"))
    win_rate = _share_won(random, style, FREECELL)
    games = [
        [
            Seen(np.array(list(map(choices.features, range(len(choices.moves)))), np.float32), chosen, telling)
            for choices, chosen, telling in filter(None, map(made_in, game.turns))
        ]
        for game in (played(shuffled(random), random.getrandbits(32), style) for _ in range(GAMES_SEEN))
    ]
    return win_rate, games


def _surplus(choices: list[Seen], weights: Floats) -> tuple[Floats, Floats]:
    """The features of each move that was made, less what the weights expect. And the curvature of the likelihood."""
    sizes = [len(each.features) for each in choices]
    rows, starts = np.concatenate([each.features for each in choices]), np.cumsum([0, *sizes[:-1]])
    odds = np.exp(rows @ weights)
    likelihoods = (odds / np.repeat(np.add.reduceat(odds, starts), sizes))[:, None]
    gaps = rows - np.repeat(np.add.reduceat(rows * likelihoods, starts), sizes, axis=0)
    return gaps[starts + [each.chosen for each in choices]], (gaps * likelihoods).T @ gaps


def _weights(choices: list[Seen]) -> Floats:
    """By Newton's method."""
    weights = np.zeros(choices[0].features.shape[1])
    for _ in range(12):
        surplus, curvature = _surplus(choices, weights)
        stride = np.linalg.solve(curvature + PRECISION * np.eye(len(weights)), surplus.sum(0) - PRECISION * weights)
        weights += stride / max(1, np.abs(stride).max())
    return weights


def _signs(odds: Floats, surpluses: list[list[Floats]]) -> dict[str, Any]:
    """A ridge regression on each player's mean surplus, scaled so that it is right on average at every level."""
    means = np.array([np.concatenate(games).mean(0) for games in surpluses])
    spread = means.std(0) + 1e-3
    scaled = (means - means.mean(0)) / spread
    signs = np.linalg.solve(scaled.T @ scaled + RIDGE * np.eye(len(spread)), scaled.T @ odds) / spread
    slope, shift = np.polyfit(odds, means @ signs, 1)
    signs, usual = signs / slope, -shift / slope
    within = (
        sum(len(game) * ((game.mean(0) - mean) @ signs) ** 2 for game in games) / max(1, len(games) - 1)
        for games, mean in zip(surpluses, means, strict=True)
    )
    move_variance = np.mean(list(within))
    luck = np.mean([move_variance / sum(map(len, games)) for games in surpluses])
    player_variance = np.var(means @ signs + usual - odds) - luck
    return {"signs": signs, "usual_sign": usual, "move_variance": move_variance, "player_variance": player_variance}


def _choosing(players: list[tuple[float, list[list[Seen]]]]) -> dict[str, Any]:
    odds = _log_odds([win_rate for win_rate, _ in players])
    few = [[each for game in games[:GAMES_FOR_WEIGHTS] for each in game] for _, games in players]
    usual = _weights([each for choices in few for each in choices])
    by_level = [
        each._replace(features=np.hstack([each.features, np.float32(level) * each.features]))
        for level, choices in zip(odds, few, strict=True)
        for each in choices
    ]
    middling, change = np.split(_weights(by_level), 2)
    telling = [[[each for each in game if each.telling] for game in games] for _, games in players]
    surpluses = [[_surplus(game, usual)[0] for game in games if game] for games in telling]
    figures = {"usual_weights": usual, "middling_weights": middling, "weights_by_level": change}
    return {name: np.round(value, 3).tolist() for name, value in (figures | _signs(odds, surpluses)).items()}


def main() -> None:
    with ProcessPoolExecutor() as pool:
        abilities = _abilities(pool)
        players = list(pool.map(_simulated, range(PLAYERS), chunksize=10))
    figures = {"abilities": abilities, **_choosing(players)}
    lines = ",\n".join(f'  "{name}": {json.dumps(value)}' for name, value in figures.items())
    Path(fitted.__file__).with_name(fitted.NAME).write_text(f"{{\n{lines}\n}}\n")


if __name__ == "__main__":
    main()
