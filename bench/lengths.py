"""How short the lines are."""

import csv
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from matplotlib import pyplot

from freecell_coach import position
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL

from .common import Figure, fresh, kernel_seconds, solve
from .peer import DEFAULT, FASTEST, SHORT, Peer

# Deals 1 to 10, from Paul and Helmert, "Optimal Solitaire Game Solutions using A* Search and Deadlock Analysis".
PUBLISHED = (82, 73, 70, 79, 85, 75, 76, 74, 81, 80)
FOLDER = Path(__file__).parent


def in_50_ms() -> Iterator[Figure]:
    with (FOLDER / "data/best-known.csv").open() as file:
        known = {int(row["deal"]): int(row["moves"]) for row in csv.DictReader(file)}
    peer, boards = Peer(FREECELL, SHORT), [deal(number, FREECELL) for number in known]
    with fresh() as (_, client):
        lengths = [len(solve(client, board, 0.05).line) for board in boards]
    answers = [peer.solve(board) for board in boards]
    ours, best, theirs = fmean(lengths), fmean(known.values()), fmean(answer.length for answer in answers)
    taken = fmean(answer.seconds for answer in answers) * 1e3
    value = f"{ours:.2f} moves; best known {best:.2f}; peer {theirs:.2f} in {taken:.0f} ms"
    yield Figure("Length in 50 ms", value, all(lengths) and ours - best <= 1 and theirs - ours >= 12)


def optimum() -> Iterator[Figure]:
    """The published lengths can be reached only with supermoves: see docs/performance.md."""
    with fresh() as (_, client):
        for name, rules in (("supermoves", FREECELL), ("single cards", replace(FREECELL, single_cards=True))):
            quick = [len(solve(client, deal(number, rules), 1).line) for number in range(1, 11)]
            target = "the published lengths", list(PUBLISHED)
            if rules.single_cards:
                slow = [solve(client, deal(number, rules), 10) for number in range(1, 11)]
                proven = [number for number, reply in enumerate(slow, 1) if reply.proven_shortest]
                target = f"those after 10 s (proven shortest: deals {proven})", [len(reply.line) for reply in slow]
            excess = fmean(quick) - fmean(target[1])
            yield Figure(f"Length in 1 s, {name}", f"{quick}: {excess:+.1f} on {target[0]}, {target[1]}", excess <= 1)


def proven() -> Iterator[Figure]:
    with fresh() as (_, client):
        count = sum(solve(client, deal(number, FREECELL), 1).proven_shortest for number in range(1, 61))
        yield Figure("Proven shortest in 1 s, deals 1 to 60", str(count))
        starts = (position(deal=number, autoplay="microsoft") for number in range(7001, 7041))
        count = sum(client.solve(start, time=1, counting="player-moves").proven_shortest for start in starts)
        yield Figure("By the player's count, deals 7,001 to 7,040", str(count))


def plot() -> Iterator[Figure]:
    boards, ours = [deal(number, FREECELL) for number in range(1, 61)], []
    for seconds in (None, 0.003, 0.006, 0.015, 0.05, 0.15, 0.5):
        with fresh() as (_, client):
            replies = [solve(client, board, seconds or 1, any_win=not seconds) for board in boards]
        won = [reply for reply in replies if reply.line]
        ours.append((fmean(map(kernel_seconds, won)) * 1e3, fmean(len(reply.line) for reply in won)))
    figure, axes = pyplot.subplots(figsize=(7, 3.8), layout="constrained")
    axes.plot(*zip(*ours, strict=True), marker="o", color="#17603f", label="FreeCell Coach")
    for preset in (FASTEST, DEFAULT, SHORT):
        peer = Peer(FREECELL, preset)
        answers = [answer for board in boards if (answer := peer.solve(board)).won]
        point = fmean(answer.seconds for answer in answers) * 1e3, fmean(answer.length for answer in answers)
        axes.plot(*point, "s", color="#b3202c", label="Freecell Solver" if preset == FASTEST else None)
        axes.annotate(preset.removeprefix("-l ") or "default", point, xytext=(6, -3), textcoords="offset points")
    axes.set(xscale="log", xlabel="mean search time (ms)", ylabel="mean moves, deals 1 to 60", xlim=(None, 1500))
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(FOLDER.parent / "docs/length-against-time.png", dpi=110)
    yield Figure("Length against time", "docs/length-against-time.png")
