"""How games join a library. A game's steps are only ever added to, so a state that another goes on from is in it.

Where one game has been played on differently in two libraries, each branch is kept. Their ids follow from the set of
branches alone, so every library that has them all names them alike.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from freecell_coach.library.outlines import family_of
from freecell_coach.v1 import service_pb2 as pb
from freecell_coach.v1.library_pb2 import Arrival, GameChange, Outline

from ...game.errors import BadInput
from ..errors import Invalid
from .entries import new_id

MOST_GAMES = 2000
_RESULTS = {"VERDICT_WINNABLE": 1, "VERDICT_UNWINNABLE": 2, "won": 3}


@dataclass
class _Branch:
    """One way that a game has gone, by its latest state."""

    state: Outline
    ids: set[str]  # that the states with all of its steps have
    kept: int | None = None  # its place in the library
    incoming: int | None = None  # where its state is from, unless that is the library
    copies: list[int] = field(default_factory=list)  # its further places in the library
    id: str = ""


def merge(request: pb.MergeGamesRequest) -> pb.MergeGamesResponse:
    if len(request.kept) + len(request.incoming) > MOST_GAMES:
        raise Invalid("incoming", BadInput("too-many-games", limit=MOST_GAMES))
    families = defaultdict[str, list[_Branch]](list)
    # The latest first, so that a branch is made by the state that is to stay.
    for place, state in sorted(enumerate(request.kept), key=lambda each: _lateness(each[1]), reverse=True):
        branch, _ = _join(families[family_of(state.entry.id)], state, None)
        if branch.kept is None:
            branch.kept = place
        else:
            branch.copies.append(place)
    joined = [_join(families[family_of(each.entry.id)], each, place) for place, each in enumerate(request.incoming)]
    if request.playing:
        changes = [_played(branch, request) for branch, _ in joined]
    else:
        changes = [change for family, branches in families.items() for change in _named(family, branches, request)]
    arrivals = [Arrival(id=branch.id, outcome=outcome) for branch, outcome in joined]
    return pb.MergeGamesResponse(changes=filter(None, changes), arrivals=arrivals)


def _steps(state: Outline) -> str:
    """They begin with the deal, so that no game is taken for another that has its id."""
    start = state.entry.game.start
    return f"{0 if start.moves else start.deal} {state.line}".rstrip() + " "


def _lateness(state: Outline) -> tuple[int, float, int, bool]:
    return len(state.line), state.entry.touched, _RESULTS.get(state.entry.result, 0), state.entry.mine


def _join(branches: list[_Branch], state: Outline, incoming: int | None) -> tuple[_Branch, str]:
    steps, game_id = _steps(state), state.entry.id
    for branch in sorted(branches, key=lambda each: game_id not in each.ids):
        if (known := _steps(branch.state)) == steps:
            branch.ids.add(game_id)
            if _lateness(state) > _lateness(branch.state):
                branch.state, branch.incoming = state, incoming
            return branch, "had"
        if known.startswith(steps):
            return branch, "had"
        if steps.startswith(known):
            branch.state, branch.incoming, branch.ids = state, incoming, {game_id}
            return branch, "carried-on"
    branches.append(_Branch(state, {game_id}, incoming=incoming))
    return branches[-1], "added"


def _played(branch: _Branch, request: pb.MergeGamesRequest) -> GameChange | None:
    entry = branch.state.entry
    if branch.kept is None:
        branch.id = new_id() if any(each.entry.id == entry.id for each in request.kept) else entry.id
    else:
        entry = request.kept[branch.kept].entry  # which knows whose the game has been said to be meanwhile
        branch.id = entry.id
    change = GameChange(kept=branch.kept, incoming=branch.incoming, id=branch.id, mine=entry.mine)
    return None if branch.incoming is None else change


def _named(family: str, branches: list[_Branch], request: pb.MergeGamesRequest) -> Iterator[GameChange]:
    """Where no id is in dispute, none changes."""
    ids = [game_id for branch in branches for game_id in branch.ids]
    undisputed = len(set(ids)) == len(ids) == len(branches)
    for number, branch in enumerate(sorted(branches, key=lambda each: _steps(each.state)), 1):
        branch.id = min(branch.ids) if undisputed else family + f"--{number}" * (number > 1)
        yield from (GameChange(kept=copy) for copy in branch.copies)
        if branch.kept is None or branch.incoming is not None or request.kept[branch.kept].entry.id != branch.id:
            yield GameChange(kept=branch.kept, incoming=branch.incoming, id=branch.id, mine=branch.state.entry.mine)
