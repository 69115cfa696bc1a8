"""The entry point. Importing the server takes a moment, in which Ctrl-C should print no traceback."""

import sys


def main() -> None:
    try:
        from .main import main as serve

        serve()
    except KeyboardInterrupt:
        sys.exit(130)
