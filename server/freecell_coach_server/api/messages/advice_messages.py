"""Advice on a position, as protobuf messages in the caller's language."""

from collections.abc import Iterable
from functools import lru_cache

from freecell_coach.v1 import advice_pb2
from freecell_coach.v1.service_pb2 import CompareResponse

from ...coach.hints.advice import Advice
from ...coach.hints.comparing import Comparison, Path
from ...coach.hints.dead_ends import DeadEnd
from ...coach.hints.hint import Hint
from ...coach.hints.plans import WordedPlan
from ...coach.measures import Buried, Measures
from ...coach.warnings import Caution
from ...coach.wording.catalogues import Language, numbers_in
from ...notation.moves.conventions import Reading
from ...scheduling.spending import Spending
from . import continuations, enums, game_messages
from .game_messages import move, moves
from .move_bytes import card_name, with_line


def _buried(cards: Iterable[Buried]) -> list[advice_pb2.BuriedCard]:
    return [advice_pb2.BuriedCard(card=card_name(card), column=column, depth=depth) for card, column, depth in cards]


@lru_cache(maxsize=256)  # each snapshot of a stream has the same
def evaluation(measures: Measures) -> advice_pb2.Evaluation:
    """For a constructor, which copies it."""
    return advice_pb2.Evaluation(
        free_cells=measures.free_cells,
        empty_columns=measures.empty_columns,
        capacity=measures.capacity,
        capacity_to_empty=measures.capacity_to_empty,
        buried_aces=_buried(measures.buried_aces),
        buried_twos=_buried(measures.buried_twos),
        next_cards=_buried(measures.next_cards),
        score=measures.score,
    )


def warnings(cautions: Iterable[Caution], language: Language, *, graded: bool = False) -> list[advice_pb2.Warning]:
    return [
        advice_pb2.Warning(
            kind=enums.WARNING_KIND.write(caution.kind),
            text=language.text(*caution.words),
            cards=map(card_name, caution.cards),
            move=move(caution.move),
            proven=caution.proven,
            severity=enums.SEVERITY.write(caution.severity),
            repeats_grade=graded and caution.repeats_grade,
            numbers=numbers_in(caution.words),
        )
        for caution in cautions
    ]


def hint_message(hint: Hint, language: Language, *, brief: bool = False) -> advice_pb2.Hint:
    reasons = [
        advice_pb2.Reason(
            code=enums.REASON_CODE.write(reason.code),
            cards=map(card_name, reason.cards),
            column=reason.column,
            moves_later=reason.moves_later,
            text=language.text(reason.phrase),
        )
        for reason in hint.reasons
    ]
    message = advice_pb2.Hint(
        move=move(hint.move),
        verdict=enums.VERDICT.write(hint.verdict),
        text=language.text(*hint.words),
        rough_line=hint.rough,
        reasons=reasons,
        steps=None if brief and hint.line else moves(hint.steps),
        moves_to_win=hint.line.length if brief else 0,
        card=card_name(hint.card),
        chance=hint.chance,
        action=language.text(*hint.words[:1]),
    )
    return message if brief else with_line(message, hint.line)


def dead_end_message(end: DeadEnd | None, language: Language) -> advice_pb2.DeadEnd | None:
    if end is None:
        return None
    return advice_pb2.DeadEnd(
        text=language.text(*end.words), line=moves(end.line), stuck_cards=map(card_name, end.stuck)
    )


def plan_message(plan: WordedPlan, language: Language, *, brief: bool = False) -> advice_pb2.Plan:
    message = advice_pb2.Plan(
        kind=enums.PLAN_KIND.write(plan.kind),
        card=card_name(plan.card),
        column=plan.column,
        moves_away=plan.moves_away,
        text=language.text(*plan.words),
        goal=language.text(*plan.words[:1]),
        cells_needed=plan.cells_needed,
        cells_gained=plan.cells_gained,
        step=plan.step,
        steps=plan.steps,
        chance=plan.chance,
        why_not=language.text(*plan.why_not),
    )
    return message if brief else with_line(message, plan.moves)


def _path(path: Path, language: Language) -> advice_pb2.Path:
    return advice_pb2.Path(
        moves=moves(path.moves),
        board=game_messages.board(path.board),
        legal_moves=moves(path.board.legal_moves()),
        verdict=enums.VERDICT.write(path.verdict),
        chance=path.chance,
        plan=plan_message(path.plan, language) if path.plan else None,
        end_chance=path.end_chance,
        moves_to_win=path.moves_to_win,
        dead_end=dead_end_message(path.dead_end, language),
        text=language.text(*path.words),
    )


def comparison(given: Comparison, spent: Spending, language: Language, reading: Reading | None) -> CompareResponse:
    return CompareResponse(
        paths=[_path(path, language) for path in given.paths],
        better=given.better,
        continuation=continuations.write(given.continuation),
        text=language.text(*given.words),
        stats=game_messages.stats(spent),
        reading=game_messages.reading(reading, language),
    )


def advice(
    given: Advice, spent: Spending, language: Language, reading: Reading | None = None, *, brief: bool = False
) -> advice_pb2.Advice:
    return advice_pb2.Advice(
        reading=game_messages.reading(reading, language),
        verdict=enums.VERDICT.write(given.verdict),
        evaluation=evaluation(given.measures),
        hints=[hint_message(hint, language, brief=brief) for hint in given.hints],
        warnings=warnings(given.warnings, language),
        won=given.won,
        stats=game_messages.stats(spent),
        plan=plan_message(given.plan, language, brief=brief) if given.plan else None,
        plans=[plan_message(plan, language) for plan in (() if brief else given.plans)],
        continuation=continuations.write(given.continuation),
        plan_note=language.text(*given.plan_note),
        chance=given.chance,
        chance_games=given.chance_games,
        expected_moves=[advice_pb2.ExpectedMove(move=move(each), likelihood=share) for each, share in given.expected],
        dead_end=dead_end_message(given.dead_end, language),
        obstacles=[
            advice_pb2.Obstacle(cards=map(card_name, cards), text=language.text(*words))
            for cards, words in given.obstacles
        ],
        tip=language.text(*given.tip),
        text=language.text(*given.words),
    )
