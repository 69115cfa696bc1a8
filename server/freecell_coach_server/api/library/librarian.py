"""The library's RPCs."""

from contextlib import suppress

from freecell_coach.v1 import service_pb2 as pb
from freecell_coach.v1.library_pb2 import Entry

from ...game.errors import BadInput
from ...players.player import Player
from ...scheduling.runner import Runner
from ...solver.types import Objective, Verdict
from ..calls import Call
from ..context import Context
from ..errors import Invalid
from ..messages import budgets, decoding
from ..messages.player_messages import require_win_rate
from . import entries, exports, merging, players

MOST_PLAYERS, MOST_RECENT = 16, 100


class Librarian:
    def __init__(self, context: Context) -> None:
        self._context = context

    async def prepare_entry(self, request: pb.PrepareEntryRequest, call: Call) -> pb.PrepareEntryResponse:
        entry = entries.prepared(request.entry, request.alike)
        runner = self._context.runner(call, budgets.GLANCE)
        return pb.PrepareEntryResponse(entry=await self._with_result(entry, runner))

    async def _with_result(self, entry: Entry, runner: Runner) -> Entry:
        if not entry.result or (entry.game.won and entry.result != "won"):
            board = decoding.game(entry.game, "entry.game").board
            verdict = (await self._context.coach.solve(board, runner, Objective(), any_win=True)).verdict
            entry.result = "won" if entry.game.won and verdict is Verdict.WINNABLE else entries.result(verdict)
        return entry

    async def read_export(self, request: pb.ReadExportRequest, call: Call) -> pb.ReadExportResponse:
        export = exports.read(request.text)
        response = pb.ReadExportResponse(solved=export.solved, player=export.player)
        runner = self._context.runner(call, budgets.GLANCE)
        for place, given in enumerate(export.games):
            try:
                await runner.charge()
                await self._context.before_work(len(request.text) // len(export.games), call)
                entry = exports.entry_from(given)
                response.games.append(await self._with_result(entry, runner.afresh()))
            except Invalid as error:
                response.refused[place] = error.refusal(call.language).message
        return response

    async def merge_games(self, request: pb.MergeGamesRequest, call: Call) -> pb.MergeGamesResponse:
        return merging.merge(request)

    async def update_player(self, request: pb.UpdatePlayerRequest, call: Call) -> pb.UpdatePlayerResponse:
        for name, most in (("players", MOST_PLAYERS), ("recent", MOST_RECENT)):
            if len(getattr(request, name)) > most:
                raise Invalid(name, BadInput("too-many-items", name=name, limit=most))
        now = players.moment(request.now) or entries.now()
        level, practice = players.merged(request.players, call)
        if request.HasField("first_answer"):
            level = level.after_answer(require_win_rate(request.first_answer, "first_answer"), now)
        elif request.HasField("correction"):
            level = level.after_correction(require_win_rate(request.correction, "correction"), now)
            practice.forget_rating()
        elif request.reset:
            level = level.after_reset(now)
            practice.forget_rating()
        elif request.HasField("game"):
            level = level._replace(player=await self._taught(level.player, request.game, call))
        return pb.UpdatePlayerResponse(player=players.write(level, practice), wanted=level.wanted(request.recent))

    async def _taught(self, player: Player, entry: Entry, call: Call) -> Player:
        """Where the time runs out, the game stays wanted."""
        sighting = players.sighting(entry)
        with suppress(Invalid):  # its review says what is wrong with it
            timeline = decoding.game(entry.game, "game.game")
            runner = self._context.runner(call, budgets.LEARNING)
            player = await self._context.coach.learn(player, timeline, runner)
        return player if call.spent.cut_short else player.having_read(*sighting)
