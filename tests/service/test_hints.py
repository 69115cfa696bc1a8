from dataclasses import replace

import pytest

from freecell_coach import Client, PrivateServer, position, rules
from freecell_coach.v1 import advice_pb2 as kinds
from freecell_coach.v1.search_pb2 import VERDICT_UNKNOWN, VERDICT_UNWINNABLE, VERDICT_WINNABLE
from freecell_coach_server import LocalClient
from freecell_coach_server.game.autoplay import autoplay
from freecell_coach_server.game.cards import DECK, NAMES
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL, STANDARD, Autoplay

from ..kernel.searching import fewest_moves
from ..support import AMPLE, LOSING_GAME, QUICK, as_position, board_of, first_deal_after, replay, sketch

RISKY = position(deal=1, moves=LOSING_GAME[:-1])


def test_the_stream_starts_with_the_measures_and_ends_with_exactly_one_final(coach):
    snapshots = list(coach.stream_hints(position(deal=101), max_positions=400_000))

    assert [snapshot.final for snapshot in snapshots] == [False] * (len(snapshots) - 1) + [True]
    assert (snapshots[0].advice.evaluation.free_cells, len(snapshots[0].advice.hints)) == (4, 0)
    lengths = [len(snapshot.advice.hints[0].line) for snapshot in snapshots[1:]]
    assert lengths == sorted(lengths, reverse=True)
    assert replay(deal(101, FREECELL), snapshots[1].advice.hints[0].line).won
    assert len(snapshots[-1].advice.hints) == 3


def test_evaluate_measures_deal_1(coach):
    reply = coach.evaluate(position(deal=1))
    seen = reply.evaluation

    assert [(ace.card, ace.column, ace.depth) for ace in seen.buried_aces] == [
        ("AC", 5, 2), ("AD", 4, 4), ("AH", 6, 3), ("AS", 5, 3),
    ]  # fmt: skip
    assert [two.card for two in seen.buried_twos] == ["2C", "2D", "2S"]
    assert (seen.capacity, seen.capacity_to_empty, len(seen.next_cards), len(reply.legal_moves)) == (
        5,
        0,
        4,
        8,
    )
    assert coach.evaluate(RISKY).evaluation.score < seen.score < 100


@pytest.mark.parametrize("variant", STANDARD.values())
def test_every_legal_move_is_ranked_and_every_line_wins(coach, variant):
    board = deal(3, variant)
    advice = coach.hints(as_position(board), max_hints=999, **AMPLE)
    winning = [hint for hint in advice.hints if hint.verdict == VERDICT_WINNABLE]

    assert len(advice.hints) == len(board.legal_moves())
    assert winning
    assert list(advice.hints[: len(winning)]) == sorted(winning, key=lambda hint: len(hint.line))
    for hint in winning:
        assert hint.line[0] == hint.move
        assert hint.reasons
        assert replay(board, hint.line).won


def test_a_losing_move_is_warned_of_and_the_top_hint_is_not(coach):
    advice = coach.hints(RISKY, max_hints=999, **AMPLE)
    losing = [hint.move for hint in advice.hints if hint.verdict == VERDICT_UNWINNABLE]
    proven = [warning for warning in advice.warnings if warning.kind == kinds.WARNING_KIND_LOSING_MOVE]

    assert proven
    assert all(warning.proven and warning.move in losing for warning in proven)
    assert advice.hints[0].move not in [warning.move for warning in advice.warnings]
    assert len(advice.warnings) <= 4


def test_a_game_with_only_futile_moves_is_lost_but_not_out_of_moves(coach):
    advice = coach.hints(position(deal=781948), **AMPLE)

    assert [warning.kind for warning in advice.warnings] == [kinds.WARNING_KIND_GAME_LOST]
    assert {hint.verdict for hint in advice.hints} == {advice.verdict} == {VERDICT_UNWINNABLE}


def test_no_moves_is_said_only_when_there_are_none(coach):
    stuck = sketch("4C", "4D", "4H", "4S", "7C", "7D", "7H", cells="TC TD TH TS")

    assert [w.kind for w in coach.hints(as_position(stuck), **QUICK).warnings] == [kinds.WARNING_KIND_NO_MOVES]


def test_a_won_game_gets_no_advice(coach):
    advice = coach.hints(as_position(board_of()))

    assert (advice.won, advice.verdict, len(advice.hints), len(advice.warnings)) == (
        True,
        VERDICT_WINNABLE,
        0,
        0,
    )


def test_one_column_of_52_cards_is_a_board_like_any_other(coach):
    board = board_of(" ".join(NAMES[card] for card in reversed(DECK)))

    assert replay(board, coach.hints(as_position(board)).hints[0].line).won


def test_a_verdict_is_not_reused_under_other_rules(coach):
    verdicts = [
        coach.solve(position(deal=1, rules=rules(free_cells=n)), any_win=True, **AMPLE).verdict for n in (2, 3, 2)
    ]

    assert verdicts == [VERDICT_UNWINNABLE, VERDICT_WINNABLE, VERDICT_UNWINNABLE]


def test_every_position_on_a_served_win_is_remembered_for_budgets_in_time(coach):
    line = coach.solve(position(deal=7001), any_win=True, time=20).line

    later = coach.solve(position(deal=7001, moves=line[:9]), any_win=True, time=20)

    assert (later.stats.cached, later.stats.positions, len(later.line)) == (True, 0, len(line) - 9)


@pytest.mark.parametrize("level", ["idea", "card", "move"])
def test_no_snapshot_gives_away_more_than_its_level(coach, level):
    snapshots = list(coach.stream_hints(position(deal=7003), level=level, **QUICK))
    hints = [hint for snapshot in snapshots for hint in snapshot.advice.hints]

    assert snapshots[1].advice.plan.text
    assert not any(hint.line or hint.reasons for hint in hints)
    assert any(hint.HasField("move") for hint in hints) == (level == "move")


def test_unknown_is_never_remembered(coach):
    replies = [coach.solve(position(deal=146692), time=25, max_positions=limit) for limit in (50, 10**6, 50)]

    assert [reply.verdict for reply in replies] == [VERDICT_UNKNOWN, VERDICT_UNWINNABLE, VERDICT_UNWINNABLE]
    assert [reply.stats.cached for reply in replies] == [False, False, True]


def test_a_supermove_comes_with_its_single_steps(coach):
    board = board_of("JC QS JH", "KH", "QC KC KS KD", "QD QH JD JS")
    supermoves = [hint for hint in coach.hints(as_position(board), max_hints=999, **QUICK).hints if hint.move.count > 1]

    assert supermoves
    for hint in supermoves:
        assert {step.count for step in hint.steps} == {1}
        assert replay(board, hint.steps) == replay(board, [hint.move])


def test_an_endgame_is_proven_shortest_without_using_its_budget(coach):
    board = board_of("JC QC KD", "JD KC QD", "QH KS KH QS", rules=replace(FREECELL, cells=1))
    reply = coach.solve(as_position(board), max_positions=10**8)

    assert reply.proven_shortest
    assert len(reply.line) == board.cards_left + fewest_moves(board)
    assert reply.stats.positions < 20_000


def test_single_cards_means_no_supermoves_and_narrow_beams_that_fail_do_not_end_the_shortening(coach):
    line = coach.solve(position(deal=1, rules=rules(single_cards=True)), **AMPLE).line

    assert len(line) < 95
    assert {move.count for move in line} == {1}


def test_fresh_servers_agree_under_a_position_budget():
    answers = []
    for workers in ("1", "3"):
        with PrivateServer("--workers", workers) as server, Client(server.address) as client:
            answers.append(client.hints(position(deal=7), max_positions=300_000))
            answers[-1].stats.ClearField("search_time")

    assert answers[0] == answers[1]
    assert answers[0].stats.positions < 301_000


def test_the_callers_deadline_shortens_the_budget(coach):
    assert coach.hints(position(deal=5), time=25, timeout=2).verdict == VERDICT_WINNABLE


@pytest.mark.parametrize("rule", Autoplay)
def test_following_the_top_hint_wins_even_where_cells_are_shuffled(coach, rule):
    board, length = deal(617 + len(rule.value), FREECELL), 1000
    while not board.won:
        top = coach.hints(as_position(board), max_positions=5000).hints[0]
        assert 0 < len(top.line) < length
        board, length = autoplay(replay(board, [top.move]), rule)[0], len(top.line)
        board = board._replace(cells=board.cells[::-1])


def test_a_known_line_keeps_the_win_on_a_server_that_has_never_seen_it(coach):
    line = coach.hints(position(deal=11), **AMPLE).hints[0].line
    with LocalClient() as client:
        client._known_line = line
        later = client.hints(position(deal=11, moves=line[:7]), max_positions=1)
        stale = client.hints(position(deal=12), **QUICK)

    assert 0 < len(later.hints[0].line) <= len(line) - 7
    assert replay(deal(12, FREECELL), stale.hints[0].line).won


def test_gentler_levels_leak_nothing_more(coach):
    verdict, idea, card, move, line = (
        coach.hints(RISKY, level=level, **AMPLE) for level in ("verdict", "idea", "card", "move", "line")
    )

    def fields(message):
        return {field.name for field, _ in message.ListFields()}

    assert fields(verdict) == {"verdict", "evaluation", "stats", "text", "chance", "chance_games"}
    assert fields(idea) == fields(verdict) | {"plan", "continuation"}
    assert fields(card) == fields(idea) | {"hints"}
    assert [fields(hint) for hint in card.hints] == [{"card", "verdict", "text", "action"}]
    assert "column" not in card.hints[0].text
    assert all(fields(hint) <= {"move", "card", "verdict", "text", "steps", "chance", "action"} for hint in move.hints)
    assert not any("later" in hint.text or "next move" in hint.text for hint in move.hints)
    assert not any(advice.plan.moves_away or advice.plan.text != advice.plan.goal for advice in (idea, card, move))
    assert all(fields(advice.plan) <= {"kind", "card", "column", "text", "goal"} for advice in (idea, card, move))
    assert (line.plan.moves_away > 0, len(move.plans)) == (True, 0)


def test_a_move_that_is_only_taken_back_is_listed_only_among_all_the_moves(coach):
    def taken_back(max_hints):
        hints = coach.hints(start, max_hints=max_hints, **AMPLE).hints
        return [hint.move.notation for hint in hints if hint.reasons[0].code == kinds.REASON_CODE_TAKEN_BACK], len(
            hints
        )

    start = position(deal=5, moves=["2h", "53"])
    listed, count = taken_back(999)

    assert listed
    assert taken_back(count - 1) == ([], count - len(listed))


def test_reasons_and_plans_are_true_of_the_line(coach):
    board, codes = first_deal_after([]), set()
    while not board.won:
        advice = coach.hints(as_position(board), max_hints=5, **QUICK)
        for hint in (each for each in advice.hints if each.line):
            assert hint.text.endswith(hint.reasons[0].text)
            for reason in hint.reasons:
                codes.add(reason.code)
                then = hint.line[reason.moves_later]
                if reason.code == kinds.REASON_CODE_EMPTIES_COLUMN:
                    assert not replay(board, hint.line[: reason.moves_later + 1]).columns[reason.column]
                elif reason.code <= kinds.REASON_CODE_GOES_HOME:  # the rest are of the board; see test_sentences
                    assert set(reason.cards) <= {then.card, then.onto}
        plan, line = advice.plan, advice.hints[0].line
        if plan.kind == kinds.PLAN_KIND_FREE_CARD:
            assert (line[plan.moves_away - 1].card, line[plan.moves_away - 1].notation[-1]) == (
                plan.card,
                "h",
            )
        elif plan.kind not in (kinds.PLAN_KIND_FREE_CELLS, kinds.PLAN_KIND_TIDY):
            reached = replay(board, line[: plan.moves_away])
            assert reached.won or not reached.columns[plan.column]
        board = replay(board, line[:1])
    assert len(codes) >= 8
