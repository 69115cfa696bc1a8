"""The library's RPCs."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import partial

from freecell_coach.v1 import service_pb2 as pb
from freecell_coach.v1.library_pb2 import Entry

from ...coach.coach import Coach
from ...game.errors import BadInput
from ...players.player import Player
from ...scheduling.budget import Budget
from ...scheduling.lanes import Lanes
from ...scheduling.runner import Runner
from ...solver.types import Objective, Verdict
from ..calls import Call
from ..decoder import Decoder
from ..errors import Invalid
from ..messages import budgets
from ..messages.player_messages import require_win_rate
from ..seeing import JOIN_SIZE
from . import entries, exports, merging, players

MOST_PLAYERS, MOST_RECENT = 16, 100


class Librarian:
    def __init__(
        self,
        coach: Coach,
        decoder: Decoder,
        lanes: Lanes,
        runner: Callable[[Call, Budget], AbstractContextManager[Runner]],
    ) -> None:
        self._coach, self._decoder, self._lanes, self._runner = coach, decoder, lanes, runner

    async def prepare_entry(self, request: pb.PrepareEntryRequest, call: Call) -> pb.PrepareEntryResponse:
        work = partial(entries.prepared, request.entry, request.alike)
        entry = await self._lanes.run(work, request.ByteSize() + JOIN_SIZE, call.spent)
        with self._runner(call, budgets.GLANCE) as runner:
            return pb.PrepareEntryResponse(entry=await self._with_result(entry, runner, call))

    async def _with_result(self, entry: Entry, runner: Runner, call: Call) -> Entry:
        if not entry.result or (entry.game.won and entry.result != "won"):
            board = (await self._decoder.game(entry.game, "entry.game", call)).board
            verdict = (await self._coach.solve(board, runner, Objective(), any_win=True)).verdict
            entry.result = "won" if entry.game.won and verdict is Verdict.WINNABLE else entries.result(verdict)
        return entry

    async def read_export(self, request: pb.ReadExportRequest, call: Call) -> pb.ReadExportResponse:
        size = len(request.text)
        export = await self._lanes.run(partial(exports.read, request.text), size, call.spent, text=True)
        response = pb.ReadExportResponse(solved=export.solved, player=export.player)
        with self._runner(call, budgets.GLANCE) as runner:
            for place, given in enumerate(export.games):
                try:
                    entry = await self._lanes.run(partial(exports.entry_from, given), size, call.spent, text=True)
                    response.games.append(await self._with_result(entry, runner.afresh(), call))
                except Invalid as error:
                    response.refused[place] = error.refusal(call.language).message
        return response

    async def merge_games(self, request: pb.MergeGamesRequest, call: Call) -> pb.MergeGamesResponse:
        return await self._lanes.run(partial(merging.merge, request), request.ByteSize(), call.spent)

    async def update_player(self, request: pb.UpdatePlayerRequest, call: Call) -> pb.UpdatePlayerResponse:
        for name, most in (("players", MOST_PLAYERS), ("recent", MOST_RECENT)):
            if len(getattr(request, name)) > most:
                raise Invalid(name, BadInput("too-many-items", name=name, limit=most))
        size, now = request.ByteSize(), players.moment(request.now) or entries.now()
        level, practice = await self._lanes.run(partial(players.merged, request.players, call), size, call.spent)
        if request.HasField("first_answer"):
            level = level.after_answer(require_win_rate(request.first_answer, "first_answer"), now)
        elif request.HasField("correction"):
            level = level.after_correction(require_win_rate(request.correction, "correction"), now)
        elif request.reset:
            level = level.after_reset(now)
        elif request.HasField("game"):
            level = level._replace(player=await self._taught(level.player, request.game, call))
        wanted = await self._lanes.run(lambda: list(level.wanted(request.recent)), size, call.spent)
        return pb.UpdatePlayerResponse(player=players.write(level, practice), wanted=wanted)

    async def _taught(self, player: Player, entry: Entry, call: Call) -> Player:
        """Where the time runs out, the game stays wanted."""
        with suppress(Invalid):  # its review says what is wrong with it
            timeline = await self._decoder.game(entry.game, "game.game", call)
            with self._runner(call, budgets.LEARNING) as runner:
                player = await self._coach.learn(player, timeline, runner)
        sighting = await self._lanes.run(partial(players.sighting, entry), entry.game.start.ByteSize(), call.spent)
        return player if call.spent.cut_short else player.having_read(*sighting)
