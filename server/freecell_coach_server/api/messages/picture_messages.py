"""What was read in a picture, as protobuf messages."""

from freecell_coach.v1 import picture_pb2
from freecell_coach.v1 import service_pb2 as pb

from ...coach.wording.catalogues import Language, listed, named
from ...game.cards import NAMES
from ...game.misfits import Misfit
from ...game.phrases import say
from ...game.sequels import Sequel, SequelKind
from ...game.timeline import Timeline
from ...notation.cards import require_card
from ...pictures.types import Box, Followed, PictureReading
from ..errors import blaming
from . import enums, game_messages

_MOST_NAMED = 8


def _box(given: Box) -> picture_pb2.Box:
    width, height = max(0, given.right - given.left), max(0, given.bottom - given.top)
    return picture_pb2.Box(left=given.left, top=given.top, width=width, height=height)


def followed(request: pb.ReadPictureRequest, timeline: Timeline) -> Followed:
    with blaming("doubtful_cards"):
        doubtful = frozenset(map(require_card, request.doubtful_cards))
    with blaming("touched_cards"):
        return Followed(timeline, doubtful, tuple(dict.fromkeys(map(require_card, request.touched_cards))))


def sequel(given: Sequel, language: Language) -> picture_pb2.Sequel:
    told = given.unseen or given.change in (SequelKind.RESTARTED, SequelKind.LOST_THREAD)
    return picture_pb2.Sequel(
        change=enums.CHANGE.write(given.change),
        steps=map(game_messages.step, given.steps),
        new_game=game_messages.game(given.new_game) if given.new_game else None,
        text=language.text(say(f"sequel-{given.change.value}", moves=given.unseen)) if told else "",
    )


def misfit(given: Misfit, language: Language) -> picture_pb2.Misfit:
    text = language.text(say(f"misfit-{given.kind}", card=named(given.card), rule=given.rule))
    return picture_pb2.Misfit(text=text, provisional=given.kind == "left", changes_verdicts=given.changes_verdicts)


def reading(given: PictureReading, language: Language) -> pb.ReadPictureResponse:
    doubted, notes = list(given.doubts), list(given.cautions)
    if doubted:
        more = max(0, len(doubted) - _MOST_NAMED)
        notes.insert(0, say("picture-doubts", cards=listed(doubted[:_MOST_NAMED]), more=more))
    return pb.ReadPictureResponse(
        position=game_messages.position(given.board),
        sure=given.sure,
        doubts=[
            picture_pb2.Doubt(card=NAMES[card], alternatives=[NAMES[other] for other in others])
            for card, others in given.doubts.items()
        ],
        cards=[picture_pb2.SeenCard(card=NAMES[card], box=_box(box)) for card, box in given.boxes.items()],
        deal=given.deal or 0,
        notes=map(language.text, notes),
        area=_box(given.area),
        found=given.steps is not None,
        steps=map(game_messages.step, given.steps or ()),
        whole=given.whole,
        corrected_game=game_messages.game(given.corrected) if given.corrected else None,
    )
