"""The RPCs, written once for every transport. Each method has its RPC's name in snake case."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import replace

from freecell_coach.v1 import practice_pb2
from freecell_coach.v1 import service_pb2 as pb
from freecell_coach.v1.review_pb2 import Progress
from freecell_coach.version import VERSION

from ..coach.hints.advice import DEFAULT_HINTS, Advice, Level, Question
from ..coach.practice.ratings import daily_deal
from ..coach.review.reviews import Review
from ..coach.review.summary import Summary
from ..game.board import Board
from ..game.deals import deal
from ..game.errors import BadInput
from ..game.rules import FREECELL, Autoplay, RuleChoices
from ..game.supermoves import single_steps
from ..game.timeline import Timeline
from ..kernel.board.deal_numbers import number_of
from ..notation.formats.writing import write_game
from ..notation.moves.conventions import Reading
from ..notation.records import split_records
from ..players.player import Player
from ..solver.types import History, Objective
from .calls import Call
from .context import STEP_SIZE, Context
from .errors import Invalid, blaming
from .library import findings
from .library.librarian import Librarian
from .live import CoachStream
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
from .pictures import Pictures
from .ranges import DealRange
from .teaching import Teacher

MOST_STEPS_IN_A_MOVE = 20


class Service:
    def __init__(self, context: Context) -> None:
        self._context, library, pictures = context, Librarian(context), Pictures(context)
        self.prepare_entry, self.read_export = library.prepare_entry, library.read_export
        self.merge_games, self.update_player = library.merge_games, library.update_player
        self.read_picture, self.find_steps = pictures.read_picture, pictures.find_steps
        self.do_exercise = Teacher(context).respond

    async def evaluate(self, request: pb.EvaluateRequest, call: Call) -> pb.EvaluateResponse:
        board, reading, _ = decoding.position(request.position)
        measures, warnings = self._context.coach.evaluate(board)
        given = not (request.position.deal or request.position.moves)
        number = number_of(board) if given else None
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
        any_win, (board, reading, _) = decoding.is_any_win(request.goal), decoding.position(request.position)
        objective = decoding.objective(request, board.rules, call)
        runner = self._context.runner(call, budgets.SOLUTION, request.budget)
        solution = await self._context.coach.solve(board, runner, objective, any_win=any_win)
        call.verdict = solution.verdict
        response = pb.SolveResponse(
            verdict=enums.VERDICT.write(solution.verdict),
            proven_shortest=solution.shortest,
            reading=game_messages.reading(reading, call.language),
            stats=game_messages.stats(call.spent),
        )
        return with_line(response, solution.line)

    def solve_deals(self, request: pb.SolveDealsRequest, call: Call) -> AsyncGenerator[pb.SolveDealsResponse]:
        return DealRange(self._context, request, call).replies()

    def _question(
        self, request: pb.StreamHintsRequest | pb.GetHintsRequest, call: Call
    ) -> tuple[Question, Objective, Reading | None]:
        with blaming("level"):
            level = enums.LEVEL.read(request.level) or Level.LINE
        board, reading, earlier = decoding.position(request.position)
        history = History(decoding.known_line(request.known_line), continuations.read(request.continuation), earlier)
        wanted, allowed = (
            request.max_hints or DEFAULT_HINTS,
            decoding.allowed(board, request.allowed_moves, "allowed_moves"),
        )
        question = Question(board, level, wanted, history, not request.without_lines, allowed)
        return question, decoding.objective(request, board.rules, call), reading

    async def stream_hints(self, request: pb.StreamHintsRequest, call: Call) -> AsyncGenerator[pb.StreamHintsResponse]:
        question, objective, reading = self._question(request, call)

        def reply(advice: Advice, *, final: bool) -> pb.StreamHintsResponse:
            call.verdict = advice.verdict
            message = advice_messages.advice(advice, call.spent, call.language, reading, brief=request.without_lines)
            return pb.StreamHintsResponse(advice=message, final=final)

        runner = self._context.runner(call, budgets.for_hint(objective.aim, question.history), request.budget)
        async with aclosing(self._context.coach.stream_advice(question, objective, runner)) as snapshots:
            async for advice, final in snapshots:
                if not final:
                    yield reply(advice, final=False)
        # Outside the block, so that a slow reader of the last message keeps no memory.
        yield reply(advice, final=True)

    async def get_hints(self, request: pb.GetHintsRequest, call: Call) -> pb.GetHintsResponse:
        question, objective, reading = self._question(request, call)
        runner = self._context.runner(call, budgets.for_hint(objective.aim, question.history), request.budget)
        advice = await self._context.coach.advise(question, objective, runner)
        call.verdict = advice.verdict
        message = advice_messages.advice(advice, call.spent, call.language, reading, brief=request.without_lines)
        return pb.GetHintsResponse(advice=message)

    async def review_move(self, request: pb.ReviewMoveRequest, call: Call) -> pb.ReviewMoveResponse:
        board, reading, earlier = decoding.position(request.position)
        try:
            move = board.checked(decoding.move(request.move, board))
        except BadInput as error:
            raise Invalid("move", error.within("on-the-move")) from None
        history = History(continuation=continuations.read(request.continuation), earlier=earlier)
        objective = decoding.objective(request, board.rules, call)
        runner = self._context.runner(call, budgets.REVIEW[objective.aim], request.budget)
        review = await self._context.coach.review(board, move, objective, history, runner)
        message = review_messages.review(review, call.language)
        message.cut_short = call.spent.cut_short
        return pb.ReviewMoveResponse(
            review=message,
            reading=game_messages.reading(reading, call.language),
            stats=game_messages.stats(call.spent),
        )

    async def compare(self, request: pb.CompareRequest, call: Call) -> pb.CompareResponse:
        board, reading, earlier = decoding.position(request.position)
        if not request.moves:
            raise Invalid("moves", BadInput("no-moves-to-try"))
        lists = {"moves": request.moves, "other_moves": request.other_moves}
        tries = [decoding.tried(board, moves, field).turns for field, moves in lists.items() if moves]
        history = History(continuation=continuations.read(request.continuation), earlier=earlier)
        objective = decoding.objective(request, board.rules, call)
        runner = self._context.runner(call, budgets.COMPARISON[objective.aim], request.budget)
        comparison = await self._context.coach.compare(board, tries, objective, history, runner)
        call.verdict = comparison.paths[0].verdict
        return advice_messages.comparison(comparison, call.spent, call.language, reading)

    def coach(self) -> CoachStream:
        """For one stream, whose requests are each to be answered in turn."""
        return CoachStream(self._context)

    async def coach_turn(self, request: pb.CoachTurnRequest, call: Call) -> pb.CoachTurnResponse:
        return pb.CoachTurnResponse(feedback=await self.coach().feedback(request, call))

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
        player, timeline = player_messages.read(request, call), decoding.game(request.game, "game")
        runner = self._context.runner(call, budgets.LEARNING)
        player = await self._context.coach.learn(player or Player(), timeline, runner)
        return pb.LearnFromGameResponse(player=player_messages.write(player), cut_short=call.spent.cut_short)

    async def new_deal(self, request: pb.NewDealRequest, call: Call) -> pb.NewDealResponse:
        rules = rule_messages.read(request.rules, "rules").rules()
        with blaming("difficulty"):
            difficulty = enums.DIFFICULTY.read(request.difficulty)
        with blaming("autoplay"):
            if enums.AUTOPLAY.read(request.autoplay) is Autoplay.ALL:  # the others decide no game
                rules = rules.with_autoplay(Autoplay.ALL)
        player = player_messages.read(request, call)
        runner = self._context.runner(call, budgets.PRACTICE)
        with practice_messages.blaming_rules(runner):
            number, chance = await self._context.coach.new_deal(rules, difficulty, _seed(request), player, runner)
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
        runner = self._context.runner(call, budgets.RATING)
        rating = await self._context.coach.rate(Timeline(board, None, request.autoplay_at_start), objective, runner)
        return practice_messages.rating(rating, call.language, cut_short=call.spent.cut_short)

    async def new_puzzle(self, request: pb.NewPuzzleRequest, call: Call) -> pb.NewPuzzleResponse:
        rules = replace(rule_messages.read(request.rules, "rules").rules(), cards_back=False)
        with blaming("habit"):
            habit = practice_messages.habit_kind(request.habit)
        if request.kind not in practice_pb2.PuzzleKind.values():
            raise Invalid("kind", BadInput("unknown-value", kind="puzzle kind", number=request.kind))
        player = player_messages.read(request, call)
        runner = self._context.runner(call, budgets.for_puzzle(rules))
        with practice_messages.blaming_rules(runner):
            if request.kind == practice_pb2.PUZZLE_KIND_PLAN:
                task = await self._context.coach.new_task(rules, _seed(request), runner)
                response = practice_messages.task_puzzle(task, call.language)
            else:
                puzzle = await self._context.coach.new_puzzle(rules, habit, _seed(request), player, runner)
                response = practice_messages.puzzle(puzzle, call.language)
        response.cut_short = call.spent.cut_short
        return response

    async def check_task(self, request: pb.CheckTaskRequest, call: Call) -> pb.CheckTaskResponse:
        board, task = (
            decoding.position(request.position).board,
            practice_messages.read_task(request.task),
        )
        board = board._replace(rules=replace(board.rules, autoplay=Autoplay.SAFE, cards_back=False))
        timeline = decoding.tried(board, request.moves, "moves", at_start=True)
        runner = self._context.runner(call, budgets.PRACTICE)
        check = await self._context.coach.check_task(timeline, task, runner)
        return practice_messages.task_check(check, call.language, hint=request.hint)

    async def get_standing(self, request: pb.GetStandingRequest, call: Call) -> pb.GetStandingResponse:
        return standing_messages.standing_for(request, player_messages.read(request, call), call.language)

    async def choose_puzzle(self, request: pb.ChoosePuzzleRequest, call: Call) -> pb.ChoosePuzzleResponse:
        if request.kind not in practice_pb2.PuzzleKind.values():
            raise Invalid("kind", BadInput("unknown-value", kind="puzzle kind", number=request.kind))
        return standing_messages.chosen_puzzle(request)

    async def get_version(self, _request: pb.GetVersionRequest, _call: Call) -> pb.GetVersionResponse:
        return pb.GetVersionResponse(version=VERSION)

    async def list_lessons(self, request: pb.ListLessonsRequest, call: Call) -> pb.ListLessonsResponse:
        rules = rule_messages.read(request.rules, "rules").rules()
        return course_messages.course(record_messages.read(request.practice), rules, call.language)

    async def expand_line(self, request: pb.ExpandLineRequest, call: Call) -> pb.ExpandLineResponse:
        board = decoding.position(request.position).board
        await self._context.before_work(MOST_STEPS_IN_A_MOVE * STEP_SIZE * len(request.line), call)
        steps = (step for played in decoding.line(board, request.line) for step in single_steps(*played))
        return pb.ExpandLineResponse(line=game_messages.moves(steps))

    async def analyze_game(self, request: pb.AnalyzeGameRequest, call: Call) -> AsyncGenerator[pb.AnalyzeGameResponse]:
        choices, reading = rule_messages.read(request.rules, "rules"), None
        if request.HasField("game"):
            timeline = decoding.game(request.game, "game", choices)
        elif request.HasField("record"):
            reading = _record(request, choices)
            timeline = reading.timeline
        else:
            raise Invalid("source", BadInput("no-game"))
        timeline.said_won |= request.won
        objective = decoding.objective(request, timeline.start.rules, call)
        language = call.language
        runner = self._context.runner(call, budgets.ANALYSIS[objective.aim], request.budget)
        async with aclosing(self._context.coach.analyse(timeline, objective, runner)) as results:
            async for result in results:
                if isinstance(result, Summary):
                    found = result
                elif not isinstance(result, Review):
                    yield pb.AnalyzeGameResponse(progress=Progress(done=result))
                elif not request.summary_only:
                    yield pb.AnalyzeGameResponse(review=review_messages.review(result, language, with_board=True))
        call.verdict = found.verdict
        await self._context.before_work(STEP_SIZE * len(timeline.steps), call)
        summary = review_messages.summary(found, timeline, call.spent, language, reading, brief=request.summary_only)
        summary.win_rate = findings.level_of(objective.player)
        kept = findings.kept_of(summary, objective.aim) if request.with_findings else None
        yield pb.AnalyzeGameResponse(summary=summary, findings=kept)

    async def read_game(self, request: pb.ReadGameRequest, call: Call) -> pb.ReadGameResponse:
        reading = _record(request, rule_messages.read(request.rules, "rules"))
        game = game_messages.game(reading.timeline)
        return pb.ReadGameResponse(game=game, reading=game_messages.reading(reading, call.language))

    async def write_game(self, request: pb.WriteGameRequest, call: Call) -> pb.WriteGameResponse:
        timeline = decoding.game(request.game, "game")
        return pb.WriteGameResponse(record=write_game(timeline))

    async def split_records(self, request: pb.SplitRecordsRequest, _call: Call) -> pb.SplitRecordsResponse:
        with blaming("text"):
            records = split_records(decoding.limited(request.text, decoding.MAX_RECORD_TEXT))
        return pb.SplitRecordsResponse(records=[pb.Record(text=text, line=line) for line, text in records])


def _record(request: pb.AnalyzeGameRequest | pb.ReadGameRequest, choices: RuleChoices) -> Reading:
    return decoding.record(request.record, choices, request.convention, request.layout, request.first_line)


def _seed(request: pb.NewDealRequest | pb.NewPuzzleRequest) -> int | None:
    return request.seed if request.HasField("seed") else None
