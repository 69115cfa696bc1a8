"""What the parts share: a fresh server, figures, and the check of every line."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from freecell_coach import Client, PrivateServer
from freecell_coach.v1.search_pb2 import VERDICT_WINNABLE
from freecell_coach.v1.service_pb2 import SolveResponse
from freecell_coach_server.api.messages import decoding, game_messages
from freecell_coach_server.game.board import Board
from freecell_coach_server.game.moves import Move


class Figure(NamedTuple):
    what: str
    value: str
    met: bool = True


@contextmanager
def fresh(*options: str) -> Iterator[tuple[PrivateServer, Client]]:
    """So that no part profits from what another left in the cache."""
    with PrivateServer(*options) as server, Client(server.address, retries=0) as client:
        yield server, client


def require_win(board: Board, line: Iterable[Move]) -> None:
    if not board.replay(line).won:
        raise AssertionError(f"a line does not win from {board}")


def solve(client: Client, board: Board, seconds: float, *, any_win: bool = False) -> SolveResponse:
    reply = client.solve(game_messages.position(board), time=seconds, any_win=any_win)
    if reply.verdict == VERDICT_WINNABLE:
        require_win(board, (decoding.move(move, board) for move in reply.line))
    return reply


def kernel_seconds(reply: SolveResponse) -> float:
    return reply.stats.search_time.ToNanoseconds() / 1e9


def p99(values: Sequence[float]) -> float:
    return sorted(values)[int(len(values) * 0.99)]


def mebibytes(server: PrivateServer, field: str = "VmRSS") -> float:
    lines = Path(f"/proc/{server.process.pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def cpu_seconds(server: PrivateServer) -> float:
    """The scheduler's own count, in nanoseconds for each thread."""
    threads = Path(f"/proc/{server.process.pid}/task").glob("*/schedstat")
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9
