"""The one reader behind every RPC: any board or game, from any text. A board is a game with no moves."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import dropwhile, takewhile
from typing import NamedTuple

from ..game.board import Board, checked_board
from ..game.deals import DEALT_CELLS, deal
from ..game.errors import BadInput, quoted
from ..game.rules import NO_CHOICES, Autoplay, RuleChoices, Rules, Variant
from ..game.timeline import MAX_STEPS, Timeline
from .boards.readings import BoardReading, read_board
from .boards.sections import MAX_BOARD_LINES, Layout, find_board, is_board_line
from .cards import is_card
from .formats.drawings import undrawn
from .formats.header import deal_in, is_header, is_title, may_be_header, read_header, read_heading
from .formats.json_boards import json_start, one_list_to_a_line, read_json_board
from .formats.kpat import read_kpat
from .formats.labels import usual_labels
from .formats.settings import is_settings, read_settings, says_won
from .formats.solutions import ends_solution, opens_solution, steps_between, without_boards
from .moves.conventions import Convention, Reading, replay
from .moves.meanings import BareMove
from .moves.prose import LineReading, read_line, suspect
from .moves.steps import Written, is_move
from .text import TextLine, cleaned, lines_of, unfenced

_NO_CONVENTION = Convention()
_EXPLICIT = Convention(Autoplay.NONE, False, BareMove.ONE_CARD)
_HTML = re.compile(r"(?:<\?xml[^>]*+>\s*)?<(?:!doctype html|html|head|meta|body|div|table|pre|p|span|code)\b", re.I)
_WRONG_SHAPE = ("too-many-cells", "doubtful-board")
_FEWEST_TO_TELL_VARIANT = 6  # moves; fewer replay under other rules by chance


class Record(NamedTuple):
    line: int
    text: str


@dataclass
class _Contents:
    """What the lines outside the board say."""

    deal: int | None = None
    rules: RuleChoices = NO_CHOICES
    convention: Convention = _NO_CONVENTION
    won: bool = False
    names: list[tuple[str, TextLine]] = field(default_factory=list)
    steps: list[Written] = field(default_factory=list)
    skipped: list[int] = field(default_factory=list)
    doubt: TextLine | None = None  # prose that is another record's title, if moves follow it

    def read(self, line: TextLine, *, started: bool, heading: bool = False) -> None:
        """Until the game has `started`, with its deal or its board, a line can hold no moves."""
        if says_won(line):
            self.won = True
            return
        if is_settings(line):
            said = read_settings(line)
            rules = RuleChoices(**{name: said.get(name) for name in RuleChoices.__slots__})
            self.rules, self.convention = (
                rules.over(self.rules),
                Convention(**{n: said.get(n) for n in vars(Convention())}),
            )
            return
        if header := read_header(line, self.deal) or (heading and read_heading(line)):
            if header.deal is not None and (self.deal not in (None, header.deal) or self.steps):
                raise line.error("second-record")
            self.deal = self.deal if header.deal is None else header.deal
            self.rules, reading = self.rules.over(header.rules), header.moves
            self.names += [(name, line) for name in header.names]
        elif started:
            reading = LineReading([], True) if is_header(line) else read_line(line)
            if self.steps and not reading.steps and may_be_header(line):
                self.doubt = line
        else:
            # A title may hold a number, but a line of nothing else is moves.
            word = suspect(re.sub(r"#\d+", "", line.text), numbers=not any(map(str.isalpha, line.text)))
            if word and not line.bare.startswith("#"):
                raise line.error("before-the-game", word=quoted(word))
            reading = LineReading([], any(map(str.isalnum, line.text)))
        if self.doubt and reading.steps:
            raise self.doubt.error("maybe-second-record")
        self.steps += reading.steps
        self.skipped += [line.number] * reading.skipped
        if len(self.steps) > MAX_STEPS:
            raise BadInput("too-many-steps", limit=MAX_STEPS)


def read_game(
    text: str,
    rules: RuleChoices = NO_CHOICES,
    convention: Convention = _NO_CONVENTION,
    layout: Layout | None = None,
    first_line: int = 1,
) -> Reading:
    """Rules that the text names prevail over `rules`; the caller's `convention` prevails over the text's."""
    clean = cleaned(text)
    whole = unfenced(clean).strip()
    if not whole:
        raise BadInput("empty-text")
    if (opening := json_start(whole)) is not None:
        return Reading(Timeline(read_json_board(whole, opening, rules.rules())), _EXPLICIT)
    if _HTML.match(whole):
        raise BadInput("html")
    if whole.startswith("<"):
        return read_kpat(whole, rules.rules())
    if "\0" in whole:
        raise BadInput("binary-data")
    if number := re.fullmatch(r"""["']?(-?[0-9]{1,30})[,;"']*""", whole):
        return Reading(Timeline(deal(int(number[1]), rules.rules()), int(number[1])), _EXPLICIT)
    lines = [usual_labels(line) for line in lines_of(one_list_to_a_line(clean), first_line)]
    return _read_lines(undrawn(lines), rules, convention, layout)


def _read_lines(lines: list[TextLine], rules: RuleChoices, convention: Convention, layout: Layout | None) -> Reading:
    block = find_board(
        [TextLine(line.number, "") if _is_about_record(line) else line for line in lines[: 2 * MAX_BOARD_LINES]]
    )
    first = block.start if block else next((at for at, line in enumerate(lines) if is_header(line)), None)
    if first is None:
        raise BadInput("no-game-found", start=quoted(next((line.bare for line in lines if line.bare), "")))
    end = block.stop if block else first
    contents, board_lines = _Contents(), [line for line in lines[first:end] if not _is_about_record(line)]
    # A board shows its own cards and columns, but a number depends on all that is said before the moves.
    heading = set() if block else set(takewhile(lambda line: not _is_play(line), lines[: first + MAX_BOARD_LINES]))
    for line in (*lines[:first], *filter(_is_about_record, lines[first:end])):
        contents.read(line, started=False, heading=line in heading)
    if contents.steps:
        raise lines[first].error("second-record")
    openings = [line for line in lines if opens_solution(line)]
    if len(openings) > 1:
        raise openings[1].error("second-record")
    # Before the rest, so that a fault in the board is reported first. Only a later Settings line can change it.
    later = _Contents(contents.deal, contents.rules, names=[*contents.names])
    for line in lines[end:]:
        if _is_about_record(line) or line in heading:
            later.read(line, started=True, heading=line in heading)
            later.steps.clear()
    choices = later.rules.over(rules)
    for name, line in () if block else later.names:
        if not name.lower().startswith("kpat") or choices.variant in DEALT_CELLS:  # KPat differs only in those
            raise line.error("foreign-deal", name=quoted(name))
    read = _read_board(board_lines, choices, layout) if block else None
    start = read.board if read else deal(later.deal or 0, choices.rules())

    rest, boards = without_boards(lines[end:]) if openings else (lines[end:], [])
    for line in rest:
        contents.read(line, started=True, heading=line in heading)
    steps = contents.steps or steps_between(start, boards)
    if read and not read.placed and any(not step.named for step in steps):
        raise next(line for line in board_lines if line.words).error("unplaced-columns")
    said = contents.convention.over(Convention(Autoplay.NONE, False) if openings else _NO_CONVENTION)
    said = convention.over(said if steps else said.over(_EXPLICIT))
    number = None if read else contents.deal

    def under(rules: Rules) -> Board:
        return deal(number, rules) if number else checked_board(rules, start.columns, start.cells, start.home)

    try:
        reading = replay(start, number, steps, said)
    except BadInput as error:
        others = [each for each in Variant if each is not start.rules.variant and len(steps) >= _FEWEST_TO_TELL_VARIANT]
        variant = _fitting(others, choices, lambda rules: replay(under(rules), number, steps, said, search=False))
        raise error.within("other-variant", variant=variant.value) if variant else error from None
    reading.timeline.said_won = contents.won
    stated = contents.convention.autoplay is not None
    return reading._replace(skipped_lines=contents.skipped, board=read, autoplay_stated=stated)


def _read_board(lines: Sequence[TextLine], choices: RuleChoices, layout: Layout | None) -> BoardReading:
    """A board that does not fit its rules is refused with the name of a variant that it does fit."""
    try:
        return read_board(lines, choices.rules(), layout)
    except BadInput as error:
        others = (Variant.EIGHT_OFF, Variant.SEAHAVEN_TOWERS) if error.code in _WRONG_SHAPE else ()
        variant = _fitting(others, choices, lambda rules: read_board(lines, rules, layout))
        raise error.within("maybe-variant", variant=variant.value) if variant else error from None


def _is_about_record(line: TextLine) -> bool:
    return is_settings(line) or is_header(line) or says_won(line) or is_title(line)


def _is_play(line: TextLine) -> bool:
    return opens_solution(line) or _has_moves(line) or (bool(line.cards) and None not in line.cards)


def _fitting(tried: Iterable[Variant], choices: RuleChoices, work: Callable[[Rules], object]) -> Variant | None:
    for variant in tried:
        with suppress(BadInput):
            work(replace(choices, variant=variant).rules())
            return variant
    return None


def split_records(text: str) -> list[Record]:
    """Cuts at each deal number or board that follows a finished record. Nothing is checked."""
    clean = cleaned(text)
    if (whole := unfenced(clean).lstrip()).startswith("<") or json_start(whole) is not None:
        return [Record(1, text)]
    records: list[list[TextLine]] = [[]]
    title, number = TextLine(0, ""), None
    has_moves = in_solution = False
    for line in lines_of(clean):
        named, opens = deal_in(line, number), opens_solution(line)
        another = has_moves and (is_settings(line) or opens or (not in_solution and _opens_board(line)))
        if (named is not None and (has_moves or deal_in(title, named) is not None)) or another:
            records.append(_take_heading(records[-1]))
            title, number, has_moves, in_solution = TextLine(0, ""), None, False, False
        records[-1].append(line)
        if named is not None:
            title, number = line, named
        has_moves = has_moves or ends_solution(line) or _has_moves(line)
        in_solution = opens or (in_solution and not ends_solution(line))
    return [Record(part[0].number if part else 1, "".join(f"{line.text}\n" for line in part)) for part in records]


def _take_heading(record: list[TextLine]) -> list[TextLine]:
    """A title goes with the next record. So do its first columns and its result, after the last blank line.

    A column such as "5C 6D 8D" could be moves, so no record is cut at it.
    """
    heading = list(takewhile(lambda line: line.bare and (None not in line.cards or says_won(line)), reversed(record)))
    if not heading or len(heading) == len(record) or record[-1 - len(heading)].bare:
        prose = list(takewhile(_is_prose, reversed(record)))[::-1]
        # What stands right under the moves is about them, if a blank line follows or it is in brackets.
        apart = list(dropwhile(lambda line: line.bare, prose)) or dropwhile(lambda line: line.bare[0] == "(", prose)
        heading = list(dropwhile(lambda line: not (is_title(line) or read_heading(line)), apart))[::-1]
    del record[len(record) - len(heading) :]
    return heading[::-1]


def _is_prose(line: TextLine) -> bool:
    return not (is_header(line) or is_settings(line) or says_won(line) or ends_solution(line) or _is_play(line))


def _opens_board(line: TextLine) -> bool:
    line = usual_labels(line)
    return " " in line.bare and is_board_line(line) and not _has_moves(line)


def _has_moves(line: TextLine) -> bool:
    """Whether a line is moves, mistyped or not, rather than cards that look like them."""
    words = line.bare.split()
    others = len(words) - sum(map(is_card, words))
    if not others or _is_about_record(line) or line.bare.startswith("1 2 3") or is_board_line(line):
        return False
    try:
        return bool(read_line(line).steps)
    except BadInput:
        return others > 1 and any(map(is_move, words))
