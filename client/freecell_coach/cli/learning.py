"""freecell-coach learn: the course."""

from typing import Annotated

from rich.console import Console
from typer import Argument, Option

from ..v1.course_pb2 import CourseLesson, LessonBoard
from ..v1.service_pb2 import DoExerciseRequest, ListLessonsResponse
from . import drawing, library, player_level
from .exercising import Exercises, Left
from .labels import Labels
from .options import Coaching


def learn(
    connection: Coaching,
    lesson: Annotated[str | None, Argument(help="Its name or number. Unset: where you left off.")] = None,
    listed: Annotated[bool, Option("--list", help="Show the lessons, and what the coach's words mean.")] = False,
    seed: Annotated[int | None, Option(help="Makes the boards the same each time.", min=0, max=2**62)] = None,
) -> None:
    """Learn FreeCell by playing small boards, from the rules to the finer points."""
    say, console = Labels(connection.language), drawing.new_console()
    kept = library.opened(connection)
    with connection.open() as coach:
        player_level.recall(coach)
        exercises = Exercises(coach, kept, say)
        course = coach.list_lessons(exercises.practice)
        if listed or not (lesson or course.HasField("next")):
            _show(console, course, say)
            return
        lessons = [each for part in course.parts for each in part.lessons]
        names = [each.name for each in lessons]
        numbered = {str(number): name for number, name in enumerate(names, 1)}
        first = numbered.get(lesson, lesson) if lesson else course.next.lesson
        if first not in names:
            coach.do_exercise(DoExerciseRequest(lesson=LessonBoard(lesson=first)))  # the refusal names the lessons
        console.print(drawing.text(say("practice-help"), "dim"))
        for number, each in enumerate(lessons[names.index(first) :], names.index(first) + 1):
            console.print("", drawing.text(f"{number}. {each.title}", "bold underline"), sep="\n")
            for paragraph in each.paragraphs:
                console.print(drawing.text(paragraph))
            if not _take(each, exercises, seed):
                return
            if each.then_play:
                console.print(drawing.text(say("then-play"), "bold"))
        console.print(drawing.text(say("course-over"), "bold"))


def _take(lesson: CourseLesson, exercises: Exercises, seed: int | None) -> bool:
    """False when the player has had enough."""
    for index in range(lesson.boards_done % lesson.boards, lesson.boards):
        board = LessonBoard(lesson=lesson.name, index=index, seed=seed)
        if isinstance(ended := exercises.take(DoExerciseRequest(lesson=board)), Left):
            return ended is Left.SKIPPED
    return True


def _show(console: Console, course: ListLessonsResponse, say: Labels) -> None:
    number = 0
    for part in course.parts:
        console.print(drawing.text(part.title, "bold"))
        for lesson in part.lessons:
            number += 1
            mark = "✓" if lesson.boards_done == lesson.boards else " "
            console.print(drawing.text(f"{mark} {number:2}. {lesson.title} ({lesson.name})"))
    console.print("", drawing.text(say("terms"), "bold"), sep="\n")
    for term in course.terms:
        console.print(drawing.text(f"{term.title}: {term.meaning}"))
