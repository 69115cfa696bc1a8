"""How people write the protocol's enum values in JSON."""

import re

from google.protobuf.descriptor import EnumDescriptor

_LONGEST_NAME = 200


def number_named(text: str, kind: EnumDescriptor) -> int | None:
    """A name may be in any case, and without its prefix: "bakers-game" is VARIANT_BAKERS_GAME."""
    prefix = kind.values[0].name.removesuffix("UNSPECIFIED")
    name = re.sub("[- ]", "_", text[:_LONGEST_NAME].strip().upper())
    value = name.isascii() and kind.values_by_name.get(prefix + name.removeprefix(prefix))
    return int(value.number) if value else None
