"""Replays a record's moves, working out what its writer left unsaid."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from ...game.board import Board
from ...game.errors import BadInput, quoted
from ...game.moves import NO_CARD, Move
from ...game.rules import Autoplay
from ...game.timeline import Step, Timeline
from ..boards.readings import BoardReading
from ..formats.writing import write_board
from .meanings import BareMove, countings, meanings
from .steps import Written

# The search over counts gives up after replaying this many steps, plus a few for each step of the record.
_SEARCH_STEPS, _SEARCH_STEPS_PER_STEP = 2000, 2
# It has so much freedom that it often survives a mistyped move for a while, so it must get clearly further
# than a fixed convention before its error is the one reported.
_SEARCH_HANDICAP = 6


@dataclass(frozen=True)
class Convention:
    """None: not said, so to be found by trying."""

    autoplay: Autoplay | None = None
    autoplay_at_start: bool | None = None
    bare_move: BareMove | None = None

    def over(self, fallback: "Convention") -> "Convention":
        return replace(fallback, **{name: value for name, value in vars(self).items() if value is not None})


class Reading(NamedTuple):
    timeline: Timeline
    convention: Convention
    ignored_moves: int = 0
    ambiguous: bool = False
    counts_known: bool = True  # no move was left to the convention for its number of cards
    board: BoardReading | None = None  # where it was read from lines of cards
    skipped_lines: Sequence[int] = ()  # whose prose was passed over
    autoplay_stated: bool = False


class _Failure(NamedTuple):
    progress: int
    error: BadInput
    timeline: Timeline


def _candidates(said: Convention, counted: bool) -> Iterator[Convention]:
    """In the order in which they explain published solutions."""
    microsoft = [(Autoplay.MICROSOFT, False), (Autoplay.MICROSOFT, True)]
    autoplays = [*microsoft, (Autoplay.NONE, False), (Autoplay.SAFE, False), (Autoplay.SAFE, True)]
    bare_moves = list(BareMove)
    if counted:  # Freecell Solver's way: every move is written, and no count means one card
        autoplays.sort(key=lambda pair: pair[0] is not Autoplay.NONE)
        bare_moves.sort(key=lambda bare: bare is not BareMove.ONE_CARD)
    yield from dict.fromkeys(said.over(Convention(*pair, bare)) for bare in bare_moves for pair in autoplays)


def replay(
    start: Board, deal: int | None, steps: Sequence[Written], said: Convention, *, search: bool = True
) -> Reading:
    """The first convention that wins, or else the first that replays every step. Raises BadInput.

    Without `search`, counts that vary from move to move are tried only where that was said.
    """
    errors = []
    for counted in countings(start, steps):
        try:
            return _replay(start, deal, counted, said, search=search)
        except BadInput as error:
            errors.append(error)
    raise errors[0]


def _replay(start: Board, deal: int | None, steps: Sequence[Written], said: Convention, *, search: bool) -> Reading:
    readings: list[Reading] = []
    failures: list[_Failure] = []
    settled: set[Convention] = set()  # no column was ever empty, so every other count rule would end the same
    for convention in _candidates(said, counted=any(step.size or step.named for step in steps)):
        if convention.bare_move is BareMove.VARYING and not (search or said.bare_move):
            continue
        if (autoplay := replace(convention, bare_move=None)) in settled:
            continue
        result = _attempt(start, deal, steps, convention)
        if not any(
            board.empty_columns
            for board in (start, result.timeline.first_board, *(turn.after for turn in result.timeline.turns))
        ):
            settled.add(autoplay)
        if isinstance(result, _Failure):
            failures.append(result)
            continue
        readings.append(result)
        if result.timeline.board.won and not result.ignored_moves:
            break
    if wins := [reading for reading in readings if reading.timeline.board.won]:
        return _unless_unfinished(min(wins, key=lambda reading: reading.ignored_moves), readings)
    if not readings:
        raise max(failures, key=lambda failure: failure.progress).error
    # A reading that had to be searched for is a guess, even where no other replays.
    guessed = readings[0].convention.bare_move is BareMove.VARYING
    ends = {each.timeline.board.with_autoplay(Autoplay.NONE) for each in readings}
    return readings[0]._replace(ambiguous=guessed or len(ends) > 1)


def _unless_unfinished(win: Reading, readings: list[Reading]) -> Reading:
    """A bolder autoplay than the writer's can finish a game that was left unfinished, so that win proves nothing."""
    for likelier in takewhile(lambda reading: reading is not win, readings):
        if not likelier.timeline.board.won and likelier.convention.autoplay is not win.convention.autoplay:
            return (likelier if win.ignored_moves else win)._replace(ambiguous=True)
    return win


def _attempt(start: Board, deal: int | None, steps: Sequence[Written], convention: Convention) -> Reading | _Failure:
    """Depth-first over the counts that the convention leaves open; only BareMove.VARYING leaves any."""
    bare = convention.bare_move or BareMove.BY_CELLS
    timeline = Timeline(
        start.with_autoplay(convention.autoplay or Autoplay.NONE), deal, bool(convention.autoplay_at_start)
    )
    untried: list[tuple[int, list[Move]]] = []  # at which step, and the moves not yet tried there
    moves: list[Move] = []
    failure, unfinished = _Failure(-_SEARCH_HANDICAP - 1, BadInput("too-many-steps", limit=len(steps)), timeline), None
    for _ in range(_SEARCH_STEPS + _SEARCH_STEPS_PER_STEP * len(steps)):
        index = len(timeline.steps)
        if timeline.board.won and not any(step.undo for step in steps[index : index + 1]):
            return _reading(timeline, convention, steps)
        try:
            if index < len(steps):
                written = steps[index]
                if written.undo is not None:
                    timeline.add(Step(written.undo, written.think_time))
                    continue
                move, *others = moves or meanings(timeline.board, written, bare)
                moves = []
                if others:
                    untried.append((index, others))
                timeline.add(Step(move, written.think_time, written.guessed, written.hinted))
                continue
            unfinished = unfinished or list(timeline.steps)
        except BadInput as error:
            progress = index - _SEARCH_HANDICAP * (bare is BareMove.VARYING)
            if progress > failure.progress:
                failure = _Failure(progress, refusal(timeline, steps[index].text, error), timeline)
        if not untried:
            break
        index, moves = untried.pop()
        timeline.rewind(index)
    if unfinished is None:
        return failure
    if timeline.steps != unfinished:
        timeline.rewind(0)
        for step in unfinished:
            timeline.add(step)
    return _reading(timeline, convention, steps)


def _reading(timeline: Timeline, convention: Convention, steps: Sequence[Written]) -> Reading:
    moves = [step for step in steps if step.undo is None]
    bare = any(
        turn.move.fills_column and not (move.size or (move.named and (move.named.size or move.named.card != NO_CARD)))
        for turn, move in zip(timeline.turns, moves, strict=False)
    )
    return Reading(timeline, convention, len(steps) - len(timeline.steps), counts_known=not bare)


def refusal(timeline: Timeline, text: str, error: BadInput) -> BadInput:
    return error.within("on-move", number=len(timeline.turns) + 1, word=quoted(text), board=write_board(timeline.board))
