"""The entry point. Importing the server takes a moment, in which Ctrl-C should print no traceback."""

import gc
import sys


def main() -> None:
    # Otherwise structlog imports it, for a way of showing tracebacks that our log does not use.
    sys.modules["rich"] = None  # type: ignore[assignment]
    gc.disable()  # importing leaves no garbage, and looking for some takes a tenth of the start
    try:
        from .main import main as serve

        gc.freeze()
        gc.enable()
        serve()
    except KeyboardInterrupt:
        sys.exit(130)
