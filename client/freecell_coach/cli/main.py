"""freecell-coach: the commands, and the one place where failures become a line of text."""

import codecs
import io
import os
import sys
from typing import Annotated

# gRPC would otherwise add its own lines to a failure that is already explained.
os.environ.setdefault("GRPC_VERBOSITY", "NONE")

import typer

from ..library.store import LibraryError
from ..sdk.errors import CoachError
from ..version import VERSION
from . import asking, drawing
from .analysing import analyze
from .exporting import export
from .files import Trouble
from .importing import import_games
from .learning import learn
from .listing import games
from .options import with_groups
from .playing import play
from .practising import practice
from .progress import player, progress
from .serving import web

app = typer.Typer(
    help="Proven, short and explained FreeCell hints.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # its tables cut the options' names short at 80 columns
)
for _command in (
    asking.hint,
    asking.solve,
    asking.evaluate,
    asking.review,
    play,
    analyze,
    games,
    learn,
    practice,
    progress,
    player,
    web,
):
    app.command()(with_groups(_command))
app.command("import")(with_groups(import_games))
app.command()(with_groups(export))


def _show_version(asked: bool) -> None:
    if asked:
        print(f"freecell-coach {VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", help="Show the version.", callback=_show_version)] = False,
) -> None:
    pass


_LETTERS = dict(zip("♣♦♥♠", "CDHS", strict=True))


def _suit_letters(error: UnicodeError) -> tuple[str | bytes, int]:
    """For a terminal that has no signs for the suits."""
    if not isinstance(error, UnicodeEncodeError):
        return codecs.replace_errors(error)
    return "".join(_LETTERS.get(sign, "?") for sign in error.object[error.start : error.end]), error.end


def main() -> None:
    codecs.register_error("suit-letters", _suit_letters)
    if sys.stdout is None:
        sys.exit(_complain("standard output is closed", 1))
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # On Windows a pipe would get the old code page, which has no suits.
            stream.reconfigure(encoding="utf-8" if sys.platform == "win32" else None, errors="suit-letters")
    try:
        status = app(standalone_mode=False)
    except typer.Abort:
        status = 130
    except typer.TyperException as error:
        status = _complain(error.format_message(), 2)
    except (CoachError, LibraryError, Trouble, OSError, ValueError) as error:
        status = _complain(str(error), 1)
    sys.exit(status or 0)


def _complain(message: str, status: int) -> int:
    if message:
        drawing.complain(message)
    return status
