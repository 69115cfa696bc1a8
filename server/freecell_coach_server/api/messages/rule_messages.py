"""Rules to and from their protobuf message."""

from functools import lru_cache

from freecell_coach.v1 import game_pb2

from ...game.rules import RuleChoices, Rules
from ..errors import blaming
from . import enums
from .unknown_fields import refuse_unknown


def read(message: game_pb2.Rules, field: str) -> RuleChoices:
    refuse_unknown(message, field)
    return _read(message.SerializeToString(), field)


@lru_cache(maxsize=256)
def _read(data: bytes, field: str) -> RuleChoices:
    message = game_pb2.Rules.FromString(data)
    with blaming(f"{field}.variant"):
        variant = enums.VARIANT.read(message.variant)
    with blaming(f"{field}.run_limit"):
        run_limit = enums.RUN_LIMIT.read(message.run_limit)
    choices = RuleChoices(
        variant,
        cells=message.free_cells if message.HasField("free_cells") else None,
        kings_only=message.kings_only if message.HasField("kings_only") else None,
        single_cards=message.single_cards or None,
        columns=message.columns if message.HasField("columns") else None,
        run_limit=run_limit,
        cards_back=message.cards_back or None,
    )
    with blaming(f"{field}.columns"):
        RuleChoices(columns=choices.columns).rules()
    with blaming(f"{field}.free_cells"):
        choices.rules()
    return choices


def write(rules: Rules) -> game_pb2.Rules:
    return game_pb2.Rules(
        variant=enums.VARIANT.write(rules.variant),
        free_cells=rules.cells,
        kings_only=rules.kings_only,
        single_cards=rules.single_cards,
        columns=rules.columns,
        run_limit=enums.RUN_LIMIT.write(rules.run_limit),
        cards_back=rules.cards_back,
    )
