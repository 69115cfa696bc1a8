"""Coach and CoachTurn: the same exchange, with the session kept by the stream or sent by the caller."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import AbstractContextManager
from typing import NamedTuple

from grpc import StatusCode

from freecell_coach.v1 import search_pb2, session_pb2
from freecell_coach.v1 import service_pb2 as pb

from ..coach.coach import Coach
from ..coach.hints.advice import DEFAULT_HINTS, Level
from ..coach.session import HintRequest, Request, Session
from ..game.board import Board
from ..game.errors import BadInput
from ..runtime.settings import Settings
from ..scheduling.admission import Admission
from ..scheduling.budget import Budget
from ..scheduling.runner import Runner
from .calls import Call
from .decoder import Decoder
from .errors import Invalid, Refusal, blaming
from .gate import Gate
from .messages import budgets, continuations, decoding, enums, review_messages

RETRY_STREAM_SECONDS = 1.0
RunnerFor = Callable[[Call, Budget, search_pb2.Budget], AbstractContextManager[Runner]]


class _Game(NamedTuple):
    session: Session
    budget: search_pb2.Budget


class LiveGames:
    def __init__(self, coach: Coach, gate: Gate, decoder: Decoder, settings: Settings, runner_for: RunnerFor) -> None:
        self._runner_for = runner_for
        self._coach, self._gate, self._decoder, self._settings = coach, gate, decoder, settings
        self._streams = Admission(settings.max_streams, "games open", RETRY_STREAM_SECONDS, gate.shared)
        self._waits: set[asyncio.Timeout] = set()
        self._closing = False
        gate.metrics.streams.set_function(lambda: self._streams.taken)

    def close(self) -> None:
        """Ends each stream once it has answered its current request, so that its caller moves elsewhere."""
        self._closing = True
        for wait in self._waits:
            if not wait.expired():
                wait.reschedule(0)

    async def turn(self, request: pb.CoachTurnRequest, call: Call) -> session_pb2.Feedback:
        return await self._answer(await self._resume(request.session, "session", call), request, call)

    async def stream(self, requests: AsyncIterator[pb.CoachRequest], call: Call) -> AsyncGenerator[pb.CoachResponse]:
        with self._streams.hold(call.caller):
            game = None
            while request := await self._next(requests):
                call.between_turns = False
                if game:  # the first request was paid for with the call
                    await self._gate.access.pace(call.caller)
                call.next_turn()
                async with self._gate.admit(call):
                    if request.HasField("start"):
                        game = await self._resume(request.start, "start", call)
                    if game is None:
                        raise Invalid("start", BadInput("not-started"))
                    feedback = await self._answer(game, request, call)
                self._gate.record_turn(call)
                call.between_turns = True
                yield pb.CoachResponse(feedback=feedback)

    async def _next(self, requests: AsyncIterator[pb.CoachRequest]) -> pb.CoachRequest | None:
        try:
            async with asyncio.timeout(0 if self._closing else self._settings.idle_timeout) as wait:
                self._waits.add(wait)
                try:
                    return await anext(requests, None)
                finally:
                    self._waits.remove(wait)
        except TimeoutError:
            cause = "the server is stopping" if self._closing else "the stream was idle for too long"
            raise Refusal(StatusCode.UNAVAILABLE, f"{cause}; start again with the game so far") from None

    async def _resume(self, message: session_pb2.Session, field: str, call: Call) -> _Game:
        timeline = await self._decoder.game(message.game, f"{field}.game", call)
        with blaming(f"{field}.reminders"):
            reminders = {
                kind: each.step for each in message.reminders[:64] if (kind := enums.WARNING_KIND.read(each.kind))
            }
        # A copy, since a part of a message keeps the whole request alive.
        budget = search_pb2.Budget.FromString(message.budget.SerializeToString())
        known_line = decoding.known_line(message.known_line)
        objective = decoding.objective(message, timeline.start.rules, call, f"{field}.")
        continuation = continuations.read(message.continuation, f"{field}.continuation")
        return _Game(Session(timeline, reminders, known_line, objective, continuation), budget)

    async def _answer(
        self, game: _Game, request: pb.CoachRequest | pb.CoachTurnRequest, call: Call
    ) -> session_pb2.Feedback:
        usual = budgets.REVIEW[game.session.objective.aim] if request.step.HasField("move") else budgets.HINT
        with self._runner_for(call, usual, game.budget) as runner:
            feedback = await self._coach.answer(game.session, _decoded(request, game.session.timeline.board), runner)
        call.verdict = feedback.verdict
        return review_messages.feedback(feedback, game.session, call.spent, call.language)


def _decoded(request: pb.CoachRequest | pb.CoachTurnRequest, board: Board) -> Request:
    if request.HasField("hint"):
        with blaming("hint.level"):
            level = enums.LEVEL.read(request.hint.level) or Level.LINE
        return HintRequest(level, request.hint.max_hints or DEFAULT_HINTS, request.hint.saw_plan)
    try:
        return decoding.step(request.step, board) if request.HasField("step") else None
    except BadInput as error:
        return error
