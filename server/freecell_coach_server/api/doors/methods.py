"""The service's RPCs as the protocol describes them, each with the method that serves it."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from google.protobuf.descriptor_pb2 import ServiceDescriptorProto

from freecell_coach.v1 import service_pb2

from ...pictures.types import MOST_BYTES
from ...runtime.settings import Settings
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
            getattr(service, re.sub("(?<!^)(?=[A-Z])", "_", rpc.name).lower()),
        )
        for rpc in described.method
    ]
