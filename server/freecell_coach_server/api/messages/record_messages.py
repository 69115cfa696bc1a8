"""A player's record of practice, to and from the bytes that a library keeps."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import blake2s

from fsrs import Card, State
from google.protobuf.message import DecodeError

from freecell_coach.v1 import course_pb2, game_pb2

from ...coach.practice.record import Practice, Repeat
from ...game.errors import BadInput
from ..errors import Invalid
from . import rule_messages

MOST_RECORDS, MOST_BYTES = 16, 2**16
LAST_SECOND = 2**33
# With the record's limits on their numbers, these keep whatever is merged within MOST_BYTES.
_LONGEST_NAME, _LARGEST_REPEAT = 40, 1500
_STABILITIES = (0.001, 36_500)  # days, as in FSRS


def moment(seconds: float | None) -> datetime:
    if seconds is not None and not 0 <= seconds < LAST_SECOND:
        raise Invalid("now", BadInput("not-a-time", seconds=str(seconds)))
    return datetime.now(UTC) if seconds is None else datetime.fromtimestamp(seconds, UTC)


def read(kept: Sequence[bytes]) -> Practice:
    if len(kept) > MOST_RECORDS or any(len(each) > MOST_BYTES for each in kept):
        raise Invalid("practice", BadInput("practice-too-large", records=MOST_RECORDS, size=MOST_BYTES // 1024))
    return merged(kept)


def merged(kept: Iterable[bytes]) -> Practice:
    """What is damaged is passed over, so that practice goes on."""
    return Practice.merged(map(_record, kept))


def _record(data: bytes) -> Practice:
    try:
        message = course_pb2.PracticeRecord.FromString(data)
    except DecodeError:
        return Practice()
    boards = {name: done for name, done in message.boards_done.items() if len(name.encode()) <= _LONGEST_NAME}
    record = Practice(boards, message.rating if 0 < message.rating < 4000 else None, min(message.tries, 2**31))
    for key, each in message.repeats.items():
        if len(key.encode()) + each.ByteSize() <= _LARGEST_REPEAT:
            with suppress(Invalid, ValueError):
                record.repeats[key] = _repeat(each)
    return record


def _repeat(message: course_pb2.Repeat) -> Repeat:
    tried, state = moment(message.tried), State(message.state)
    if not (_STABILITIES[0] <= message.stability <= _STABILITIES[1] and 1 <= message.difficulty <= 10):
        raise ValueError
    step = None if state is State.Review else 0
    memory = Card(0, state, step, message.stability, message.difficulty, moment(message.due), tried)
    return Repeat(message.exercise.SerializeToString(), memory, tried)


def write(record: Practice) -> bytes:
    repeats = {
        key: course_pb2.Repeat(
            exercise=course_pb2.Exercise.FromString(puzzle),
            tried=tried.timestamp(),
            due=memory.due.timestamp(),
            state=int(memory.state),
            stability=memory.stability or 0,
            difficulty=memory.difficulty or 0,
        )
        for key, (puzzle, memory, tried) in record.repeats.items()
    }
    message = course_pb2.PracticeRecord(
        boards_done=record.boards, rating=record.rating, tries=record.tries, repeats=repeats
    )
    return message.SerializeToString(deterministic=True)


def position_key(position: game_pb2.Position) -> str:
    """The same, whichever columns and cells the cards lie in. What is damaged matches nothing, and refuses nothing."""
    try:
        rules = rule_messages.read(position.rules, "rules").rules()
    except (BadInput, Invalid):
        return ""
    columns = sorted(" ".join(column.cards) for column in position.board.columns)
    # Records keep this key, so it must not follow the way that Rules is written.
    game = (rules.variant.value, rules.cells, rules.single_cards, int(rules.run_limit), rules.cards_back)
    return blake2s(
        repr((game, columns, sorted(filter(None, position.board.cells)))).encode(), digest_size=8
    ).hexdigest()
