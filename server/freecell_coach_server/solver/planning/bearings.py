"""Works out where a player stands: on which course, and which positions the game has been through."""

from dataclasses import replace
from typing import NamedTuple

from ...game.rules import Rules
from ...kernel.board.lines import Line
from ...kernel.board.position import PackedPosition, PositionKey, pack
from ..knowledge.cache import ResultCache
from ..knowledge.course import Course, avoids, without_circles
from ..types import Goal, Trail
from . import continuation

LATELY = 4  # moves, within which a plan that was left is still worth mentioning


class Bearings(NamedTuple):
    course: Course | None  # at the position
    earlier: dict[PositionKey, PackedPosition]  # the game's own positions that could come again, in order
    carried: bool = False  # the caller brought the course along, so the player has been told of its plan
    abandoned: Goal | None = None


def find_bearings(position: PackedPosition, rules: Rules, trail: Trail, cache: ResultCache | None) -> Bearings:
    """With a `cache`, a caller that carries nothing, or only the line, is taken to be on the course last given here."""
    earlier = _earlier(position, trail)
    carried = continuation.read(trail.continuation, rules, position.player_count)
    course = carried and carried.moved_to(position)
    if course and avoids(position, course.rest, earlier):
        return Bearings(course, earlier, carried=True)
    abandoned = carried.goal if carried and not course and _just_left(carried, position, trail) else None
    course = None if cache is None or carried else _remembered(position, trail, cache)
    return Bearings(course if course and avoids(position, course.rest, earlier) else None, earlier, False, abandoned)


def _earlier(position: PackedPosition, trail: Trail) -> dict[PositionKey, PackedPosition]:
    found = []
    for board in reversed(trail.earlier):
        if (packed := pack(board, player_count=position.player_count)).work_left() != position.work_left():
            break
        found.append(packed)
    return {each.key: each for each in reversed(found) if each.key != position.key}


def _just_left(course: Course, position: PackedPosition, trail: Trail) -> bool:
    on_plan = [course.position_at(index) for index in range(course.first, course.last)]
    lately = {pack(board, player_count=position.player_count).key for board in trail.earlier[-LATELY:]}
    if lately:
        return any(each.key in lately for each in on_plan)
    return any(each.after(move).key == position.key for each in on_plan for move in each.moves())


def _remembered(position: PackedPosition, trail: Trail, cache: ResultCache) -> Course | None:
    course, endings = cache.course(position), position.endings(trail.known_line)
    if course and (not endings or course.rest in endings):
        came_along = not trail.earlier or pack(
            trail.earlier[-1], player_count=position.player_count
        ).key in course.start.keys_along(course.line)
        # A player who came another way has made none of its steps.
        return course if came_along else replace(course, first=course.at)
    if not endings:
        return None
    # The shortest ending, since a longer one might replay the moves that led here, and their undoing.
    return Course(position.along(Line()), without_circles(position, endings[0]), whole=False)
