"""The RPCs, written once for both front doors. Each method has its RPC's name in snake case."""

from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import AbstractContextManager, aclosing
from dataclasses import replace
from functools import partial

from freecell_coach.v1 import practice_pb2, search_pb2
from freecell_coach.v1 import service_pb2 as pb
from freecell_coach.v1.review_pb2 import Progress
from freecell_coach.version import VERSION

from ..coach.coach import Coach
from ..coach.hints.advice import DEFAULT_HINTS, Advice, Level, Question
from ..coach.practice.ratings import daily_deal
from ..coach.review.reviews import Review
from ..coach.review.summary import Summary
from ..game.board import Board
from ..game.deals import deal
from ..game.errors import BadInput
from ..game.rules import FREECELL, Autoplay
from ..game.supermoves import single_steps
from ..game.timeline import Timeline
from ..kernel.board.deal_numbers import number_of
from ..notation.formats.writing import write_game
from ..notation.moves.conventions import Reading
from ..notation.records import split_records
from ..players.player import Player
from ..runtime.settings import Settings
from ..scheduling.admission import Admission
from ..scheduling.budget import Budget
from ..scheduling.lanes import Lanes, Result
from ..scheduling.runner import Runner
from ..scheduling.scheduler import Scheduler
from ..solver.types import Objective, Trail
from .calls import Call
from .decoder import STEP_SIZE, Decoder
from .errors import Invalid, blaming
from .gate import Gate
from .library import findings
from .library.librarian import Librarian
from .live import LiveGames
from .messages import (
    advice_messages,
    budgets,
    continuations,
    course_messages,
    decoding,
    enums,
    game_messages,
    player_messages,
    practice_messages,
    record_messages,
    review_messages,
    rule_messages,
    standing_messages,
)
from .messages.move_bytes import with_line
from .seeing import Seer
from .teaching import Teacher

RETRY_ANALYSIS_SECONDS = 1.0
# For choosing a lane, in the bytes of text that take as long.
MOST_STEPS_IN_A_MOVE, GAME_SIZE = 20, 50


class Service:
    def __init__(self, coach: Coach, scheduler: Scheduler, gate: Gate, settings: Settings) -> None:
        self._coach, self._scheduler, self._settings = coach, scheduler, settings
        self.lanes = Lanes()
        self._decoder = Decoder(self.lanes)
        # Only half of the places, so that analyses never shut out hints.
        self._analyses = Admission((settings.max_calls + 1) // 2, "analyses", RETRY_ANALYSIS_SECONDS, gate.shared)
        self._seer = Seer(coach, self._decoder, self.lanes, scheduler, self._runner)
        self._librarian = Librarian(coach, self._decoder, self.lanes, self._runner)
        self._teacher = Teacher(coach, self._runner)
        self.live = LiveGames(coach, gate, self._decoder, settings, self._runner)

    def _runner(
        self, call: Call, usual: Budget, asked: search_pb2.Budget = budgets.UNNAMED
    ) -> AbstractContextManager[Runner]:
        budget = budgets.budget_for(asked, usual, call, self._settings.max_budget)
        return Runner.of_call(self._scheduler, budget, call.spent)

    async def evaluate(self, request: pb.EvaluateRequest, call: Call) -> pb.EvaluateResponse:
        board, reading, _ = await self._decoder.position(request.position, call)
        measures, warnings = self._coach.evaluate(board)
        given = not (request.position.deal or request.position.moves)
        number = await self.lanes.run(partial(number_of, board), 0, call.spent, text=True) if given else None
        return pb.EvaluateResponse(
            deal=number or 0,
            board=game_messages.board(board),
            evaluation=advice_messages.evaluation(measures),
            legal_moves=game_messages.moves(board.legal_moves()),
            warnings=advice_messages.warnings(warnings, call.language),
            rules=rule_messages.write(board.rules),
            reading=game_messages.reading(reading, call.language),
        )

    async def solve(self, request: pb.SolveRequest, call: Call) -> pb.SolveResponse:
        if request.goal not in search_pb2.Goal.values():
            raise Invalid("goal", BadInput("unknown-value", kind="goal", number=request.goal))
        board, reading, _ = await self._decoder.position(request.position, call)
        objective = decoding.objective(request, board.rules, call)
        with self._runner(call, budgets.SOLUTION, request.budget) as runner:
            solution = await self._coach.solve(
                board, runner, objective, any_win=request.goal == search_pb2.GOAL_ANY_WIN
            )
        call.verdict = solution.verdict
        response = pb.SolveResponse(
            verdict=enums.VERDICT.write(solution.verdict),
            proven_shortest=solution.shortest,
            reading=game_messages.reading(reading, call.language),
            stats=game_messages.stats(call.spent),
        )
        return with_line(response, solution.line)

    async def _question(
        self, request: pb.StreamHintsRequest | pb.GetHintsRequest, call: Call
    ) -> tuple[Question, Objective, Reading | None]:
        with blaming("level"):
            level = enums.LEVEL.read(request.level) or Level.LINE
        board, reading, earlier = await self._decoder.position(request.position, call)
        trail = Trail(decoding.known_line(request.known_line), continuations.read(request.continuation), earlier)
        question = Question(board, level, request.max_hints or DEFAULT_HINTS, trail, not request.without_lines)
        return question, decoding.objective(request, board.rules, call), reading

    async def stream_hints(self, request: pb.StreamHintsRequest, call: Call) -> AsyncGenerator[pb.StreamHintsResponse]:
        question, objective, reading = await self._question(request, call)

        def reply(advice: Advice, *, final: bool) -> pb.StreamHintsResponse:
            call.verdict = advice.verdict
            message = advice_messages.advice(advice, call.spent, call.language, reading, brief=request.without_lines)
            return pb.StreamHintsResponse(advice=message, final=final)

        with self._runner(call, budgets.for_hint(objective.aim, question.trail), request.budget) as runner:
            async with aclosing(self._coach.stream_advice(question, objective, runner)) as snapshots:
                async for advice, final in snapshots:
                    if not final:
                        yield reply(advice, final=False)
                        # Work that went on out of turn would use up the moments in which new calls are taken in.
                        await self._scheduler.loop_queue.take(call.spent, first=True)
        # Outside the block, so that a slow reader of the last message keeps no memory.
        yield reply(advice, final=True)

    async def get_hints(self, request: pb.GetHintsRequest, call: Call) -> pb.GetHintsResponse:
        question, objective, reading = await self._question(request, call)
        with self._runner(call, budgets.for_hint(objective.aim, question.trail), request.budget) as runner:
            advice = await self._coach.advise(question, objective, runner)
        call.verdict = advice.verdict
        message = advice_messages.advice(advice, call.spent, call.language, reading, brief=request.without_lines)
        return pb.GetHintsResponse(advice=message)

    async def review_move(self, request: pb.ReviewMoveRequest, call: Call) -> pb.ReviewMoveResponse:
        board, reading, earlier = await self._decoder.position(request.position, call)
        try:
            move = board.checked(decoding.move(request.move, board))
        except BadInput as error:
            raise Invalid("move", error.within("on-the-move")) from None
        trail = Trail(continuation=continuations.read(request.continuation), earlier=earlier)
        objective = decoding.objective(request, board.rules, call)
        with self._runner(call, budgets.REVIEW[objective.aim], request.budget) as runner:
            review = await self._coach.review(board, move, objective, trail, runner)
        message = review_messages.review(review, call.language)
        message.cut_short = call.spent.cut_short
        return pb.ReviewMoveResponse(
            review=message,
            reading=game_messages.reading(reading, call.language),
            stats=game_messages.stats(call.spent),
        )

    async def compare(self, request: pb.CompareRequest, call: Call) -> pb.CompareResponse:
        board, reading, earlier = await self._decoder.position(request.position, call)
        if not request.moves:
            raise Invalid("moves", BadInput("no-moves-to-try"))
        lists = {"moves": request.moves, "other_moves": request.other_moves}
        tries = [decoding.tried(board, moves, field).turns for field, moves in lists.items() if moves]
        trail = Trail(continuation=continuations.read(request.continuation), earlier=earlier)
        with self._runner(call, budgets.COMPARISON, request.budget) as runner:
            comparison = await self._coach.compare(
                board, tries, decoding.objective(request, board.rules, call), trail, runner
            )
        call.verdict = comparison.paths[0].verdict
        return advice_messages.comparison(comparison, call.spent, call.language, reading)

    def coach(self, requests: AsyncIterator[pb.CoachRequest], call: Call) -> AsyncGenerator[pb.CoachResponse]:
        return self.live.stream(requests, call)

    async def coach_turn(self, request: pb.CoachTurnRequest, call: Call) -> pb.CoachTurnResponse:
        return pb.CoachTurnResponse(feedback=await self.live.turn(request, call))

    async def analyze_game(self, request: pb.AnalyzeGameRequest, call: Call) -> AsyncGenerator[pb.AnalyzeGameResponse]:
        with self._analyses.hold(call.caller):
            async with aclosing(self._analysis(request, call)) as responses:
                async for response in responses:
                    yield response

    async def get_analysis(self, request: pb.GetAnalysisRequest, call: Call) -> pb.GetAnalysisResponse:
        reviews = {}
        async for reply in self.analyze_game(pb.AnalyzeGameRequest.FromString(request.SerializeToString()), call):
            if reply.HasField("review"):
                reviews[reply.review.number] = reply.review
        kept = reply.findings if request.with_findings else None
        return pb.GetAnalysisResponse(
            reviews=[reviews[at] for at in sorted(reviews)], summary=reply.summary, findings=kept
        )

    async def learn_from_game(self, request: pb.LearnFromGameRequest, call: Call) -> pb.LearnFromGameResponse:
        player, timeline = player_messages.read(request, call), await self._decoder.game(request.game, "game", call)
        with self._runner(call, budgets.LEARNING) as runner:
            player = await self._coach.learn(player or Player(), timeline, runner)
        return pb.LearnFromGameResponse(player=player_messages.write(player), cut_short=call.spent.cut_short)

    async def new_deal(self, request: pb.NewDealRequest, call: Call) -> pb.NewDealResponse:
        rules = rule_messages.read(request.rules, "rules").rules()
        with blaming("difficulty"):
            difficulty = enums.DIFFICULTY.read(request.difficulty)
        player = player_messages.read(request, call)
        with self._runner(call, budgets.PRACTICE) as runner, practice_messages.blaming_rules(runner):
            number, chance = await self._coach.new_deal(rules, difficulty, _seed(request), player, runner)
        return pb.NewDealResponse(deal=number, chance=chance, cut_short=call.spent.cut_short)

    async def rate_deal(self, request: pb.RateDealRequest, call: Call) -> pb.RateDealResponse:
        rules = rule_messages.read(request.rules, "rules").rules()
        with blaming("deal"):
            board = deal(request.deal, rules)
        return pb.RateDealResponse(rating=await self._rating(board, request, call))

    async def get_daily_deal(self, request: pb.GetDailyDealRequest, call: Call) -> pb.GetDailyDealResponse:
        number = daily_deal(day := practice_messages.read_day(request.date))
        rating = await self._rating(deal(number, FREECELL), request, call)
        return pb.GetDailyDealResponse(deal=number, rating=rating, date=day.isoformat())

    async def _rating(
        self, board: Board, request: pb.RateDealRequest | pb.GetDailyDealRequest, call: Call
    ) -> practice_pb2.Rating:
        with blaming("autoplay"):
            board = board.with_autoplay(enums.AUTOPLAY.read(request.autoplay) or Autoplay.NONE)
        player_count = decoding.is_player_count(request.counting, board.rules)
        objective = Objective(player_count=player_count, player=player_messages.read(request, call))
        with self._runner(call, budgets.RATING) as runner:
            rating = await self._coach.rate(Timeline(board, None, request.autoplay_at_start), objective, runner)
        return practice_messages.rating(rating, call.language, cut_short=call.spent.cut_short)

    async def new_puzzle(self, request: pb.NewPuzzleRequest, call: Call) -> pb.NewPuzzleResponse:
        rules = replace(rule_messages.read(request.rules, "rules").rules(), cards_back=False)
        with blaming("habit"):
            habit = practice_messages.habit_kind(request.habit)
        if request.kind not in practice_pb2.PuzzleKind.values():
            raise Invalid("kind", BadInput("unknown-value", kind="puzzle kind", number=request.kind))
        player = player_messages.read(request, call)
        with self._runner(call, budgets.PRACTICE) as runner, practice_messages.blaming_rules(runner):
            if request.kind == practice_pb2.PUZZLE_KIND_PLAN:
                task = await self._coach.new_task(rules, _seed(request), runner)
                response = practice_messages.task_puzzle(task, call.language)
            else:
                puzzle = await self._coach.new_puzzle(rules, habit, _seed(request), player, runner)
                response = practice_messages.puzzle(puzzle, call.language)
        response.cut_short = call.spent.cut_short
        return response

    async def check_task(self, request: pb.CheckTaskRequest, call: Call) -> pb.CheckTaskResponse:
        board, task = (
            (await self._decoder.position(request.position, call)).board,
            practice_messages.read_task(request.task),
        )
        board = board._replace(rules=replace(board.rules, autoplay=Autoplay.SAFE, cards_back=False))
        timeline = decoding.tried(board, request.moves, "moves", at_start=True)
        with self._runner(call, budgets.PRACTICE) as runner:
            check = await self._coach.check_task(timeline, task, runner)
        return practice_messages.task_check(check, call.language, hint=request.hint)

    async def get_standing(self, request: pb.GetStandingRequest, call: Call) -> pb.GetStandingResponse:
        work = partial(standing_messages.standing_for, request, player_messages.read(request, call), call.language)
        return await self.lanes.run(work, GAME_SIZE * (len(request.games) + len(request.library)), call.spent)

    async def choose_puzzle(self, request: pb.ChoosePuzzleRequest, call: Call) -> pb.ChoosePuzzleResponse:
        if request.kind not in practice_pb2.PuzzleKind.values():
            raise Invalid("kind", BadInput("unknown-value", kind="puzzle kind", number=request.kind))
        return await self.lanes.run(partial(standing_messages.chosen_puzzle, request), request.ByteSize(), call.spent)

    async def get_version(self, _request: pb.GetVersionRequest, _call: Call) -> pb.GetVersionResponse:
        return pb.GetVersionResponse(version=VERSION)

    async def list_lessons(self, request: pb.ListLessonsRequest, call: Call) -> pb.ListLessonsResponse:
        rules = rule_messages.read(request.rules, "rules").rules()
        return course_messages.course(record_messages.read(request.practice), rules, call.language)

    async def do_exercise(self, request: pb.DoExerciseRequest, call: Call) -> pb.DoExerciseResponse:
        return await self._teacher.respond(request, call)

    async def prepare_entry(self, request: pb.PrepareEntryRequest, call: Call) -> pb.PrepareEntryResponse:
        return await self._librarian.prepare_entry(request, call)

    async def read_export(self, request: pb.ReadExportRequest, call: Call) -> pb.ReadExportResponse:
        return await self._librarian.read_export(request, call)

    async def merge_games(self, request: pb.MergeGamesRequest, call: Call) -> pb.MergeGamesResponse:
        return await self._librarian.merge_games(request, call)

    async def update_player(self, request: pb.UpdatePlayerRequest, call: Call) -> pb.UpdatePlayerResponse:
        return await self._librarian.update_player(request, call)

    async def expand_line(self, request: pb.ExpandLineRequest, call: Call) -> pb.ExpandLineResponse:
        board = (await self._decoder.position(request.position, call)).board

        def expand() -> pb.ExpandLineResponse:
            steps = (step for played in decoding.line(board, request.line) for step in single_steps(*played))
            return pb.ExpandLineResponse(line=game_messages.moves(steps))

        return await self.lanes.run(expand, MOST_STEPS_IN_A_MOVE * STEP_SIZE * len(request.line), call.spent)

    async def _analysis(self, request: pb.AnalyzeGameRequest, call: Call) -> AsyncGenerator[pb.AnalyzeGameResponse]:
        choices, reading = rule_messages.read(request.rules, "rules"), None
        if request.HasField("game"):
            timeline = await self._decoder.game(request.game, "game", call, choices)
        elif request.HasField("record"):
            reading = await self._decoder.record(request, choices, call)
            timeline = reading.timeline
        else:
            raise Invalid("source", BadInput("no-game"))
        timeline.said_won |= request.won
        objective = decoding.objective(request, timeline.start.rules, call)
        language, call.spent.analysing = call.language, True
        with self._runner(call, budgets.ANALYSIS[objective.aim], request.budget) as runner:
            async with aclosing(self._coach.analyse(timeline, objective, runner)) as results:
                async for result in results:
                    if isinstance(result, Summary):
                        found = result
                    elif not isinstance(result, Review):
                        yield pb.AnalyzeGameResponse(progress=Progress(done=result))
                    elif not request.summary_only:
                        yield pb.AnalyzeGameResponse(review=review_messages.review(result, language, with_board=True))
        call.verdict = found.verdict
        write = partial(
            review_messages.summary, found, timeline, call.spent, language, reading, brief=request.summary_only
        )
        summary = await self._about(timeline, write, call)
        summary.win_rate = findings.level_of(objective.player)
        kept = findings.kept_of(summary, objective.aim) if request.with_findings else None
        yield pb.AnalyzeGameResponse(summary=summary, findings=kept)

    async def read_game(self, request: pb.ReadGameRequest, call: Call) -> pb.ReadGameResponse:
        reading = await self._decoder.record(request, rule_messages.read(request.rules, "rules"), call)
        game = await self._about(reading.timeline, partial(game_messages.game, reading.timeline), call)
        return pb.ReadGameResponse(game=game, reading=game_messages.reading(reading, call.language))

    async def read_picture(self, request: pb.ReadPictureRequest, call: Call) -> pb.ReadPictureResponse:
        return await self._seer.read_picture(request, call)

    async def find_steps(self, request: pb.FindStepsRequest, call: Call) -> pb.FindStepsResponse:
        return await self._seer.find_steps(request, call)

    async def write_game(self, request: pb.WriteGameRequest, call: Call) -> pb.WriteGameResponse:
        timeline = await self._decoder.game(request.game, "game", call)
        return pb.WriteGameResponse(record=await self._about(timeline, partial(write_game, timeline), call))

    async def _about(self, timeline: Timeline, work: Callable[[], Result], call: Call) -> Result:
        return await self.lanes.run(work, STEP_SIZE * len(timeline.steps), call.spent)

    async def split_records(self, request: pb.SplitRecordsRequest, call: Call) -> pb.SplitRecordsResponse:
        def split() -> pb.SplitRecordsResponse:
            with blaming("text"):
                records = split_records(decoding.limited(request.text, decoding.MAX_RECORD_TEXT))
            return pb.SplitRecordsResponse(records=[pb.Record(text=text, line=line) for line, text in records])

        return await self.lanes.run(split, len(request.text), call.spent, text=True)


def _seed(request: pb.NewDealRequest | pb.NewPuzzleRequest) -> int | None:
    return request.seed if request.HasField("seed") else None
