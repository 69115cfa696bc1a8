"""The asyncio client. `make generate` writes the blocking one from it."""

from asyncio import Lock, sleep
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable
from contextlib import aclosing
from datetime import date
from typing import Any, Self, TypeVar, Unpack

import grpc

from ..v1 import service_pb2 as pb
from ..v1.advice_pb2 import WARNING_KIND_UNSPECIFIED, Advice, WarningKind
from ..v1.game_pb2 import Board, Convention, Game, Move, Position, Rules, Step
from ..v1.library_pb2 import Entry
from ..v1.practice_pb2 import Difficulty, KeptGame, PuzzleKind, Rating, Standing
from ..v1.review_pb2 import Review, Summary
from ..v1.session_pb2 import Feedback, HintRequest, Session
from . import requests
from .aio_transport import CoachStream, connect
from .core import ClientCore, LiveGameCore
from .errors import CoachError
from .requests import DifficultyName, LayoutName, LevelName, Limits, MoveLike, ParCount, PuzzleName

Response = TypeVar("Response")


class AsyncClient(ClientCore):
    """Every method raises a CoachError on failure, after retrying what may pass.

    It remembers the last hint's plan and line, so use one client for each game that is being hinted.
    Make it inside the event loop that will use it.
    """

    def _connect(self, credentials: grpc.ChannelCredentials | None) -> None:
        self._channel, self._stub = connect(self.address, credentials)

    async def close(self) -> None:
        self._closed = True
        await self._channel.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _call(self, method: Callable[..., Awaitable[Response]], request: object, limits: Limits) -> Response:
        attempts = self._attempts(limits)
        while True:
            try:
                return attempts.answered(await method(request, timeout=attempts.timeout, metadata=self._metadata))
            except grpc.RpcError as error:
                await sleep(attempts.pause_after(error))

    async def _stream(
        self, method: Callable[..., Any], request: object, limits: Limits, *, endless: bool = False
    ) -> AsyncGenerator[Any]:
        """A retry sends the request again, which is harmless: later messages replace earlier ones.

        One that may be `endless` has no usual timeout, and gets its retries anew after each message.
        """
        attempts, endless = self._attempts(limits), endless and limits.get("timeout") is None
        while True:
            call = method(request, timeout=None if endless else attempts.timeout, metadata=self._metadata)
            try:
                async for response in call:
                    yield attempts.answered(response)
                    attempts = self._attempts(limits) if endless else attempts
                return
            except grpc.RpcError as error:
                await sleep(attempts.pause_after(error))
            finally:
                call.cancel()

    async def evaluate(self, position: Position, *, timeout: float | None = None) -> pb.EvaluateResponse:
        request = pb.EvaluateRequest(position=position, language=self.language)
        return await self._call(self._stub.Evaluate, request, {"timeout": timeout})

    async def solve(self, position: Position, *, any_win: bool = False, **limits: Unpack[Limits]) -> pb.SolveResponse:
        request = pb.SolveRequest(position=position, goal=requests.goal(any_win=any_win), **self._judged(limits))
        return await self._call(self._stub.Solve, request, limits)

    async def solve_deals(
        self,
        deals: range,
        *,
        rules: Rules | None = None,
        any_win: bool = False,
        with_lines: bool = False,
        with_ratings: bool = False,
        autoplay: requests.AutoplayName | None = None,
        autoplay_at_start: bool = False,
        **limits: Unpack[Limits],
    ) -> AsyncGenerator[pb.SolveDealsResponse]:
        """Each reply has the next few `deals`, which come once and in order through any retries."""
        if not isinstance(deals, range) or deals.step != 1:
            raise ValueError("the deals must be a range with no step, such as range(1, 1001)")
        request = pb.SolveDealsRequest(
            first_deal=deals.start,
            last_deal=max(0, deals.stop - 1),
            rules=rules,
            goal=requests.goal(any_win=any_win),
            with_lines=with_lines,
            with_ratings=with_ratings,
            autoplay=requests.as_autoplay(autoplay),
            autoplay_at_start=autoplay_at_start,
            **self._judged(limits),
        )
        async with aclosing(self._stream(self._stub.SolveDeals, request, limits, endless=True)) as responses:
            async for response in responses:
                request.first_deal = response.deals[-1].deal + 1
                yield response
                if request.first_deal > request.last_deal:
                    return

    async def hints(
        self,
        position: Position,
        *,
        max_hints: int = 0,
        level: LevelName = "line",
        allowed_moves: Iterable[MoveLike] = (),
        **limits: Unpack[Limits],
    ) -> Advice:
        request = pb.GetHintsRequest(
            position=position, max_hints=max_hints, **self._hinted(level, allowed_moves, limits)
        )
        return self._noted((await self._call(self._stub.GetHints, request, limits)).advice)

    async def stream_hints(
        self,
        position: Position,
        *,
        max_hints: int = 0,
        level: LevelName = "line",
        allowed_moves: Iterable[MoveLike] = (),
        **limits: Unpack[Limits],
    ) -> AsyncGenerator[pb.StreamHintsResponse]:
        request = pb.StreamHintsRequest(
            position=position, max_hints=max_hints, **self._hinted(level, allowed_moves, limits)
        )
        async with aclosing(self._stream(self._stub.StreamHints, request, limits)) as responses:
            async for response in responses:
                self._noted(response.advice)
                yield response

    async def review_move(self, position: Position, move: MoveLike, **limits: Unpack[Limits]) -> Review:
        request = pb.ReviewMoveRequest(
            position=position, move=requests.as_move(move), continuation=self._continuation, **self._judged(limits)
        )
        return (await self._call(self._stub.ReviewMove, request, limits)).review

    async def compare(
        self,
        position: Position,
        moves: Iterable[MoveLike],
        other_moves: Iterable[MoveLike] = (),
        **limits: Unpack[Limits],
    ) -> pb.CompareResponse:
        """Where some moves lead, beside the other moves or else the coach's plan."""
        reply = await self._compare(position, moves, other_moves, limits, self._continuation)
        self._continuation = reply.continuation or self._continuation
        return reply

    async def _compare(
        self,
        position: Position,
        moves: Iterable[MoveLike],
        other_moves: Iterable[MoveLike],
        limits: Limits,
        continuation: str,
    ) -> pb.CompareResponse:
        request = pb.CompareRequest(
            position=position,
            moves=map(requests.as_move, moves),
            other_moves=map(requests.as_move, other_moves),
            continuation=continuation,
            **self._judged(limits),
        )
        return await self._call(self._stub.Compare, request, limits)

    def analyze_game(
        self,
        game: Game | str | pb.Record,
        *,
        rules: Rules | None = None,
        convention: Convention | None = None,
        layout: LayoutName | None = None,
        **limits: Unpack[Limits],
    ) -> AsyncGenerator[pb.AnalyzeGameResponse]:
        request = self.analysis_request(game, rules, convention, layout, limits)
        return self._stream(self._stub.AnalyzeGame, request, limits)

    def analyze(
        self, request: pb.AnalyzeGameRequest, *, timeout: float | None = None
    ) -> AsyncGenerator[pb.AnalyzeGameResponse]:
        """As `analyze_game`, for a request that is sent as it is."""
        return self._stream(self._stub.AnalyzeGame, request, {"timeout": timeout})

    async def server_version(self, *, timeout: float | None = None) -> str:
        return (await self._call(self._stub.GetVersion, pb.GetVersionRequest(), {"timeout": timeout})).version

    async def learn(self, game: Game, *, timeout: float | None = None) -> pb.LearnFromGameResponse:
        """From a game of the player's own. The client coaches the reply's `player` from now on, and you keep it."""
        request = pb.LearnFromGameRequest(player=self._player, game=game, language=self.language)
        reply = await self._call(self._stub.LearnFromGame, request, {"timeout": timeout})
        self.player = reply.player
        return reply

    async def new_deal(
        self,
        *,
        rules: Rules | None = None,
        difficulty: DifficultyName | None = None,
        seed: int | None = None,
        autoplay: requests.AutoplayName | None = None,
        timeout: float | None = None,
    ) -> pb.NewDealResponse:
        band, rule = Difficulty.Value(requests.constant("difficulty", difficulty)), requests.as_autoplay(autoplay)
        request = pb.NewDealRequest(
            rules=rules, difficulty=band, seed=seed, autoplay=rule, player=self._player, language=self.language
        )
        return await self._call(self._stub.NewDeal, request, {"timeout": timeout})

    async def rate_deal(
        self, deal: int, *, rules: Rules | None = None, timeout: float | None = None, **par: Unpack[ParCount]
    ) -> Rating:
        request = pb.RateDealRequest(
            deal=deal, rules=rules, player=self._player, language=self.language, **requests.par_count(par)
        )
        return (await self._call(self._stub.RateDeal, request, {"timeout": timeout})).rating

    async def daily_deal(
        self, day: date | None = None, *, timeout: float | None = None, **par: Unpack[ParCount]
    ) -> pb.GetDailyDealResponse:
        """By default that of today where the caller is."""
        request = pb.GetDailyDealRequest(
            date=(day or date.today()).isoformat(),
            player=self._player,
            language=self.language,
            **requests.par_count(par),
        )
        return await self._call(self._stub.GetDailyDeal, request, {"timeout": timeout})

    async def new_puzzle(
        self,
        *,
        rules: Rules | None = None,
        kind: PuzzleName = "move",
        habit: WarningKind.ValueType = WARNING_KIND_UNSPECIFIED,
        seed: int | None = None,
        timeout: float | None = None,
    ) -> pb.NewPuzzleResponse:
        number = PuzzleKind.Value(requests.constant("puzzle_kind", kind))
        request = pb.NewPuzzleRequest(
            rules=rules, habit=habit, seed=seed, kind=number, player=self._player, language=self.language
        )
        return await self._call(self._stub.NewPuzzle, request, {"timeout": timeout})

    async def check_task(
        self,
        puzzle: pb.NewPuzzleResponse,
        moves: Iterable[MoveLike],
        *,
        hint: bool = False,
        timeout: float | None = None,
    ) -> pb.CheckTaskResponse:
        """For a puzzle of the kind "plan", and the moves made in it so far."""
        tried = map(requests.as_move, moves)
        request = pb.CheckTaskRequest(
            position=puzzle.position, task=puzzle.task, moves=tried, hint=hint, language=self.language
        )
        return await self._call(self._stub.CheckTask, request, {"timeout": timeout})

    async def standing(self, games: Iterable[Summary], *, timeout: float | None = None) -> Standing:
        request = pb.GetStandingRequest(
            games=map(requests.for_standing, games), player=self._player, language=self.language
        )
        return (await self._call(self._stub.GetStanding, request, {"timeout": timeout})).standing

    async def library_standing(
        self, library: Iterable[KeptGame], *, has_older: bool = False, timeout: float | None = None
    ) -> Standing:
        """As `standing`, over those of a player's games that the server counts. The oldest comes first."""
        games = list(library)
        latest = games[-requests.MOST_GAMES :]
        request = pb.GetStandingRequest(
            library=latest, has_older=has_older or len(latest) < len(games), player=self._player, language=self.language
        )
        return (await self._call(self._stub.GetStanding, request, {"timeout": timeout})).standing

    async def edition(self, *, timeout: float | None = None) -> int:
        """Of the summaries that the server makes. A kept one of another edition is out of date."""
        return (await self._call(self._stub.GetStanding, pb.GetStandingRequest(), {"timeout": timeout})).edition

    async def choose_puzzle(
        self, request: pb.ChoosePuzzleRequest, *, timeout: float | None = None
    ) -> pb.ChoosePuzzleResponse:
        return await self._call(self._stub.ChoosePuzzle, request, {"timeout": timeout})

    async def list_lessons(
        self, practice: Iterable[bytes] = (), *, rules: Rules | None = None, timeout: float | None = None
    ) -> pb.ListLessonsResponse:
        request = pb.ListLessonsRequest(practice=practice, rules=rules, language=self.language)
        return await self._call(self._stub.ListLessons, request, {"timeout": timeout})

    async def do_exercise(
        self, request: pb.DoExerciseRequest, *, timeout: float | None = None
    ) -> pb.DoExerciseResponse:
        """In this client's language and for its player, unless the request names others."""
        whole = pb.DoExerciseRequest(language=self.language, player=self._player)
        whole.MergeFrom(request)
        return await self._call(self._stub.DoExercise, whole, {"timeout": timeout})

    async def prepare_entry(self, entry: Entry, alike: Iterable[Entry] = (), *, timeout: float | None = None) -> Entry:
        """A game as a library should keep it. For a record, `alike` are the kept games that it may be."""
        request = pb.PrepareEntryRequest(entry=entry, alike=alike, language=self.language)
        return (await self._call(self._stub.PrepareEntry, request, {"timeout": timeout})).entry

    async def read_export(self, text: str, *, timeout: float | None = None) -> pb.ReadExportResponse:
        request = pb.ReadExportRequest(text=text, language=self.language)
        return await self._call(self._stub.ReadExport, request, {"timeout": timeout})

    async def merge_games(
        self, request: pb.MergeGamesRequest, *, timeout: float | None = None
    ) -> pb.MergeGamesResponse:
        request.language = request.language or self.language
        return await self._call(self._stub.MergeGames, request, {"timeout": timeout})

    async def update_player(
        self, request: pb.UpdatePlayerRequest, *, timeout: float | None = None
    ) -> pb.UpdatePlayerResponse:
        request.language = request.language or self.language
        return await self._call(self._stub.UpdatePlayer, request, {"timeout": timeout})

    async def stale_games(self, library: Iterable[KeptGame], *, timeout: float | None = None) -> list[int]:
        """The places of those that should be analysed again. At most 2,000, the oldest first."""
        request = pb.GetStandingRequest(library=library, player=self._player, language=self.language)
        return list((await self._call(self._stub.GetStanding, request, {"timeout": timeout})).stale)

    async def expand_line(
        self, position: Position, line: Iterable[MoveLike], *, timeout: float | None = None
    ) -> list[Move]:
        request = pb.ExpandLineRequest(position=position, line=map(requests.as_move, line), language=self.language)
        return list((await self._call(self._stub.ExpandLine, request, {"timeout": timeout})).line)

    async def read_game(
        self,
        record: str | pb.Record,
        *,
        rules: Rules | None = None,
        convention: Convention | None = None,
        layout: LayoutName | None = None,
        timeout: float | None = None,
    ) -> pb.ReadGameResponse:
        record = pb.Record(text=record) if isinstance(record, str) else record
        request = pb.ReadGameRequest(
            record=record.text,
            first_line=record.line,
            rules=rules,
            convention=convention,
            layout=requests.as_layout(layout),
            language=self.language,
        )
        return await self._call(self._stub.ReadGame, request, {"timeout": timeout})

    async def read_picture(
        self,
        picture: bytes,
        *,
        rules: Rules | None = None,
        game: Game | None = None,
        doubtful_cards: Iterable[str] = (),
        follow: bool = False,
        timeout: float | None = None,
    ) -> pb.ReadPictureResponse:
        """The board in a screenshot. Unless the reply is `sure`, have the player check its `doubts` and `notes`.

        With the `game` so far, the reply also has the steps that lead to that board, as from `find_steps`. Pass
        the cards of the last reply's `doubts` too, and go on from its `corrected_game` if it has one. With
        `follow`, its `sequel` says what has become of the game, even after many moves.
        """
        request = pb.ReadPictureRequest(
            picture=picture,
            rules=rules,
            game=game,
            doubtful_cards=doubtful_cards,
            follow=follow,
            language=self.language,
        )
        return await self._call(self._stub.ReadPicture, request, {"timeout": timeout})

    async def find_steps(self, game: Game, board: Board, *, timeout: float | None = None) -> pb.FindStepsResponse:
        """The few steps that take a game to a later board of it."""
        request = pb.FindStepsRequest(game=game, board=board, language=self.language)
        return await self._call(self._stub.FindSteps, request, {"timeout": timeout})

    async def write_game(self, game: Game, *, timeout: float | None = None) -> str:
        request = pb.WriteGameRequest(game=game, language=self.language)
        return (await self._call(self._stub.WriteGame, request, {"timeout": timeout})).record

    async def split_records(self, text: str, *, timeout: float | None = None) -> list[pb.Record]:
        request = pb.SplitRecordsRequest(text=text, language=self.language)
        return list((await self._call(self._stub.SplitRecords, request, {"timeout": timeout})).records)

    async def coach_turn(
        self,
        session: Session,
        *,
        step: Step | None = None,
        hint: HintRequest | None = None,
        timeout: float | None = None,
    ) -> Feedback:
        request = pb.CoachTurnRequest(session=session, step=step, hint=hint)
        return (await self._call(self._stub.CoachTurn, request, {"timeout": timeout})).feedback

    async def coach(self, game: Game | Position, **limits: Unpack[Limits]) -> "AsyncLiveGame":
        """Starts a live game, or carries one on. The limits hold for each answer."""
        game = game if isinstance(game, Game) else Game(start=game)
        live = AsyncLiveGame(self, Session(game=game, **self._judged(limits)), limits)
        await live._exchange(None)
        return live


class AsyncLiveGame(LiveGameCore):
    """A Coach stream that reconnects by itself. `feedback` is the latest answer."""

    def __init__(self, client: AsyncClient, session: Session, limits: Limits) -> None:
        super().__init__(session)
        self._client, self._limits = client, limits
        self._stream: CoachStream | None = None
        self._turn = Lock()

    async def move(self, move: MoveLike, *, think_time: float | None = None, hinted: bool = False) -> Feedback:
        """An illegal move raises nothing: the feedback's `refusal` explains it.

        A move that follows this game's own hint is marked as hinted anyway. Set `hinted` for any other help.
        """
        # The server knows of the hints and warnings that it gave, but a comparison is a call of its own.
        step = requests.move_step(move, think_time, hinted or self._compared_here)
        return await self._exchange(pb.CoachRequest(step=step))

    async def undo(self, moves: int = 1, *, think_time: float | None = None) -> Feedback:
        return await self._exchange(pb.CoachRequest(step=requests.undo_step(moves, think_time)))

    async def compare(self, moves: Iterable[MoveLike], other_moves: Iterable[MoveLike] = ()) -> pb.CompareResponse:
        """As the client's `compare`, from the board as it stands. The game does not change."""
        reply = await self._client._compare(self.position, moves, other_moves, self._limits, self.session.continuation)
        self._compared_here = True
        if reply.continuation not in ("", self.session.continuation):
            # The stream has not heard of the plan that the comparison told of, so it starts again from the session.
            self.session.continuation = reply.continuation
            await self.close()
        return reply

    async def hint(
        self,
        level: LevelName = "line",
        *,
        max_hints: int = 0,
        saw_plan: bool = False,
        allowed_moves: Iterable[MoveLike] = (),
    ) -> Feedback:
        return await self._exchange(
            pb.CoachRequest(hint=requests.hint_request(level, max_hints, saw_plan, allowed_moves))
        )

    async def close(self) -> None:
        if self._stream:
            self._stream.cancel()
        self._stream = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _exchange(self, request: pb.CoachRequest | None) -> Feedback:
        """A step joins the session only once it is answered, so sending it again never plays it twice."""
        async with self._turn:
            attempts = self._client._attempts(self._limits)
            while True:
                try:
                    if not self._stream:
                        self._stream = CoachStream(self._client._stub, self._client._metadata)
                        started = await self._stream.ask(pb.CoachRequest(start=self.session), attempts.timeout)
                    feedback = await self._stream.ask(request, attempts.timeout) if request else started
                    return self._noted(attempts.answered(feedback))
                except BaseException as error:
                    await self.close()  # an answer may still be on its way, and would be taken for the next one's
                    if not isinstance(error, grpc.RpcError | CoachError):
                        raise
                    await sleep(attempts.pause_after(error))
