"""How far a long command has come, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from . import drawing

REPORT_SECONDS = 60  # between lines of progress, where there is no terminal to draw on


@contextmanager
def progress_bar(total: int, things: str) -> Iterator[Callable[[int], None]]:
    """Gives what to call when some more are done. What is printed meanwhile appears above the bar."""
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn  # slow, and seldom needed

    console, told = drawing.new_console(stderr=True), time.monotonic()
    console.soft_wrap = True
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(
        *columns, console=console, disable=not console.is_terminal, redirect_stdout=sys.stdout.isatty(), transient=True
    ) as progress:
        number = progress.add_task("", total=total)

        def advance(count: int) -> None:
            nonlocal told
            progress.advance(number, count)
            task = progress.tasks[0]
            if not console.is_terminal and time.monotonic() > told + REPORT_SECONDS:
                told, minutes = time.monotonic(), (task.time_remaining or 0) / 60
                drawing.complain(f"{task.completed:.0f} of {total} {things}, {minutes:.0f} minutes left")

        yield advance
