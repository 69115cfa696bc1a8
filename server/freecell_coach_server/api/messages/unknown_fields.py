"""A newer client may name a rule that this release does not know. To pass over it would be to play another game."""

from google.protobuf.message import Message
from google.protobuf.unknown_fields import UnknownFieldSet

from ...game.errors import BadInput
from ..errors import Invalid


def refuse_unknown(message: Message, field: str) -> None:
    if len(unknown := UnknownFieldSet(message)):
        raise Invalid(field, BadInput("unknown-field-number", where=field, number=unknown[0].field_number))
