"""The service's RPCs as the protocol describes them. It is all that a transport needs of the core."""

import re
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from functools import partial
from typing import Any, NamedTuple

from google.protobuf.descriptor_pb2 import ServiceDescriptorProto

from freecell_coach.v1 import service_pb2

from ..coach.coach import Coach
from ..scheduling.scheduler import Scheduler
from ..solver.solver import SolverFactory
from .calls import Call, refusing
from .context import Context
from .live import CoachStream
from .service import Service

_DESCRIPTOR = service_pb2.DESCRIPTOR.services_by_name["CoachService"]
SERVICE_NAME: str = _DESCRIPTOR.full_name


class Method(NamedTuple):
    name: str
    request: Any  # the message classes
    response: Any
    takes_stream: bool
    gives_stream: bool
    serve: Callable[..., Any]

    def opened(self) -> "Method":
        """A two-way stream as a method of its own, which gives one reply to each request."""
        game: CoachStream = self.serve()
        return self._replace(takes_stream=False, gives_stream=False, serve=partial(_turn, game))

    async def reply(self, read: Callable[[], Any], call: Call) -> Any:
        """`read` gives the request, so that parsing it is part of the call's first turn. Raises Refusal."""
        with refusing(call):
            return _signed(await self.serve(read(), call), call)

    async def replies(self, read: Callable[[], Any], call: Call) -> AsyncGenerator[Any]:
        with refusing(call):
            async with aclosing(self.serve(read(), call)) as responses:
                async for response in responses:
                    yield _signed(response, call)


async def _turn(game: CoachStream, request: service_pb2.CoachRequest, call: Call) -> service_pb2.CoachResponse:
    return service_pb2.CoachResponse(feedback=await game.feedback(request, call))


def _signed(response: Any, call: Call) -> Any:
    if "language" in response.DESCRIPTOR.fields_by_name:
        response.language = call.language.tag
    if call.player_note:
        response.player_note = call.language.text(*call.player_note)
    return response


def methods(scheduler: Scheduler, solvers: SolverFactory, max_budget: float) -> dict[str, Method]:
    service, described = Service(Context(Coach(solvers), scheduler, max_budget)), ServiceDescriptorProto()
    _DESCRIPTOR.CopyToProto(described)
    return {
        rpc.name: Method(
            rpc.name,
            getattr(service_pb2, rpc.input_type.rpartition(".")[2]),
            getattr(service_pb2, rpc.output_type.rpartition(".")[2]),
            rpc.client_streaming,
            rpc.server_streaming,
            getattr(service, re.sub("(?<!^)(?=[A-Z])", "_", rpc.name).lower()),
        )
        for rpc in described.method
    }
