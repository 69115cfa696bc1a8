"""Answers what a player does in an exercise, with a reason for each right and wrong try."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from ...game.autoplay import autoplay
from ...game.board import Board
from ...game.cards import card_of, rank_of, suit_of
from ...game.errors import BadInput
from ...game.moves import HOME, NO_CARD, Fault, IllegalMove, Move, Zone
from ...game.phrases import Phrase, Words, say
from ...game.timeline import Step, Turn
from ...kernel.board.placed import packed, placed
from ...solver.figures import CLEARLY_SAFER
from ...solver.solver import Solver
from ...solver.types import NO_HISTORY, Plan, Task, Verdict
from ..hints.dead_ends import dead_end
from ..hints.needs import needs
from ..hints.plans import goal_name, plan_for
from ..hints.reasons import brief, described, reasons
from ..practice.puzzles import faults
from ..practice.tasks import TaskState, check_task
from ..refusals import refusal
from ..review.grades import FAULTS, Grade
from ..review.reviews import review_move
from ..warnings import PLANNING
from ..wording.catalogues import named, percent
from .exercises import Attempt, Exercise, Form, Reply, Tone
from .short_decks import ShortDeck, is_cleared, shortest_win, top_rank, why_lost
from .syllabus import Setter

# A move as the player named it, which means something only on the board that it is for. It may raise BadInput.
Named: TypeAlias = Callable[[Board], Move | None]
MOST_MOVES = 200  # that stand


def _wrong(attempt: Attempt, *words: Phrase) -> Reply:
    return Reply(attempt._replace(missed=True), Tone.WRONG, words)


def answer(attempt: Attempt, number: int) -> Reply:
    if number >= len(attempt.exercise.choices):
        raise BadInput("no-such-answer", answers=len(attempt.exercise.choices))
    _, reason, right = attempt.exercise.choices[number]
    if right:
        return Reply(attempt._replace(done=True), Tone.RIGHT, (say("task-done"), *reason))
    return _wrong(attempt, say("not-that"), *reason)


def undo(attempt: Attempt) -> Reply:
    return Reply(attempt._replace(moves=attempt.moves[:-1]))


async def hint(solver: Solver, attempt: Attempt, setter: Setter | None = None) -> Reply:
    exercise, timeline, helped = attempt.exercise, attempt.timeline(), attempt._replace(missed=True)
    move: Move | None
    if exercise.form is Form.QUESTION:
        return Reply(helped, words=next(choice.reason for choice in exercise.choices if choice.right))
    if exercise.form is Form.CLEAR:
        if isinstance(setter, ShortDeck):
            move = await setter.next_move(solver, exercise.board, timeline.board)
        else:
            move = next(iter((await shortest_win(solver, timeline.board))[1]), None)
        if move:
            return Reply(helped, words=(say("try-this", move=described(move)),), hinted=move)
        return Reply(helped, words=(say("go-back"),))
    if exercise.task:
        move = (await check_task(solver, timeline, exercise.task)).next_move
    elif exercise.solutions:
        move = exercise.solutions[0]
    else:
        opinion = await solver.opinion(exercise.board, solver.runner)
        move = opinion and opinion.plan.moves[0]
    if not move:
        return Reply(attempt, words=(say("try-undecided"),))
    return Reply(helped, words=(say("look-at", card=named(move.card)),), hinted=move)


async def play(solver: Solver, attempt: Attempt, moves: Sequence[Named]) -> Reply:
    """Several moves are judged together, by where they end."""
    exercise, timeline = attempt.exercise, attempt.timeline()
    if exercise.form is Form.QUESTION:
        return Reply(attempt, words=(say("choose-an-answer"),))
    most = MOST_MOVES if exercise.task or exercise.form is Form.CLEAR else 1
    if len(attempt.moves) + len(moves) > most:
        return Reply(attempt, Tone.WRONG, (say("one-move-only" if most == 1 else "go-back"),))
    for number, name in enumerate(moves, 1):
        try:
            if move := name(timeline.board):
                timeline.add(Step(move))
        except BadInput as error:
            why = refusal(error, timeline.board)
            if isinstance(error, IllegalMove) and exercise.form is Form.CLEAR:
                why = _for_a_beginner(error, timeline.board) or why
            if exercise.form is Form.PLAN:
                return _wrong(attempt, say("plan-breaks", number=number), *why)
            return Reply(attempt, Tone.WRONG, why)
    tried = attempt._replace(moves=tuple(turn.move for turn in timeline.turns))
    if tried == attempt:
        return Reply(attempt, words=(say("how-to-move"),))
    if exercise.task:
        return await _in_task(solver, attempt, tried, exercise.task)
    turn = timeline.turns[-1]
    if exercise.form is Form.CLEAR:
        return await _in_short_deck(solver, tried, turn)
    if turn.changes_nothing:
        return Reply(attempt, words=(say("try-changes-nothing"),))
    return await (_in_drill if exercise.form is Form.MOVE else _in_own_game)(solver, attempt, turn)


def _for_a_beginner(error: IllegalMove, board: Board) -> Words:
    """With no word of other rules, or of runs."""
    if error.fault is Fault.FROM_FOUNDATION:
        return (say("rules-not-back"),)
    if error.fault is Fault.NOT_A_RUN:
        return (say("is-covered", card=named(error.card)),)
    return ()


async def _in_task(solver: Solver, attempt: Attempt, tried: Attempt, task: Task) -> Reply:
    check, blind = await check_task(solver, tried.timeline(), task), attempt.exercise.form is Form.PLAN
    if check.state is TaskState.DONE:
        return Reply(tried._replace(done=True), Tone.RIGHT, check.words, _moral_of_task(attempt.exercise, task))
    if check.state is TaskState.UNKNOWN:
        return Reply(attempt if blind else tried, words=check.words)
    if not blind:
        failed = check.state is TaskState.FAILED
        return (
            _wrong(attempt, *check.words, say("move-taken-back")) if failed else Reply(tried, Tone.RIGHT, check.words)
        )
    if check.state is TaskState.OPEN:
        return _wrong(attempt, say("plan-stops-short"))
    for number in range(1, len(tried.moves)):
        part = await check_task(solver, tried._replace(moves=tried.moves[:number]).timeline(), task)
        if part.state is TaskState.FAILED:
            return _wrong(attempt, say("plan-strays", move=described(tried.moves[number - 1])), *part.words)
    return _wrong(attempt, say("plan-strays", move=described(tried.moves[-1])), *check.words)


def _moral_of_task(exercise: Exercise, task: Task) -> Words:
    if not (habit := exercise.habit):
        return ()
    trap = [
        say(f"task-trap-{habit.value}", move=brief(move), card=named(task.card))
        for move in [exercise.trap]
        if move and habit in PLANNING
    ]
    return *trap, say(f"practice-{habit.value}")


async def _in_short_deck(solver: Solver, tried: Attempt, turn: Turn) -> Reply:
    """A move that loses stands, so that the player sees where it leads, and learns to take it back."""
    if is_cleared(turn.after):
        return Reply(tried._replace(done=True), Tone.RIGHT, (say("all-home"),))
    verdict, _ = await shortest_win(solver, turn.after)
    if verdict is not Verdict.UNWINNABLE:
        return Reply(tried, Tone.RIGHT if verdict is Verdict.WINNABLE else Tone.PLAIN, _what_it_does(turn))
    end = await why_lost(solver, turn.after)
    reply = _wrong(tried, say("now-lost"), *end.words, say("go-back"))
    return reply._replace(stuck=next(iter(end.stuck), None))


def _what_it_does(turn: Turn) -> Words:
    move, card = turn.move, named(turn.move.card)
    if move.target == HOME:
        rank, suit = rank_of(move.card), suit_of(move.card)
        last = rank == top_rank(turn.before)
        words = [
            say("did-suit", card=card) if last else say("did-home", card=card, next=named(card_of(rank + 1, suit)))
        ]
    elif move.size > 1:
        words = [say("did-run", size=move.size, room=turn.before.capacity(to_empty=move.fills_column))]
    elif move.onto != NO_CARD:
        words = [say("did-build", card=card, host=named(move.onto))]
    else:
        words = [say("did-fill" if move.fills_column else "did-park", card=card)]
    if turn.automatic:
        words.append(say("did-autoplay", count=len(turn.automatic), card=named(turn.automatic[0].card)))
    elif move.source.zone is Zone.COLUMN and not turn.after.pile(move.source):
        words.append(say("did-empty"))
    return tuple(words)


async def _in_drill(solver: Solver, attempt: Attempt, turn: Turn) -> Reply:
    exercise, board, move = attempt.exercise, turn.before, turn.move
    if board.play(move).key() in {board.play(each).key() for each in exercise.solutions}:
        return await _solved(solver, attempt, turn)
    habit = [word for fault in faults(board, move, exercise.solutions[0])[:1] for word in fault.words]
    after = await solver.ordinary_outlook(turn.after)
    if after.verdict is Verdict.UNWINNABLE:
        return await _loses(solver, attempt, turn, habit)
    best = await solver.ordinary_outlook(board.play(exercise.solutions[0]))
    if best.chance - after.chance < CLEARLY_SAFER:
        return Reply(attempt, words=(say("try-nearly"),))
    return _wrong(attempt, say("try-costs", chance=percent(after.chance), best=percent(best.chance)), *habit)


async def _in_own_game(solver: Solver, attempt: Attempt, turn: Turn) -> Reply:
    review = await review_move(solver, turn.before, turn.move, NO_HISTORY)
    if review.verdict_after is Verdict.UNWINNABLE:
        return await _loses(solver, attempt, turn, [])
    strict = attempt.exercise.form is Form.OWN_COSTLY_MOVE
    if review.verdict_after is Verdict.UNKNOWN or (strict and review.grade is Grade.UNKNOWN):
        return Reply(attempt, words=(say("try-undecided"),))
    if strict and review.grade in FAULTS:
        chance = review.chances[1]
        best = min(1, chance + (review.thrown_away or 0))
        return _wrong(attempt, say("try-costs-you", chance=percent(chance), best=percent(best)))
    return await _solved(solver, attempt, turn)


async def _loses(solver: Solver, attempt: Attempt, turn: Turn, more: Sequence[Phrase]) -> Reply:
    end = dead_end(turn.after, await solver.blockage(turn.after, solver.runner))
    reply = _wrong(attempt, say("try-loses", move=described(turn.move)), *end.words, *more)
    return reply._replace(stuck=next(iter(end.stuck), None), dead_end=[turn.move, *turn.automatic, *end.line])


async def _point(solver: Solver, board: Board, move: Move) -> Words:
    """What the best plan that begins with a move needs it for."""
    onward = await solver.plan_from_move(board, move, solver.runner)
    rest = onward.plan.moves if onward else autoplay(board.play(move), board.rules.settling)[1]
    moves = placed(board, packed([move, *rest]))
    if not (goal := solver.goal_reached(board, board.replay(moves))):
        return (reasons(board, moves)[0].phrase,)
    plan = plan_for(board, Plan(goal, moves))
    aim = [say("answer-aims-at", goal=goal_name(goal))] if onward else []
    return *aim, (needs(board, plan) or reasons(board, moves))[0].phrase


async def _solved(solver: Solver, attempt: Attempt, turn: Turn) -> Reply:
    """Where there is a trap to tell of, the board stays as the words about it need it, and the answer is marked."""
    exercise, board = attempt.exercise, turn.before
    words = (say("task-done"), *await _point(solver, board, turn.move))
    if not (trap := exercise.trap):
        return Reply(attempt._replace(moves=(turn.move,), done=True), Tone.RIGHT, words)
    shown = (fault for fault in faults(board, trap, exercise.solutions[0]) if fault.kind is exercise.habit)
    moral = [word for fault in shown for word in (*fault.words, say(f"practice-{fault.kind.value}"))]
    good, bad = [await solver.ordinary_outlook(each) for each in (turn.after, board.play(trap))]
    if bad.verdict is Verdict.UNWINNABLE:
        told = say("the-trap-loses", move=described(trap))
    elif good.chance - bad.chance >= CLEARLY_SAFER:
        told = say("the-trap-costs", move=described(trap), chance=percent(bad.chance), best=percent(good.chance))
    else:
        told = say("the-trap", move=described(trap))
    return Reply(attempt._replace(done=True), Tone.RIGHT, words, (told, *moral), turn.move)
