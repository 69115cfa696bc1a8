"""The entry point. A private server takes as long to start as the commands take to import, so it starts first."""

import gc
import os
import sys

from ..sdk.process import start_early
from .own_server import SERVER_OPTIONS

_SERVED = {"hint", "solve", "evaluate", "review", "play", "analyze", "progress", "practice", "learn", "import"}


def main() -> None:
    """The arguments are only glanced at. After a wrong guess the server goes unused, or is started later."""
    command, *arguments = sys.argv[1:] or [""]
    elsewhere = os.environ.get("FREECELL_COACH_SERVER") or any(
        each.startswith(("--server", "--help")) for each in arguments
    )
    if command in _SERVED and not elsewhere and sys.stdin and sys.stdout:
        start_early(*SERVER_OPTIONS)
    gc.disable()  # importing leaves no garbage, and looking for some takes a tenth of the start
    try:
        from .main import main as run

        gc.freeze()
        gc.enable()
        run()
    except KeyboardInterrupt:  # before the commands' own handler is in place
        sys.exit(130)
