"""Plans on the page: seeing one, stepping through it, trying other moves, and puzzles with a task."""

import re

from playwright.sync_api import expect

from freecell_coach.v1.service_pb2 import DoExerciseRequest, NewPuzzleResponse

from .using import at_move, card, lies, press, says


def test_a_plan_is_marked_stepped_through_and_then_followed_a_step_at_a_time(visit):
    page = visit()
    at_move(page, 0)
    press(page, "Hint")
    expect(page.locator("#table .card.goal")).to_have_count(1)
    expect(page.locator("#table .card.planned")).to_have_count(0)
    page.keyboard.type("???")
    says(page, "#coach", "step 1 of")
    first = page.locator("#table .card.hinted").get_attribute("data-card")
    place = card(page, first).get_attribute("data-place")
    expect(card(page, first)).to_have_class(re.compile("planned"))

    press(page, "Step through the plan")
    press(page, "Next step")
    expect(card(page, first)).not_to_have_attribute("data-place", place)
    page.keyboard.press("ArrowLeft")
    lies(page, first, place)
    press(page, "Done")
    at_move(page, 0)

    press(page, "Play it")
    says(page, "#coach", "That is the next step towards")
    press(page, "Hint")
    says(page, "#coach", "on the way to")


def test_a_plan_is_played_as_far_as_it_was_stepped_through(visit):
    page = visit()
    at_move(page, 0)
    page.keyboard.type("????")
    press(page, "Step through the plan")
    press(page, "Next step")
    press(page, "Play up to here")

    at_move(page, 2)


def test_moves_are_tried_and_compared_without_changing_the_game_until_they_are_played(visit):
    page = visit()
    at_move(page, 0)
    press(page, "What if?")
    page.keyboard.type("1a1b1c3d")
    says(page, "#coach", "Only the coach's plan keeps the win.")
    says(page, "#light", "Cannot be won")
    press(page, "Undo")
    lies(page, "2H", "3")
    press(page, "Compare with another")
    page.keyboard.type("7a")
    says(page, "#coach", re.compile("Moving 8♣ to a cell.*Moving 6♠ to a cell, 6♦ to a cell and"))
    at_move(page, 0)

    press(page, "Play these")
    at_move(page, 1)
    lies(page, "8C", "a")
    lies(page, "6S", "1")


def test_a_task_takes_back_a_move_that_spoils_it_and_explains_the_answer(visit, coach):
    asked = coach.do_exercise(DoExerciseRequest(puzzle={"kind": "PUZZLE_KIND_PLAN", "seed": 3}))
    puzzle, moves = (
        NewPuzzleResponse(position=asked.exercise.start, task=asked.exercise.task, text=asked.instructions),
        [],
    )
    while (check := coach.check_task(puzzle, moves, hint=True)).HasField("hint"):
        moves.append(check.hint.notation)
    wrong = next(m for m in coach.check_task(puzzle, []).legal_moves if "cannot" in coach.check_task(puzzle, [m]).text)
    page = visit("#/practice/plan/3")
    says(page, "#practice-notes", puzzle.text)
    page.keyboard.type(wrong.notation)
    says(page, "#practice-notes", "taken back")
    for source, target, *count in moves:
        page.keyboard.press(source)
        for _ in range(int(count[1], 16) - 1 if count else 0):
            page.keyboard.press("ArrowUp")
        page.keyboard.press(target)

    says(page, "#practice-notes", check.text)
