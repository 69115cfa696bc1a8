"""The service's RPCs as the protocol describes them, each with the method that serves it."""

import re
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing
from typing import Any, NamedTuple

from google.protobuf.descriptor_pb2 import ServiceDescriptorProto

from freecell_coach.v1 import service_pb2

from ...pictures.types import MOST_BYTES
from ...runtime.settings import Settings
from ..calls import Call
from ..service import Service

_DESCRIPTOR = service_pb2.DESCRIPTOR.services_by_name["CoachService"]
SERVICE_NAME: str = _DESCRIPTOR.full_name


class Method(NamedTuple):
    name: str
    request: Any  # the message classes
    response: Any
    takes_stream: bool
    gives_stream: bool
    serve: Callable[..., Any]

    def largest_request(self, settings: Settings) -> int:
        """In bytes. A picture in JSON is a third larger, and one a little too large should be told its limit."""
        return max(settings.max_message * 1024, 2 * MOST_BYTES * ("picture" in self.request.DESCRIPTOR.fields_by_name))


def _signed(response: Any, call: Call) -> Any:
    if "language" in response.DESCRIPTOR.fields_by_name:
        response.language = call.language.tag
    if call.player_note:
        response.player_note = call.language.text(*call.player_note)
    return response


def _with_language(serve: Callable[..., Any]) -> Callable[..., Any]:
    async def signing(request: Any, call: Call) -> Any:
        return _signed(await serve(request, call), call)

    return signing


def _stream_with_language(serve: Callable[..., Any]) -> Callable[..., Any]:
    async def signing(request: Any, call: Call) -> AsyncIterator[Any]:
        async with aclosing(serve(request, call)) as responses:
            async for response in responses:
                yield _signed(response, call)

    return signing


def methods(service: Service) -> list[Method]:
    described = ServiceDescriptorProto()
    _DESCRIPTOR.CopyToProto(described)
    return [
        Method(
            rpc.name,
            getattr(service_pb2, rpc.input_type.rpartition(".")[2]),
            getattr(service_pb2, rpc.output_type.rpartition(".")[2]),
            rpc.client_streaming,
            rpc.server_streaming,
            (_stream_with_language if rpc.server_streaming else _with_language)(
                getattr(service, re.sub("(?<!^)(?=[A-Z])", "_", rpc.name).lower())
            ),
        )
        for rpc in described.method
    ]
