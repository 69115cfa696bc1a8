"""What the asyncio client does in its own way. `blocking_transport.py` has the same names."""

import asyncio
from typing import TYPE_CHECKING, cast

import grpc

from ..v1 import service_pb2 as pb
from ..v1.service_pb2_grpc import CoachServiceStub
from ..v1.session_pb2 import Feedback
from . import channels
from .core import no_answer, stream_ended

if TYPE_CHECKING:
    from ..v1.service_pb2_grpc import CoachServiceAsyncStub


def connect(
    address: str, credentials: grpc.ChannelCredentials | None
) -> tuple[grpc.aio.Channel, "CoachServiceAsyncStub"]:
    if credentials:
        channel = grpc.aio.secure_channel(address, credentials, channels.options(address))
    else:
        channel = grpc.aio.insecure_channel(address, channels.options(address))
    return channel, cast("CoachServiceAsyncStub", CoachServiceStub(channel))


class CoachStream:
    def __init__(self, stub: "CoachServiceAsyncStub", metadata: tuple[tuple[str, str], ...]) -> None:
        self._call = stub.Coach(metadata=metadata)

    def cancel(self) -> None:
        self._call.cancel()

    async def ask(self, request: pb.CoachRequest, seconds: float) -> Feedback:
        try:
            async with asyncio.timeout(seconds):
                # A write to a stream that has ended says only that. The read says why.
                try:
                    await self._call.write(request)
                except asyncio.InvalidStateError:
                    pass
                except grpc.aio.AioRpcError as error:
                    # Where it ends during the write, gRPC puts an error of its own in place of the server's status.
                    if error.code() is grpc.StatusCode.INTERNAL:
                        raise stream_ended() from None
                response = await self._call.read()
        except TimeoutError:
            raise no_answer() from None
        if not isinstance(response, pb.CoachResponse):
            raise stream_ended()
        return response.feedback
