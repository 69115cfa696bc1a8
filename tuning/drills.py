"""Finds the positions that drills are made after, in simulated games. It takes about ten minutes on two cores."""

import math
from concurrent.futures import ProcessPoolExecutor
from contextlib import aclosing
from pathlib import Path
from random import Random

from freecell_coach_server.coach.practice import models
from freecell_coach_server.coach.practice.puzzles import DRILLED, lure_for
from freecell_coach_server.coach.warnings import Kind
from freecell_coach_server.game.rules import FREECELL
from freecell_coach_server.scheduling.budget import Budget
from freecell_coach_server.scheduling.runner import Runner
from freecell_coach_server.scheduling.scheduler import Scheduler, finish
from freecell_coach_server.scheduling.spending import Spending
from freecell_coach_server.solver.solver import SolverFactory

MOST_MODELS, MOST_POSITIONS = 40, 600_000_000  # for each habit
MEMORY = 2**28


async def search(habit: Kind) -> list[str]:
    lines: list[str] = []
    runner = Runner(Scheduler(MEMORY, MEMORY), Spending(), Budget(math.inf, MOST_POSITIONS, timed=False))
    with SolverFactory(0).solver(runner) as solver:
        async with aclosing(solver.dilemmas(FREECELL, lure_for(habit), Random(habit.value), runner)) as dilemmas:
            async for dilemma in dilemmas:
                lines.append(models.written(habit, dilemma))
                if len(lines) == MOST_MODELS:
                    break
    print(f"{habit.value}: {len(lines)}", flush=True)
    return lines


def found_for(habit: Kind) -> list[str]:
    return finish(search(habit))


if __name__ == "__main__":
    with ProcessPoolExecutor() as processes:
        found = [line for lines in processes.map(found_for, DRILLED) for line in lines]
    Path(models.__file__).with_name(models.NAME).write_text("\n".join(found) + "\n")
