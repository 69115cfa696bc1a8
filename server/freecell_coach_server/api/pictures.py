"""ReadPicture and FindSteps: boards that are seen in another program, and the games that they make."""

from functools import partial

from freecell_coach.v1 import service_pb2 as pb

from ..game.errors import BadInput
from ..game.joining import join
from ..game.misfits import misfit
from ..game.moves import Move
from ..game.rules import RuleChoices
from ..game.sequels import Sequel, SequelKind, after_steps, sequel
from ..pictures.reader import Unable, read_picture
from ..pictures.readings import readings
from ..pictures.types import MOST_BYTES, Followed, PictureReading
from ..solver.types import Objective, Verdict
from .calls import Call
from .context import JOIN_SIZE, Context
from .errors import blaming, unable
from .messages import budgets, decoding, enums, game_messages, picture_messages, rule_messages

MOST_DOUBTED_RANKS = 6  # in a board that a game is begun from. Some decks hide most suits.


class Pictures:
    def __init__(self, context: Context) -> None:
        self._context = context

    async def read_picture(self, request: pb.ReadPictureRequest, call: Call) -> pb.ReadPictureResponse:
        choices, data, game = rule_messages.read(request.rules, "rules"), request.picture, None
        if request.HasField("game"):
            game = picture_messages.followed(request, decoding.game(request.game, "game"))
            choices = choices if request.follow else RuleChoices.of(game.timeline.start.rules)
        with blaming("picture"):
            if len(data) > MOST_BYTES:
                raise BadInput("picture-too-large", limit=MOST_BYTES // 2**20)
            runner = self._context.runner(call, budgets.WHOLE_CAP)
            try:
                reading = await read_picture(runner, data, choices, game)
            except Unable as error:
                raise unable(error.phrase, call.language, for_now=error.for_now) from None
            response = picture_messages.reading(reading, call.language)
            if request.follow:
                found = await runner.job(partial(_sequel, reading, game))
                response.sequel.CopyFrom(picture_messages.sequel(found, call.language))
        if not reading.sure:
            response.verdict = enums.VERDICT.write(await self._shared_verdict(reading, call))
        return response

    async def _shared_verdict(self, reading: PictureReading, call: Call) -> Verdict:
        verdicts = set()
        for board in readings(reading) or ():
            runner = self._context.runner(call, budgets.GLANCE)
            verdicts.add((await self._context.coach.solve(board, runner, Objective(), any_win=True)).verdict)
        return verdicts.pop() if len(verdicts) == 1 else Verdict.UNKNOWN

    async def find_steps(self, request: pb.FindStepsRequest, call: Call) -> pb.FindStepsResponse:
        timeline = decoding.game(request.game, "game")
        with blaming("board"):
            board = decoding.board_from(request.board, timeline.start.rules)
        await self._context.before_work(JOIN_SIZE, call)
        steps = join(timeline, board)
        is_undo = bool(steps) and not any(isinstance(step.action, Move) for step in steps or ())
        fault = misfit(timeline.board, board) if request.every_move and not is_undo else None
        response = pb.FindStepsResponse(found=steps is not None, steps=map(game_messages.step, steps or ()))
        if request.follow:
            runner = self._context.runner(call, budgets.WHOLE_CAP)
            found = await runner.job(partial(sequel, timeline, board))
            response.sequel.CopyFrom(picture_messages.sequel(found, call.language))
        if fault:
            response.misfit.CopyFrom(picture_messages.misfit(fault, call.language))
            for step in () if response.misfit.provisional else (*response.steps, *response.sequel.steps):
                step.guessed = step.HasField("move")
        return response


def _sequel(reading: PictureReading, game: Followed | None) -> Sequel:
    if game and reading.steps is not None:
        return after_steps(reading.corrected or game.timeline, reading.steps)
    if not reading.whole or reading.doubted_ranks > MOST_DOUBTED_RANKS:
        return Sequel(SequelKind.UNCLEAR)
    sure = reading.doubts.keys() <= (game.doubtful if game else set())
    return sequel(game.timeline if game else None, reading.board, reading.deal, sure=sure)
