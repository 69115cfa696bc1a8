import pytest

from freecell_coach import InvalidRequest, position
from freecell_coach.v1 import advice_pb2, review_pb2
from freecell_coach.v1.game_pb2 import Game, Step
from freecell_coach_server import LocalClient
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL

from ..support import AMPLE, LOSING_GAME, QUICK, as_board, first_deal_after, replay

EXPLICIT = "Settings: autoplay=none\n"


def analyse(coach, game, **limits):
    *replies, last = coach.analyze_game(game, **(limits or AMPLE))
    reviews = {reply.review.number: reply.review for reply in replies if reply.HasField("review")}
    assert sorted(reviews) == list(range(1, len(reviews) + 1))
    return last.summary, [reviews[number] for number in sorted(reviews)]


def lost_game(coach, more):
    moves = list(LOSING_GAME)
    for _ in range(more):
        moves.append(coach.evaluate(position(deal=1, moves=moves)).legal_moves[0].notation)
    return f"#1\n{EXPLICIT}{' '.join(moves)}"


def test_the_losing_move_is_found_with_the_win_instead(coach):
    summary, reviews = analyse(coach, lost_game(coach, 2))
    number = len(LOSING_GAME)

    assert (summary.outcome, summary.losing_move) == (review_pb2.OUTCOME_LOST, number)
    assert (summary.losing_range_first, summary.losing_range_last) == (number, number)
    assert [review.grade for review in reviews[-3:]] == [
        review_pb2.GRADE_BLUNDER,
        *[review_pb2.GRADE_ALREADY_LOST] * 2,
    ]
    point = summary.turning_points[-1]
    assert as_board(point.position.board) == first_deal_after(LOSING_GAME[:-1])
    assert replay(as_board(point.position.board), point.review.better.line).won
    assert summary.habits[0].blunders == 1
    assert summary.habits[0].practice
    assert summary.usage.moves_with_cells_full >= 1
    scores = [100 * 0.7**review.moves_wasted for review in reviews[: number - 1]]
    assert summary.accuracy == pytest.approx(sum(scores) / number)


def test_where_proofs_run_out_a_range_is_given_and_nobody_is_blamed():
    with LocalClient() as client:
        summary, reviews = analyse(client, f"#1\n{EXPLICIT}{' '.join(LOSING_GAME)}", max_positions=150)

    assert (summary.outcome, summary.losing_move) == (review_pb2.OUTCOME_LOST, 0)
    assert summary.losing_range_first < summary.losing_range_last == len(LOSING_GAME)
    assert reviews[-1].grade == review_pb2.GRADE_UNKNOWN


def test_a_deal_that_was_never_winnable_blames_nobody(coach):
    summary, reviews = analyse(coach, f"#781948\n{EXPLICIT}1a 2b")

    assert (summary.outcome, summary.losing_move) == (review_pb2.OUTCOME_NEVER_WINNABLE, 0)
    assert {review.grade for review in reviews} == {review_pb2.GRADE_ALREADY_LOST}
    assert not summary.HasField("accuracy")


def test_a_blunder_that_was_taken_back_is_shown_but_did_not_lose(coach):
    summary, reviews = analyse(coach, f"#1\n{EXPLICIT}{' '.join(LOSING_GAME)} u")

    assert (reviews[-1].grade, reviews[-1].taken_back) == (review_pb2.GRADE_BLUNDER, True)
    assert (summary.outcome, summary.losing_move) == (review_pb2.OUTCOME_GIVEN_UP, 0)
    assert replay(first_deal_after(LOSING_GAME[:-1]), summary.finish.line).won


def test_quick_take_backs_count_as_a_habit_and_slow_ones_do_not(coach):
    def habits(seconds):
        return [habit.kind for habit in analyse(coach, "#1\n" + f"6a@{seconds}s u " * 4)[0].habits]

    assert advice_pb2.WARNING_KIND_IMPULSIVE_UNDO in habits(0.4)
    assert advice_pb2.WARNING_KIND_IMPULSIVE_UNDO not in habits(12)


def test_a_won_game_is_its_own_proof_and_good_play_is_not_marked_down(coach):
    line = coach.solve(position(deal=9), **AMPLE).line
    game = Game(start=position(deal=9), steps=[Step(move=move) for move in line])
    with LocalClient() as judge:
        for limit, others in ((1, review_pb2.GRADE_UNKNOWN), (1_000_000, review_pb2.GRADE_GOOD)):
            summary, reviews = analyse(judge, game, max_positions=limit)

            assert (summary.won, summary.moves_played) == (True, len(line))
            assert {review.grade for review in reviews} <= {review_pb2.GRADE_BEST, others}
            assert reviews[-1].moves_to_win_after == 0


def test_wasteful_play_is_marked_down_with_shorter_wins(coach):
    line = coach.solve(position(deal=2024), any_win=True).line
    summary, reviews = analyse(coach, Game(start=position(deal=2024), steps=[Step(move=move) for move in line]))
    faults = [review for review in reviews if review.HasField("better")]

    assert faults
    assert sum(review.moves_wasted for review in reviews) == summary.moves_played - summary.best_known_moves
    for review in faults:
        assert replay(as_board(review.board), review.better.line).won
        assert len(review.better.line) == review.moves_to_win_before
    assert as_board(reviews[0].board) == deal(2024, FREECELL)


def test_an_illegal_step_is_refused_with_its_number_text_reason_and_board(coach):
    with pytest.raises(InvalidRequest) as refusal:
        analyse(coach, "#1\n1a 2b 3b")

    assert "move 3 ('3b') is illegal: cell b already holds 9C" in str(refusal.value)
    assert "Freecells: 6S 9C - -" in str(refusal.value)


def test_the_usage_counts_cells_and_empty_columns_after_each_move(coach):
    summary, _ = analyse(coach, f"#441377\n{EXPLICIT}37 14 1a 15 1b 13 17 17", **QUICK)

    assert (summary.usage.moves_with_empty_column, summary.usage.mean_cells_used) == (1, 10 / 8)
