"""Who may call, and how often."""

import asyncio
import hashlib
from collections.abc import Sequence
from time import monotonic

from google.rpc import code_pb2 as codes

from ..api.errors import Refusal, busy
from .sharing import Shared

BURST_SECONDS = 2  # a caller may use this much of its rate at once


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Access:
    def __init__(self, tokens: Sequence[str], rate: float, shared: Shared) -> None:
        # Comparing digests tells a caller who times the reply nothing about a token.
        self._callers = {_digest(token): f"token-{number}" for number, token in enumerate(tokens, 1)}
        self._rate, self._burst = rate, max(1, rate * BURST_SECONDS)
        self._shared = shared

    def identify(self, authorization: str, host: str) -> str:
        """A name for the caller that is safe to log: its token's place in the file, or else its address."""
        if not self._callers:
            return host
        scheme, _, token = authorization.partition(" ")
        caller = self._callers.get(_digest(token.strip())) if scheme.lower() == "bearer" else None
        if caller is None:
            cause = "the bearer token is not accepted" if authorization else "this server needs a bearer token"
            raise Refusal(codes.UNAUTHENTICATED, cause)
        return caller

    def charge(self, caller: str) -> None:
        if delay := self._take(caller):
            raise busy(f"the limit is {self._rate:g} calls a second", delay)

    async def pace(self, caller: str) -> None:
        """For a request on an open stream, which a refusal would end."""
        while delay := self._take(caller):  # noqa: ASYNC110  (time is what it waits for)
            await asyncio.sleep(delay)

    def _take(self, caller: str) -> float:
        """Takes one call from the caller's bucket, or returns how long until there is one."""
        if not self._rate:
            return 0
        now = monotonic()
        full_at = max(self._shared.time_of(caller), now)
        if (delay := full_at - now - (self._burst - 1) / self._rate) > 0:
            return delay
        self._shared.note_time(caller, full_at + 1 / self._rate)
        return 0
