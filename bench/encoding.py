"""What joining a line's bytes gains over building its messages."""

from collections.abc import Iterable, Iterator
from timeit import repeat

from freecell_coach.v1 import game_pb2
from freecell_coach.v1.service_pb2 import SolveResponse
from freecell_coach_server.api.messages import enums
from freecell_coach_server.api.messages.move_bytes import card_name, with_line
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.moves import Move, Place
from freecell_coach_server.game.rules import FREECELL
from freecell_coach_server.kernel.board.placed import PlacedMoves, placed
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.simulation.playouts import simulated_game

from .common import Figure


def built_plainly(line: Iterable[Move]) -> SolveResponse:
    def place(given: Place) -> game_pb2.Place:
        return game_pb2.Place(zone=enums.ZONE.write(given.zone), index=given.slot)

    return SolveResponse(
        line=[
            game_pb2.Move(
                source=place(move.source),
                target=place(move.target),
                count=move.size,
                card=card_name(move.card),
                onto=card_name(move.onto),
                notation=move.notation,
            )
            for move in line
        ]
    )


def simulated_line(number: int) -> PlacedMoves:
    position = pack(board := deal(number, FREECELL))
    return placed(board, position.spell_out(simulated_game(position, number), to_win=False))


def lines() -> Iterator[Figure]:
    given = [simulated_line(number) for number in range(1, 201)]
    moves = sum(map(len, given))
    plain = min(repeat(lambda: [built_plainly(line) for line in given], number=1)) / moves * 1e5
    joined = min(repeat(lambda: [with_line(SolveResponse(), line) for line in given], number=1)) / moves * 1e5
    yield Figure("Encoding 100 moves", f"{joined:.3f} ms joined, {plain:.3f} ms built", 3 * joined < plain)
