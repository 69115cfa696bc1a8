"""A winning line that the coach has given, and how far the player has come along it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from ...kernel.board.lines import TO_HOME, Line, Moves, PackedMove, pack_move, unpack_move
from ...kernel.board.position import PackedPosition
from ...kernel.plans.cutting import arranged, goal_reached, plan_length
from ..types import Goal, GoalKind

LONGEST_REORDERED = 10  # steps; the orders of a longer plan are too many to try


def goal_between(start: PackedPosition, end: PackedPosition) -> Goal | None:
    kind, card = goal_reached(start, end)
    return Goal(GoalKind(kind), card) if kind else None


def without_circles(start: PackedPosition, line: Line) -> Line:
    """The same win, less any stretch that comes back to a position."""
    keys, moves, kept = start.keys_along(line), list(line), list[PackedMove]()
    last = {key: index for index, key in enumerate(keys)}
    index = 0
    while index < len(moves):
        index = last[keys[index]]
        kept.append(moves[index])
        index += 1
    return Line(kept)


def lowers_work(position: PackedPosition, line: Line) -> bool:
    """Whether the first move can never be undone."""
    return position.along(line[:1]).work_left() < position.work_left()


@dataclass(frozen=True)
class MainLine:
    """The plan in progress is `line[first:last]`, and `line[:at]` has been played. The rest is only a sketch.

    The line starts at least one step before the last move that lowered the work left, if there was one. So it holds
    every position that the hints have led through and that could come again. The player's own moves are not in it,
    so a hint may take one of those back.
    """

    start: PackedPosition
    line: Line
    first: int = 0
    at: int = 0
    last: int = 0
    chosen: bool = False  # the plan beat the others, and is not just how some line began

    @cached_property
    def here(self) -> PackedPosition:
        return self.position_at(self.at)

    @property
    def rest(self) -> Line:
        return self.line[self.at :]

    @property
    def in_plan(self) -> bool:
        return self.first <= self.at < self.last

    @property
    def goal(self) -> Goal | None:
        return goal_between(self.position_at(self.first), self.position_at(self.last))

    def position_at(self, index: int) -> PackedPosition:
        return self.start.along(self.line[:index])

    def passed(self) -> list[PackedPosition]:
        """The earlier positions that could come again: those with as much work left as this one."""
        positions, work = [], self.here.work_left()
        for index in reversed(range(self.at)):
            if (position := self.position_at(index)).work_left() != work:
                break
            positions.append(position)
        return positions[::-1]

    def detours(self) -> list[PackedPosition]:
        """Where else the last step could have put its card. To go there now would make that step a wasted one."""
        if not self.at:
            return []
        before, last = self.position_at(self.at - 1), self.line[self.at - 1]
        moves = (move for move in before.moves() if move != last and unpack_move(move)[0] == unpack_move(last)[0])
        return [before.after(move) for move in moves]

    def leads_on(self, line: Line, *, direct: bool = False) -> bool:
        """Whether a line from here comes back to no position that was passed, and if asked, starts with no detour."""
        keys = self.here.keys_along(line)
        if direct and any(each.key in keys[1:2] for each in self.detours()):
            return False
        return not self.at or {each.key for each in self.passed()}.isdisjoint(keys)

    def after(self, opening: Line) -> "MainLine":
        """With some moves made that its line need not have."""
        if not opening:
            return self
        main_line = self.then(opening, 0)
        return replace(main_line, at=main_line.at + len(opening))

    def then(self, line: Line, steps: int) -> "MainLine":
        """The next plan, which is the first `steps` of a win from here."""
        since = max(0, self.at - len(self.passed()) - 1)
        played = self.at - since
        joined = Line(self.line[since : self.at] + line)
        return MainLine(self.position_at(since), joined, played, played, played + steps)

    def next_plan(self) -> "MainLine":
        """Of the line as it is."""
        return self.then(self.rest, plan_length(self.here, self.rest))

    def then_along(self, line: Line, steps: int = 0) -> "MainLine":
        """As `then`, with the line arranged into plans. A plan of `steps` keeps the end that it was chosen for."""
        direct = without_circles(self.here, without_idle_steps(self.here, line))
        tidy = without_circles(self.here, arranged(self.here, direct, steps))
        if not steps:
            return self.then(tidy, plan_length(self.here, tidy))
        end, keys = self.here.along(line[:steps]), self.here.keys_along(tidy)
        if end.plays_itself or end.key in keys:
            return self.then(tidy, len(tidy) if end.plays_itself else keys.index(end.key))
        kept = Line(line[:steps] + arranged(end, line[steps:]))
        return self.then(kept, steps) if without_circles(self.here, kept) == kept else self.then_along(tidy)

    def moved_to(self, position: PackedPosition) -> "MainLine | None":
        """None unless the position is on the line, or is reached by making the plan's steps in another order."""
        if position.plays_itself and self.position_at(self.last).plays_itself:
            return replace(self, at=self.last)
        keys = self.start.keys_along(self.line)
        if position.key in keys:
            return replace(self, at=keys.index(position.key))
        steps, end = tuple(self.line[self.first : self.last]), self.position_at(self.last).key
        for done, left in _orders(self.position_at(self.first), steps if len(steps) <= LONGEST_REORDERED else ()):
            if self.position_at(self.first).along(Line(done)).key == position.key:
                rest = position.follow(Moves(left) + self.line[self.last :])
                if rest is not None and position.along(rest[: len(left)]).key == end:
                    line = Line(self.line[: self.first] + Moves(done) + rest)
                    return replace(self, line=line, at=self.first + len(done))
        return None


def _orders(start: PackedPosition, steps: tuple[PackedMove, ...]) -> Iterator[tuple[Line, tuple[PackedMove, ...]]]:
    """Each position that some of the steps lead to, as those steps and the others."""
    seen, waiting = {start.key}, [(start, Line(), steps)]
    while waiting:
        position, done, left = waiting.pop()
        legal = position.moves()
        for index, step in enumerate(left):
            if step in legal and (after := position.along(Line([step]))).key not in seen:
                seen.add(after.key)
                waiting.append((after, Line([*done, step]), left[:index] + left[index + 1 :]))
                yield waiting[-1][1:]


def idle_step(start: PackedPosition, line: Line) -> int | None:
    """The first that moves a card which could go home at once, and on which nothing is built before it does."""
    position, moves = start.along(Line()), list(map(unpack_move, line))
    for at, (card, target) in enumerate(moves):
        if target != TO_HOME and pack_move(card, TO_HOME) in position.moves():
            next_use = next((move for move in moves[at + 1 :] if card in move), (card, TO_HOME))
            if next_use == (card, TO_HOME):
                return at
        position = position.along(line[at : at + 1])
    return None


def without_idle_steps(start: PackedPosition, line: Line) -> Line:
    """The same win, with such cards sent home at once."""
    while (at := idle_step(start, line)) is not None:
        home = Moves([pack_move(unpack_move(line[at])[0], TO_HOME)])
        if (straight := start.follow(line[:at] + home + line[at + 1 :])) is None:
            break
        line = straight
    return line
