"""No legal move, to whichever cell or column and under whichever rules, fails a call."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_coach import Client, InvalidRequest, position
from freecell_coach.v1 import service_pb2 as pb
from freecell_coach.v1.course_pb2 import EXERCISE_KIND_OWN_COSTLY_MOVE
from freecell_coach.v1.game_pb2 import Game, Position, Step
from freecell_coach.v1.library_pb2 import Entry
from freecell_coach.v1.session_pb2 import HintRequest, Session
from freecell_coach_server.api.messages import enums, game_messages
from freecell_coach_server.game.autoplay import play
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.moves import CELLS, COLUMNS
from freecell_coach_server.game.rules import FREECELL, Autoplay
from freecell_coach_server.kernel.board.placed import placed
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.simulation.playouts import simulated_game
from freecell_coach_server.kernel.simulation.skills import STYLES

from ..support import ALL_RULES, AMPLE, QUICK, as_position

RULES = [*ALL_RULES, replace(FREECELL, cards_back=True)]


def equivalents(board, move):
    """The move, to each place that is as good as its own."""
    places = [*COLUMNS[: len(board.columns)], *CELLS[: len(board.cells)]]
    if move.target not in places or board.pile(move.target):
        return [move]
    return [move._replace(target=each) for each in places if each.zone is move.target.zone and not board.pile(each)]


def ask_everything(coach, board, moves, **wanted):
    start, sent, limits = as_position(board), game_messages.moves(moves), QUICK | wanted
    start.autoplay = enums.AUTOPLAY.write(board.rules.autoplay)
    game = Game(start=start, steps=[Step(move=each) for each in sent], autoplay=start.autoplay)
    after = Position(moves=sent)
    after.MergeFrom(start)
    coach.review_move(start, sent[0], **limits)
    coach.compare(start, sent[:1], **limits)
    coach.compare(start, sent, sent[:1], **limits)
    coach.hints(after, **limits)
    coach.solve(after, **limits)
    coach.expand_line(start, sent[:1])
    session = Session(game=Game(start=start, autoplay=start.autoplay), budget=QUICK, aim=f"AIM_{wanted['aim'].upper()}")
    assert not coach.coach_turn(session, step=game.steps[0]).refusal
    session.game.CopyFrom(game)
    coach.coach_turn(session, hint=HintRequest())
    assert list(coach.analyze_game(game, **limits))[-1].summary.text
    coach.learn(game)
    coach.prepare_entry(Entry(game=game))
    coach.find_steps(Game(start=start, autoplay=start.autoplay), coach.evaluate(after).board)
    assert len(coach.read_game(coach.write_game(game)).game.steps) == len(moves)
    exercise = {"kind": EXERCISE_KIND_OWN_COSTLY_MOVE, "start": start}
    coach.do_exercise(pb.DoExerciseRequest(exercise=exercise, play={"moves": sent[:1]}))


@pytest.mark.parametrize("rules", RULES, ids=map(str, range(len(RULES))))
@settings(max_examples=3)
@given(
    st.integers(1, 10**6),
    st.randoms(use_true_random=False),
    st.sampled_from(Autoplay),
    st.sampled_from(["safest", "shortest"]),
    st.sampled_from(["all-moves", "player-moves"]),
)
def test_every_call_that_takes_moves_takes_these(coach, rules, number, random, autoplay, aim, counting):
    board = deal(number, rules)
    played = list(placed(board, pack(board).spell_out(simulated_game(pack(board), number, STYLES[0]), to_win=False)))
    board = board.replay(played[: random.randint(0, len(played) * 2 // 3)]).with_autoplay(autoplay)
    legal = board.legal_moves()
    choices = [each for each in legal if len(equivalents(board, each)) > 1] or legal
    for first in equivalents(board, random.choice(choices))[-3:] if choices else ():
        moves, now = [first], play(board, first)[0]
        while len(moves) < 3 and now.legal_moves():
            moves.append(random.choice(equivalents(now, random.choice(now.legal_moves()))))
            now = play(now, moves[-1])[0]
        ask_everything(coach, board, moves, aim=aim, counting=counting)


def test_a_move_to_a_later_cell_leads_where_one_to_the_first_does(server):
    def path(move):
        with Client(server.address) as coach:
            return coach.compare(position(deal=617), [move], aim="safest", **AMPLE).paths[0]

    for column in range(1, 9):
        paths = [path(f"{column}{cell}") for cell in "ad"]
        assert len({(each.end_chance, *(move.card for move in each.plan.moves)) for each in paths}) == 1


def test_a_very_long_key_is_refused_by_name(coach):
    with pytest.raises(InvalidRequest, match="list"):
        coach.evaluate(position(text=f'{{"{"_" * 3000}columns": 5}}'))


@pytest.mark.parametrize(("stream", "unary"), [("StreamHints", "GetHints"), ("AnalyzeGame", "GetAnalysis")])
def test_a_stream_and_its_unary_twin_take_the_same_fields(stream, unary):
    def fields(name):
        kind = getattr(pb, f"{name}Request").DESCRIPTOR
        return [(each.name, each.number, each.type, each.message_type, each.enum_type) for each in kind.fields]

    assert fields(stream) == fields(unary)
