"""Plans, and the coach's word."""

import pytest

from freecell_coach import InvalidRequest, position
from freecell_coach import rules as named_rules
from freecell_coach.v1 import advice_pb2 as kinds
from freecell_coach.v1 import review_pb2 as grades
from freecell_coach.v1.game_pb2 import AUTOPLAY_MICROSOFT, ZONE_FOUNDATION, Game
from freecell_coach.v1.search_pb2 import VERDICT_UNWINNABLE, VERDICT_WINNABLE
from freecell_coach_server import LocalClient
from freecell_coach_server.api.messages import continuations
from freecell_coach_server.game.cards import BY_NAME
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL, STANDARD

from ..support import LOSING_GAME, QUICK, as_position, replay

SAFEST = {"aim": "safest", "max_positions": 700_000}
ONE = {"max_hints": 1, **SAFEST}


def steps_of(plan):
    return [move for move in plan.moves if move.target.zone != ZONE_FOUNDATION]


@pytest.mark.parametrize("aim", ["shortest", "safest"])
@pytest.mark.parametrize("rules", STANDARD.values())
def test_the_plans_tell_the_whole_line_and_each_reaches_its_goal_at_its_stated_cost(coach, rules, aim):
    board = deal(3, rules)
    advice = coach.hints(as_position(board), **ONE | {"aim": aim})

    assert [move for plan in advice.plans for move in plan.moves] == list(advice.hints[0].line)
    assert advice.plan == advice.plans[0]
    for plan in advice.plans:
        boards = [replay(board, plan.moves[:count]) for count in range(len(plan.moves) + 1)]
        (start, *_, end), reached = boards, boards[plan.moves_away]
        assert plan.cells_needed == start.free_cells - min(each.free_cells for each in boards)
        assert plan.cells_gained == end.free_cells - start.free_cells
        assert {
            kinds.PLAN_KIND_FREE_CARD: plan.card
            and reached.is_home(BY_NAME[plan.card]) > start.is_home(BY_NAME[plan.card]),
            kinds.PLAN_KIND_EMPTY_COLUMN: start.columns[plan.column] and not reached.columns[plan.column],
            kinds.PLAN_KIND_FREE_CELLS: plan.cells_gained > 0,
            kinds.PLAN_KIND_FINISH: end.won and not steps_of(plan),
        }[plan.kind]
        board = end


@pytest.mark.parametrize("number", [617, 441377])
def test_the_coach_keeps_to_each_plan_and_never_faults_or_warns_of_its_own_step(coach, number):
    left, step = [], 0
    with coach.coach(position(deal=number), **SAFEST) as game:
        while not game.feedback.won:
            advice = game.hint(max_hints=1).advice
            plan, top = advice.plan, advice.hints[0]
            assert list(plan.moves[: len(left)]) == left
            if plan.steps > 1 and top.text.startswith("Step"):
                assert top.text.startswith(f"Step {plan.step} of {plan.steps}")
                assert plan.step == step + 1 or (plan.step == 1 and not left)
                step = plan.step
            assert all(reason.moves_later < len(plan.moves) for reason in top.reasons)
            assert not any(
                warning.move == top.move or not (warning.proven or warning.HasField("move"))
                for warning in advice.warnings
            )

            feedback, left = game.move(top.move), list(plan.moves[1:])
            assert (feedback.review.grade, feedback.plan_note) == (grades.GRADE_BEST, "")
            assert {warning.kind for warning in feedback.warnings} <= {kinds.WARNING_KIND_NARROW_PLACE}
    assert len(game.game.steps) < 115


@pytest.mark.parametrize(
    ("language", "goal", "trap"),
    [
        ("en", "Go for A♥", "There is a quicker way to A♥ (park"),
        ("nb", "Gå etter hjerter ess", "Det finnes en raskere vei til hjerter ess (parker"),
    ],
)
def test_a_goal_that_looks_nearer_is_explained_from_the_idea_on(language, goal, trap):
    with LocalClient(language=language) as coach:
        plan = coach.hints(position(deal=1), level="idea", **SAFEST).plan

    assert (plan.text.startswith(goal), plan.why_not.startswith(trap), len(plan.moves)) == (True, True, 0)


def test_a_continuation_carries_the_plan_to_another_replica_at_a_level_that_shows_no_line(coach):
    plan = coach.hints(position(deal=21), **ONE).plan
    with LocalClient() as other:
        other._continuation = coach.hints(position(deal=21), level="card", **ONE).continuation
        later = other.hints(position(deal=21, moves=plan.moves[:1]), max_hints=1, aim="safest", max_positions=1)
        review = other.review_move(position(deal=21, moves=plan.moves[:1]), plan.moves[1], **SAFEST)

    assert (later.plan.step, later.plan.steps, later.plan.moves) == (2, plan.steps, plan.moves[1:])
    assert review.text.startswith("You are on course towards")


def test_a_live_game_carries_its_plan_to_another_replica(coach):
    with coach.coach(position(deal=22), **SAFEST) as game, LocalClient() as other:
        plan = game.hint("line", max_hints=1).advice.plan
        game.move(plan.moves[0])
        game.close()
        game._client = other

        carried = game.hint("line", max_hints=1).advice.plan
        assert (carried.step, carried.steps) == (2, plan.steps)
        assert game.session.known_line


def test_steps_in_another_order_keep_the_plan_and_another_move_leaves_it():
    with LocalClient() as coach, coach.coach(position(deal=13), **SAFEST) as game:
        plan = game.hint(max_hints=1).advice.plan
        legal = {(move.card, move.onto) for move in game.feedback.legal_moves}
        early = next(move for move in plan.moves[1:] if (move.card, move.onto) in legal)
        kept, later = game.move(early), game.hint(max_hints=1).advice.plan
        left, anew = game.move("1d"), game.hint(max_hints=1).advice

    assert (kept.plan_note, later.step, later.steps, later.goal) == ("", 2, plan.steps, plan.goal)
    assert left.plan_note.startswith("That leaves the plan towards")
    assert (anew.plan_note.startswith("You have left the plan"), anew.plan.step) == (True, 1)


def test_a_damaged_continuation_is_refused_and_a_stale_or_forged_one_proves_nothing(coach):
    given = coach.hints(position(deal=23), **ONE).continuation
    for damaged in (given[:-8], given[8:], "ø", "x" * 10**6):
        coach._continuation = damaged
        with pytest.raises(InvalidRequest, match="continuation is damaged"):
            coach.hints(position(deal=23), **QUICK)
    data = continuations.read(given)
    forged = (data[:at] + bytes([data[at] ^ 5]) + data[at + 1 :] for at in range(0, len(data), 7))
    for stale in (given, *map(continuations.write, (b"\x02", data[:-1], *forged))):
        coach._continuation = stale
        advice = coach.hints(position(deal=23 if stale != given else 24), max_hints=1, aim="safest", max_positions=5000)

        assert replay(deal(23 if stale != given else 24, FREECELL), advice.hints[0].line).won
        assert not advice.plan_note


def test_a_step_of_a_sound_plan_is_no_fault_on_a_server_that_never_gave_it():
    with LocalClient() as coach:
        review = coach.review_move(position(deal=10), "8a", **SAFEST)

    assert (review.grade, "a step of a sound plan" in review.text, len(review.warnings)) == (grades.GRADE_GOOD, True, 0)


def test_a_move_with_a_higher_chance_than_the_top_one_says_why_it_is_lower(coach):
    told = 0
    for number in range(30, 38):
        top, *others = coach.hints(position(deal=number), **SAFEST).hints
        for hint in (hint for hint in others if hint.line and hint.chance >= top.chance + 0.05):
            told += 1
            assert "the plan ends at" in hint.text or "belongs to a plan" in hint.text
    assert told


def test_a_player_who_shuffles_harmless_moves_is_told_so_once_and_given_a_goal(coach):
    with coach.coach(Game(start=position(deal=9), autoplay=AUTOPLAY_MICROSOFT), **QUICK, aim="safest") as game:
        told = [
            [w for w in game.move(move).warnings if w.kind == kinds.WARNING_KIND_AIMLESS_MOVES]
            for move in ["8a", "a8"] * 3
        ]

    assert [len(each) for each in told] == [0, 0, 0, 0, 1, 0]
    assert told[4][0].text.partition("Pick a goal. ")[2].startswith(("Go for", "Empty column", "Win back", "Send"))


def test_moves_are_compared_with_the_plan_or_with_each_other_and_the_game_does_not_change(coach):
    with coach.coach(position(deal=1), **SAFEST) as game:
        plan = game.hint(max_hints=1).advice.plan
        own, poor, two = game.compare(plan.moves[:2]), game.compare(["1a", "1b"]), game.compare(["1a"], plan.moves[:1])
        lost = game.compare(LOSING_GAME)

        assert (len(game.game.steps), game.hint(max_hints=1).advice.plan.moves) == (0, plan.moves)
    assert (own.text, len(own.paths), own.paths[0].plan.moves) == ("That is the coach's own plan.", 1, plan.moves[2:])
    assert (poor.better, poor.paths[1].moves, poor.paths[0].verdict) == (1, plan.moves, VERDICT_WINNABLE)
    assert poor.paths[0].board == coach.evaluate(position(deal=1, moves=["1a", "1b"])).board
    assert (two.better, two.paths[1].end_chance > two.paths[0].end_chance + 0.15) == (1, True)
    assert (lost.paths[0].verdict, lost.text) == (VERDICT_UNWINNABLE, "Only the coach's plan keeps the win.")
    assert "can never get home" in lost.paths[0].text


def test_the_shortest_aim_compares_by_length(coach):
    reply = coach.compare(position(deal=1), ["6a"], ["1a", "1b", "2c"], max_positions=700_000)
    one, other = (path.moves_to_win for path in reply.paths)

    assert (reply.better, reply.text) == (0, f"Moving 3♦ to a cell is quicker, by {other - one} moves.")


@pytest.mark.parametrize(
    ("moves", "other", "cause"),
    [([], ["1a"], "at least one move"), (["1a"], ["1a", "12"], "move 2 is illegal"), (["1a"] * 41, [], "limit is 40")],
)
def test_moves_that_cannot_be_tried_are_refused(coach, moves, other, cause):
    with pytest.raises(InvalidRequest, match=cause):
        coach.compare(position(deal=1), moves, other)


@pytest.mark.parametrize("aim", ["shortest", "safest"])
def test_with_several_safe_cards_waiting_each_move_is_listed_once(coach, aim):
    start = position(
        text="""
        Foundations: C-0 D-A H-A S-0
        Freecells: 9S QH TS QD 2H - 4S -
        : AC 8H 5C KS 2S 5D
        : 5H JC 6S 7C 6D
        : TC AS QS JS JH QC
        : KC KH 4D 7D JD 9D
        : TH 7H 4H 8S 6C 8D
        : 9C 3D 7S TD 8C 6H
        : KD 3C 2D
        : 2C 5S 3S 3H 4C 9H
        """,
        rules=named_rules("eight-off"),
    )
    hints = coach.hints(start, max_hints=999, aim=aim, max_positions=1_000_000).hints

    assert sorted(hint.move.notation for hint in hints) == sorted(
        move.notation for move in coach.evaluate(start).legal_moves
    )
