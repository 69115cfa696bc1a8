"""A whole library as one JSON file: writes one, and cuts one into pieces for the server to read."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from google.protobuf.json_format import MessageToDict

from ..v1.game_pb2 import Position
from ..v1.library_pb2 import Entry, KeptPlayer

KIND, FORMAT = "freecell-coach-library", 2
PIECE, MOST_IN_A_PIECE = 200_000, 200  # characters, and items


class Item(NamedTuple):
    """A game or a position, as text, which takes a tenth of the memory of its objects."""

    text: str
    state: tuple[str, str] | None = None  # a game's id and line


class Piece(NamedTuple):
    text: str
    places: Sequence[int] = ()  # of its games in the whole, from 0


class Export(NamedTuple):
    head: dict[str, Any]  # with no game and no position
    games: list[Item]
    solved: list[Item]

    def pieces(self, places: Iterable[int] | None = None) -> Iterator[Piece]:
        """First that with the player, then those with the solved puzzles, and then the games at `places`."""
        yield Piece(_json(self.head))
        bare = _json({"format": self.head.get("format")})[:-1]
        for _, texts in _batches(self.solved, range(len(self.solved))):
            yield Piece(f'{bare},"games":[],"solved":[{texts}]}}')
        for batch, texts in _batches(self.games, range(len(self.games)) if places is None else places):
            yield Piece(f'{bare},"games":[{texts}]}}', batch)


def written(entries: Iterable[Entry], solved: Iterable[Position], player: KeptPlayer | None) -> Iterator[str]:
    """A game to a line."""
    head = {"kind": KIND, "format": FORMAT} | ({"player": MessageToDict(player)} if player else {})
    yield _json(head | {"solved": list(map(MessageToDict, solved))})[:-1] + ',"games":['
    for number, entry in enumerate(entries):
        yield "," * bool(number) + "\n" + _json(MessageToDict(entry))
    yield "\n]}\n"


def is_export(text: str) -> bool:
    return text[:1000].lstrip().startswith("{") and f'"{KIND}"' in text


def read(text: str) -> Export:
    """Raises ValueError. Whether it makes sense is for the server to say."""
    try:
        head = json.loads(text, object_hook=lambda fields: _item(fields) if _is_entry(fields) else fields)
    except json.JSONDecodeError as error:
        raise ValueError(f"the export is damaged at line {error.lineno}, column {error.colno}") from None
    except RecursionError:
        raise ValueError("the export is damaged: it is nested too deeply") from None
    return of(head if isinstance(head, dict) else {})


def of(fields: dict[str, Any]) -> Export:
    lists = {name: fields[name] for name in ("games", "solved") if isinstance(fields.get(name), list)}
    games, solved = ([*map(_item, lists.get(name, ()))] for name in ("games", "solved"))
    return Export(fields | {name: [] for name in lists}, games, solved)


def _is_entry(fields: dict[str, Any]) -> bool:
    return isinstance(fields.get("game"), dict)


def _item(given: Any) -> Item:
    if isinstance(given, Item):
        return given
    with suppress(KeyError, TypeError, AttributeError):
        steps = given["game"].get("steps", ())
        line = " ".join(step["move"]["notation"] if "move" in step else f"u{step['undo']}" for step in steps)
        return Item(_json(given), (str(given["id"]), line))
    return Item(_json(given))


def _batches(items: Sequence[Item], places: Iterable[int]) -> Iterator[tuple[list[int], str]]:
    batches, size = list[list[int]](), PIECE
    for place in places:
        size += len(items[place].text)
        if size >= PIECE or len(batches[-1]) == MOST_IN_A_PIECE:
            batches.append([])
            size = len(items[place].text)
        batches[-1].append(place)
    return ((batch, ",".join(items[place].text for place in batch)) for batch in batches)


def _json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))
