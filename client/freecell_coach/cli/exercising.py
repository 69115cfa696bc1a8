"""Takes the player through one exercise, of a lesson or of practice."""

from enum import Enum, auto

from ..library.store import Library, LibraryError
from ..sdk.blocking import Client
from ..v1.course_pb2 import EXERCISE_KIND_PLAN, TONE_RIGHT, TONE_WRONG, Moves
from ..v1.game_pb2 import Move
from ..v1.library_pb2 import KeptPlayer
from ..v1.service_pb2 import DoExerciseRequest, DoExerciseResponse
from . import drawing, merging
from .labels import Labels, command_for
from .typed_moves import move_words

_STYLES = {TONE_RIGHT: "green", TONE_WRONG: "red"}


class Left(Enum):
    """How an exercise ended that was not done."""

    SKIPPED = auto()
    QUIT = auto()


class Exercises:
    def __init__(self, coach: Client, kept: Library, say: Labels) -> None:
        self._coach, self._kept, self._say, self._console = coach, kept, say, drawing.new_console()
        self.practice: list[bytes] = []
        try:
            self.practice = list(merging.update_player(coach, kept).practice)
        except LibraryError as error:
            drawing.complain(say("practice-not-kept", cause=error))

    def take(self, request: DoExerciseRequest, origin: str = "") -> DoExerciseResponse | Left:
        reply = self._send(request)
        self._draw(reply)
        self._print(f"{reply.instructions} {origin}".strip(), "bold")
        for number, choice in enumerate(reply.choices, 1):
            self._print(f"{number}: {choice}")
        if reply.exercise.kind == EXERCISE_KIND_PLAN:
            self._print(self._say("plan-help"), "dim")
        while not reply.exercise.done:
            try:
                typed = input("> ").strip()
            except EOFError:
                print()
                return Left.QUIT
            if (command := command_for(typed)) in ("quit", "skip"):
                return Left.QUIT if command == "quit" else Left.SKIPPED
            if command == "rules":
                self._print(" ".join(self._coach.list_lessons().rules))
            elif action := _action(typed, reply):
                before, reply = reply, self._send(action)
                if reply.board != before.board:
                    self._draw(reply)
                self._print(reply.text, _STYLES.get(reply.tone, ""))
                self._print(reply.moral)
            else:
                self._print(self._say("answer-help" if reply.choices else "practice-help"), "red")
        return reply

    def _send(self, request: DoExerciseRequest) -> DoExerciseResponse:
        request.practice.extend(self.practice)
        reply = self._coach.do_exercise(request)
        if reply.HasField("practice"):
            self.practice = [reply.practice]
            try:
                known = merging.update_player(self._coach, self._kept, KeptPlayer(practice=self.practice))
                self.practice = list(known.practice)
            except LibraryError as error:
                drawing.complain(self._say("practice-not-kept", cause=error))
        return reply

    def _draw(self, reply: DoExerciseResponse) -> None:
        self._console.print("", drawing.board(reply.board, reply.marked), sep="\n")

    def _print(self, words: str, style: str = "") -> None:
        if words:
            self._console.print(drawing.text(words, style))


def _action(typed: str, reply: DoExerciseResponse) -> DoExerciseRequest | None:
    command, numbers = command_for(typed), [str(number + 1) for number in range(len(reply.choices))]
    if command == "hint":
        return DoExerciseRequest(exercise=reply.exercise, hint=True)
    if typed in numbers:
        return DoExerciseRequest(exercise=reply.exercise, answer=numbers.index(typed))
    if command == "undo":
        return DoExerciseRequest(exercise=reply.exercise, undo=True)
    if command or numbers or not typed:
        return None
    moves = Moves(moves=[Move(notation=word) for word in move_words(typed)])
    return DoExerciseRequest(exercise=reply.exercise, play=moves)
