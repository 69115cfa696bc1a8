"""The parts of a client that never wait: options, when to retry, and what carries a plan along."""

import random
from collections.abc import Iterable, Sequence
from pathlib import Path
from time import monotonic
from typing import Any, TypeVar

import grpc

from ..v1 import advice_pb2, game_pb2, session_pb2
from ..v1 import service_pb2 as pb
from ..v1.player_pb2 import Player
from . import channels, requests
from .errors import CoachError, DeadlineExceeded, Unavailable, translated
from .requests import LayoutName, LevelName, Limits, MoveLike

Response = TypeVar("Response")

DEFAULT_ADDRESS = "127.0.0.1:50051"
FIRST_PAUSE, LONGEST_PAUSE = 0.05, 2.0
USUAL_RETRIES = 5


class Attempts:
    """The tries at one call. The server stores nothing, so any call is safe to repeat."""

    def __init__(self, client: "ClientCore", timeout: float) -> None:
        self._client, self._deadline, self._pause = client, monotonic() + timeout, FIRST_PAUSE
        self._retries = USUAL_RETRIES if client.retries is None else client.retries

    def answered(self, response: Response) -> Response:
        self._client._has_answered = True
        return response

    @property
    def timeout(self) -> float:
        return max(self._deadline - monotonic(), 0)

    def pause_after(self, failure: grpc.RpcError | CoachError) -> float:
        """How long to wait before the next try. Raises the failure as a CoachError if there will be none."""
        if self._client._closed:
            raise CoachError("the call was cancelled, since its client was closed", grpc.StatusCode.CANCELLED) from None
        error = failure if isinstance(failure, CoachError) else translated(failure, self._client.address)
        # Jitter keeps callers that were refused together from coming back together.
        pause = max(self._pause, error.retry_after or 0) * random.uniform(1, 1.25)
        passing = isinstance(error, Unavailable) or error.retry_after is not None
        restarting = isinstance(error, Unavailable) and self._client.retries is None and self._client._has_answered
        if not passing or pause >= self.timeout or (self._retries <= 0 and not restarting):
            raise error from None
        self._retries, self._pause = self._retries - 1, min(2 * self._pause, LONGEST_PAUSE)
        return pause


class ClientCore:
    def __init__(
        self,
        address: str = DEFAULT_ADDRESS,
        *,
        language: str = "",
        player: Player | float | None = None,
        token: str | None = None,
        tls: bool = False,
        ca_file: Path | str | None = None,
        timeout: float = 30,
        retries: int | None = None,
    ) -> None:
        """
        `player` is the one to coach, or just their win rate. Like `language`, it can be set again at any time.
        `ca_file` holds the certificates to trust instead of the system's, and implies `tls`.
        `timeout` is what a call may take beyond its budget, retries included.
        `retries` is by default 5, but a server that has answered before is waited for until the timeout.
        """
        self.address, self.language, self.timeout, self.retries = address, language, timeout, retries
        self.player, self._has_answered, self._closed = player, False, False
        if token and not (token.isascii() and token.isprintable()):
            raise ValueError("a token is printable ASCII")
        self._metadata = (("authorization", f"Bearer {token}"),) if token else ()
        self._known_line: Sequence[game_pb2.Move] = ()
        self._continuation = ""
        self._connect(channels.credentials(ca_file) if tls or ca_file else None)

    def _connect(self, credentials: grpc.ChannelCredentials | None) -> None:
        raise NotImplementedError

    @property
    def _player(self) -> Player | None:
        return Player(win_rate=self.player) if isinstance(self.player, int | float) else self.player

    def _judged(self, limits: Limits) -> dict[str, Any]:
        """The fields of every request that searches."""
        wanted = {"aim": requests.aim(limits), "counting": requests.counting(limits), "player": self._player}
        return {**wanted, "budget": requests.budget(limits), "language": self.language}

    def _attempts(self, limits: Limits) -> Attempts:
        timeout = limits.get("timeout")
        usual = self.timeout + (limits.get("time") or 0) + (limits.get("patience") or 0)
        return Attempts(self, usual if timeout is None else timeout)

    def _hinted(self, level: LevelName, allowed: Iterable[MoveLike], limits: Limits) -> dict[str, Any]:
        """The fields of both requests for hints."""
        remembered = {"known_line": self._known_line, "continuation": self._continuation}
        asked = {"level": requests.as_level(level), "allowed_moves": map(requests.as_move, allowed)}
        return remembered | asked | self._judged(limits)

    def _noted(self, advice: advice_pb2.Advice) -> advice_pb2.Advice:
        """The server works out how much of the line has been played, and ignores it in another game."""
        if advice.hints and advice.hints[0].line:
            self._known_line = list(advice.hints[0].line)
        self._continuation = advice.continuation or self._continuation
        return advice

    def analysis_request(
        self,
        game: game_pb2.Game | str | pb.Record,
        rules: game_pb2.Rules | None,
        convention: game_pb2.Convention | None,
        layout: LayoutName | None,
        limits: Limits,
    ) -> pb.AnalyzeGameRequest:
        request = pb.AnalyzeGameRequest(
            rules=rules,
            convention=convention,
            layout=requests.as_layout(layout),
            **self._judged(limits),
        )
        if isinstance(game, str):
            request.record = game
        elif isinstance(game, pb.Record):
            request.record, request.first_line = game.text, game.line
        else:
            request.game.CopyFrom(game)
        return request


class LiveGameCore:
    """Keeps all that a new stream needs to carry on, on this replica or another."""

    def __init__(self, session: session_pb2.Session) -> None:
        self.session = session
        self.feedback = session_pb2.Feedback()  # the latest
        self._compared_here = False

    @property
    def game(self) -> game_pb2.Game:
        """The game so far."""
        return self.session.game

    @property
    def position(self) -> game_pb2.Position:
        """The board as it stands, with the game's rules and autoplay."""
        return game_pb2.Position(rules=self.feedback.rules, board=self.feedback.board, autoplay=self.game.autoplay)

    def _noted(self, feedback: session_pb2.Feedback) -> session_pb2.Feedback:
        if feedback.HasField("step"):
            self.session.game.steps.append(feedback.step)
            self._compared_here = False
        del self.session.reminders[:]
        self.session.reminders.extend(feedback.reminders)
        if feedback.advice.hints and feedback.advice.hints[0].line:
            del self.session.known_line[:]
            self.session.known_line.extend(feedback.advice.hints[0].line)
        self.session.continuation = feedback.continuation
        self.feedback = feedback
        return feedback


def stream_ended() -> Unavailable:
    return Unavailable("the server ended the stream", grpc.StatusCode.UNAVAILABLE)


def no_answer() -> DeadlineExceeded:
    return DeadlineExceeded("the coach did not answer in time", grpc.StatusCode.DEADLINE_EXCEEDED)
