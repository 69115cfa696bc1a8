"""The games of a batch, each as the whole request that is to be sent."""

import json
import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from google.protobuf.json_format import ParseDict, ParseError

from ..enum_names import number_named
from ..v1.game_pb2 import Convention, Game, Position, Rules
from ..v1.service_pb2 import AnalyzeGameRequest
from .files import text_lines

LONGEST_LINE = 2 * 2**20


def _plain(key: str) -> str:
    return re.sub(r"[\W_]", "", key.lower())


_FIELDS: dict[str, Any] = {
    _plain(field.name): field
    for field in AnalyzeGameRequest.DESCRIPTOR.fields
    if field.name not in ("summary_only", "with_findings")
}
# To pass over one of these would be to answer for another game, or another player.
_MISPLACED = {
    _plain(name): home
    for home, names in (
        ("game", [*Game.DESCRIPTOR.fields_by_name, *Position.DESCRIPTOR.fields_by_name]),
        ("convention", Convention.DESCRIPTOR.fields_by_name),
        ("rules", [*Rules.DESCRIPTOR.fields_by_name, "cells", "rule", "ruleset", "game_type"]),
        ("player", ["win_rate", "profile"]),
    )
    for name in names
}
_RULE_WORD = re.compile(r"[a-z]*cells|(free)?cell|fcs|reserves|columns|cascades|decks|suit|variant|rules|autoplay")


class Job(NamedTuple):
    id: str | int
    source: str
    request: AnalyzeGameRequest | str  # or what is wrong with it

    @property
    def fingerprint(self) -> str:
        """Its result holds for as long as this does."""
        asked = self.request
        data = ascii(asked).encode() if isinstance(asked, str) else asked.SerializeToString(deterministic=True)
        return f"r{sha256(data).hexdigest()[:15]}"  # the letter keeps a spreadsheet from taking it for a number


def is_json_lines(path: Path) -> bool:
    return path.suffix.lower() in (".jsonl", ".ndjson")


def jobs_in(path: Path, common: AnalyzeGameRequest) -> Iterator[Job]:
    """What a line says prevails over what is `common`."""
    for number, line in enumerate(text_lines(path, LONGEST_LINE), 1):
        if line.strip():
            yield _job(line, f"{path}:{number}", common)


def _job(line: str, source: str, common: AnalyzeGameRequest) -> Job:
    if len(line) >= LONGEST_LINE:
        return Job(source, source, f"the line is longer than {LONGEST_LINE // 2**20} MiB")
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError) as error:
        return Job(source, source, f"the line is not JSON: {error}")
    name: Any = fields.get("id", source) if isinstance(fields, dict) else None
    if type(name) not in (str, int) or re.search("[\ud800-\udfff]", str(fields.get("id"))):  # half a character
        return Job(source, source, 'a line must be an object, and its "id" a text or a whole number')
    try:
        return Job(name, source, _request(fields, common))
    except (ParseError, TypeError, ValueError, RecursionError) as error:
        return Job(name, source, str(error).partition("\n")[0])


def _request(fields: dict[str, Any], common: AnalyzeGameRequest) -> AnalyzeGameRequest:
    own, request = {}, AnalyzeGameRequest()
    request.CopyFrom(common)
    for key, value in fields.items():
        if value is None or _says_nothing_new(_plain(key), value, fields):
            continue
        if field := _FIELDS.get(_plain(key)):
            if field.name in own:
                raise ValueError(f"the line gives {json.dumps(field.name)} twice")
            own[field.name] = _with_numbers(value, field)
            if field.name not in ("rules", "convention"):  # whose other parts may come from the options
                request.ClearField(field.name)
        elif home := _MISPLACED.get(_plain(key)) or (_names_a_rule(key, value) and "rules"):
            raise ValueError(f'{json.dumps(key)} would change the analysis: give it within "{home}", or rename it')
        elif _plain(key) in ("result", "outcome"):
            raise ValueError(f'{json.dumps(key)} could change the analysis: give "won" as true or false too')
    request.MergeFrom(ParseDict(own, AnalyzeGameRequest()))
    if not request.WhichOneof("source"):
        raise ValueError('the line has no "record" and no "game"')
    return request


def _says_nothing_new(key: str, value: object, fields: dict[str, Any]) -> bool:
    if key in ("result", "outcome"):
        return "won" in map(_plain, fields) or str(value).lower() in ("lost", "loss")
    if key == "deal" and str(value).isdecimal():
        game = json.dumps([each for name, each in fields.items() if _plain(name) in ("record", "game")])
        return bool(re.search(rf"(#|deal|game|ms|^)\W*{value}\b", game, re.IGNORECASE))
    return key in ("moves", "steps") and str(value).isdecimal()


def _names_a_rule(key: str, value: object) -> bool:
    """By any word of the key, as in "numFreeCells", or of a key within it."""
    words = re.findall("[A-Z]?[a-z]+|[A-Z]+", key)
    within = value.items() if isinstance(value, dict) else ()
    is_rule = _MISPLACED.get(_plain(key)) == "rules" or any(_RULE_WORD.fullmatch(word.lower()) for word in words)
    return is_rule or any(_names_a_rule(*each) for each in within)


def _with_numbers(value: Any, field: Any) -> Any:
    """In place of the names of enum values, which protobuf takes in only one spelling."""
    if isinstance(value, list):
        return [_with_numbers(each, field) for each in value]
    if isinstance(value, dict) and field and field.message_type:
        inner = {name: each for each in field.message_type.fields for name in (each.name, each.json_name)}
        return {key: _with_numbers(each, inner.get(key)) for key, each in value.items()}
    number = number_named(value, field.enum_type) if isinstance(value, str) and field and field.enum_type else None
    return value if number is None else number
