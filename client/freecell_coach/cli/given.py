"""A position as the user gave it, and how it is shown back to them."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from rich.console import Group, RenderableType

from ..v1.game_pb2 import Position
from ..v1.service_pb2 import EvaluateResponse, ReadPictureResponse
from . import drawing
from .labels import Labels


class Given(NamedTuple):
    position: Position
    picture: ReadPictureResponse | None = None

    @property
    def doubted(self) -> list[str]:
        return [doubt.card for doubt in self.picture.doubts] if self.picture else []

    def shown(self, seen: EvaluateResponse, say: Labels, marked: Iterable[str] = ()) -> RenderableType:
        deal = [drawing.text(say("is-deal", deal=seen.deal), "dim")] * bool(seen.deal)
        return Group(drawing.seen(seen, [*marked, *self.doubted]), *deal, self.picture_notes(say, named=bool(deal)))

    def picture_notes(self, say: Labels, *, named: bool = False) -> RenderableType:
        if not (picture := self.picture):
            return Group()
        lines = [drawing.text(say("from-deal", deal=picture.deal), "dim")] * bool(picture.deal and not named)
        if not picture.sure:
            others = [
                say("could-be", card=drawing.card(doubt.card), others=", ".join(map(drawing.card, doubt.alternatives)))
                for doubt in picture.doubts
                if doubt.alternatives
            ]
            lines += [drawing.text(" ".join([say("unsure"), *picture.notes, *others, say("to-correct")]), "yellow")]
        return Group(*lines)

    def print_json(self, fields: dict[str, Any], say: Labels) -> None:
        drawing.print_json(fields | ({"picture": drawing.as_dict(self.picture)} if self.picture else {}))
        if self.picture and not self.picture.sure:
            drawing.new_console(stderr=True).print(self.picture_notes(say, named=True))
