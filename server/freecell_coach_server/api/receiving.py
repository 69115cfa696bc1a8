"""From a request's bytes to its message. gRPC and Connect would call a malformed one an unknown error."""

from typing import Any

from google.protobuf.message import DecodeError, Message

from ..coach.wording.catalogues import language_for
from ..game.errors import BadInput
from .calls import Call
from .errors import Invalid
from .messages import strict_json

_SESSION_FIELDS = ("session", "start")


def from_binary(kind: type[Message], data: bytes, call: Call) -> Any:
    try:
        return heard(kind.FromString(data), call)
    except DecodeError:
        raise Invalid("", BadInput("malformed-request", kind=kind.DESCRIPTOR.name)) from None


def from_json(kind: type[Message], data: bytes, call: Call) -> Any:
    fields = strict_json.load(data)
    # First, so that a fault in another field is told in it.
    for holder in (fields, *map(fields.get, _SESSION_FIELDS)):
        if isinstance(holder, dict) and isinstance(tag := holder.get("language"), str):
            call.language = language_for(tag)
    return heard(strict_json.parse(fields, kind()), call)


def heard(request: Any, call: Call) -> Any:
    """Notes the language that a request names. On a stream, it holds until the next start."""
    known = request.DESCRIPTOR.fields_by_name
    if "language" in known:
        call.language = language_for(request.language)
    for name in _SESSION_FIELDS:
        if name in known and request.HasField(name):
            call.language = language_for(getattr(request, name).language)
    return request
