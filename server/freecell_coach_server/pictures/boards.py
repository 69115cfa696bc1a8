"""From sightings to a board, with all that is in doubt about it."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np
from scipy.special import log_softmax

from ..game.board import Board, checked_board
from ..game.cards import ACE, DECK, Card, card_of, rank_of, suit_of, twin
from ..game.deals import could_be_played
from ..game.errors import BadInput
from ..game.moves import NO_CARD
from ..game.phrases import Phrase, say
from ..game.rules import STANDARD, RuleChoices, Rules, Variant
from .dealt import unplayable, with_deal
from .layout import CERTAIN, CLEAR, Arrangement, Pile, Piles
from .looking import Sighting
from .naming import Namer, Naming
from .types import Box, PictureReading

MOST_GUESSED = 8  # cards that are missing, or named against what was seen; with more it is no FreeCell board
MOST_UNSEEN_TOPS = 1  # of foundations. With more, the cards that do not show are more likely out of view than home.
_AGAINST_SIGHT = np.log(0.05)
_STAYS = 5.0  # the logarithm of the odds that a card lies where it lay
_CARD_HEIGHT, _OUT_OF_LINE = 1.4, 0.14  # in card widths


def board_from(
    sightings: list[Sighting],
    choices: RuleChoices,
    area: Box,
    before: Board | None = None,
    doubtful: Collection[Card] = (),
) -> PictureReading:
    """`before` is a board that this one is expected to differ little from, and its `doubtful` cards are read afresh."""
    table = Piles(sightings)
    rules = _rules_for(table, choices)
    layout = table.layout(rules.columns)
    number, columns = (
        (None, _expecting(layout.columns, before, doubtful)) if before else with_deal(layout.columns, rules)
    )
    in_columns = [card for column in columns for card in column]
    outside = [
        max(reversed(pile.cards), key=lambda card: card.presence > CLEAR) for pile in layout.others if pile.cards
    ]
    best, *rivals = Namer(in_columns, outside, rules.cells).namings(partial(unplayable, columns, rules, number))
    seen = {card: sighting for card, sighting in zip(best.cards, in_columns + outside, strict=True) if card != NO_CARD}
    doubts = _doubts(best, rivals, in_columns + outside)
    names = iter(best.cards)
    piles = [[card for card in islice(names, len(column)) if card != NO_CARD] for column in columns]
    cells, home, orderly, placed = _head(list(names), layout, best.home, rules)
    unplaced = [card for card in DECK if rank_of(card) > home[suit_of(card)] and card not in {*cells, *sum(piles, [])}]  # noqa: RUF017
    strays = sum(
        card == NO_CARD and each.presence > 0.8 for card, each in zip(best.cards, in_columns + outside, strict=True)
    )
    forced = sum(each.scores is not None and each.scores[card] < _AGAINST_SIGHT for card, each in seen.items())
    unseen_tops = [card_of(rank, suit) for suit, rank in enumerate(home) if rank and card_of(rank, suit) not in seen]
    if len(unplaced) + strays + forced // 2 + len(unseen_tops) > min(MOST_GUESSED, len(seen) // 2):
        raise BadInput("not-a-whole-board", seen=len(seen) + strays)
    if len(unseen_tops) > MOST_UNSEEN_TOPS:
        raise BadInput("not-a-whole-board", seen=len(seen) + strays)
    for card in unplaced:  # each must lie somewhere, and the player is asked to put it right
        doubts[card] = []
        if NO_CARD in cells:
            cells[cells.index(NO_CARD)] = card
        else:
            min(piles, key=len).append(card)
    board = checked_board(rules, piles, cells, home)
    cautions = _cautions(board, layout, choices, unplaced=len(unplaced), strays=strays, unseen_tops=len(unseen_tops))
    cautions += [say("picture-cell-or-home")] * (not orderly)
    cautions += [say("picture-loose-card")] * (loose := _has_loose_card(board, seen, layout))
    whole = orderly and not (unplaced or strays or loose or unseen_tops)
    return PictureReading(board, _boxes(board, seen, layout.width, area), doubts, cautions, number, area, whole, placed)


def _expecting(columns: list[list[Sighting]], before: Board, doubtful: Collection[Card]) -> list[list[Sighting]]:
    """Most cards lie where they lay. A card that is clearly seen to be another still counts as that.

    A suit that is in doubt stays so until its card is uncovered: of many looks at a hidden suit, some will seem clear.
    """
    twins = (card_of(rank_of(card), twin(suit_of(card))) for card in DECK)
    alike = [other if card in doubtful and other in doubtful else card for card, other in enumerate(twins)]
    covered = {id(each) for column in columns for each in [each for each in column if each.presence > CLEAR][:-1]}
    expected = {
        id(sighting): card
        for column, cards in zip(columns, before.columns, strict=True)
        for sighting, card in zip((each for each in column if each.presence > CLEAR), cards, strict=False)
        if card not in doubtful
    }

    def favoured(each: Sighting) -> Sighting:
        if each.scores is None:
            return each
        scores = np.logaddexp(each.scores, each.scores[alike]) if id(each) in covered else each.scores
        return each._replace(scores=log_softmax(scores + _STAYS * (np.arange(len(DECK)) == expected.get(id(each)))))

    return [list(map(favoured, column)) for column in columns]


def _has_loose_card(board: Board, seen: dict[Card, Sighting], layout: Arrangement) -> bool:
    """One that is being dragged is out of line with its column, or with the other cells."""
    reach = _OUT_OF_LINE * layout.width
    places = [pile for pile in layout.others if pile.presence > CLEAR]
    for held in (seen[card] for card in board.cells if card in seen):
        others = [pile for pile in places if not any(each is held for each in pile.cards)]
        lined_up = any(abs(pile.y - held.y) < reach or abs(pile.x - held.x) < reach for pile in others)
        overlaps = any(max(abs(pile.y - held.y), abs(pile.x - held.x)) < 0.8 * layout.width for pile in others)
        if overlaps or (len(others) > 2 and not lined_up):
            return True
    tops = [seen[column[0]].y for column in board.columns if column and column[0] in seen]
    if (tops and max(tops) - min(tops) > 1.5 * reach) or _lies_between_columns(board, seen, 2 * reach):
        return True
    pairs = (pair for column in board.columns for pair in pairwise(seen[card] for card in column if card in seen))
    return any(abs(upper.x - lower.x) > reach for upper, lower in pairs)


def _lies_between_columns(board: Board, seen: dict[Card, Sighting], reach: float) -> bool:
    """Whether a lone card is out of step with columns that are evenly spaced."""
    xs = {at: seen[column[0]].x for at, column in enumerate(board.columns) if column and column[0] in seen}
    for lone in (at for at in xs if len(board.columns[at]) == 1 and len(xs) > 3):
        others = [at for at in xs if at != lone]
        spacing = np.polynomial.Polynomial.fit(others, [xs[at] for at in others], 1)
        if max(abs(spacing(at) - xs[at]) for at in others) < reach / 4 and abs(spacing(lone) - xs[lone]) > reach:
            return True
    return False


def _rules_for(table: Piles, choices: RuleChoices) -> Rules:
    """Where the caller names no game, two of the variants show by their shape."""
    if choices.variant or choices.columns or choices.cells is not None:
        return choices.rules()
    if table.columns_seen == STANDARD[Variant.SEAHAVEN_TOWERS].columns:
        return replace(choices, variant=Variant.SEAHAVEN_TOWERS).rules()
    if _places(table.layout(choices.rules().columns)) >= STANDARD[Variant.EIGHT_OFF].cells + 3:
        return replace(choices, variant=Variant.EIGHT_OFF).rules()
    return choices.rules()


def _places(layout: Arrangement) -> int:
    return sum(pile.presence > CERTAIN for pile in layout.others)


def _doubts(best: Naming, rivals: list[Naming], sightings: list[Sighting]) -> dict[Card, list[Card]]:
    doubts: dict[Card, list[Card]] = {}
    for rival in rivals:
        for card, other in zip(best.cards, rival.cards, strict=True):
            if card not in (other, NO_CARD) and other not in doubts.setdefault(card, []) and other != NO_CARD:
                doubts[card].append(other)
    # Where the deck had to overrule the eye, the eye may be wrong about more than the deck can show.
    for card, sighting in zip(best.cards, sightings, strict=True):
        if card == NO_CARD or sighting.scores is None:
            continue
        if sighting.scores[card] < _AGAINST_SIGHT or sighting.presence <= CLEAR:
            likeliest = int(sighting.scores.argmax())
            doubts.setdefault(card, [likeliest] * (likeliest != card))
    return doubts


class _Head(NamedTuple):
    cells: list[Card]
    home: list[int]
    orderly: bool  # or else a foundation seems to lie among the cells
    placed: bool = False  # each card is in its own cell


def _head(outside: list[Card], layout: Arrangement, home: tuple[int, ...], rules: Rules) -> _Head:
    """Each card in its own cell, where the picture shows all of them in one row. Only that tells where an ace lies."""
    names, orderly = iter(outside), True
    places = [(pile, next(names) if pile.cards else NO_CARD) for pile in layout.others]
    places = [(pile, card) for pile, card in places if card != NO_CARD or not pile.cards]
    held = [card for card in outside if card != NO_CARD and rank_of(card) > home[suit_of(card)]]
    aces = {NO_CARD, *(card_of(ACE, suit) for suit in range(4))}
    for row in _rows(places, layout.width):
        # The foundations may lie on either side of the cells, on both, or down one side.
        starts = {0: [0], 1: [0, 1], 4: [0, 4, 2]}.get(len(row) - rules.cells, [])
        if not starts or not ({*held} & {*row} or len(row) == rules.cells + 4):
            continue
        windows = (row[start : start + rules.cells] for start in starts)
        if fitting := [window for window in windows if {*held} <= {*window} <= {*held} | aces]:
            cells = min(fitting, key=lambda window: len({*window} - {*held, NO_CARD}))
            return _Head(
                cells, [rank * (card_of(rank, suit) not in cells) for suit, rank in enumerate(home)], True, True
            )
        orderly &= not {*held} <= {*row}
    return _Head((held + [NO_CARD] * rules.cells)[: rules.cells], list(home), orderly)


def _rows(places: list[tuple[Pile, Card]], width: float) -> list[list[Card]]:
    return [[card for other, card in places if abs(other.y - pile.y) < width / 2] for pile, _ in places]


def _cautions(
    board: Board, layout: Arrangement, choices: RuleChoices, *, unplaced: int, strays: int, unseen_tops: int
) -> list[Phrase]:
    variant = board.rules.variant
    cautions = {
        say("picture-unplaced", count=unplaced): unplaced,
        say("picture-strays", count=strays): strays,
        say("picture-unseen-home"): unseen_tops,
        say("picture-numbers"): not layout.placed,
        say("picture-unplayable"): not could_be_played(board),
        say("picture-variant", variant=variant.value): variant is not choices.rules().variant,
        say("picture-places", cells=board.rules.cells): _places(layout) > board.rules.cells + 6,
    }
    return [phrase for phrase, holds in cautions.items() if holds]


def _boxes(board: Board, seen: dict[Card, Sighting], width: float, area: Box) -> dict[Card, Box]:
    covers = {card: seen[over].y for column in board.columns for card, over in pairwise(column) if over in seen}
    return {
        card: Box(
            max(area.left, round(each.x - width / 2)),
            max(area.top, round(each.y)),
            min(area.right, round(each.x + width / 2)),
            min(area.bottom, round(covers.get(card, each.y + _CARD_HEIGHT * width))),
        )
        for card, each in seen.items()
    }
