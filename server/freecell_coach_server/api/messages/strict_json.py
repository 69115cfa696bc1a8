"""Reads a request in JSON so that no slip in it can change the game in silence.

Protobuf's own reader either refuses every unknown field, which would break a newer client, or drops unknown
fields and unknown enum names alike. So the JSON is checked against the protocol first.
"""

import json
import re
from itertools import islice
from typing import Any, TypeVar

from google.protobuf.descriptor import Descriptor, EnumDescriptor, FieldDescriptor
from google.protobuf.json_format import ParseDict, ParseError
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from freecell_coach.enum_names import number_named
from freecell_coach.v1 import game_pb2

from ...game.errors import BadInput, quoted
from ..errors import Invalid, blaming

Kind = TypeVar("Kind", bound=Message)

MOST_TOKENS = 200_000  # a session with its 2,000 steps and a line as long, every field written out, has 150,000
_TOKEN = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[{\[,]', re.DOTALL)
_GAME_FILE = game_pb2.DESCRIPTOR  # its messages say which game is meant
_ABOUT_THE_GAME = ("rules", "autoplay", "autoplayAtStart")  # where a request has them beside a deal's number
_ONLY_ADVICE = "known_line"  # a stale or misread one changes no answer, and it may come from a newer server
_UNREADABLE = (ParseError, OverflowError, TypeError, ValueError)
_KINDS = {
    FieldDescriptor.TYPE_STRING: "text",
    FieldDescriptor.TYPE_BYTES: "bytes",
    FieldDescriptor.TYPE_BOOL: "bool",
    FieldDescriptor.TYPE_FLOAT: "number",
    FieldDescriptor.TYPE_DOUBLE: "number",
}


def load(data: bytes) -> dict[str, Any]:
    with blaming(""):
        # Counted first, since nothing can interrupt the parser.
        if len(data) > MOST_TOKENS and sum(1 for _ in islice(_TOKEN.finditer(data), MOST_TOKENS + 1)) > MOST_TOKENS:
            raise BadInput("json-too-large")
        try:
            fields = json.loads(data, object_pairs_hook=_without_repeats)
        except BadInput:
            raise
        except json.JSONDecodeError as error:
            raise BadInput("malformed-json", detail=error.msg).within("on-line", line=error.lineno) from None
        except UnicodeDecodeError as error:
            raise BadInput("malformed-json", detail=error.reason) from None
        except (RecursionError, ValueError):
            raise BadInput("json-too-deep") from None
        if not isinstance(fields, dict):
            raise BadInput("wrong-shape", where="JSON", shape="{...}")
        return fields


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise BadInput("repeated-field", name=quoted(name))
        fields[name] = value
    return fields


def parse(fields: object, message: Kind) -> Kind:
    checked = _message(fields, message.DESCRIPTOR, "", strict=True)
    try:
        return ParseDict(checked, message)
    except _UNREADABLE:
        raise _culprit(checked, message.DESCRIPTOR, "") from None


def _culprit(checked: dict[str, Any], kind: Any, path: str) -> Invalid:
    """The value that protobuf could not read, since its own message is in Python's words."""
    for name, given in checked.items():
        field, where = kind.fields_by_name[name], f"{path}.{name}".lstrip(".")
        repeated = isinstance(given, list) and _is_repeated(field)
        for index, each in enumerate(given if repeated else [given]):
            try:
                ParseDict({name: [each] if repeated else each}, GetMessageClass(kind)())
            except _UNREADABLE:
                where += f"[{index}]" * repeated
                if _is_ours(field):
                    return _culprit(each, field.message_type, where)
                value = quoted(each if isinstance(each, str) else json.dumps(each))
                return Invalid(where, BadInput("wrong-value", where=where, value=value, kind=_kind_of(field)))
    rivals = max(([field.json_name for field in one.fields if field.name in checked] for one in kind.oneofs), key=len)
    return Invalid(path, BadInput("rival-fields", names=", ".join(rivals)))


def _is_ours(field: Any) -> bool:
    kind = field.message_type
    return bool(kind and kind.file.package == _GAME_FILE.package and not _is_map(field))


def _is_map(field: Any) -> bool:
    return bool(field.message_type and field.message_type.GetOptions().map_entry)


def _kind_of(field: Any) -> str:
    return "duration" if field.message_type else _KINDS.get(field.type, "count")


def _message(value: object, kind: Any, path: str, *, strict: bool) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Invalid(path, BadInput("wrong-shape", where=path, shape=_shape(kind)))
    checked = {}
    for name, given in value.items():
        field = _field_named(kind, name)
        if field is None:
            if strict and (error := _unknown(name, given, kind, path)):
                raise Invalid(path, error)
        elif field.name in checked:
            raise Invalid(path, BadInput("repeated-field", name=quoted(name)))
        elif given is not None:
            where = f"{path}.{field.name}".lstrip(".")
            checked[field.name] = _field(given, field, where, strict=strict and field.name != _ONLY_ADVICE)
    return checked


def _field_named(kind: Any, name: str) -> Any:
    # Protobuf raises on a name that is not UTF-8, as half of a surrogate pair is not.
    return (kind.fields_by_name.get(name) or kind.fields_by_camelcase_name.get(name)) if name.isascii() else None


def _unknown(name: str, given: object, kind: Descriptor, path: str) -> BadInput | None:
    """None for a field that is harmless."""
    if kind.file is _GAME_FILE:
        choices = ", ".join(field.json_name for field in kind.fields)
        return BadInput("unknown-field", where=path, name=quoted(name), choices=choices)
    if _field_named(game_pb2.Rules.DESCRIPTOR, name):
        return BadInput(
            "misplaced-field", name=quoted(name), home="rules" if "rules" in kind.fields_by_name else "position.rules"
        )
    for meant in _ABOUT_THE_GAME:
        if re.sub("[-_ ]", "", name).lower() == meant.lower() and _field_named(kind, meant):
            return BadInput("misplaced-field", name=quoted(name), home=meant)
    if given and isinstance(given, {"rules": dict, "moves": list}.get(name, ())):
        return BadInput("misplaced-field", name=quoted(name), home="position")
    return None


def _field(given: object, field: Any, path: str, *, strict: bool) -> object:
    if _is_map(field):
        return given  # none says which game is meant
    if not _is_repeated(field):
        return _value(given, field, path, strict=strict)
    if not isinstance(given, list):
        raise Invalid(path, BadInput("wrong-shape", where=path, shape=_sample(field)))
    return [_value(each, field, f"{path}[{index}]", strict=strict) for index, each in enumerate(given)]


def _value(given: object, field: Any, path: str, *, strict: bool) -> object:
    if field.enum_type:
        try:
            return _enum(given, field.enum_type)
        except BadInput as error:
            if strict:
                raise Invalid(path, error) from None
            return 0  # which makes the line a stale one
    if _is_ours(field):
        return _message(given, field.message_type, path, strict=strict)
    return given


def _enum(given: object, kind: EnumDescriptor) -> int:
    text = given if isinstance(given, str) else json.dumps(given)
    if number := re.fullmatch(r"(-?[0-9]{1,9})(?:\.0)?", text):
        return int(number[1])
    if (named := number_named(text, kind)) is not None:
        return named
    choices = ", ".join(value.name for value in kind.values[1:])
    raise BadInput("unknown-name", kind=kind.name, name=quoted(text), choices=choices)


def _is_repeated(field: Any) -> bool:
    # Protobuf 7 has only the first, and protobuf 5 only the second.
    return bool(field.is_repeated if hasattr(field, "is_repeated") else field.label == FieldDescriptor.LABEL_REPEATED)


def _shape(kind: Descriptor) -> str:
    return "{" + ", ".join(f'"{field.json_name}": {_sample(field)}' for field in kind.fields) + "}"


def _sample(field: Any) -> str:
    one = "{...}" if field.message_type else '"..."' if field.type == FieldDescriptor.TYPE_STRING else "..."
    return f"[{one}, ...]" if _is_repeated(field) else one
