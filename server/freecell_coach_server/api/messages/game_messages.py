"""Boards, moves and games as protobuf messages."""

from collections.abc import Iterable
from datetime import timedelta

from google.protobuf.duration import from_timedelta

from freecell_coach.v1 import game_pb2, search_pb2

from ...coach.wording.catalogues import Language
from ...game.board import Board
from ...game.cards import NAMES, card_of
from ...game.moves import Move
from ...game.phrases import say
from ...game.timeline import Step, Timeline
from ...notation.moves.conventions import Reading
from ...scheduling.spending import Spending
from . import enums, rule_messages
from .move_bytes import card_name, move_message

_LINES_NAMED, _LINES_LISTED = 8, 100


def board(given: Board) -> game_pb2.Board:
    return game_pb2.Board(
        columns=[game_pb2.Column(cards=[NAMES[card] for card in column]) for column in given.columns],
        cells=map(card_name, given.cells),
        foundations=[NAMES[card_of(rank, suit)] for suit, rank in enumerate(given.home) if rank],
    )


def move(given: Move | None) -> game_pb2.Move | None:
    return None if given is None else move_message(given)


def moves(given: Iterable[Move]) -> list[game_pb2.Move]:
    return list(map(move_message, given))


def step(given: Step) -> game_pb2.Step:
    think_time = None if given.think_time is None else from_timedelta(timedelta(seconds=given.think_time))
    if isinstance(given.action, Move):
        return game_pb2.Step(move=move(given.action), think_time=think_time, guessed=given.guessed, hinted=given.hinted)
    return game_pb2.Step(undo=given.action, think_time=think_time)


def position(given: Board, deal: int | None = None) -> game_pb2.Position:
    if deal:
        return game_pb2.Position(rules=rule_messages.write(given.rules), deal=deal)
    return game_pb2.Position(rules=rule_messages.write(given.rules), board=board(given))


def game(timeline: Timeline) -> game_pb2.Game:
    return game_pb2.Game(
        start=position(timeline.start, timeline.deal),
        steps=map(step, timeline.steps),
        autoplay=enums.AUTOPLAY.write(timeline.start.rules.autoplay),
        autoplay_at_start=timeline.autoplay_at_start,
        won=timeline.said_won,
    )


def reading(given: Reading | None, language: Language) -> game_pb2.Reading | None:
    if given is None:
        return None
    convention, timeline, notes = given.convention, given.timeline, given.board.notes if given.board else []
    if timeline.turns:
        notes.append(say("read-autoplay", rule=timeline.start.rules.autoplay.value))
    if convention.bare_move and any(turn.move.fills_column for turn in timeline.turns) and not given.counts_known:
        notes.append(say("read-bare-move", rule=convention.bare_move.value))
    if given.ambiguous:
        notes.append(say("read-maybe-unfinished" if timeline.board.won else "read-ambiguous"))
    if given.ignored_moves:
        notes.append(say("read-after-win" if timeline.board.won else "read-undone", moves=given.ignored_moves))
    if skipped := given.skipped_lines:
        lines = ", ".join(map(str, skipped[:_LINES_NAMED])) + ", …" * (len(skipped) > _LINES_NAMED)
        notes.append(say("read-skipped", count=len(skipped), lines=lines))
    return game_pb2.Reading(
        layout=enums.LAYOUT.write(given.board.layout if given.board else None),
        skipped_lines=skipped[:_LINES_LISTED],
        convention=game_pb2.Convention(
            autoplay=enums.AUTOPLAY.write(convention.autoplay),
            autoplay_at_start=convention.autoplay_at_start,
            bare_move=enums.BARE_MOVE.write(convention.bare_move),
        ),
        ambiguous=given.ambiguous or bool(given.board and not given.board.placed),
        autoplay_stated=given.autoplay_stated,
        ignored_moves=given.ignored_moves,
        notes=map(language.text, notes),
    )


def stats(spent: Spending) -> search_pb2.SearchStats:
    message = search_pb2.SearchStats(positions=spent.positions, cached=bool(spent.cached), cut_short=spent.cut_short)
    message.search_time.FromNanoseconds(round(spent.seconds * 1e9))
    return message
