"""Decodes a request's position, game or record, on a lane if that would hold up the event loop."""

from freecell_coach.v1 import game_pb2, service_pb2

from ..game.rules import NO_CHOICES, RuleChoices
from ..game.timeline import Timeline
from ..notation.moves.conventions import Reading
from ..scheduling.lanes import Lanes
from .calls import Call
from .messages import decoding

STEP_SIZE = 10  # the bytes that a move or a step counts as, however it was written


class Decoder:
    def __init__(self, lanes: Lanes) -> None:
        self._lanes = lanes

    async def position(self, message: game_pb2.Position, call: Call) -> decoding.GivenBoard:
        return await self._lanes.run(
            lambda: decoding.position(message),
            _size(message),
            call.spent,
            text=message.HasField("text"),
        )

    async def game(self, message: game_pb2.Game, field: str, call: Call, choices: RuleChoices = NO_CHOICES) -> Timeline:
        size = _size(message.start) + STEP_SIZE * len(message.steps)
        return await self._lanes.run(
            lambda: decoding.game(message, field, choices), size, call.spent, text=message.start.HasField("text")
        )

    async def record(
        self, request: service_pb2.AnalyzeGameRequest | service_pb2.ReadGameRequest, choices: RuleChoices, call: Call
    ) -> Reading:
        record = request.record
        return await self._lanes.run(
            lambda: decoding.record(record, choices, request.convention, request.layout, request.first_line),
            len(record),
            call.spent,
            text=True,
        )


def _size(position: game_pb2.Position) -> int:
    return len(position.text) + STEP_SIZE * len(position.moves)
