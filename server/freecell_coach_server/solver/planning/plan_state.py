"""Works out where a player stands, from what their request carries and from nothing else."""

from itertools import takewhile
from typing import NamedTuple

from ...game.cards import DECK
from ...kernel.board.lines import Line, Moves, PackedMove
from ...kernel.board.placed import NO_MOVES
from ...kernel.board.position import PackedPosition
from ..knowledge.known import KnownPosition
from ..strategies.tools import Tools
from ..types import Aim, Goal, History
from . import continuation
from .main_line import MainLine, without_circles

LATELY = 4  # moves, within which a plan that was left is still worth mentioning


class PlanState(NamedTuple):
    main_line: MainLine  # at the position; it has no line unless the player is on one that the coach gave
    carried: bool = False  # the caller passes continuations back
    told: Line | None = None  # what is left of a line that the caller sent without a continuation
    last_played: PackedMove | None = None  # of that line
    abandoned: Goal | None = None


def no_plan(root: KnownPosition) -> PlanState:
    return PlanState(MainLine(root.position.along(Line()), Line()))


def offer_wins(tools: Tools, known: KnownPosition, history: History) -> None:
    """Gives the position the wins that the history holds."""
    known_line, given = _heeded(tools, known, history)
    known.offer_remainder(known_line)
    known.offer_remainder(given.line if given else NO_MOVES)


def find_plan_state(tools: Tools, known: KnownPosition, history: History) -> PlanState:
    known_line, given = _heeded(tools, known, history)
    if given is None:
        return _by_line(known, known_line) if tools.objective.aim is Aim.SAFEST else no_plan(known)
    if main_line := given.moved_to(known.position):
        known.prefer(main_line.rest)
        return PlanState(main_line, carried=True)
    left = given.goal if _just_left(tools, given, known.position, history) else None
    return no_plan(known)._replace(carried=True, abandoned=left)


def _by_line(known: KnownPosition, known_line: Moves) -> PlanState:
    if not (endings := known.position.endings(known_line)) or not endings[-1]:
        return no_plan(known)
    # The longest ending leaves out no step that was promised. If it replays steps and their undoing, they are cut.
    told = without_circles(known.position, endings[-1])
    played = list(takewhile(lambda move: move != told[0], known_line))
    return no_plan(known)._replace(told=told, last_played=played[-1] if played else None)


def _heeded(tools: Tools, known: KnownPosition, history: History) -> tuple[Moves, MainLine | None]:
    """A plan that was made for the other aim is dropped, and so is the line that came with it."""
    aim, given = continuation.read(history.continuation, known.rules, known.position.player_count)
    if aim not in (None, tools.objective.aim):
        return NO_MOVES, None
    return history.known_line, None if given is None or _is_another_game(given, known) else given


def _is_another_game(given: MainLine, known: KnownPosition) -> bool:
    """No move puts a card on one that it does not fit, so such pairs tell which deal a position comes from."""
    own, theirs = known.position.key, given.start.key  # which begin with what each card rests on
    misfits = [card for card in DECK if own[card] in DECK and not known.rules.fits(card, own[card])]
    return 2 * sum(own[card] == theirs[card] for card in misfits) < len(misfits)


def _just_left(tools: Tools, main_line: MainLine, position: PackedPosition, history: History) -> bool:
    on_plan = [main_line.position_at(index) for index in range(main_line.first, main_line.last)]
    lately = {tools.pack(board).key for board in history.earlier[-LATELY:]}
    if lately:
        return any(each.key in lately for each in on_plan)
    return any(each.after(move).key == position.key for each in on_plan for move in each.moves())
