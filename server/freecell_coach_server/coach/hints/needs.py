"""Puts into words what a plan needs its next move for."""

from collections.abc import Sequence

from ...game.board import Board
from ...game.moves import HOME, NO_CARD, Zone
from ...game.phrases import Phrase, joined, say
from ...solver.types import Goal, GoalKind
from ..wording.catalogues import listed, named
from .links import Link, Links, Use
from .plans import WordedPlan, goal_name
from .reasons import NEAR, Code, Reason, brief

MOST_COVERS = 3  # whose moves are told
_CODES = {
    Use.GOAL: Code.FREES_FOR_HOME,
    Use.COLUMN: Code.EMPTIES_COLUMN,
    Use.HOST: Code.UNCOVERS_HOST,
    Use.HOME: Code.FREES_FOR_HOME,
    Use.FOLLOWER: Code.HOME_EARLY,
    Use.BUILD: Code.MAKES_HOST,
    Use.SPACE: Code.EMPTIES_COLUMN,
    Use.CELL: Code.FREES_CELL,
}


def needs(board: Board, plan: WordedPlan) -> list[Reason]:
    """The point, and then what else is worth knowing. None where the plan could do without the move."""
    links = Links(board, plan)
    chain, to_goal = links.chain() if links.moves[0].source != HOME else ([], False)
    return [_point(links, chain, to_goal=to_goal), *filter(None, [_order(links), _way_out(links)])] if chain else []


def _point(links: Links, chain: Sequence[Link], *, to_goal: bool) -> Reason:
    (use, _, later, card, _), move, plan = chain[0], links.moves[0], links.plan
    words = _gain(links, chain)
    # Two links are told in full, unless the second only says where a card comes from.
    is_told = len(chain) == 1 or (
        len(chain) == 2 and chain[1].use in (Use.GOAL, Use.COLUMN, Use.CELL) and use is not Use.HOME
    )
    is_told |= use is Use.SPACE and plan.kind is GoalKind.EMPTY_COLUMN  # or it would go round in a circle
    goal = goal_name(Goal(plan.kind, plan.card))
    phrase = say("on-the-way", text=words, goal=goal) if to_goal and not is_told else say("sentence", text=words)
    guest = links.moves[later].card if later and use in (Use.HOST, Use.BUILD) else NO_CARD
    cards = (
        (move.card,) if use in (Use.CELL, Use.FOLLOWER) else tuple(each for each in (card, guest) if each != NO_CARD)
    )
    code = Code.HOME_EARLY if card == move.card and move.target == HOME else _CODES[use]
    place = move.target if use is Use.BUILD else move.source
    # A reason's forecast is of the move that its cards name.
    ahead = later if use in (Use.HOST, Use.HOME, Use.BUILD) else 0
    if use in (Use.GOAL, Use.COLUMN):
        ahead = plan.moves_away - 1
    if use is Use.SPACE:
        ahead = next(at for at, board in enumerate(links.boards[1:]) if not board.pile(move.source))
    column = place.slot if place.zone is Zone.COLUMN else None
    return (
        Reason(code, phrase, cards, column, ahead or 0)
        if (ahead or 0) <= NEAR
        else Reason(Code.DIGS, phrase, cards, column)
    )


def _gain(links: Links, chain: Sequence[Link]) -> Phrase:
    (use, _, later, card, direct), move = chain[0], links.moves[0]
    if use is Use.GOAL and card == move.card:
        left = links.boards[1].pile(move.source)
        return (
            say("need-reached-and-uncovers", card=named(left[-1]))
            if left
            else say("need-reached", zone=move.source.zone.name)
        )
    if use in (Use.GOAL, Use.COLUMN):
        return _digging(links, chain[0])
    values: dict[str, str | Phrase] = {
        "direct": "yes" if direct else "no",
        "column": move.source.label,
        "card": named(card if card != NO_CARD else move.card),
    }
    if use in (Use.HOME, Use.FOLLOWER) or later is None:
        onward = chain[1].card if use is Use.HOME and chain[1:] and chain[1].use is Use.FOLLOWER else None
        return (
            say(f"need-{use.value}", **values) if onward is None else say("need-home-for", next=named(onward), **values)
        )
    needs_room = (
        use in (Use.SPACE, Use.CELL) and links.moves[later].size > 1 and links.moves[later].target != move.source
    )
    guest = _guest(links, later, chain[1] if chain[1:] else None)
    return say(f"need-{use.value}-{'room' if needs_room else 'for'}", guest=guest, **values)


def _digging(links: Links, link: Link) -> Phrase:
    """With what becomes of the cards that are still in the way."""
    source, is_column = links.moves[0].source, link.use is Use.COLUMN
    pile = links.boards[1].pile(source)
    covers = pile if is_column else pile[pile.index(link.card) + 1 :]
    rest = [move for move in links.moves[1 : links.plan.moves_away] if move.source == source and move.card in covers]
    key = "need-column" if is_column else "need-goal"
    values: dict[str, str | Phrase] = {
        "column": source.label,
        "card": named(pile[0] if is_column and pile else links.moves[0].card if is_column else link.card),
    }
    if not covers:
        return say(f"{key}-now", **values)
    if rest and all(move.target == HOME for move in rest):
        return say("need-and-home", text=say(f"{key}-now", **values), cards=listed(move.card for move in rest))
    if not 0 < len(rest) <= MOST_COVERS:
        return say(key, **values)
    # The moves off the column are the whole way only where no other has to prepare them.
    if any(move not in rest and move.target != HOME for move in links.moves[1 : links.plan.moves_away]):
        built = [move.card for move in rest if move.target.zone is Zone.COLUMN]
        return say("need-and-places", text=say(key, **values), cards=listed(built)) if built else say(key, **values)
    return say("need-and-then", text=say(key, **values), moves=joined([brief(move) for move in rest]))


def _guest(links: Links, at: int, link: Link | None) -> Phrase:
    """A later move's card, and why it has to go."""
    move = links.moves[at]
    is_run = move.size > 1 and links.boards[0].locate(move.card)[1] == move.size - 1  # now, and not only by then
    what = say("run", card=named(move.card)) if is_run else named(move.card)
    if move.source.zone is Zone.CELL:
        return say("guest-parked", what=what)
    if link and link.use is Use.COLUMN:
        return say("guest-in-column", what=what, column=move.source.label)
    if link and link.use in (Use.GOAL, Use.HOST, Use.HOME) and link.card != move.card:
        return say("guest-on-goal", what=what, card=named(link.card))
    return what


def _order(links: Links) -> Reason | None:
    if not (order := links.order()):
        return None
    first, later = links.moves[0], links.moves[order.later]
    phrase = say("order-covers" if order.covers else "order-room", card=named(first.card), other=named(later.card))
    return Reason(Code.ORDER, phrase, (first.card, later.card))


def _way_out(links: Links) -> Reason | None:
    if (at := links.way_out()) is None or at > NEAR:
        return None
    card, move = links.moves[0].card, links.moves[at]
    if move.target == HOME:
        return Reason(Code.GOES_HOME, say("need-out-home", card=named(card)), (card,), None, at)
    host = say("to-host", host=named(move.onto)) if move.onto != NO_CARD else say("to-empty")
    return Reason(Code.MOVES_ON, say("need-out", card=named(card), target=host), (card,), move.target.slot, at)
