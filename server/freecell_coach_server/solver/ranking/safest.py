"""Ranks a position's moves by the simulated player's chance after them."""

from collections.abc import Callable, Collection
from functools import partial

from ...game.board import Board
from ...game.moves import Move
from ...kernel.board.lines import Line, Moves
from ...kernel.board.placed import PlacedMoves
from ...scheduling.effort import Effort
from ...scheduling.phases import IF_BUSY, IF_CALM, SHOW, Phase
from ..knowledge.known import KnownPosition
from ..strategies.chances import FEW_GAMES, GAMES
from ..strategies.tools import Tools
from .options import Option
from .routes import safest_route, without_circles
from .shortest import FIRST_QUOTA, RIVAL_WIDTH, SECOND_WIDTH, VERDICT_ORDER, Ranking

MOST_GAMES = 512


class SafestRanking(Ranking):
    """Following the top move wins and never repeats a position.

    A chance is a noisy measure, and climbing it could go in circles. So once a line has been served, the top move
    either is that line's next, or lowers `work_left`. The first kind follows a line without circles. The second
    can never lead back to an earlier position, and a game has fewer than a hundred of them.
    """

    def __init__(self, tools: Tools, board: Board, root: KnownPosition, wanted: int, known_line: Moves):
        super().__init__(tools, board, root, wanted)
        self._tools = tools
        served = self._remainder(known_line) or self._workbench.cache.route(root.position)
        self._served = served and without_circles(root.position, served)
        if self._served:
            root.offer(self._served)

    def _remainder(self, known_line: Moves) -> Line | None:
        """The shortest ending that wins. A longer one might replay the moves that led here, and their undoing."""
        return next(iter(self.root.position.endings(known_line)), None)

    def ranked(self) -> list[Option]:
        ranked = sorted(self.options, key=self._merit)
        top = next(filter(self._may_lead, ranked), None)
        return sorted(ranked, key=lambda option: option is not top)

    def _merit(self, option: Option) -> tuple[float, ...]:
        # A chance that no game was played for is only a guess, and ranks below any that one was.
        untried = not (option.after.tally.games or option.after.position.plays_itself)
        verdict = VERDICT_ORDER.index(option.after.verdict)
        return verdict, not option.safe_home, untried, 0 if untried else -option.after.chance, *super()._merit(option)

    def _may_lead(self, option: Option) -> bool:
        if option.cost is None:
            return False
        if option.safe_home or self._is_lasting(option) or self._is_next(option):
            return True
        key = self.root.position.key
        back = key in option.after.position.keys_along(option.route or option.after.line or Line())
        return not (self._served or back or option.taken_back())

    def _is_lasting(self, option: Option) -> bool:
        return option.after.position.work_left() < self.root.position.work_left()

    def _is_next(self, option: Option) -> bool:
        return self._served is not None and option.packed == self.root.position.spell_out(self._served)[0]

    def _share(self) -> None:
        """A served line is held to, and not swapped for a shorter one, until it has made a lasting move."""
        super()._share()
        if self.root.line and not self._served and not any(map(self._may_lead, self.options)):
            self._served = without_circles(self.root.position, self.root.line)
        for option in self.options:
            if self._served and (option.safe_home or self._is_next(option)):
                rest = self._served if option.safe_home else self._served[1:]
                option.after.offer(rest)
                option.route = option.route if self._is_lasting(option) else rest

    def publish(self) -> list[Option]:
        listed = super().publish()
        if listed and (line := self.root.position.follow(listed[0].moves())):
            line, work = without_circles(self.root.position, line), self.root.position.work_left()
            for played in range(not listed[0].safe_home, len(line)):
                position = self.root.position.along(line[:played])
                if position.work_left() < work:
                    self._workbench.cache.note_win(position, line[played:], shortest=False)
                    break
                self._workbench.cache.note_route(position, line[played:])
        return listed

    def publish_first(self) -> PlacedMoves:
        return self.publish()[0].line()

    def _main_phases(self, doubtful: Callable[[], Collection[Move]]) -> list[Phase]:
        """Every move gets games, so none needs to be named as `doubtful`."""
        decide, second_beam = self.decide_options, partial(self._shortener.try_to_beat, self.root, width=SECOND_WIDTH)
        return [
            Phase("the moves' verdicts", partial(decide, rounds=3), 0.25, IF_CALM),
            Phase("the position's chance", partial(self._estimate_root, GAMES), 0.1, IF_CALM),
            Phase("the race for the best chance", partial(self._race, MOST_GAMES), 0.6, IF_CALM),
            Phase("a shorter line", second_beam, 0.15, IF_CALM),
            Phase("the leaders' lengths", self._shorten_leaders, 0.4, IF_CALM),
            SHOW,
            Phase("the route after the top move", self._plan_ahead, 0.7, IF_CALM),
            Phase("the last verdicts", decide, 0.8, IF_CALM),
            Phase("the other moves' chances", self._estimate_winning, 0.8, IF_CALM),
            # On a busy server a safe top move and a warning matter more than any line's length.
            Phase("the moves' easy verdicts", partial(decide, rounds=1), 0.3, IF_BUSY, grace=True),
            Phase("a short race", partial(self._race, FEW_GAMES), 0.7, IF_BUSY, grace=True),
            Phase("a losing move", partial(self._find_a_loss, 16 * FIRST_QUOTA), 0.8, IF_BUSY, grace=True),
            Phase("a rough chance", partial(self._estimate_root, FEW_GAMES), 1, IF_BUSY, grace=True),
        ]

    async def _race(self, most_games: int, effort: Effort) -> None:
        await self._chances.race(self._winning(), effort, most_games)

    async def _estimate_winning(self, effort: Effort) -> None:
        await self._chances.play(self._winning(), FEW_GAMES, effort)

    def _winning(self) -> list[KnownPosition]:
        return [option.after for option in self.options if option.cost is not None]

    async def _shorten_leaders(self, effort: Effort) -> None:
        self._adapt_lines()
        for option in self.ranked()[: self._wanted + 1]:
            if option.cost is not None:
                await self._shortener.try_to_beat(option.after, effort, RIVAL_WIDTH)
        self._share()

    async def _plan_ahead(self, effort: Effort) -> None:
        """The next hint will be free to make any lasting move, but no other move than this line's."""
        top = self.ranked()[0]
        if top.route is None and top.cost is not None and not top.safe_home:
            avoided = self.root.position.key
            route = await safest_route(self._tools, top.after, effort, 2 * FEW_GAMES, whole=False, avoided=avoided)
            if route and avoided not in top.after.position.keys_along(route):
                top.route = route
