"""The one reader behind every RPC: any board or game, from any text. A board is a game with no moves."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from ..game.autoplay import Autoplay
from ..game.board import Board
from ..game.deals import deal
from ..game.errors import BadInput, quoted
from ..game.rules import RuleChoices
from ..game.timeline import MAX_STEPS, Timeline
from .boards import find_board, is_board_line, read_board
from .conventions import Convention, Reading, replay
from .drawings import undrawn
from .grid import Layout
from .header import deal_of, read_header
from .kpat import read_kpat
from .moves import BareMove, Written, is_move, move_between, read_step, read_steps
from .settings import is_settings
from .solvitaire import read_solvitaire
from .text import TextLine, cleaned, lines_of

_NO_CHOICES, _NO_CONVENTION = RuleChoices(), Convention()
_EXPLICIT = Convention(Autoplay.NONE, False, BareMove.ONE_CARD)
_FEWEST_ON_HEADER = 5
# How Freecell Solver opens a solution, parts its steps and ends it.
_SOLUTION, _NEXT_STEP = "-=-=", "===="
_VERDICT = re.compile(r"This game is solveable|I could not solve|Iterations count exceeded")


class Record(NamedTuple):
    line: int
    text: str


def read_game(
    text: str,
    rules: RuleChoices = _NO_CHOICES,
    convention: Convention = _NO_CONVENTION,
    layout: Layout | None = None,
) -> Reading:
    """Rules that the text names prevail over `rules`; the caller's `convention` prevails over the text's."""
    whole = cleaned(text).strip()
    if not whole:
        raise BadInput("the text is empty")
    if whole.startswith("{"):
        return Reading(Timeline(read_solvitaire(whole, rules.rules())), _EXPLICIT)
    if whole.startswith("<"):
        return read_kpat(whole, rules.rules())
    if "\0" in whole:
        raise BadInput("this is binary data, not a board or a game record")
    if number := re.fullmatch(r"""["']?(-?[0-9]{1,30})[,;"']*""", whole):
        return Reading(Timeline(deal(int(number[1]), rules.rules()), int(number[1])), _EXPLICIT)

    lines = undrawn(lines_of(text))
    header = read_header(lines)
    chosen = header.rules.over(rules).rules()
    block = find_board([_blanked(line) for line in lines])
    if block:
        start = read_board([line for line in lines[block.start : block.stop] if not _is_header(line)], chosen, layout)
        rest = lines[block.stop :]
    elif header.deal is not None:
        start = deal(header.deal, chosen)
        rest = lines[next(at for at, line in enumerate(lines) if deal_of(line) is not None) :]
    else:
        first = next((line.bare for line in lines if line.words), whole)
        raise BadInput(f"found neither a board nor a deal number such as #617; the text starts {quoted(first)}")

    from_solver = any(line.bare.startswith(_SOLUTION) for line in lines)
    steps = _read_solution(rest, start) if from_solver else _read_moves(rest)
    if len(steps) > MAX_STEPS:
        raise BadInput(f"the record has {len(steps)} moves, and the limit is {MAX_STEPS}")
    said = header.convention.over(Convention(Autoplay.NONE, False) if from_solver else _NO_CONVENTION)
    said = convention.over(said if steps else said.over(_EXPLICIT))
    return replay(start, None if block else header.deal, steps, said)


def _is_header(line: TextLine) -> bool:
    return is_settings(line) or deal_of(line) is not None


def _blanked(line: TextLine) -> TextLine:
    return TextLine(line.number, "") if _is_header(line) else line


def _read_moves(lines: Sequence[TextLine]) -> list[Written]:
    steps: list[Written] = []
    for line in lines:
        if deal_of(line) is not None:
            steps += _moves_on_header(line)
        elif not is_settings(line) and not line.text.lstrip().startswith("#"):
            steps += read_steps(line)
        if len(steps) > MAX_STEPS:
            break
    return steps


def _moves_on_header(line: TextLine) -> list[Written]:
    """A record that has lost its line breaks. "Attempt: 12", or a date, is too short to pass for one."""
    run = list(takewhile(is_move, (word.text for word in reversed(line.words[1:]))))
    return [read_step(word) for word in reversed(run)] if len(run) >= _FEWEST_ON_HEADER else []


def _read_solution(lines: Sequence[TextLine], start: Board) -> list[Written]:
    """Freecell Solver's output: moves, boards, or both. Its moves are in lower case, its cards are not."""
    parts: list[list[TextLine]] = [[]]
    for line in lines:
        if line.bare.startswith((_SOLUTION, _NEXT_STEP)):
            parts.append([])
        else:
            parts[-1].append(line)
    spoken = [line for part in parts for line in part if line.bare.startswith("Move") or line.text.islower()]
    if steps := _read_moves(spoken):
        return steps
    board = start
    for part in parts:
        if block := find_board(part):
            following = read_board(part[block.start : block.stop], start.rules, None)
            try:
                steps += [] if following == board else [move_between(board, following)]
            except BadInput as error:
                raise part[block.start].error(f"this board cannot follow: {error}") from None
            board = following
    return steps


def split_records(text: str) -> list[Record]:
    """Cuts at each deal number or board that follows a finished record. Nothing is checked."""
    if cleaned(text).lstrip().startswith(("{", "<")):
        return [Record(1, text)]
    records: list[list[TextLine]] = [[]]
    has_deal = has_moves = in_solution = False
    for line in lines_of(text):
        numbered, opens = deal_of(line) is not None, line.bare.startswith(_SOLUTION)
        another = is_settings(line) or opens or (not in_solution and is_board_line(line) and len(line.words) > 1)
        if (numbered and (has_deal or has_moves)) or (another and has_moves and not _has_moves(line)):
            records.append([])
            has_deal = has_moves = in_solution = False
        records[-1].append(line)
        has_deal |= numbered
        has_moves |= not is_board_line(line) and (_has_moves(line) or bool(_VERDICT.match(line.bare)))
        in_solution = opens or (in_solution and not _VERDICT.match(line.bare))
    return [Record(part[0].number if part else 1, "".join(f"{line.text}\n" for line in part)) for part in records]


def _has_moves(line: TextLine) -> bool:
    """Whether a line is moves, mistyped or not, rather than cards that look like them."""
    if _is_header(line) or line.bare.startswith("1 2 3") or all(card is not None for card in line.cards):
        return False
    try:
        return bool(read_steps(line))
    except BadInput:
        return not line.text.lstrip().startswith(":") and line.cards.count(None) > 1
