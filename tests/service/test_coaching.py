from dataclasses import replace

import pytest

from freecell_coach import InvalidRequest, position
from freecell_coach.v1 import advice_pb2 as kinds
from freecell_coach.v1 import review_pb2 as grades
from freecell_coach.v1.game_pb2 import AUTOPLAY_MICROSOFT, Game, Move, Step
from freecell_coach.v1.search_pb2 import VERDICT_UNWINNABLE, VERDICT_WINNABLE, Budget
from freecell_coach.v1.session_pb2 import Session
from freecell_coach_server.game.moves import HOME
from freecell_coach_server.game.rules import FREECELL

from ..kernel.searching import fewest_moves
from ..support import AMPLE, LOSING_GAME, QUICK, as_position, board_of, first_deal_after, replay

*SAFE, BLUNDER = LOSING_GAME


def test_a_blunder_comes_with_its_habit_and_a_win_instead(coach):
    review = coach.review_move(position(deal=1, moves=SAFE), BLUNDER, **AMPLE)

    assert (review.grade, review.number) == (grades.GRADE_BLUNDER, len(LOSING_GAME))
    assert [warning.proven for warning in review.warnings][:2] == [True, False]
    assert replay(first_deal_after(SAFE), review.better.line).won
    assert not review.HasField("moves_to_win_after")


def test_the_top_hint_is_graded_best_and_not_warned_against(coach):
    top = coach.hints(position(deal=3), **AMPLE).hints[0]
    review = coach.review_move(position(deal=3), top.move, **QUICK)

    assert (review.grade, len(review.warnings), review.HasField("better")) == (grades.GRADE_BEST, 0, False)
    assert review.moves_to_win_after == review.moves_to_win_before - 1


def test_wasted_moves_are_counted_exactly_in_an_endgame(coach):
    board, wastes = board_of("JC QC KD", "JD KC QD", "QH KS KH QS", rules=replace(FREECELL, cells=1)), set()
    for move in board.legal_moves():
        review = coach.review_move(as_position(board), move.notation, **QUICK)
        wastes.add(review.moves_wasted)

        assert review.moves_wasted == (move.target != HOME) + fewest_moves(board.play(move)) - fewest_moves(board)
        assert review.grade == (grades.GRADE_GOOD if review.moves_wasted else grades.GRADE_BEST)
    assert wastes == {0, 1}


def test_no_blame_is_given_in_a_lost_game_or_without_a_proof(coach):
    assert coach.review_move(position(deal=781948), "1a", **AMPLE).grade == grades.GRADE_ALREADY_LOST
    assert coach.review_move(position(deal=517776), "1a", max_positions=100).grade == grades.GRADE_UNKNOWN


def test_an_illegal_move_is_not_reviewed(coach):
    with pytest.raises(InvalidRequest, match="6S cannot go on 9C"):
        coach.review_move(position(deal=1), "12")


@pytest.mark.parametrize(
    ("language", "words"), [("en", "6♠ cannot go on 9♣"), ("nb", "Spar 6 kan ikke legges på kløver 9")]
)
def test_an_illegal_move_is_explained_and_the_game_goes_on(coach, language, words):
    coach.language = language
    with coach.coach(position(deal=1), **QUICK) as game:
        assert game.move("12").refusal.startswith(words)
        assert game.move("nonsense").refusal
        assert game.undo().refusal
        assert game.move("1a").moves_played == 1
        assert len(game.game.steps) == 1


def test_a_lost_game_says_once_that_it_is_lost_and_always_how_far_to_go_back(coach):
    with coach.coach(position(deal=1), **AMPLE) as game:
        blunder = [game.move(move) for move in LOSING_GAME][-1]
        later = game.move(blunder.legal_moves[0])
        back = game.undo(later.take_back)

    assert (blunder.verdict, blunder.take_back, later.take_back) == (VERDICT_UNWINNABLE, 1, 2)
    assert not [warning for warning in later.warnings if warning.kind != kinds.WARNING_KIND_NO_MOVES]
    assert (back.verdict, back.moves_played) == (VERDICT_WINNABLE, len(SAFE))


def test_a_deal_that_was_never_winnable_has_no_way_back(coach):
    with coach.coach(position(deal=781948), **AMPLE) as game:
        assert [warning.kind for warning in game.feedback.warnings] == [kinds.WARNING_KIND_GAME_LOST]
        feedback = game.move("1a")

    assert (feedback.take_back, len(feedback.warnings)) == (0, 0)
    assert "no move is to blame" in feedback.text


def test_a_game_is_won_by_hints_with_autoplay_and_is_never_warned(coach):
    automatic = 0
    with coach.coach(Game(start=position(deal=4), autoplay=AUTOPLAY_MICROSOFT), **QUICK) as game:
        while not game.feedback.won:
            feedback = game.move(game.hint().advice.hints[0].move)
            automatic += len(feedback.automatic_moves)
            assert not feedback.warnings or feedback.review.grade != grades.GRADE_BEST

    assert 30 < automatic <= 52


def test_impulsive_undos_are_raised_without_nagging_and_the_same_with_or_without_a_stream(coach):
    steps = [
        step for _ in range(6) for step in (Step(move=Move(notation="6a"), think_time={"nanos": 10**8}), Step(undo=1))
    ]
    session = Session(game=Game(start=position(deal=1)), budget=Budget(**QUICK))
    streamed, unary = [], []
    with coach.coach(position(deal=1), **QUICK) as game:
        for step in steps:
            streamed.append(game.undo() if step.undo else game.move(step.move, think_time=0.1))
            unary.append(coach.coach_turn(session, step=step))
            session.game.steps.append(unary[-1].step)
            session = Session(game=session.game, budget=session.budget, reminders=unary[-1].reminders)

    for feedbacks in (streamed, unary):
        raised = [
            at for at, f in enumerate(feedbacks) for w in f.warnings if w.kind == kinds.WARNING_KIND_IMPULSIVE_UNDO
        ]
        assert raised == [5]
    assert [feedback.board for feedback in streamed] == [feedback.board for feedback in unary]


def test_a_client_that_comes_back_with_its_moves_carries_on(coach):
    with coach.coach(position(deal=1), **AMPLE) as first:
        last = [first.move(move) for move in LOSING_GAME][-1]
    with coach.coach(first.game, **AMPLE) as second:
        assert (second.feedback.board, second.feedback.take_back) == (last.board, 1)
        assert second.undo().verdict == VERDICT_WINNABLE


def test_a_reply_says_what_a_frontend_shows_hides_and_can_redo(coach):
    with coach.coach(position(deal=1), **AMPLE) as game:
        *_, blunder = (game.move(move) for move in LOSING_GAME)
        later = game.move(blunder.legal_moves[0])
        back = game.undo(2)

    assert (blunder.review.remark, later.review.remark) == (grades.REMARK_FAULT, grades.REMARK_NONE)
    assert blunder.review.verdict_after == VERDICT_UNWINNABLE
    assert blunder.warnings[0].repeats_grade
    assert [
        each.repeats_grade for each in coach.review_move(position(deal=1, moves=SAFE), BLUNDER, **AMPLE).warnings[:2]
    ] == [True, False]
    assert not any(warning.repeats_grade for warning in coach.hints(position(deal=1, moves=SAFE), **AMPLE).warnings)
    assert list(back.undone) == [later.step.move, blunder.step.move]


def test_a_positions_moves_may_hold_undos(coach):
    undone = position(deal=1, moves=["2a", "u", *SAFE, "2d", "u", "4d", "u1"])

    assert coach.evaluate(undone).board == coach.evaluate(position(deal=1, moves=SAFE)).board
    assert coach.review_move(undone, BLUNDER, **QUICK).number == len(LOSING_GAME)
    with pytest.raises(InvalidRequest, match="move 2 is illegal: cannot take back 2 of the 1"):
        coach.evaluate(position(deal=1, moves=["2a", "u2"]))
