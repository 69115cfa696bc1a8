"""Requests to the server's own types. Everything a caller sends is checked here."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

from google.protobuf.duration_pb2 import Duration

from freecell_coach.v1 import game_pb2, search_pb2

from ...coach.refusals import cause
from ...game.autoplay import play
from ...game.board import Board, checked_board
from ...game.cards import BY_NAME, Card
from ...game.deals import deal
from ...game.errors import BadInput
from ...game.moves import COLUMNS, HOME, NO_CARD, Move, Place, Zone
from ...game.rules import NO_CHOICES, Autoplay, RuleChoices, Rules
from ...game.timeline import MAX_STEPS, Step, Timeline, TooManyUndos
from ...kernel.board.lines import Moves
from ...kernel.board.placed import NO_MOVES, packed
from ...notation.cards import foundations, require_card
from ...notation.moves.conventions import Convention, Reading, refusal
from ...notation.moves.meanings import named_move, read_move
from ...notation.moves.steps import Named, read_step
from ...notation.records import read_game
from ...solver.types import Aim, Objective
from ..calls import Call
from ..errors import Invalid, blaming
from . import enums, player_messages, rule_messages
from .player_messages import HasPlayer
from .unknown_fields import refuse_unknown

MAX_BOARD_TEXT = 64 * 1024
MAX_RECORD_TEXT = 1024 * 1024
MOST_TRIED = 40  # moves
_COUNTINGS = frozenset(search_pb2.Counting.values())
_MOST_CARDS = 208  # enough to name what is doubled, few enough to refuse the rest at once


class HasObjective(HasPlayer, Protocol):
    @property
    def aim(self) -> int: ...
    @property
    def counting(self) -> int: ...


class GivenBoard(NamedTuple):
    board: Board
    reading: Reading | None  # of a text
    earlier: Sequence[Board]  # the board before each of the position's moves that stands


def limited(text: str, limit: int) -> str:
    size = len(text.encode())
    if size > limit:
        raise BadInput("text-too-large", size=size, limit=limit // 1024)
    return text


def _counted(count: int, field: str) -> None:
    if count > MAX_STEPS:
        raise Invalid(field, BadInput("too-many-steps", limit=MAX_STEPS))


def position(message: game_pb2.Position, field: str = "position", fallback: RuleChoices = NO_CHOICES) -> GivenBoard:
    refuse_unknown(message, field)
    choices = rule_messages.read(message.rules, f"{field}.rules").over(fallback)
    source, reading = message.WhichOneof("source"), None
    if source is None:
        raise Invalid(field, BadInput("no-position"))
    with blaming(f"{field}.layout"):
        layout = enums.LAYOUT.read(message.layout)
    with blaming(f"{field}.{source}"):
        if source == "deal":
            board = deal(message.deal, choices.rules())
        elif source == "board":
            board = board_from(message.board, choices.rules())
        else:
            reading = read_game(limited(message.text, MAX_BOARD_TEXT), choices, layout=layout)
            if reading.ambiguous:
                raise BadInput("ambiguous-moves")
            board = reading.timeline.board
    *earlier, board = _after_moves(board, message, field)
    return GivenBoard(board, reading, earlier)


def objective(request: HasObjective, rules: Rules, call: Call, within: str = "") -> Objective:
    with blaming(f"{within}aim"):
        aim = enums.AIM.read(request.aim) or Aim.SHORTEST
    return Objective(aim, is_player_count(request.counting, rules, within), player_messages.read(request, call, within))


def is_any_win(goal: int) -> bool:
    if goal not in search_pb2.Goal.values():
        raise Invalid("goal", BadInput("unknown-value", kind="goal", number=goal))
    return goal == search_pb2.GOAL_ANY_WIN


def is_player_count(counting: int, rules: Rules, within: str = "") -> bool:
    """Without autoplay the two counts are one."""
    if counting not in _COUNTINGS:
        raise Invalid(f"{within}counting", BadInput("unknown-value", kind="counting", number=counting))
    return counting == search_pb2.COUNTING_PLAYER_MOVES and rules.autoplay is not Autoplay.NONE


def _was_automatic(message: game_pb2.Move, board: Board) -> bool:
    """A line may come back whole, with the moves that autoplay has made already."""
    homeward = message.target.zone == game_pb2.ZONE_FOUNDATION and board.rules.autoplay is not Autoplay.NONE
    return (message.automatic or homeward) and message.card in BY_NAME and board.is_home(BY_NAME[message.card])


def _after_moves(board: Board, message: game_pb2.Position, field: str) -> list[Board]:
    """A game record that is given as a position brings its own autoplay, unless the position names another."""
    _counted(len(message.moves), f"{field}.moves")
    with blaming(f"{field}.autoplay"):
        named = enums.AUTOPLAY.read(message.autoplay)
    rule = named or board.rules.autoplay
    try:
        return _replayed(board.with_autoplay(rule), message.moves, field)
    except Invalid as fault:
        for other in () if named else (each for each in Autoplay if each is not rule):
            with suppress(Invalid):
                boards = _replayed(board.with_autoplay(other), message.moves, field)
                if other is Autoplay.NONE:  # the moves spell out what the record's autoplay does, as a line's do
                    return [each.with_autoplay(rule) for each in boards]
                fault.error = fault.error.within("maybe-autoplay", rule=other.value)
                break
        raise


def _replayed(board: Board, moves: Sequence[game_pb2.Move], field: str) -> list[Board]:
    boards = [board]
    for index, played in enumerate(moves):
        if _was_automatic(played, boards[-1]):
            continue
        try:
            undo = read_step(played.notation).undo if _is_written(played) else None
            if undo is None:
                boards.append(play(boards[-1], move(played, boards[-1]))[0])
            elif 0 < undo < len(boards):
                del boards[-undo:]
            else:
                raise TooManyUndos(undo, len(boards) - 1)
        except BadInput as error:
            raise Invalid(f"{field}.moves[{index}]", error.within("on-numbered-move", number=index + 1)) from None
    return boards


def _is_written(message: game_pb2.Move) -> bool:
    return bool(message.notation) and not message.HasField("source") and not message.HasField("target")


def board_from(message: game_pb2.Board, rules: Rules) -> Board:
    piles = [column.cards for column in message.columns[: _MOST_CARDS + 1]]
    cells, home = message.cells, message.foundations
    if max(len(piles), len(cells), len(home), sum(map(len, piles))) > _MOST_CARDS:
        raise BadInput("too-many-cards")
    # A slice is a plain list, and many times faster to go through than the field.
    return checked_board(
        rules,
        [_cards(pile[:]) for pile in piles],
        [require_card(card) if card else NO_CARD for card in cells[:]],
        foundations(require_card(card) for card in home[:] if card),
    )


def _cards(names: Sequence[str]) -> list[Card]:
    try:
        return list(map(BY_NAME.__getitem__, names))
    except KeyError:  # another spelling
        return list(map(require_card, names))


def move(message: game_pb2.Move, board: Board) -> Move:
    """Raises BadInput. Whether the move is legal is left to the board."""
    if _is_written(message):
        written = read_move(board, message.notation)
        return written._replace(size=message.count or written.size)
    if message.card and not message.HasField("source"):
        return _by_card(message, board)
    source = _place(message.source, "source")
    card = require_card(message.card) if message.card and source == HOME else NO_CARD
    return Move(source, _place(message.target, "target"), message.count or 1, card)


def _by_card(message: game_pb2.Move, board: Board) -> Move:
    card = require_card(message.card)
    if message.onto and not message.HasField("target"):
        return named_move(board, Named(card, require_card(message.onto)))
    source, depth = board.locate(card)
    return Move(source, _place(message.target, "target"), depth + 1, card)


def line(board: Board, moves: Sequence[game_pb2.Move]) -> Iterator[tuple[Board, Move]]:
    """Each move, with the board that it is made on."""
    _counted(len(moves), "line")
    for index, played in enumerate(moves):
        try:
            checked = board.checked(move(played, board))
        except BadInput as error:
            raise Invalid(f"line[{index}]", error.within("on-numbered-move", number=index + 1)) from None
        yield board, checked._replace(automatic=played.automatic)
        board = board.play(checked)


def allowed(board: Board, moves: Sequence[game_pb2.Move], field: str) -> tuple[Move, ...]:
    _counted(len(moves), field)
    checked = []
    for index, each in enumerate(moves):
        try:
            checked.append(board.checked(move(each, board)))
        except BadInput as error:
            raise Invalid(f"{field}[{index}]", error.within("on-allowed-move", number=index + 1)) from None
    return tuple(checked)


def tried(board: Board, moves: Sequence[game_pb2.Move], field: str, *, at_start: bool = False) -> Timeline:
    """A few moves that are only asked about."""
    if len(moves) > MOST_TRIED:
        raise Invalid(field, BadInput("too-many-tried", limit=MOST_TRIED))
    timeline = Timeline(board, None, at_start)
    for index, played in enumerate(moves):
        if _was_automatic(played, timeline.board):
            continue
        try:
            timeline.add(Step(move(played, timeline.board)))
        except BadInput as error:
            error.phrase = cause(error, timeline.board)  # players read this one
            raise Invalid(f"{field}[{index}]", error.within("on-numbered-move", number=index + 1)) from None
    return timeline


def _place(message: game_pb2.Place, name: str) -> Place:
    zone = enums.ZONE.read(message.zone)
    if zone is None:
        raise BadInput("no-zone", end=name)
    return HOME if zone is Zone.FOUNDATION else Place(zone, message.index)


def seconds(duration: Duration) -> float:
    value = duration.seconds + duration.nanos / 1e9
    if not 0 <= value < 1e11:
        raise BadInput("not-a-time", seconds=f"{value:g}")
    return value


def step(message: game_pb2.Step, board: Board) -> Step:
    """Raises BadInput."""
    think_time = seconds(message.think_time) if message.HasField("think_time") else None
    if not message.WhichOneof("action"):
        raise BadInput("no-action")
    action = move(message.move, board) if message.HasField("move") else message.undo
    return Step(action, think_time, message.guessed, message.hinted)


def game(message: game_pb2.Game, field: str, fallback: RuleChoices = NO_CHOICES) -> Timeline:
    refuse_unknown(message, field)
    start = position(message.start, f"{field}.start", fallback).board
    with blaming(f"{field}.autoplay"):
        rule = enums.AUTOPLAY.read(message.autoplay) or (
            Autoplay.ALL if start.rules.autoplay is Autoplay.ALL else Autoplay.NONE  # the others decide no game
        )
    number = message.start.deal if message.start.deal and not message.start.moves else None
    timeline = Timeline(start.with_autoplay(rule), number, message.autoplay_at_start, message.won)
    _counted(len(message.steps), f"{field}.steps")
    for index, taken in enumerate(message.steps):
        if _was_automatic(taken.move, timeline.board):
            continue
        text = "undo" if taken.HasField("undo") else taken.move.notation
        try:
            decoded = step(taken, timeline.board)
            if isinstance(decoded.action, Move):
                text = decoded.action.source.label + decoded.action.target.label
            timeline.add(decoded)
        except BadInput as error:
            raise Invalid(f"{field}.steps[{index}]", refusal(timeline, text, error)) from None
    return timeline


def record(text: str, choices: RuleChoices, convention: game_pb2.Convention, layout: int, first_line: int) -> Reading:
    with blaming("convention"):
        at_start = convention.autoplay_at_start if convention.HasField("autoplay_at_start") else None
        said = Convention(
            enums.AUTOPLAY.read(convention.autoplay), at_start, enums.BARE_MOVE.read(convention.bare_move)
        )
    with blaming("layout"):
        chosen = enums.LAYOUT.read(layout)
    with blaming("record"):
        return read_game(limited(text, MAX_RECORD_TEXT), choices, said, chosen, first_line or 1)


def known_line(moves: Sequence[game_pb2.Move]) -> Moves:
    """By card, so that it survives other slots. One that makes no sense is stale, which is no error."""
    if len(moves) > MAX_STEPS:
        return NO_MOVES
    try:
        return packed(
            Move(
                HOME if each.source.zone == game_pb2.ZONE_FOUNDATION else COLUMNS[0],
                _place(each.target, "target"),
                card=BY_NAME[each.card],
                onto=BY_NAME.get(each.onto, NO_CARD),
            )
            for each in moves
        )
    except (KeyError, BadInput):
        return NO_MOVES
