"""Finds the rule that would explain what a game did, where the rules that it was said to have do not."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from .autoplay import autoplay, is_as_good_as_won, play
from .board import Board
from .cards import Card
from .joining import every_move
from .moves import HOME, Move
from .rules import Autoplay, Rules, RunLimit

_LIMITS = (RunLimit.CELLS, RunLimit.ADDITIVE, RunLimit.LINEAR, RunLimit.DOUBLING, RunLimit.NONE)  # the tightest first


class Misfit(NamedTuple):
    kind: str  # a forbidden "move", a card "sent" home or "left" out against the autoplay, or a column's "order"
    card: Card
    rule: str  # as the protocol's JSON has it
    changes_verdicts: bool


def _others(rules: Rules) -> Iterator[tuple[Rules, str, bool]]:
    """Those that allow more, each with its name and whether it changes which games can be won."""
    if rules.single_cards:
        yield replace(rules, single_cards=False), "singleCards: false", rules.autoplay_can_lose
    for limit in _LIMITS[_LIMITS.index(rules.run_limit) + 1 :]:
        matters = limit is RunLimit.NONE or rules.autoplay_can_lose
        yield replace(rules, run_limit=limit), f'runLimit: "{limit.name.lower()}"', matters
    yield replace(rules, kings_only=False), "kingsOnly: false", True
    yield replace(rules, cards_back=True), "cardsBack: true", True
    yield (
        replace(rules, by_suit=not rules.by_suit),
        f'variant: "{"freecell" if rules.by_suit else "bakers-game"}"',
        True,
    )


def _move_to(before: Board, seen: Board, rules: Rules) -> Move | None:
    """That leads there with the autoplay after it."""
    before, seen = before._replace(rules=rules), seen._replace(rules=rules)
    moves = (*(move for move in before.legal_moves() if move.target == HOME), *every_move(before))
    return next((move for move in moves if play(before, move)[0] == seen), None)


def _upside_down(board: Board) -> Board:
    return board._replace(columns=tuple(column[::-1] for column in board.columns))


def misfit(before: Board, seen: Board) -> Misfit | None:
    """For two boards with one move between them. None if the rules explain it, or if no other would."""
    rules = before.rules
    seen = seen._replace(rules=rules)
    settled, waiting = autoplay(seen, rules.autoplay)
    # Many games finish by themselves once they are as good as won.
    if seen == before or is_as_good_as_won(seen) or _move_to(before, seen, rules):
        return None
    for rule in Autoplay:
        if move := _move_to(before, seen, rules.with_autoplay(rule)):
            sent = [each.card for each in play(before.with_autoplay(rule), move)[1]]
            unasked = [card for card in sent if not play(before, move)[0].is_home(card)]
            matters = rules.autoplay_can_lose or rules.with_autoplay(rule).autoplay_can_lose
            kind, card = ("sent", unasked[0]) if unasked else ("left", waiting[0].card)
            return Misfit(kind, card, f'autoplay: "{rule.value}"', matters)
    if _move_to(before, settled, rules):
        return None
    if move := _move_to(_upside_down(before), _upside_down(seen), rules):
        return Misfit("order", move.card, "", changes_verdicts=True)
    moves = ((_move_to(before, settled, other), name, matters) for other, name, matters in _others(rules))
    return next((Misfit("move", move.card, name, matters) for move, name, matters in moves if move), None)
