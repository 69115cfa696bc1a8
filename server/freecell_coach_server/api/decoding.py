"""Requests to the server's own types. Everything a caller sends is checked here."""

from collections.abc import Sequence

from google.protobuf.duration_pb2 import Duration

from freecell_coach.v1 import game_pb2

from ..game.autoplay import Autoplay
from ..game.board import Board, checked_board
from ..game.cards import BY_NAME
from ..game.deals import deal
from ..game.errors import BadInput
from ..game.moves import HOME, NO_CARD, Move, Place, Zone
from ..game.rules import RuleChoices
from ..game.timeline import MAX_STEPS, Step, Timeline
from ..kernel.lines import Moves
from ..notation.boards import foundations
from ..notation.cards import require_card
from ..notation.conventions import Convention, Reading, refusal
from ..notation.moves import read_move
from ..notation.records import read_game
from ..solver.lines import NO_MOVES, packed
from ..solver.solver import Aim
from . import enums, rule_messages
from .errors import blaming, invalid

MAX_BOARD_TEXT = 64 * 1024
MAX_RECORD_TEXT = 1024 * 1024
_MOST_CARDS = 208  # enough to name what is doubled, few enough to refuse the rest at once
_NO_CHOICES = RuleChoices()


def limited(text: str, limit: int) -> str:
    size = len(text.encode())
    if size > limit:
        raise BadInput(f"the text has {size} bytes, and the limit is {limit // 1024} KiB")
    return text


def _counted(count: int, field: str) -> None:
    if count > MAX_STEPS:
        raise invalid(field, f"there are {count} moves, and the limit is {MAX_STEPS}")


def position(message: game_pb2.Position, field: str = "position", fallback: RuleChoices = _NO_CHOICES) -> Board:
    choices = rule_messages.read(message.rules, f"{field}.rules").over(fallback)
    source = message.WhichOneof("source")
    if source is None:
        raise invalid(field, "a position needs a board, a text or a deal number")
    with blaming(f"{field}.layout"):
        layout = enums.LAYOUT.read(message.layout)
    with blaming(f"{field}.{source}"):
        if source == "deal":
            board = deal(message.deal, choices.rules())
        elif source == "board":
            board = _board(message.board, choices)
        else:
            reading = read_game(limited(message.text, MAX_BOARD_TEXT), choices, layout=layout)
            if reading.ambiguous:
                raise BadInput(
                    "the moves end on different boards under different conventions; "
                    "add a line such as 'Settings: autoplay=microsoft autoplay-at-start=no bare-move=by-cells'"
                )
            board = reading.timeline.board
    _counted(len(message.moves), f"{field}.moves")
    for index, played in enumerate(message.moves):
        try:
            board = board.play(move(played, board))
        except BadInput as error:
            raise invalid(f"{field}.moves[{index}]", f"move {index + 1} is illegal: {error}") from None
    return board


def _board(message: game_pb2.Board, choices: RuleChoices) -> Board:
    lists = (message.columns, message.cells, message.foundations)
    if max(map(len, lists)) > _MOST_CARDS or sum(len(column.cards) for column in message.columns) > _MOST_CARDS:
        raise BadInput("the board has far more than 52 cards")
    return checked_board(
        choices.rules(),
        [[require_card(card) for card in column.cards] for column in message.columns],
        [require_card(card) if card else NO_CARD for card in message.cells],
        foundations(require_card(card) for card in message.foundations if card),
    )


def move(message: game_pb2.Move, board: Board) -> Move:
    """Raises BadInput. Whether the move is legal is left to the board."""
    if message.notation and not message.HasField("source") and not message.HasField("target"):
        written = read_move(board, message.notation)
        return written._replace(size=message.count or written.size)
    return Move(_place(message.source, "source"), _place(message.target, "target"), message.count or 1)


def _place(message: game_pb2.Place, name: str) -> Place:
    zone = enums.ZONE.read(message.zone)
    if zone is None:
        raise BadInput(f"the move's {name} has no zone")
    return HOME if zone is Zone.FOUNDATION else Place(zone, message.index)


def aim(number: int, field: str = "aim") -> Aim:
    with blaming(field):
        return enums.AIM.read(number) or Aim.SHORTEST


def seconds(duration: Duration) -> float:
    value = duration.seconds + duration.nanos / 1e9
    if not 0 <= value < 1e11:
        raise BadInput(f"{value:g} seconds is not a length of time")
    return value


def step(message: game_pb2.Step, board: Board) -> Step:
    """Raises BadInput."""
    think_time = seconds(message.think_time) if message.HasField("think_time") else None
    if not message.WhichOneof("action"):
        raise BadInput("a step needs a move or an undo")
    return Step(move(message.move, board) if message.HasField("move") else message.undo, think_time)


def game(message: game_pb2.Game, field: str, fallback: RuleChoices = _NO_CHOICES) -> Timeline:
    start = position(message.start, f"{field}.start", fallback)
    with blaming(f"{field}.autoplay"):
        autoplay = enums.AUTOPLAY.read(message.autoplay) or Autoplay.NONE
    number = message.start.deal if message.start.deal and not message.start.moves else None
    timeline = Timeline(start, number, autoplay, message.autoplay_at_start)
    _counted(len(message.steps), f"{field}.steps")
    for index, taken in enumerate(message.steps):
        text = "undo" if taken.HasField("undo") else taken.move.notation
        try:
            decoded = step(taken, timeline.board)
            if isinstance(decoded.action, Move):
                text = decoded.action.source.label + decoded.action.target.label
            timeline.add(decoded)
        except BadInput as error:
            raise invalid(f"{field}.steps[{index}]", refusal(timeline, text, error)) from None
    return timeline


def record(text: str, choices: RuleChoices, convention: game_pb2.Convention, layout: int) -> Reading:
    with blaming("convention"):
        at_start = convention.autoplay_at_start if convention.HasField("autoplay_at_start") else None
        said = Convention(
            enums.AUTOPLAY.read(convention.autoplay), at_start, enums.BARE_MOVE.read(convention.bare_move)
        )
    with blaming("layout"):
        chosen = enums.LAYOUT.read(layout)
    with blaming("record"):
        return read_game(limited(text, MAX_RECORD_TEXT), choices, said, chosen)


def known_line(moves: Sequence[game_pb2.Move]) -> Moves:
    """By card, so that it survives other slots. One that makes no sense is stale, which is no error."""
    if len(moves) > MAX_STEPS:
        return NO_MOVES
    try:
        return packed(
            Move(HOME, _place(each.target, "target"), 1, BY_NAME[each.card], BY_NAME.get(each.onto, NO_CARD))
            for each in moves
        )
    except (KeyError, BadInput):
        return NO_MOVES
