"""What some faulted moves gave up, and what they got for it. Nothing is blamed that the better plan does too."""

from collections import Counter
from collections.abc import Sequence

from ...game.autoplay import play
from ...game.board import Board
from ...game.cards import KING, Card, rank_of
from ...game.moves import HOME, NO_CARD, Zone
from ...game.phrases import Phrase, Words, say
from ...game.timeline import Turn
from ...solver.figures import LONGEST_LESSON
from .. import habits
from ..habits.reach import has_way_out
from ..hints.plans import WordedPlan
from ..hints.reasons import brief
from ..warnings import Kind
from ..wording.catalogues import listed, named

Cause = tuple[Kind | None, Phrase]


def find_cause(blamed: Sequence[Turn], onward: Sequence[Turn], better: WordedPlan, *, lost: bool) -> Cause:
    """`onward` is the game from the first blamed move on, since what a move buys may show only a little later."""
    seen = onward[: onward.index(blamed[-1]) + 1 + LONGEST_LESSON]
    bought = _bought(blamed, seen)
    return (
        _wrong_order(blamed[0], better)
        or _host_gone(blamed[0], better)
        or _column_filled(blamed, better)
        or _paid_for(bought, blamed[0].before, better)
        or _parked(blamed, better, fruitless=not bought)
        or _buried(blamed, better)
        or _broken_rule(blamed, better)
        or _wrong_goal(blamed, bought, "yes" if lost else "no")
        or (Kind.AIMLESS_MOVES, say("cause-no-goal"))
    )


def _wrong_order(turn: Turn, better: WordedPlan) -> Cause | None:
    """The player's move is a later step of the better plan, and spoils one that comes before it."""
    own, steps = turn.move, [move for move in better.moves if not move.automatic]
    deeds = [move.deed for move in steps]
    if own.deed not in deeds[1:]:
        return None
    board, at = turn.before.play(own), deeds.index(own.deed)
    for move in steps[:at]:
        same = board.same_move(move)
        if same is None and not board.is_home(move.card):
            return None, say("cause-wrong-order", first=brief(move), move=brief(own))
        board = play(board, same)[0] if same else board
    return None


def _host_gone(turn: Turn, better: WordedPlan) -> Cause | None:
    """The player sent home a card that the better plan builds on."""
    guests = (move.card for move in better.moves if turn.move.target == HOME and move.onto == turn.move.card)
    if (guest := next(guests, None)) is None:
        return None
    return Kind.PREMATURE_FOUNDATION, say("cause-host-gone", card=named(turn.move.card), guest=named(guest))


def cause_of_detour(turns: Sequence[Turn]) -> Words:
    moved = Counter(turn.move.card for turn in turns if turn.move.target != HOME).most_common(1)
    if moved and moved[0][1] > 1:
        return (say("cause-moved-twice", card=named(moved[0][0]), times=moved[0][1]),)
    return (say("cause-nothing-home"),) * (len(turns) > 1 and turns[-1].after.home == turns[0].before.home)


def _bought(blamed: Sequence[Turn], seen: Sequence[Turn]) -> tuple[Card | None, Board] | None:
    """The first card that lay under a blamed move and is then freed, or else None for a column that is emptied."""
    dug = [turn for turn in blamed if turn.move.source.zone is Zone.COLUMN]
    for at, turn in enumerate(seen):
        for each in (each for each in dug if each in seen[: at + 1]):
            beneath = each.before.pile(each.move.source)[: -each.move.size]
            if freed := [card for card in beneath if _is_freed(turn.after, card)]:
                return freed[-1], turn.after
            if not turn.after.pile(each.move.source):
                return None, turn.after
    return None


def _is_freed(board: Board, card: Card) -> bool:
    return board.is_home(card) or (board.is_next(card) and not board.locate(card)[1])


def _wrong_goal(blamed: Sequence[Turn], bought: tuple[Card | None, Board] | None, lost: str) -> Cause | None:
    if bought and bought[0] is not None:
        return Kind.COSTLY_GOAL, say("cause-wrong-way", card=named(bought[0]), lost=lost)
    home = any(turn.after.cards_left < turn.before.cards_left for turn in blamed)
    room = any(turn.after.free_cells > turn.before.free_cells for turn in blamed)
    return (Kind.COSTLY_GOAL, say("cause-wrong-goal", lost=lost)) if bought or home or room else None


def _cells(count: int) -> Phrase:
    return say("so-many-cells", count=count)


def _column_filled(blamed: Sequence[Turn], better: WordedPlan) -> Cause | None:
    """By a move that took an empty column for good, and emptied no other."""
    start, end = blamed[0].before, blamed[-1].after
    shared = {move.card for move in better.moves if move.fills_column}
    for turn in reversed(blamed):
        card, column = turn.move.card, turn.move.target
        kept = turn.move.fills_column and end.pile(column)[:1] == (card,)
        if kept and end.empty_columns < turn.before.empty_columns and card not in shared:
            price = start.free_cells - turn.before.free_cells
            key = "cause-bought-and-filled" if price > 0 and start.pile(column) else "cause-filled"
            king = "yes" if rank_of(card) == KING else "no"
            return Kind.EMPTY_COLUMN_WASTED, say(
                key, cells=_cells(price), column=column.label, card=named(card), king=king
            )
    return None


def _paid_for(bought: tuple[Card | None, Board] | None, start: Board, better: WordedPlan) -> Cause | None:
    if not bought:
        return None
    card, board = bought
    # A card that is parked and can go home at once costs nothing.
    price = (
        start.free_cells - board.free_cells - sum(map(board.is_next, set(board.cells) - set(start.cells) - {NO_CARD}))
    )
    if price <= max(0, -better.cells_gained):
        return None
    if card is None:
        return Kind.COSTLY_GOAL, say("cause-paid-for-column", cells=_cells(price))
    return Kind.COSTLY_GOAL, say("cause-paid-for-card", cells=_cells(price), card=named(card))


def _parked(blamed: Sequence[Turn], better: WordedPlan, *, fruitless: bool) -> Cause | None:
    end, shared = blamed[-1].after, {move.card for move in better.moves if move.target.zone is Zone.CELL}
    moves = (turn.move for turn in blamed if turn.move.target.zone is Zone.CELL)
    parked = list(dict.fromkeys(move.card for move in moves if move.card in end.cells and move.card not in shared))
    if parked and fruitless:
        return Kind.AIMLESS_PARKING, say("cause-parked", cards=listed(parked), free=end.free_cells)
    if stuck := [card for card in parked if not has_way_out(end, card)]:
        return Kind.CELL_AS_STORAGE, say("cause-stuck", cards=listed(stuck), count=len(stuck))
    return None


def _buried(blamed: Sequence[Turn], better: WordedPlan) -> Cause | None:
    """A card that its foundation needs next."""
    start, end = blamed[0].before, blamed[-1].after
    covered = {card for turn in blamed if turn.move.target != HOME for card in turn.before.pile(turn.move.target)}
    planned = start.replay(better.moves)
    deeper = {
        card: end.locate(card)[1] - max(start.locate(card)[1], planned.locate(card)[1])
        for card in end.next_cards()
        if card in covered
    }
    card = max((card for card in deeper if deeper[card] > 0), key=deeper.__getitem__, default=None)
    if card is None:
        return None
    return Kind.LOW_CARD_BURIED, say("cause-buried", card=named(card), depth=end.locate(card)[1])


def _broken_rule(blamed: Sequence[Turn], better: WordedPlan) -> Cause | None:
    planned = {move.deed for move in better.moves}
    for turn in blamed:
        if turn.move.deed not in planned:
            for caution in habits.in_move(turn.before, turn.move):
                if caution.kind in (Kind.PREMATURE_FOUNDATION, Kind.OVERLONG_RUN):
                    return caution.kind, caution.words[0]
    return None
