"""The course and practice, on a phone."""

import re

from google.protobuf.json_format import ParseDict
from playwright.sync_api import expect

from freecell_coach.v1 import course_pb2 as course
from freecell_coach.v1.game_pb2 import ZONE_CELL, ZONE_FOUNDATION

from ..pupil import right_answer, right_moves
from .using import card, press, says, tab

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
SEEDED = """const send = fetch;
    fetch = (url, options) => send(url, options?.body?.replace ? { ...options,
        body: options.body.replace(/^{"lesson":{/, '$&"seed":"1",') } : options);"""
TO = {ZONE_CELL: "to a cell", ZONE_FOUNDATION: "home"}


def at_hand(page, screen):
    expect(page.locator(f"#{screen}-notes .plan")).to_be_visible()
    kept = page.evaluate("JSON.parse(sessionStorage['freecell-coach-place'])")
    return ParseDict(kept[screen]["exercise"], course.Exercise())


def tap(page, name, table):
    card(page, name, table).click(position={"x": 8, "y": 6})


def make(page, move, screen):
    table = f"#{screen}-table"
    tap(page, move.card, table)
    expect(card(page, move.card, table)).to_have_class(re.compile("selected"))
    page.keyboard.type(move.notation[1])
    expect(card(page, move.card, table)).not_to_have_class(re.compile("selected"))
    expect(page.locator("#screens")).to_have_attribute("aria-busy", "false")


def solve(page, coach, screen):
    exercise, table = at_hand(page, screen), f"#{screen}-table"
    if exercise.kind == course.EXERCISE_KIND_QUESTION:
        page.locator(f"#{screen}-choices button").nth(right_answer(coach, exercise)).click()
    elif exercise.kind == course.EXERCISE_KIND_PLAN:
        for move in right_moves(coach, exercise):
            tap(page, move.card, table)
            if move.onto:
                tap(page, move.onto, table)
            else:
                page.locator(f"#{screen}-choices button", has_text=TO.get(move.target.zone, "empty column")).click()
        press(page, "Play the plan")
    else:
        for move in right_moves(coach, exercise):
            make(page, move, screen)
    says(page, f"#{screen}-notes .good", re.compile("^(Right|Every card is home)"))


def take_the_course(page, coach, look=lambda name: None):
    for lesson in (lesson for part in coach.list_lessons().parts for lesson in part.lessons):
        for number in range(1, lesson.boards + 1):
            expect(page).to_have_url(re.compile(f"#/lesson/{lesson.name}/{number}$"))
            says(page, "#lesson-notes", lesson.paragraphs[0] if number == 1 else "")
            expect(page.locator("#lesson-notes .plan")).to_be_in_viewport(ratio=0.9)
            look(f"{lesson.name}-{number}")
            solve(page, coach, "lesson")
            look(f"{lesson.name}-{number}-done")
            page.keyboard.press("n")


def test_a_newcomer_is_offered_the_course_and_takes_all_of_it(visit, coach):
    page = visit("", before=SEEDED, **PHONE)
    press(page, "Learn to play")
    take_the_course(page, coach)
    says(page, "#learn", "You have passed the whole course.")
    page.reload()
    expect(page.locator("#learn .passed", has_text="Passed")).to_have_count(21)


def test_a_term_links_to_its_meaning(visit):
    page = visit("#/lesson/cells/1", **PHONE)
    page.locator("#lesson-notes .term", has_text="parking").click()
    says(page, "#term-dialog", "To put a card in a cell")


def test_a_wrong_try_and_a_solved_puzzle_both_outlast_a_reload(visit, coach):
    page = visit("#/practice/drill/7/overlong_run", **PHONE)
    says(page, "#practice-name", "rating: 1500")
    make(page, at_hand(page, "practice").trap, "practice")
    says(page, "#practice-name", "rating: 14")
    rating = page.locator("#practice-name").inner_text()
    page.reload()
    solve(page, coach, "practice")
    says(page, "#practice-notes", "will come back")
    says(page, "#practice-name", rating)
    tab(page, "games")
    page.go_back()
    says(page, "#practice-notes", "This one is solved.")
    press(page, "Next puzzle")
    assert at_hand(page, "practice").habit == course.Exercise(habit="WARNING_KIND_OVERLONG_RUN").habit
