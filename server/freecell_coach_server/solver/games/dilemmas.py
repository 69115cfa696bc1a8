"""Finds positions in which a tempting move throws away the game, or much of the chance."""

from collections.abc import AsyncGenerator, Iterable, Iterator, Sequence
from random import Random
from statistics import fmean
from typing import TypeAlias

from ...game.board import Board
from ...game.deals import any_number, deal
from ...game.moves import Move, Zone
from ...game.rules import Rules
from ...kernel.board.lines import TO_CELL, TO_FLOOR, TO_HOME, Line, Moves, PackedMove, unpack_move
from ...kernel.board.placed import packed_move, placed
from ...kernel.board.position import pack
from ...kernel.evaluation.weights import Purpose, network_for
from ...kernel.simulation.playouts import guessed_chance, simulated_game
from ...players.abilities import ORDINARY_ABILITY
from ...players.choices import choices_at
from ...players.player import Player
from ...scheduling.runner import Runner
from ..figures import DIP, FEW_GAMES, GAMES, RISKY, TRAP_COST
from ..ranking.options import Option
from ..strategies.tools import Tools
from ..types import Dilemma, Lure
from .practice import PROBE_QUOTA
from .variations import variation

FEWEST_MOVES = 5
MOST_SOUND = 0.5  # of the moves, or a coin toss would do
LONGEST_WALK = 45  # steps of a game, after which little is left at stake
WALK_WORK, STEP_WORK = 3000, 100  # what the Python costs, in positions, so that a budget in positions always ends
HABITUAL_GAMES = 12  # that show which move a player makes first
_Suspect: TypeAlias = tuple[Board, PackedMove, PackedMove]  # with a move that looks costly and the one that looks best


async def dilemmas(tools: Tools, rules: Rules, lure: Lure, random: Random, runner: Runner) -> AsyncGenerator[Dilemma]:
    """Until the budget is spent. The chances are the ordinary player's, so that a puzzle is the same for everyone."""
    while not runner.over():
        for board, trap, best in await (
            _varied(lure, random, runner) if lure.models else _met(rules, lure, random, runner)
        ):
            found = await _confirmed(tools, board, trap, best, lure, runner)
            tools.decider.close()
            if found and not runner.over():
                yield found
                break  # the next positions of one game are much alike


async def _varied(lure: Lure, random: Random, runner: Runner) -> Iterable[_Suspect]:
    board, trap, best = variation(random.choice(lure.models), random)
    await runner.charge(WALK_WORK)
    return [(board, packed_move(trap), packed_move(best))] if lure.fits(board, trap, best) else []


async def _met(rules: Rules, lure: Lure, random: Random, runner: Runner) -> Iterable[_Suspect]:
    start = deal(any_number(random), rules)
    walk = simulated_game(pack(start), random.getrandbits(32))[:LONGEST_WALK]
    await runner.charge(WALK_WORK + STEP_WORK * len(walk))
    return _suspects(start, walk, lure)


def _kind(move: PackedMove) -> tuple[Zone, bool]:
    """Where it goes, and whether it fills a column."""
    support = unpack_move(move)[1]
    return {TO_CELL: Zone.CELL, TO_HOME: Zone.FOUNDATION}.get(support, Zone.COLUMN), support == TO_FLOOR


def _suspects(start: Board, walk: Line, lure: Lure) -> Iterator[_Suspect]:
    """By the network's guesses alone."""
    network, first = network_for(start.rules, Purpose.CHANCE), pack(start)
    here = first.along(Line())
    for steps, step in enumerate(walk):
        moves = here.moves()
        lures = [move for move in moves if lure.target in (None, _kind(move))]
        if lures and len(moves) >= FEWEST_MOVES and guessed_chance(here, network) > TRAP_COST:
            guesses = {move: guessed_chance(here.after(move), network) for move in moves}
            best = max(moves, key=guesses.__getitem__)
            if costly := [move for move in lures if guesses[move] < guesses[best] - RISKY]:
                sound = sum(guess > guesses[best] - DIP for guess in guesses.values())
                if sound <= MOST_SOUND * len(moves):
                    board = start.replay(placed(start, first.spell_out(walk[:steps], to_win=False)))
                    better = placed(board, Moves([best]))[0]
                    for trap in costly:
                        if lure.fits(board, placed(board, Moves([trap]))[0], better):
                            yield board, trap, best
                            break
        here = here.along(Line([step]))


async def _confirmed(
    tools: Tools, board: Board, suspect: PackedMove, guess: PackedMove, lure: Lure, runner: Runner
) -> Dilemma | None:
    root = tools.known(board, ORDINARY_ABILITY)
    options = {
        packed_move(move): Option(board, root, move, root.after(packed_move(move))) for move in board.legal_moves()
    }
    trap, best = options[suspect], options[guess]
    for games in (FEW_GAMES // 2, 2 * FEW_GAMES):
        await tools.chances.play([trap.after, best.after], games, runner)
        if best.chance - trap.chance < TRAP_COST:
            return None
    await tools.chances.play([each.after for each in options.values()], FEW_GAMES // 2, runner)
    # Only those near the line between sound and costly need more games.
    for games, doubt in ((FEW_GAMES, 2 * DIP), (GAMES // 2, DIP)):
        line = max(each.chance for each in options.values()) - RISKY
        await tools.chances.play([each.after for each in options.values() if each.chance > line - doubt], games, runner)
    ranked = sorted(options.values(), key=lambda each: -each.chance)
    sound = [each for each in ranked if each.chance > ranked[0].chance - RISKY]
    if len(sound) > MOST_SOUND * len(ranked):
        return None
    for option in sound:
        await tools.decider.decide(option.after, runner, PROBE_QUOTA)
    if any(each.cost is None for each in sound) or not (purposeful := [o for o in sound if not o.taken_back()]):
        return None
    sound.sort(key=lambda each: each not in purposeful)
    if not lure.fits(board, trap.move, sound[0].move):
        return None
    solutions = [each.move for each in sound]
    return Dilemma(board, solutions, trap.move, await ease(board, solutions, runner))


async def ease(board: Board, solutions: Sequence[Move], runner: Runner) -> float:
    """How often an ordinary player finds a solution: the mean of one who looks ahead and one who goes by habit."""
    position, right = pack(board), set(map(packed_move, solutions))
    choices = choices_at(position, board.rules)
    likelihoods = zip(choices.moves, choices.likelihoods(Player().policy.weights), strict=True)
    firsts = [simulated_game(position, game)[:1] for game in range(HABITUAL_GAMES)]
    await runner.charge(choices.positions + WALK_WORK * HABITUAL_GAMES)
    by_habit = sum(likelihood for move, likelihood in likelihoods if move in right)
    return fmean([by_habit, fmean(not right.isdisjoint(first) for first in firsts)])
