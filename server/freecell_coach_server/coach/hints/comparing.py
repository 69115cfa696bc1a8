"""Answers "what if I play these moves?" and "why this and not that?" by where each leads."""

from collections.abc import Sequence
from typing import NamedTuple

from ...game.board import Board
from ...game.moves import Move
from ...game.phrases import Phrase, Words, joined, say
from ...game.timeline import Turn
from ...kernel.board.placed import PlacedMoves
from ...scheduling.runner import Runner
from ...solver.figures import CLEARLY_SAFER, CLEARLY_SHORTER, MOST_OF_IT, NEGLIGIBLE, RECKLESS, safety
from ...solver.solver import Solver
from ...solver.types import Aim, GoalKind, History, PlannedLine, Prospect, Verdict
from ..wording.catalogues import percent
from .dead_ends import DeadEnd, dead_end
from .plans import WordedPlan, goal_name, plan_for, recipe
from .reasons import brief

MOST_NAMED = 3  # moves
SHARE_FOR_OPINION = {Aim.SHORTEST: 0.4, Aim.SAFEST: 0.8}  # the safest takes only what it needs
SHARE_FOR_OUTLOOK = 0.3


class Path(NamedTuple):
    """Some moves, and where they lead."""

    name: Phrase
    moves: Sequence[Move]
    board: Board  # after them
    verdict: Verdict
    chance: float
    end: Board  # after the plan that they begin, or else the same
    end_chance: float
    plan: WordedPlan | None = None  # from `board`
    moves_to_win: int | None = None  # with the shortest aim, counted from the position that was asked about
    dead_end: DeadEnd | None = None
    words: Words = ()
    first_chance: float | None = None  # after the first move, where that is not `chance`

    @property
    def at_first(self) -> float:
        return self.chance if self.first_chance is None else self.first_chance

    @property
    def safety(self) -> float:
        return safety(self.at_first, self.end_chance)


class Comparison(NamedTuple):
    paths: Sequence[Path]
    better: int | None
    words: Words
    continuation: bytes = b""  # where the coach has told of its plan


async def compare(solver: Solver, board: Board, tries: Sequence[Sequence[Turn]], history: History) -> Comparison:
    """One try is compared with the coach's own plan, and two with each other."""
    await solver.wait_for_verdicts([*(turns[-1].after for turns in tries), board], history)
    own = await solver.opinion(board, solver.runner.part(SHARE_FOR_OPINION[solver.objective.aim]), history)
    history = history._replace(continuation=own.continuation) if own else history
    paths = [
        await _follow(solver, turns, own, history, solver.runner.part(1 / (len(tries) - done)))
        for done, turns in enumerate(tries)
    ]
    if len(paths) == 1 and own:
        if _begins(own.plan.moves, tries[0]):
            return Comparison(paths, None, (say("compare-is-plan"),), own.continuation)
        paths.append(await _coach_path(solver, board, own))
        return Comparison(paths, *_conclusion(*paths), own.continuation)
    return Comparison(paths, *_conclusion(*paths)) if len(paths) == 2 else Comparison(paths, None, ())


def _begins(plan: PlacedMoves, turns: Sequence[Turn]) -> bool:
    board, end = turns[0].before, turns[-1].after.key()
    return any((board := board.play(move)).key() == end for move in plan)


async def _follow(
    solver: Solver, turns: Sequence[Turn], own: PlannedLine | None, history: History, runner: Runner
) -> Path:
    start, last, moves = turns[0].before, turns[-1], [turn.move for turn in turns]
    told = [brief(move) for move in moves[:MOST_NAMED]]
    others = [say("more-moves", count=len(moves) - MOST_NAMED)] * (len(moves) > MOST_NAMED)
    name = say("compare-moves", moves=joined(told + others))
    verdict, chance, _ = await solver.outlook(last.after, runner.part(SHARE_FOR_OUTLOOK), history)
    path = Path(name, moves, last.after, verdict, chance, last.after, chance)
    if verdict is Verdict.UNWINNABLE:
        end = dead_end(last.after, await solver.blockage(last.after, runner))
        return path._replace(dead_end=end, words=(say("path-lost", name=name), *end.words))
    if verdict is Verdict.UNKNOWN or last.after.won:
        return path._replace(words=(say("path-won" if last.after.won else "path-unknown", name=name),))
    if solver.objective.aim is Aim.SHORTEST:
        rest = await solver.moves_to_win(last.after, runner.part(0.7))
        path = path._replace(
            moves_to_win=rest and rest + sum(turn.length(player_count=solver.objective.player_count) for turn in turns)
        )
    goal, onward = solver.goal_reached(start, last.after), None
    if own and _begins(own.plan.moves, turns):
        kept = await solver.opinion(last.after, runner, history) if not goal else None
        onward = Prospect(kept.plan, verdict, kept.chance or chance) if kept else None
    elif not goal and not last.automatic:
        onward = await solver.plan_from_move(last.before, last.move, runner)
    if onward and (goal := solver.goal_reached(last.after, end_board := last.after.replay(onward.plan.moves))):
        plan = plan_for(last.after, onward.plan._replace(goal=goal))
        path = path._replace(plan=plan, end=end_board, end_chance=onward.chance)
        words = (
            say("path-towards", name=name, goal=goal_name(goal)),
            *recipe(plan.moves),
        )
    else:
        goal = solver.goal_reached(start, last.after)
        words = (say("path-gains", name=name, goal=goal_name(goal)) if goal else say("path-aimless", name=name),)
    return path._replace(words=(*words, *_standing(path)))


async def _coach_path(solver: Solver, board: Board, own: PlannedLine) -> Path:
    plan, name = plan_for(board, own.plan), say("compare-plan")
    end = board.replay(plan.moves)
    chance = own.chance or (await solver.outlook(end, solver.runner)).chance
    path = Path(name, list(plan.moves), end, Verdict.WINNABLE, chance, end, chance, first_chance=own.first_chance)
    if solver.objective.aim is Aim.SHORTEST:
        path = path._replace(moves_to_win=own.line.length)
        return path._replace(name=say("compare-shortest"), words=(say("path-length", moves=path.moves_to_win or 0),))
    steps = recipe(plan.moves)
    told = plan.words if plan.kind is GoalKind.FINISH else (plan.words[0], *steps, *_standing(path))
    return path._replace(words=(say("path-plan"), *told))


def _standing(path: Path) -> Words:
    room = say("room-of", cells=path.end.free_cells, columns=path.end.empty_columns)
    if path.moves_to_win:
        return say("path-room", room=room), say("path-length", moves=path.moves_to_win)
    return (say("path-room-and-chance", room=room, chance=percent(path.end_chance)),)


def _conclusion(*paths: Path) -> tuple[int | None, Words]:
    verdicts = [path.verdict for path in paths]
    if Verdict.UNKNOWN in verdicts or Verdict.WINNABLE not in verdicts:
        return None, (say("compare-unknown" if Verdict.UNKNOWN in verdicts else "compare-both-lose"),)
    lengths = [path.moves_to_win for path in paths if path.moves_to_win is not None]
    if Verdict.UNWINNABLE in verdicts:
        better, key, gap = verdicts.index(Verdict.WINNABLE), "compare-only-win", 0
    elif len(lengths) == 2:
        better, gap = lengths.index(min(lengths)), max(lengths) - min(lengths)
        key = "compare-shorter" if gap >= CLEARLY_SHORTER else ""
    else:
        better = max((0, 1), key=lambda index: paths[index].end_chance)
        gap = paths[better].end.free_cells - paths[1 - better].end.free_cells
        high, low = paths[better].end_chance, paths[1 - better].end_chance
        clear = high - low >= CLEARLY_SAFER or (high - low >= NEGLIGIBLE and low <= MOST_OF_IT * high)
        key = ("compare-safer-by-cells" if gap > 0 else "compare-safer") if clear else ""
        # They end alike, but a grade would fault one for how little room for error its first move leaves.
        if not clear and abs(paths[0].safety - paths[1].safety) >= CLEARLY_SAFER:
            better, key = max((0, 1), key=lambda index: paths[index].safety), "compare-safer-on-the-way"
        elif not clear and abs(paths[0].at_first - paths[1].at_first) >= RECKLESS:
            better, key = max((0, 1), key=lambda index: paths[index].at_first), "compare-safer-on-the-way"
    if not key:
        return None, (say("compare-level"),)
    chances = {"chance": percent(paths[better].end_chance), "other": percent(paths[1 - better].end_chance)}
    return better, (say(key, name=paths[better].name, count=gap, **chances),)
