"""SolveDeals: a range of deals, cut into pieces that are solved side by side."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing
from dataclasses import replace
from time import monotonic

from google.rpc import code_pb2 as codes

from freecell_coach.v1 import service_pb2 as pb
from freecell_coach.v1.search_pb2 import VERDICT_WINNABLE

from ..game.deals import deal
from ..game.errors import BadInput
from ..game.rules import Autoplay
from ..game.timeline import Timeline
from ..kernel.searches.sweep import MOST_DEALS
from ..scheduling.scheduler import Work
from ..scheduling.spending import Spending
from ..solver.types import Aim, Verdict
from .calls import Call
from .context import Context
from .errors import Invalid, Refusal, blaming
from .messages import budgets, decoding, enums, practice_messages, rule_messages
from .messages.move_bytes import with_line

# All ranges take their turns as this one caller, so that no number of them can starve anybody's hints.
ALL_RANGES = "\0ranges"
PIECE_POSITIONS = 1_000_000  # a tenth of a second, beside which a message costs nothing
MOST_LINES = 50  # in a message, which is then 200 kB


class DealRange:
    def __init__(self, context: Context, request: pb.SolveDealsRequest, call: Call) -> None:
        """A bad request is refused here, before any deal is solved."""
        self._context, self._request, self._call = context, request, call
        with blaming("autoplay"):
            autoplay = enums.AUTOPLAY.read(request.autoplay) or Autoplay.NONE
        self._rules = rule_messages.read(request.rules, "rules").rules().with_autoplay(autoplay)
        if request.last_deal < request.first_deal:
            raise Invalid("last_deal", BadInput("backward-range", deal=request.first_deal, last=request.last_deal))
        for field in ("first_deal", "last_deal"):
            with blaming(field):
                deal(getattr(request, field), self._rules)
        self._objective = decoding.objective(request, self._rules, call)
        self._any_win = decoding.is_any_win(request.goal)
        context.runner(call, budgets.EACH_DEAL, request.budget)
        more_than_length = request.with_lines or request.with_ratings or self._objective.player_count
        self._sweeps = self._any_win and not (more_than_length or request.autoplay_at_start)
        self._size = 1  # of the next piece

    async def replies(self) -> AsyncGenerator[pb.SolveDealsResponse]:
        async with aclosing(self._context.scheduler.side_by_side(self._pieces())) as pieces:
            async for reply, positions in pieces:
                if self._context.scheduler.stopping:  # every deal from here on would come out unknown
                    raise Refusal(codes.UNAVAILABLE, "the server is stopping; ask again for the deals that are left")
                if self._call.deadline is not None and monotonic() > self._call.deadline:
                    raise Refusal(codes.DEADLINE_EXCEEDED, "the deadline passed; ask again for the deals that are left")
                fitting = len(reply.deals) * PIECE_POSITIONS // max(positions, 1)
                self._size = max(1, min(fitting, 2 * self._size, MOST_DEALS if self._sweeps else MOST_LINES))
                yield reply

    def _pieces(self) -> Iterator[Work[tuple[pb.SolveDealsResponse, int]]]:
        first, end = self._request.first_deal, self._request.last_deal + 1
        while deals := range(first, min(first + self._size, end)):
            first = deals.stop
            yield self._solve_piece(deals), Spending(ALL_RANGES)

    def _afresh(self) -> Call:
        """The caller's deadline ends the stream, and must not first make some deals unknown."""
        return replace(self._call, arrived=monotonic(), deadline=None, spent=Spending())

    async def _solve_piece(self, deals: range) -> tuple[pb.SolveDealsResponse, int]:
        """With the positions that it took."""
        reply, whole, lengths = pb.SolveDealsResponse(), self._afresh(), [0] * len(deals)
        runner = self._context.runner(whole, budgets.WHOLE_CAP)
        if self._sweeps:
            quota = min(self._request.budget.max_positions or PIECE_POSITIONS, PIECE_POSITIONS)
            lengths = await self._context.coach.first_wins(self._rules, deals, quota, runner)
        for number, length in zip(deals, lengths, strict=True):
            if length:
                reply.deals.add(deal=number, verdict=VERDICT_WINNABLE, moves=length)
            else:
                await runner.charge(await self._solve(reply.deals.add(deal=number)))
        return reply, runner.positions

    async def _solve(self, row: pb.SolvedDeal) -> int:
        """Fills in the row, and returns the positions that it took."""
        context, request, objective, call = self._context, self._request, self._objective, self._afresh()
        start = Timeline(deal(row.deal, self._rules), None, request.autoplay_at_start)
        runner = context.runner(call, budgets.EACH_DEAL, request.budget)
        verdict, line, _ = await context.coach.solve(start.board, runner, objective, any_win=self._any_win)
        row.verdict, row.cut_short = enums.VERDICT.write(verdict), call.spent.cut_short
        if verdict is Verdict.WINNABLE:
            row.moves = start.length(player_count=objective.player_count) + line.length
        if request.with_lines:
            with_line(row, line)
        if verdict is Verdict.UNKNOWN or not request.with_ratings:
            return runner.positions
        rater = context.runner(self._afresh(), budgets.RATING)
        rating = await context.coach.rate(start, objective._replace(aim=Aim.SHORTEST), rater, row.moves)
        row.rating.CopyFrom(practice_messages.rating(rating, call.language, cut_short=rater.cut_short))
        return runner.positions + rater.positions
