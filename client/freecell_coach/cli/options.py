"""The options that commands share, and what they add up to."""

import dataclasses
import inspect
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import wraps
from itertools import cycle, islice
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from ..languages import CATALOGUES
from ..sdk import requests
from ..sdk.blocking import Client
from ..sdk.private import PrivateServer
from ..v1.game_pb2 import Rules
from ..v1.search_pb2 import VERDICT_UNKNOWN
from . import drawing, player_level
from .files import Trouble, read_input
from .given import Given
from .labels import Labels
from .own_server import LONGEST_BUDGET, SERVER_OPTIONS
from .typed_moves import move_words

LAST_DEAL = 2**33 - 1
PATIENCE = 8  # seconds, for the rare position whose verdict the budget does not find
WIN_RATE_HELP = "Coach one who wins this share of deals, from 0 to 1. By default you, but not in JSON, CSV or --deals."
AIM_HELP = "The shortest win, or the best chance for the player. By default safest in play, else shortest."
AUTOPLAY_HELP = "Which cards go home by themselves after each move. By default microsoft in play, else none."
COUNTING_HELP = "Whether what autoplay does is free. By default it is, but in JSON and CSV only with --deals."
RUN_LIMIT_HELP = "The longest run to move as one: (cells + 1) x 2^columns, x (columns + 1), + columns, alone, or any."

Json = Annotated[bool, Option("--json", help="Print the reply as JSON, with the protocol's field names.")]


def _server_option(text: str, name: str) -> Any:
    return Option(help=text, envvar=f"FREECELL_COACH_{name}", show_default=False)


def _rules_option(text: str, *names: str, **limits: Any) -> Any:
    return Option(*names, help=text, show_default=False, **limits)


@dataclass
class Connection:
    language: Annotated[
        str, Option(help=f"One of: {', '.join(sorted(CATALOGUES))}.", envvar="FREECELL_COACH_LANGUAGE")
    ] = "en"
    server: Annotated[str | None, _server_option("HOST:PORT. Without it, a private server runs.", "SERVER")] = None
    token: Annotated[str | None, _server_option("A bearer token.", "TOKEN")] = None
    tls: Annotated[bool, _server_option("Connect with TLS.", "TLS")] = False
    ca_file: Annotated[Path | None, _server_option("Certificates to trust. Implies --tls.", "CA_FILE")] = None

    @contextmanager
    def open(self) -> Iterator[Client]:
        with ExitStack() as stack:
            if self.server:
                client = Client(self.server, token=self.token, tls=self.tls, ca_file=self.ca_file, retries=3)
            else:
                server = stack.enter_context(PrivateServer(*SERVER_OPTIONS))
                client = Client(server.address, retries=3)
            client.language = self.language
            yield stack.enter_context(client)


@dataclass
class Coaching(Connection):
    win_rate: Annotated[float | None, Option(help=WIN_RATE_HELP, min=0, max=1, show_default=False)] = None

    @contextmanager
    def open(self) -> Iterator[Client]:
        with super().open() as client:
            client.player = self.win_rate
            yield client

    @contextmanager
    def open_many(self, count: int | None) -> Iterator[list[Client]]:
        """Each with a connection of its own, in turn to each address in a --server that has commas."""
        with ExitStack() as stack:
            addresses, cpus = (self.server or "").split(","), os.cpu_count() or 1
            if self.server:
                replicas = [replace(self, server=address.strip()) for address in addresses]
            else:
                # A process for each game at once, since one can keep little more than a core busy.
                servers = (stack.enter_context(PrivateServer(*SERVER_OPTIONS)) for _ in range(min(count or cpus, cpus)))
                replicas = [replace(self, server=each.address, token=None, tls=False, ca_file=None) for each in servers]
            wanted = count or (cpus * len(addresses))
            yield [stack.enter_context(each.open()) for each in islice(cycle(replicas), wanted)]


@dataclass
class SearchOptions:
    time: Annotated[float | None, Option(help="The search budget in seconds.", show_default=False)] = None
    max_positions: Annotated[
        int | None,
        Option(help="The budget in positions. Alone, it gives the same answer on every server.", min=1, max=2**63),
    ] = None
    aim: Annotated[requests.AimName | None, Option(help=AIM_HELP, show_default=False)] = None

    counting: Annotated[requests.CountingName | None, Option(help=COUNTING_HELP, show_default=False)] = None

    def limits(self, *, for_program: bool = False) -> requests.Limits:
        """A program that does not ask for a count was written for the count of every move."""
        if self.time is not None and not 0.001 <= self.time <= LONGEST_BUDGET:
            raise Trouble(f"--time is in seconds, from 0.001 to {LONGEST_BUDGET}, not {self.time:g}")
        counting = self.counting or (None if for_program else "player-moves")
        return {"time": self.time, "max_positions": self.max_positions or 0, "aim": self.aim, "counting": counting}


@dataclass
class Game:
    variant: Annotated[requests.VariantName | None, _rules_option("FreeCell unless a file names another.")] = None
    cells: Annotated[int | None, _rules_option("The number of free cells.", min=0, max=8)] = None
    kings_only: Annotated[bool | None, _rules_option("What may fill an empty column.", "--kings-only/--any-card")] = (
        None
    )
    single_cards: Annotated[bool, _rules_option("No supermoves.", "--single-cards")] = False
    columns: Annotated[int | None, _rules_option("The number of columns.", min=4, max=10)] = None
    run_limit: Annotated[requests.RunLimitName | None, _rules_option(RUN_LIMIT_HELP)] = None
    cards_back: Annotated[bool, _rules_option("A card may come back from a foundation.", "--cards-back")] = False
    layout: Annotated[requests.LayoutName | None, _rules_option("What a line of a board holds.")] = None

    def rules(self) -> Rules:
        return requests.rules(
            self.variant,
            free_cells=self.cells,
            kings_only=self.kings_only,
            single_cards=self.single_cards,
            columns=self.columns,
            run_limit=self.run_limit,
            cards_back=self.cards_back,
        )


@dataclass
class Source(Game):
    file: Annotated[Path | None, Argument(help="A board, a game record or a screenshot; - is standard input.")] = None
    deal: Annotated[int | None, Option(help="A Microsoft deal number.", min=1, max=LAST_DEAL)] = None
    moves: Annotated[str, Option(help='Moves played since, such as "3a 32 7h".', show_default=False)] = ""
    autoplay: Annotated[requests.AutoplayName | None, Option(help=AUTOPLAY_HELP, show_default=False)] = None
    as_read: Annotated[bool, Option("--as-read", help="Take a doubtful screenshot as it was read.")] = False

    def read(self) -> str | bytes | None:
        """First of all, so that a file that is missing is named before any server is asked."""
        if self.deal is not None and self.file is not None:
            raise Trouble("give either --deal or a file, not both")
        return None if self.deal else read_input(self.file)

    def given(self, coach: Client, content: str | bytes | None) -> Given:
        picture = coach.read_picture(content, rules=self.rules()) if isinstance(content, bytes) else None
        position = requests.position(
            deal=self.deal,
            text=content if isinstance(content, str) else None,
            board=picture.position.board if picture else None,
            rules=picture.position.rules if picture else self.rules(),
            moves=move_words(self.moves),
            autoplay=self.autoplay,
            layout=self.layout,
        )
        given = Given(position, picture)
        if picture and picture.verdict == VERDICT_UNKNOWN and not self.as_read:
            say = Labels(coach.language)
            drawing.new_console(stderr=True).print(
                drawing.board(picture.position.board, given.doubted), given.picture_notes(say)
            )
            raise Trouble(say("too-doubtful"))
        return given

    @contextmanager
    def open(self, connection: Connection, *, for_program: bool) -> Iterator[tuple[Client, Given]]:
        """A program's answers must not depend on whose computer it runs on."""
        content = self.read()
        with connection.open() as coach:
            if not for_program:
                player_level.recall(coach)
            yield coach, self.given(coach, content)


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Lets a command take the dataclasses above as parameters, by showing Typer their fields instead."""
    own = inspect.signature(command).parameters
    groups: dict[str, Any] = {name: p.annotation for name, p in own.items() if dataclasses.is_dataclass(p.annotation)}

    @wraps(command)
    def flattened(**values: Any) -> None:
        for name, group in groups.items():
            values[name] = group(**{field.name: values.pop(field.name) for field in dataclasses.fields(group)})
        command(**values)

    parameters = [parameter for name, parameter in own.items() if name not in groups]
    parameters += (parameter for group in groups.values() for parameter in inspect.signature(group).parameters.values())
    signature = inspect.Signature([p.replace(kind=inspect.Parameter.KEYWORD_ONLY) for p in parameters])
    flattened.__signature__ = signature  # type: ignore[attr-defined]
    flattened.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return flattened
