"""What the coach says, with the boards that it says it of."""

from itertools import islice

from freecell_coach import position
from freecell_coach.cli import drawing
from freecell_coach.v1 import course_pb2 as course

from .pupil import board_of, do, right_answer, right_moves
from .support import simulated

ASKING = {"aim": "safest", "counting": "player-moves", "max_positions": 3_000_000}


def drawn(board):
    return drawing.board(board).plain


def hints(coach, deal, first, count):
    """Of a game that follows them."""
    moves = []
    for number in range(first + count):
        here = position(deal=deal, moves=moves, autoplay="microsoft")
        if (advice := coach.hints(here, max_hints=1, **ASKING)).won:
            return
        top, plan = advice.hints[0], advice.plan
        if number >= first:
            yield f"== Deal {deal}, move {number + 1}\n{drawn(coach.evaluate(here).board)}"
            told = {"Tip": advice.tip, "Plan": plan.text, "Why not": plan.why_not, "Hint": top.text}
            told["More"] = " ".join(reason.text for reason in top.reasons[1:])
            yield from (f"{label}: {text}" for label, text in told.items() if text)
        moves.append(top.move)


def lesson(coach, deal, look):
    """Of a simulated player who looks so far."""
    *replies, last = coach.analyze_game(simulated(deal, look), aim="safest")
    reviews, told = (
        {each.review.number: each.review for each in replies if each.HasField("review")},
        last.summary.lesson,
    )
    yield f"== Deal {deal}\nSummary: {last.summary.text}"
    if told.HasField("plan"):
        yield f"Before move {told.first_move}:\n{drawn(reviews[told.first_move].board)}"
        numbers = range(told.first_move, min(told.last_move + 4, len(reviews) + 1))
        moves = ((number, reviews[number].move) for number in numbers)
        yield "Played: " + ", ".join(f"{number}. {move.card} {move.notation}" for number, move in moves)
    yield f"Lesson: {told.text}"


def exercise(coach, start):
    """A wrong try or two, and then the answer."""
    yield f"{drawn(start.board)}\nTask: {start.instructions} {' / '.join(start.choices)}".rstrip()
    reply = start
    if start.choices:
        right = right_answer(coach, start.exercise)
        for number in ((right + 1) % len(start.choices), right):
            yield f"{start.choices[number]}: {do(coach, start.exercise, answer=number).text}"
        return
    tries = ((move, do(coach, start.exercise, move)) for move in start.legal_moves)
    wrong = (f"Try {move.card} {move.notation}: {each.text}" for move, each in tries if each.tone == course.TONE_WRONG)
    yield from islice(wrong, 1)
    moves = right_moves(coach, start.exercise)
    for part in [moves] if start.exercise.kind == course.EXERCISE_KIND_PLAN else [[move] for move in moves]:
        reply = do(coach, reply.exercise, *part)
        yield f"{', '.join(f'{move.card} {move.notation}' for move in part)}: {reply.text} {reply.moral}".rstrip()


def whole_course(coach, seed):
    lessons = [each for part in coach.list_lessons().parts for each in part.lessons]
    for number, each in enumerate(lessons, 1):
        yield f"== Lesson {number}: {each.title}"
        yield from each.paragraphs
        for index in range(each.boards):
            yield from exercise(coach, board_of(coach, each.name, index, seed))
