"""A whole library as one JSON file. Format 1 had no ids, and kept solved puzzles with their games."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from google.protobuf.json_format import MessageToDict, ParseDict, ParseError

from ..v1.game_pb2 import Game, Position
from ..v1.library_pb2 import Entry, KeptPlayer

KIND, FORMAT = "freecell-coach-library", 2
LARGEST_PROFILE = 6 * 1024  # the server would refuse every request with a larger one
MOST_RECORDS, LARGEST_RECORD = 16, 2**16  # of practice, likewise
MALFORMED = (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError, ParseError)


def document(entries: Iterable[Entry], solved: Iterable[Position], player: KeptPlayer | None) -> dict[str, Any]:
    games, positions = list(map(MessageToDict, entries)), list(map(MessageToDict, solved))
    fields = {"kind": KIND, "format": FORMAT, "games": games, "solved": positions}
    return fields | ({"player": MessageToDict(player)} if player else {})


def is_export(text: str) -> bool:
    return text.lstrip().startswith("{") and f'"{KIND}"' in text


def read(text: str) -> tuple[list[Any], list[Position], KeptPlayer | None]:
    """The games, each for `entry_from`, the solved puzzles and the player. Raises ValueError."""
    try:
        fields = json.loads(text)
        newer = int(fields["format"]) > FORMAT
        games = [] if newer else [*fields["games"]]
        solved = [*fields.get("solved", ())]
    except json.JSONDecodeError as error:
        raise ValueError(f"the export is damaged at line {error.lineno}, column {error.colno}") from None
    except MALFORMED:
        raise ValueError("the export is damaged: it lacks its format or its list of games") from None
    if newer:
        raise ValueError("the export is from a newer release")
    for game in games:
        with suppress(*MALFORMED):
            solved += map(json.loads, game.get("solved", ()))
    return games, positions(solved), _player(fields.get("player"))


def _player(given: Any) -> KeptPlayer | None:
    """One that is damaged is learned again from the games."""
    with suppress(*MALFORMED):
        kept = ParseDict(given, KeptPlayer())
        if given and 0 <= kept.player.win_rate <= 1 and len(kept.player.profile) <= LARGEST_PROFILE:
            kept.practice[:] = [each for each in kept.practice if len(each) <= LARGEST_RECORD][-MOST_RECORDS:]
            return kept
    return None


def entry_from(given: Any) -> Entry:
    """Raises ValueError. A field that is not known could be a rule if it is in the game, so there it is refused."""
    try:
        entry = ParseDict(given | {"game": {}}, Entry(), ignore_unknown_fields=True)
        entry.game.CopyFrom(ParseDict(given["game"], Game()))
    except ParseError as error:
        raise ValueError(str(error).partition("\n")[0]) from None
    except MALFORMED:
        raise ValueError("it is not a game") from None
    return entry


def positions(given: Iterable[Any]) -> list[Position]:
    """One that is damaged is passed over, and its puzzle comes back."""
    found = []
    for each in given:
        with suppress(*MALFORMED):
            found.append(ParseDict(each, Position()))
    return found
