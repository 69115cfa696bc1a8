"""Coach and CoachTurn: the same exchange, with the session kept by the stream or sent by the caller."""

from freecell_coach.v1 import search_pb2, session_pb2
from freecell_coach.v1 import service_pb2 as pb

from ..coach.hints.advice import DEFAULT_HINTS, Level
from ..coach.session import HintRequest, Request, Session
from ..game.board import Board
from ..game.errors import BadInput
from .calls import Call
from .context import Context
from .errors import Invalid, blaming
from .messages import budgets, continuations, decoding, enums, review_messages


class CoachStream:
    def __init__(self, context: Context) -> None:
        self._context, self._budget = context, budgets.UNNAMED
        self._session: Session | None = None

    async def feedback(self, request: pb.CoachRequest | pb.CoachTurnRequest, call: Call) -> session_pb2.Feedback:
        if isinstance(request, pb.CoachTurnRequest):
            self._resume(request.session, "session", call)
        elif request.HasField("start"):
            self._resume(request.start, "start", call)
        if not (session := self._session):
            raise Invalid("start", BadInput("not-started"))
        usual = (budgets.REVIEW if request.step.HasField("move") else budgets.HINT)[session.objective.aim]
        runner = self._context.runner(call, usual, self._budget)
        feedback = await self._context.coach.answer(session, _decoded(request, session.timeline.board), runner)
        call.verdict = feedback.verdict
        return review_messages.feedback(feedback, session, call.spent, call.language)

    def _resume(self, message: session_pb2.Session, field: str, call: Call) -> None:
        timeline = decoding.game(message.game, f"{field}.game")
        with blaming(f"{field}.reminders"):
            reminders = {
                kind: each.step for each in message.reminders[:64] if (kind := enums.WARNING_KIND.read(each.kind))
            }
        # A copy, since a part of a message keeps the whole request alive.
        self._budget = search_pb2.Budget.FromString(message.budget.SerializeToString())
        known_line = decoding.known_line(message.known_line)
        objective = decoding.objective(message, timeline.start.rules, call, f"{field}.")
        continuation = continuations.read(message.continuation, f"{field}.continuation")
        self._session = Session(timeline, reminders, known_line, objective, continuation)


def _decoded(request: pb.CoachRequest | pb.CoachTurnRequest, board: Board) -> Request:
    if request.HasField("hint"):
        with blaming("hint.level"):
            level = enums.LEVEL.read(request.hint.level) or Level.LINE
        allowed = decoding.allowed(board, request.hint.allowed_moves, "hint.allowed_moves")
        return HintRequest(level, request.hint.max_hints or DEFAULT_HINTS, request.hint.saw_plan, allowed)
    try:
        return decoding.step(request.step, board) if request.HasField("step") else None
    except BadInput as error:
        return error
