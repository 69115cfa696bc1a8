"""New deals, puzzles and a player's standing."""

import pytest

from freecell_coach import Client, InvalidRequest, Overloaded, PrivateServer, position, rules
from freecell_coach.v1 import advice_pb2 as kinds
from freecell_coach.v1.course_pb2 import PracticeRecord, Repeat
from freecell_coach.v1.library_pb2 import KeptPlayer
from freecell_coach.v1.practice_pb2 import TASK_STATE_DONE, TASK_STATE_FAILED, TASK_STATE_OPEN, KeptGame, Task
from freecell_coach.v1.review_pb2 import (
    OUTCOME_GIVEN_UP,
    OUTCOME_LOST,
    OUTCOME_NEVER_WINNABLE,
    OUTCOME_WON,
    Habit,
    Summary,
)
from freecell_coach.v1.search_pb2 import VERDICT_UNWINNABLE, VERDICT_WINNABLE
from freecell_coach.v1.service_pb2 import (
    ChoosePuzzleRequest,
    DoExerciseRequest,
    NewPuzzleRequest,
    NewPuzzleResponse,
    UpdatePlayerRequest,
)

from ..support import AMPLE

STORAGE, BURIED = kinds.WARNING_KIND_CELL_AS_STORAGE, kinds.WARNING_KIND_LOW_CARD_BURIED


@pytest.mark.parametrize("house", [rules(), rules("bakers-game"), rules(free_cells=3, columns=7)])
def test_a_new_deal_can_be_won_and_is_as_hard_as_was_asked(coach, house):
    easy, medium, hard = (coach.new_deal(rules=house, difficulty=each, seed=5) for each in ("easy", "medium", "hard"))

    assert easy.chance > medium.chance >= 0.5 > 0.25 >= hard.chance > 0
    assert coach.solve(position(deal=hard.deal, rules=house), any_win=True, **AMPLE).verdict == VERDICT_WINNABLE


def test_a_seed_repeats_whatever_the_server_has_seen_and_no_seed_does_not(coach):
    first = coach.new_deal(difficulty="medium", seed=0)
    coach.hints(position(deal=first.deal), aim="safest", max_positions=500_000)

    assert coach.new_deal(difficulty="medium", seed=0) == first
    assert len({coach.new_deal().deal for _ in range(4)}) > 1


def test_rules_that_leave_no_winnable_deal_are_refused(coach):
    with pytest.raises(InvalidRequest, match="could be proven winnable"):
        coach.new_deal(rules=rules(columns=4, free_cells=0), seed=1)


@pytest.mark.parametrize("seed", range(4))
def test_a_puzzles_solutions_are_exactly_its_winning_moves(coach, seed):
    puzzle = coach.new_puzzle(seed=seed)
    hints = coach.hints(puzzle.position, max_hints=99, level="move", **AMPLE).hints
    verdicts = {hint.move.notation: hint.verdict for hint in hints}
    winning = {notation for notation, verdict in verdicts.items() if verdict == VERDICT_WINNABLE}

    assert winning == {move.notation for move in puzzle.solutions}
    assert verdicts[puzzle.trap.notation] == VERDICT_UNWINNABLE
    assert len(verdicts) >= max(6, 2.5 * len(winning))
    assert f"of the {len(verdicts)} moves" in puzzle.text


def test_a_puzzle_can_be_about_a_chosen_habit(coach):
    puzzle = coach.new_puzzle(habit=STORAGE, seed=1)

    assert (puzzle.habit.kind, puzzle.habit.name) == (STORAGE, "Parking cards with no way out")
    assert puzzle.trap.notation[1] in "abcd"
    with pytest.raises(InvalidRequest, match="not a habit"):
        coach.new_puzzle(habit=kinds.WARNING_KIND_GAME_LOST)


def test_a_standing_compares_recent_games_with_earlier_ones(coach):
    lost = Summary(outcome=OUTCOME_LOST, accuracy=40, habits=[Habit(kind=STORAGE, times=2, cost=30)])
    won = Summary(outcome=OUTCOME_WON, accuracy=90, habits=[Habit(kind=BURIED, times=1, cost=5)])
    found = coach.standing([*[lost] * 4, Summary(outcome=OUTCOME_NEVER_WINNABLE), *[won] * 4])

    assert (found.overall.games, found.earlier.won, found.recent.won, found.overall.accuracy) == (8, 0, 4, 65)
    assert [form.won for form in found.trend] == [0, 0, 0, 0, 1, 2, 3, 4]
    assert [(each.habit.kind, each.habit.times, each.recent_games) for each in found.habits] == [
        (STORAGE, 8, 0),
        (BURIED, 4, 4),
    ]
    assert (found.streak, found.best_streak) == (4, 4)
    assert coach.standing([won] * 5 + [lost] * 20).earlier.won == 0
    assert [list(each.game_indexes) for each in found.habits] == [[0, 1, 2, 3], [5, 6, 7, 8]]
    assert coach.standing([]).text == "There are no analysed games yet."


def test_a_library_counts_neither_retries_nor_the_game_in_progress(coach):
    won, unfinished = (Summary(outcome=outcome) for outcome in (OUTCOME_WON, OUTCOME_GIVEN_UP))
    library = [*(KeptGame(summary=each) for each in (unfinished, won, unfinished)), KeptGame(summary=won, retry=True)]
    counted = coach.library_standing(library).overall

    assert (counted.games, counted.won) == (2, 1)
    assert coach.standing([won, unfinished]).overall.games == 2


@pytest.mark.parametrize(
    "house", [rules(), rules("bakers-game"), rules("eight-off"), rules("seahaven-towers"), rules("king-only")]
)
def test_a_task_is_done_by_its_hints_in_exactly_its_moves_and_the_answer_gets_its_reason(coach, house):
    puzzle, moves = coach.new_puzzle(kind="plan", rules=house, seed=1), []
    start = coach.check_task(puzzle, [])
    states = [coach.check_task(puzzle, [move]).state for move in start.legal_moves]
    while (check := coach.check_task(puzzle, moves, hint=True)).state == TASK_STATE_OPEN:
        moves.append(check.hint)

    assert (start.HasField("hint"), start.moves_left >= 4, TASK_STATE_FAILED in states) == (False, True, True)
    assert (check.state, check.moves_left, "home" in check.text) == (TASK_STATE_DONE, 0, True)
    assert list(check.board.cells).count("") >= puzzle.task.free_cells
    assert puzzle.task.card not in [card for column in check.board.columns for card in column.cards]
    assert coach.solve(position(board=check.board, rules=house), any_win=True, **AMPLE).verdict == VERDICT_WINNABLE


def test_a_task_that_is_done_but_loses_the_game_is_failed_and_a_huge_one_is_refused(coach):
    puzzle = NewPuzzleResponse(position=position(deal=617), task=Task(card="AS", moves=4))

    assert "cannot be won afterwards" in coach.check_task(puzzle, ["7a", "7b", "7c", "7d"]).text
    puzzle.task.moves = 11
    with pytest.raises(InvalidRequest, match="at most 10 moves"):
        coach.check_task(puzzle, [])


def test_a_server_with_no_time_for_a_puzzle_does_not_blame_the_rules():
    with PrivateServer("--max-budget", "0.001") as hurried, Client(hurried.address, retries=0) as coach:
        for kind in ("move", "plan"):
            with pytest.raises(Overloaded, match="time ran out"):
                coach.new_puzzle(kind=kind, seed=1, rules=rules(free_cells=0))


def test_a_change_is_told_only_where_it_is_more_than_luck(coach):
    def said(*figures):
        games = (
            Summary(outcome=OUTCOME_WON, accuracy=each, par={"moves": 40, "moves_over": 100 - each}) for each in figures
        )
        return coach.standing(games).text

    steady, risen = (
        said(*[70, 95, 84, 99, 72], *[78, 99, 90, 99, 79]),
        said(*[60, 65, 62, 58, 66], *[88, 90, 85, 93, 89]),
    )

    assert "accuracy" not in steady
    assert "11 moves over par on average" in steady
    assert "89% in the last 5 games, and was 62%" in risen
    assert "11 moves over par in the last 5 games, and were 38" in risen


def test_the_next_step_goes_by_the_latest_games(coach):
    storing = Summary(outcome=OUTCOME_LOST, habits=[Habit(kind=STORAGE, times=2, cost=30)])
    won = Summary(outcome=OUTCOME_WON)

    assert "Parking cards" in coach.standing([won] * 10 + [storing] * 2).next_step
    assert "shorter wins" in coach.standing([storing] * 5 + [won] * 10).next_step
    once = coach.standing([won, storing, Summary(outcome=OUTCOME_LOST)])
    assert (once.next_habit.kind, once.next_lesson, "coming back" in once.text) == (STORAGE, "cell-as-storage", False)
    assert "choosing a goal" in coach.standing([won, *[Summary(outcome=OUTCOME_LOST)] * 3]).next_step


def missed(exercise, tried=1, **more):
    return Repeat(exercise=exercise, tried=tried, due=tried + 1, state=2, stability=1, difficulty=5, **more)


def test_a_damaged_puzzle_in_the_record_is_passed_over_and_the_next_is_set(coach):
    whole = coach.do_exercise(DoExerciseRequest(puzzle={"seed": 1})).exercise
    damaged = {"a": missed({"kind": whole.kind}), "b": Repeat(exercise=whole), "c": missed(whole, 5)}
    practice = [b"\xff", PracticeRecord(repeats=damaged).SerializeToString()]

    assert coach.choose_puzzle(ChoosePuzzleRequest(practice=practice)).exercise == whole


def test_records_that_can_each_be_sent_merge_into_one_that_can(coach):
    def record(name):
        repeats = {f"{name}{n}": missed({"start": {"text": "x" * size}}) for n, size in enumerate([1400] * 20 + [9000])}
        return PracticeRecord(repeats=repeats, boards_done={f"{name}{n:038}": 1 for n in range(400)})

    players = [KeptPlayer(practice=[record(name).SerializeToString()]) for name in "abc"]
    practice = coach.update_player(UpdatePlayerRequest(players=players)).player.practice

    assert len(PracticeRecord.FromString(*practice).repeats) == 40
    assert coach.list_lessons(practice).parts


def test_a_standing_leaves_out_an_accuracy_for_another_level_and_names_the_latest_of_those_games(coach):
    def game(accuracy, win_rate, edition=None):
        return KeptGame(
            summary=Summary(outcome="OUTCOME_WON", accuracy=accuracy, win_rate=win_rate, edition=edition or now)
        )

    now, coach.player = coach.edition(), 0.9
    library = [game(10, 0.3), game(80, 0.9, now - 1), *[game(80, 0.88)] * 49, game(10, 0.3)]

    assert (coach.stale_games(library), coach.library_standing(library).overall.accuracy) == ([1, 51], 80)


@pytest.mark.parametrize(
    ("habit", "win_rate", "seed"), [(STORAGE, 0.55, 1028), (kinds.WARNING_KIND_EMPTY_COLUMN_WASTED, 0.1, 84)]
)
def test_a_drill_that_takes_many_tries_is_still_found(coach, habit, win_rate, seed):
    puzzle = NewPuzzleRequest(habit=habit, seed=seed)
    exercise = coach.do_exercise(DoExerciseRequest(puzzle=puzzle, player={"win_rate": win_rate})).exercise

    assert exercise.habit == habit


@pytest.mark.parametrize(
    "source",
    [
        {"lesson": {"lesson": "higher-host", "index": 1, "seed": 21}},
        {"puzzle": {"kind": "PUZZLE_KIND_PLAN", "seed": 311}},
    ],
)
def test_an_exercise_that_takes_many_tries_is_still_found(coach, source):
    assert coach.do_exercise(DoExerciseRequest(**source, player={"win_rate": 0.97})).instructions
