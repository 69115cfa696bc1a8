"""A coach that knows who is playing."""

from statistics import fmean

import pytest

from freecell_coach import InvalidRequest, position
from freecell_coach.v1 import advice_pb2
from freecell_coach.v1 import service_pb2 as pb
from freecell_coach.v1.game_pb2 import Game, Step
from freecell_coach.v1.player_pb2 import Player
from freecell_coach.v1.session_pb2 import Session
from freecell_coach_server.api.messages import profiles
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL, STANDARD, Variant
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.simulation.playouts import simulated_game
from freecell_coach_server.kernel.simulation.skills import STYLES

from ..support import AMPLE, FIXTURES, LOSING_GAME, as_position, simulated

ENOUGH = {"max_positions": 700_000}
TEMPTING = advice_pb2.WARNING_KIND_TEMPTING_MOVE


def learned(coach, games, player=None):
    coach.player = player or Player()
    for game in games:
        coach.learn(game)
    return coach.player


def begun(game, steps):
    return Game(start=game.start, steps=game.steps[:steps])


def test_the_chance_and_the_difficulty_are_the_players_own_and_the_verdict_is_not(coach):
    told = []
    for coach.player in (0.2, 0.5, None, 0.95):
        advice = [coach.hints(position(deal=number), level="verdict", **ENOUGH) for number in (*range(1, 25), 11982)]
        told.append((fmean(each.chance for each in advice), [each.verdict for each in advice], coach.rate_deal(2)))
    chances, verdicts, ratings = zip(*told, strict=True)

    assert chances == pytest.approx((0.2, 0.5, 0.67, 0.95), abs=0.1)
    assert all(each == verdicts[0] for each in verdicts)
    assert ratings[0].difficulty > ratings[3].difficulty
    assert ratings[0].text != ratings[3].text


def test_a_win_rate_at_freecell_tells_the_chance_under_other_rules(coach):
    def share_won(rules, deals):
        style, starts = STYLES[0]._replace(look=1500), [pack(deal(number, rules)) for number in deals]
        return fmean(each.along(simulated_game(each, game, style)).plays_itself for each in starts for game in range(4))

    coach.player = share_won(FREECELL, range(101, 201))
    asked = (as_position(deal(number, STANDARD[Variant.BAKERS_GAME])) for number in range(1, 61))
    told = fmean(coach.hints(each, level="verdict", **ENOUGH).chance for each in asked)

    assert told == pytest.approx(share_won(STANDARD[Variant.BAKERS_GAME], range(1, 61)), abs=0.08)


def test_one_players_games_change_no_chance_of_anothers(coach):
    def chance(player):
        coach.player = player
        return coach.hints(position(deal=9), level="verdict", time=5).chance

    coach.player = None
    alone = coach.hints(position(deal=9), level="verdict", **AMPLE).chance

    assert chance(0.1) < chance(None) == alone < chance(0.97)


def test_a_beginner_gets_shorter_plans(coach):
    def steps(player):
        coach.player = player
        plans = (coach.hints(position(deal=n), max_hints=1, aim="safest", **ENOUGH).plan for n in range(1, 41))
        return fmean(plan.steps for plan in plans if plan.steps)

    assert steps(0.25) < steps(None) - 1


@pytest.mark.parametrize("rate", [-0.1, 60, float("nan")])
def test_a_rate_outside_0_to_1_is_refused_by_name(coach, rate):
    coach.player = rate
    with pytest.raises(InvalidRequest, match="win rate must be from 0 to 1") as refusal:
        coach.hints(position(deal=1))
    assert refusal.value.field == "player.win_rate"


def test_a_damaged_profile_is_set_aside_whole_and_the_reply_says_so(coach):
    whole = learned(coach, [simulated(1, look=1)]).profile
    damaged = Player(win_rate=0.9, profile=whole[:100] + bytes([whole[100] ^ 1]) + whole[101:])
    asked = {"position": position(deal=3), "budget": ENOUGH}
    reply, plain = (
        coach._stub.GetHints(pb.GetHintsRequest(player=each, **asked)) for each in (damaged, {"win_rate": 0.9})
    )
    turn = coach._stub.CoachTurn(pb.CoachTurnRequest(session=Session(game=simulated(1), player=damaged, language="nb")))

    assert (reply.advice.chance, reply.advice.expected_moves) == (plain.advice.chance, plain.advice.expected_moves)
    assert ("set aside" in reply.player_note, plain.player_note, "til side" in turn.player_note) == (True, "", True)
    coach.player = Player(profile=bytes(7000))
    with pytest.raises(InvalidRequest, match="larger than 6 KiB"):
        coach.new_deal()


def test_a_profile_of_the_first_format_is_still_read(coach):
    coach.player = Player(profile=(FIXTURES / "profile-1.bin").read_bytes())
    reply, standing = coach.learn(simulated(1, look=1)), coach.standing([])

    assert (reply.player_note, reply.player.games, len(standing.levels)) == ("", 8, 8)
    assert profiles.read(reply.player.profile) == profiles.read((FIXTURES / "profile-1.bin").read_bytes())


def test_five_games_tell_a_novice_from_an_expert_and_later_games_weigh_most(coach):
    novice, expert = (learned(coach, [simulated(n, look) for n in range(1, 6)]) for look in (1, 800))
    weak, strong = (
        [simulated(n, look) for n in numbers] for numbers, look in ((range(20, 32), 1), (range(40, 52), 800))
    )
    improved, declined = learned(coach, weak + strong), learned(coach, strong + weak)

    assert novice.win_rate < 0.45 < 0.7 < expert.win_rate
    assert 0.03 < improved.uncertainty < novice.uncertainty < 0.2
    assert improved.win_rate > declined.win_rate + 0.05


def test_an_analysis_learns_the_same_and_only_where_there_is_a_player(coach):
    def summary(**limits):
        *_, last = coach.analyze_game(simulated(2), **limits)
        return last.summary

    assert not summary(**ENOUGH).HasField("player")
    coach.player = Player()
    whole, hurried = summary(**AMPLE), summary(max_positions=20_000)
    assert (hurried.player.games, hurried.stats.cut_short) == (0, True)
    assert whole.player == learned(coach, [simulated(2)]) != Player()


def test_help_guesses_repeats_and_second_tries_teach_nothing(coach):
    player = learned(coach, [simulated(1, look=1)])
    others = [simulated(2, hinted=True), simulated(3, guessed=True), simulated(1, look=1), simulated(1, look=800)]

    assert [learned(coach, [game], player) for game in others] == [player] * 4
    assert learned(coach, [begun(simulated(4), 2)], player) == player


def test_a_game_that_goes_on_counts_once_and_whole(coach):
    game = simulated(2, look=800)
    first, whole = learned(coach, [begun(game, 15)]), learned(coach, [game])
    in_parts = learned(coach, [game], first)

    assert (first.games, in_parts.games) == (1, 1)
    assert abs(in_parts.win_rate - whole.win_rate) < 0.03 < abs(first.win_rate - whole.win_rate)


def test_a_loss_counts_though_it_was_undone_and_a_record_that_stops_when_all_is_easy_is_no_loss(coach):
    game, told = simulated(2, look=800), Player(win_rate=0.7)
    undone = Game(
        start=position(deal=1), steps=[*(Step(move={"notation": each}) for each in LOSING_GAME), Step(undo=4)]
    )

    assert learned(coach, [undone], told).win_rate < 0.67
    assert learned(coach, [begun(game, -30)], told).win_rate == pytest.approx(
        learned(coach, [game], told).win_rate, abs=0.01
    )


def test_a_rate_that_is_not_the_profiles_corrects_it(coach):
    player = learned(coach, [simulated(n, look=1) for n in range(1, 6)])
    rounded, corrected = (Player(win_rate=rate, profile=player.profile) for rate in (round(player.win_rate, 2), 0.95))

    assert learned(coach, [simulated(6, 800)], rounded) == learned(coach, [simulated(6, 800)], player)
    assert learned(coach, [simulated(6, 800)], corrected).win_rate > 0.85


def test_it_foresees_a_players_moves_better_once_it_has_seen_their_games(coach):
    def foreseen(player, game):
        coach.player, moves = player, [step.move for step in game.steps]
        own = [at for at, move in enumerate(moves) if "h" not in move.notation]
        asked = (position(deal=game.start.deal, moves=moves[:at]) for at in own)
        guesses = [coach.hints(each, max_positions=5000).expected_moves for each in asked]
        assert all(sum(each.likelihood for each in guess) < 1.001 and len(guess) <= 5 for guess in guesses)
        return fmean(guess[0].likelihood * (guess[0].move == moves[at]) for guess, at in zip(guesses, own, strict=True))

    known = learned(coach, [simulated(n, look=1) for n in range(1, 9)])

    assert foreseen(known, simulated(12, look=1)) > max(0.4, foreseen(Player(), simulated(12, look=1)) + 0.1)
    assert not coach.hints(position(deal=1), level="card").expected_moves
    coach.player = None
    assert not coach.hints(position(deal=1)).expected_moves


def test_it_warns_only_of_moves_that_the_player_might_make_and_of_the_likeliest_first(coach):
    fewer = 0
    for seed in range(8):
        coach.player = None
        asked = coach.new_puzzle(seed=seed).position
        general = coach.hints(asked, **ENOUGH).warnings
        coach.player = 0.95
        advice = coach.hints(asked, **ENOUGH)
        likelihoods = {each.move.notation: each.likelihood for each in advice.expected_moves}
        losing = [each.move.notation for each in advice.warnings if each.kind == advice_pb2.WARNING_KIND_LOSING_MOVE]
        warned = [likelihoods.get(move, min(likelihoods.values())) for move in losing]
        assert warned == sorted(warned, reverse=True)
        assert min(warned, default=1) >= 0.03
        fewer += len(advice.warnings) < len(general)
    assert fewer


def test_a_live_game_warns_of_the_tempting_move_first_and_marks_the_next_as_helped(coach):
    positions = [coach.new_puzzle(seed=seed).position for seed in range(8)]
    coach.player, warnings = 0.2, []
    for asked in positions:
        with coach.coach(asked, aim="safest", **AMPLE) as live:
            for warning in (each for each in live.feedback.warnings if each.kind == TEMPTING):
                feedback = live.move(warning.move)
                warnings.append((warning.repeats_grade, feedback.step.hinted, feedback.review.better.HasField("move")))
                assert TEMPTING not in [each.kind for each in feedback.warnings]

    assert len(warnings) >= 3
    assert set(warnings) == {(False, True, True)}


def test_a_live_game_marks_the_moves_of_a_plan_and_a_record_keeps_the_marks(coach):
    with coach.coach(position(deal=1), aim="safest", **ENOUGH) as live:
        live.move("7a")
        live.hint("verdict")
        live.move("7b")
        first, second, *_ = live.hint().advice.hints[0].line
        live.move(first)
        live.move(second)
    record = coach.write_game(live.game)

    assert [step.hinted for step in live.game.steps] == [False, False, True, True]
    assert (record.count("^"), coach.read_game(record).game.steps) == (2, live.game.steps)


def test_a_standing_tells_what_the_coach_believes_and_of_real_progress_only(coach):
    weak = [simulated(n, look=1) for n in range(100, 122)]
    steady = learned(coach, weak), coach.standing([])
    risen = learned(coach, [simulated(n, look=800) for n in range(200, 230)], steady[0]), coach.standing([])

    assert "no more than luck" in steady[1].text
    assert "Your level has risen" in risen[1].text
    assert [len(standing.levels) for _, standing in (steady, risen)] == [22, 52]
    assert risen[1].levels[-1].win_rate == pytest.approx(risen[0].win_rate, abs=0.003)
    assert f"about {risen[0].win_rate:.0%}" in risen[1].beliefs[0]
    coach.player.win_rate = 0.1
    assert not coach.standing([]).levels


def test_a_habit_of_parking_is_among_the_beliefs(coach):
    learned(coach, [coach.read_game(f"#{deal} 1a u 2a u 3a u 4a u 5a u 6a u 7a u 8a").game for deal in range(1, 41)])

    assert any("You put a card in a cell" in each for each in coach.standing([]).beliefs)
