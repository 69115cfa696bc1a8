"""The variants and their options."""

from dataclasses import dataclass, replace
from enum import Enum, IntEnum
from functools import cache
from typing import Any

from .cards import ACE, KING, Card, card_of, other_colour, rank_of, suit_of
from .errors import BadInput

MAX_CELLS = 8
COLUMN_COUNTS = range(4, 11)


class Variant(Enum):
    FREECELL = "freecell"
    BAKERS_GAME = "bakers-game"
    EIGHT_OFF = "eight-off"
    SEAHAVEN_TOWERS = "seahaven-towers"
    KING_ONLY = "king-only"
    FORECELL = "forecell"


class RunLimit(IntEnum):
    """The numbers are also those of kernel/board/rules.pxd."""

    DOUBLING = 1
    LINEAR = 2
    CELLS = 3
    NONE = 4
    ADDITIVE = 5


class Autoplay(Enum):
    NONE = "none"
    MICROSOFT = "microsoft"  # Horne's rule
    SAFE = "safe"  # Raymond's rule, as in KPat: it sends more cards, and still never costs a move
    ALL = "all"  # every card that can go, which may cost the game


def run_room(free_cells: int, spare_columns: int) -> int:
    """The longest run that can be carried one card at a time, through cells and columns that take any card."""
    return (free_cells + 1) << spare_columns


@dataclass(frozen=True, slots=True)
class Rules:
    """The plain rules. The searches have a fast copy in kernel/board/rules.pxd, and tests hold the two together."""

    variant: Variant
    columns: int
    cells: int
    by_suit: bool
    kings_only: bool
    single_cards: bool = False
    run_limit: RunLimit = RunLimit.DOUBLING
    cards_back: bool = False  # a foundation's top card may go to a column or a cell
    autoplay: Autoplay = Autoplay.NONE  # what goes home by itself after each move

    def __post_init__(self) -> None:
        if not 0 <= self.cells <= MAX_CELLS:
            raise BadInput("wrong-cell-count", most=MAX_CELLS, cells=self.cells)

    def with_autoplay(self, rule: Autoplay) -> "Rules":
        return self if rule is self.autoplay else replace(self, autoplay=rule)

    @property
    def cards_back_helps(self) -> bool:
        """Built by suit, a card that comes back could only take cards that are home already."""
        return self.cards_back and not self.by_suit

    @property
    def autoplay_can_lose(self) -> bool:
        """Built by suit, every card that can go home is safe."""
        return self.autoplay is Autoplay.ALL and not self.by_suit

    @property
    def settling(self) -> Autoplay:
        """What takes the cards that will go home whatever is played: by themselves, or because they are safe."""
        return Autoplay.ALL if self.autoplay_can_lose else Autoplay.SAFE

    @property
    def family(self) -> str:
        """Names the rules that build and fill columns alike, and so are played alike."""
        return ("suit" if self.by_suit else "colour") + ("-kings" if self.kings_only else "")

    @property
    def any_card_fills(self) -> bool:
        return not self.kings_only

    def may_fill(self, card: Card) -> bool:
        """Whether `card` may go to an empty column."""
        return self.any_card_fills or rank_of(card) == KING

    def capacity(self, free_cells: int, spare_columns: int) -> int:
        """The longest run that may move as one."""
        if self.single_cards:
            return 1
        if self.run_limit in (RunLimit.LINEAR, RunLimit.CELLS):
            return (free_cells + 1) * (spare_columns + 1 if self.run_limit is RunLimit.LINEAR else 1)
        if self.run_limit is RunLimit.ADDITIVE:
            return free_cells + spare_columns + 1
        return self.room(free_cells, spare_columns)

    def room(self, free_cells: int, spare_columns: int) -> int:
        """The longest run that can be moved at all, if need be in parts."""
        relaxed = self.run_limit is RunLimit.NONE and not self.single_cards
        return KING if relaxed else run_room(free_cells, spare_columns)

    def fits(self, card: Card, host: Card) -> bool:
        """Whether `card` may be built on `host`."""
        # Adding 4 raises the rank; what is left after the XOR tells how the suits differ.
        difference = (card + 4) ^ host
        return difference == 0 if self.by_suit else difference in (1, 2)

    def hosts(self, card: Card) -> tuple[Card, ...]:
        """The cards that `card` may be built on."""
        return _partners(card, +1, by_suit=self.by_suit)

    def guests(self, card: Card) -> tuple[Card, ...]:
        """The cards that may be built on `card`."""
        return _partners(card, -1, by_suit=self.by_suit)


@cache
def _partners(card: Card, step: int, *, by_suit: bool) -> tuple[Card, ...]:
    rank, suits = rank_of(card) + step, (suit_of(card),) if by_suit else other_colour(suit_of(card))
    return tuple(card_of(rank, suit) for suit in sorted(suits) if ACE <= rank <= KING)


STANDARD = {
    rules.variant: rules
    for rules in (
        Rules(Variant.FREECELL, columns=8, cells=4, by_suit=False, kings_only=False),
        Rules(Variant.BAKERS_GAME, columns=8, cells=4, by_suit=True, kings_only=False),
        Rules(Variant.EIGHT_OFF, columns=8, cells=8, by_suit=True, kings_only=True),
        Rules(Variant.SEAHAVEN_TOWERS, columns=10, cells=4, by_suit=True, kings_only=True),
        Rules(Variant.KING_ONLY, columns=8, cells=4, by_suit=False, kings_only=True),
        Rules(Variant.FORECELL, columns=8, cells=4, by_suit=False, kings_only=True),
    )
}
FREECELL = STANDARD[Variant.FREECELL]


@dataclass(frozen=True, slots=True)
class RuleChoices:
    """What a caller or a text says about the rules. None means that it says nothing."""

    variant: Variant | None = None
    cells: int | None = None
    kings_only: bool | None = None
    single_cards: bool | None = None
    columns: int | None = None
    run_limit: RunLimit | None = None
    cards_back: bool | None = None

    @staticmethod
    def of(rules: Rules) -> "RuleChoices":
        return RuleChoices(**{name: getattr(rules, name) for name in RuleChoices.__slots__})

    def made(self) -> dict[str, Any]:
        return {name: value for name in self.__slots__ if (value := getattr(self, name)) is not None}

    def over(self, fallback: "RuleChoices") -> "RuleChoices":
        """These choices, with the gaps filled from `fallback`."""
        return self if fallback == NO_CHOICES else replace(fallback, **self.made())

    def rules(self) -> Rules:
        return _rules_for(self)


NO_CHOICES = RuleChoices()


@cache
def _rules_for(choices: RuleChoices) -> Rules:
    if choices.columns is not None and choices.columns not in COLUMN_COUNTS:
        raise BadInput("wrong-column-number", least=COLUMN_COUNTS[0], most=COLUMN_COUNTS[-1], columns=choices.columns)
    return replace(STANDARD[choices.variant or Variant.FREECELL], **choices.made())
