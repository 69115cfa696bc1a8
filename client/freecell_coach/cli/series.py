"""Makes games of a series of screenshots."""

from ..sdk.blocking import Client
from ..v1.game_pb2 import Game, Rules
from ..v1.picture_pb2 import CHANGE_OTHER_GAME, CHANGE_UNCLEAR
from . import drawing
from .given import Given
from .labels import Labels


class Series:
    def __init__(self, coach: Client, rules: Rules) -> None:
        self._coach, self._rules, self._say = coach, rules, Labels(coach.language)
        self._game: Game | None = None
        self._doubtful: list[str] = []

    def add(self, name: str, picture: bytes) -> Game | None:
        """A new game, where the picture does not follow on from the last. Later pictures add their steps to it."""
        read = self._coach.read_picture(
            picture, rules=self._rules, game=self._game, doubtful_cards=self._doubtful, follow=True
        )
        sequel = read.sequel
        if sequel.change == CHANGE_UNCLEAR:
            drawing.complain(self._say("passed-over", file=name, cause=" ".join(read.notes)))
            return None
        self._doubtful = [doubt.card for doubt in read.doubts]
        if sequel.text:
            drawing.complain(f"{name}: {sequel.text}")
        if self._game and not sequel.HasField("new_game"):
            if read.HasField("corrected_game"):
                self._game.CopyFrom(read.corrected_game)
            self._game.steps.extend(sequel.steps)
            return None
        if self._game and sequel.change == CHANGE_OTHER_GAME:
            drawing.complain(self._say("other-game", file=name))
        drawing.new_console(stderr=True).print(Given(read.position, read).picture_notes(self._say))
        self._game = sequel.new_game
        return self._game
