"""How fast positions are decided, and whether rightly."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from freecell_coach.v1.search_pb2 import VERDICT_UNKNOWN, VERDICT_UNWINNABLE, VERDICT_WINNABLE
from freecell_coach.v1.service_pb2 import SolveResponse
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL, STANDARD
from freecell_coach_server.notation.records import read_game
from freecell_coach_server.runtime.settings import Settings

from .common import Figure, fresh, kernel_seconds, mebibytes, p99, solve
from .peer import COMPLETE, DEFAULT, FASTEST, Answer, Peer

IMPOSSIBLE = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
UNPROVABLE = 86  # its lower bound is 18 moves short of its best line, so a search takes its whole budget


def _contradict(reply: SolveResponse, answer: Answer) -> bool:
    """Wins are replayed, so only a loss can be wrong."""
    return reply.verdict == VERDICT_UNWINNABLE and answer.won is True


def first_win() -> Iterator[Figure]:
    peer, ours, theirs = Peer(FREECELL, FASTEST), [], []
    with fresh() as (_, client):
        for number in range(50_001, 55_001):
            board = deal(number, FREECELL)
            ours.append(kernel_seconds(solve(client, board, 5, any_win=True)) * 1e3)
            theirs.append(peer.solve(board).seconds * 1e3)
    for name, own, other in (("mean", fmean(ours), fmean(theirs)), ("p99", p99(ours), p99(theirs))):
        yield Figure(f"First win, {name}", f"{own:.3f} ms, peer {other:.3f} ms: {own / other:.2f}", own < other)


def proofs() -> Iterator[Figure]:
    peer, boards = Peer(FREECELL, COMPLETE), [deal(number, FREECELL) for number in IMPOSSIBLE]
    with fresh() as (_, client):
        replies = [solve(client, board, 5, any_win=True) for board in boards]
    ours, theirs = sum(map(kernel_seconds, replies)), sum(peer.solve(board).seconds for board in boards)
    met = ours <= theirs / 2 and {reply.verdict for reply in replies} == {VERDICT_UNWINNABLE}
    yield Figure(
        "The eight impossible deals", f"{ours * 1e3:.0f} ms, peer {theirs * 1e3:.0f} ms: {ours / theirs:.2f}", met
    )


def tight_games() -> Iterator[Figure]:
    tally: Counter[str] = Counter()
    with fresh() as (_, client):
        for cells in range(4):
            rules = replace(FREECELL, cells=cells)
            peer = Peer(rules, COMPLETE)
            for number in range(1001, 1251):
                board = deal(number, rules)
                reply = solve(client, board, 1, any_win=True)
                tally.update(games=1, undecided=reply.verdict == VERDICT_UNKNOWN)
                if reply.verdict == VERDICT_UNWINNABLE:
                    answer = peer.solve(board)
                    tally.update(lost=1, confirmed=answer.won is False, wrong=_contradict(reply, answer))
    value = "{games} games, {undecided} undecided; the peer confirms {confirmed} of {lost} losses and refutes {wrong}"
    yield Figure("0 to 3 cells, 1 s", value.format_map(tally), not tally["wrong"] and tally["undecided"] <= 10)


def hard_positions() -> Iterator[Figure]:
    texts = (Path(__file__).parent / "data/hard-positions.txt").read_text().split("\n\n")
    boards = [read_game(text).timeline.start for text in texts]
    for seconds, share in ((0.1, 0.6), (2, 0.95)):
        with fresh() as (_, client):
            verdicts = Counter(solve(client, board, seconds, any_win=True).verdict for board in boards)
        value = f"{verdicts[VERDICT_WINNABLE]} won, {verdicts[VERDICT_UNWINNABLE]} lost, of {len(boards)}"
        yield Figure(f"Hard positions, {seconds} s", value, verdicts[VERDICT_UNKNOWN] <= (1 - share) * len(boards))


def classic_deals() -> Iterator[Figure]:
    with fresh() as (_, client):
        verdicts = {n: solve(client, deal(n, FREECELL), 1, any_win=True).verdict for n in range(1, 32_001)}
    lost, unknown = ([n for n in verdicts if verdicts[n] == v] for v in (VERDICT_UNWINNABLE, VERDICT_UNKNOWN))
    value = f"{len(verdicts) - len(lost) - len(unknown)} won and replayed, lost {lost}, undecided {len(unknown)}"
    yield Figure("Deals 1 to 32,000", value, (lost, unknown) == ([11982], []))


def variants() -> Iterator[Figure]:
    for variant, rules in STANDARD.items():
        # The fast preset puts other cards than kings into empty columns, so it cannot play those games.
        peer, boards = Peer(rules, DEFAULT if rules.kings_only else FASTEST), [deal(n, rules) for n in range(1, 101)]
        with fresh() as (_, client):
            pairs = [(solve(client, board, 1, any_win=True), peer.solve(board), board) for board in boards]
        with fresh() as (_, client):
            lines = [(solve(client, board, 0.05).line, answer) for _, answer, board in pairs if answer.won]
        verdicts = Counter(reply.verdict for reply, _, _ in pairs)
        value = (
            f"{verdicts[VERDICT_WINNABLE]} / {verdicts[VERDICT_UNWINNABLE]} / {verdicts[VERDICT_UNKNOWN]}"
            f" | {fmean(kernel_seconds(reply) for reply, _, _ in pairs) * 1e3:.2f}"
            f" | {fmean(answer.seconds for _, answer, _ in pairs) * 1e3:.2f}"
            f" | {fmean(len(line) for line, _ in lines if line):.1f}"
            f" | {fmean(answer.length for line, answer in lines if line):.1f}"
        )
        yield Figure(variant.value, value, not any(_contradict(reply, answer) for reply, answer, _ in pairs))


def memory() -> Iterator[Figure]:
    """Shortening asks for the widest beam that fits, and then runs A* until its memory is gone."""
    with fresh() as (server, client):
        before = mebibytes(server)
        solve(client, deal(UNPROVABLE, FREECELL), 30)
        growth, left = mebibytes(server, "VmHWM") - before, mebibytes(server) - before
    value = f"peak +{growth:.0f} MiB under a cap of {Settings.search_memory}, +{left:.0f} MiB afterwards"
    yield Figure("Memory of a 30 s search", value, growth * 2**20 <= 256e6)
