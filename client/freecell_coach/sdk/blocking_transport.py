"""What the blocking client does in its own way. `aio_transport.py` has the same names."""

import threading
from queue import SimpleQueue
from typing import Any

import grpc

from ..v1 import service_pb2 as pb
from ..v1.service_pb2_grpc import CoachServiceStub
from ..v1.session_pb2 import Feedback
from . import channels
from .core import no_answer, stream_ended


def connect(address: str, credentials: grpc.ChannelCredentials | None) -> tuple[grpc.Channel, CoachServiceStub]:
    if credentials:
        channel = grpc.secure_channel(address, credentials, channels.options(address))
    else:
        channel = grpc.insecure_channel(address, channels.options(address))
    return channel, CoachServiceStub(channel)


class CoachStream:
    def __init__(self, stub: CoachServiceStub, metadata: tuple[tuple[str, str], ...]) -> None:
        self._outbox: SimpleQueue[pb.CoachRequest | None] = SimpleQueue()
        self._call: Any = stub.Coach(iter(self._outbox.get, None), metadata=metadata)  # its stub lacks `cancelled`

    def cancel(self) -> None:
        self._outbox.put(None)
        self._call.cancel()

    def ask(self, request: pb.CoachRequest, seconds: float) -> Feedback:
        self._outbox.put(request)
        # gRPC has a deadline for a whole stream, but none for one answer.
        watchdog = threading.Timer(seconds, self._call.cancel)
        watchdog.start()
        try:
            response: pb.CoachResponse | None = next(self._call, None)
        except grpc.RpcError:
            if self._call.cancelled():
                raise no_answer() from None
            raise
        finally:
            watchdog.cancel()
        if response is None:
            raise stream_ended()
        return response.feedback
