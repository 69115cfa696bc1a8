"""A picture as the next of a game."""

import numpy as np
from scipy.special import log_softmax

from freecell_coach_server.game.autoplay import play
from freecell_coach_server.game.cards import BY_NAME, NAMES
from freecell_coach_server.game.rules import Autoplay
from freecell_coach_server.game.timeline import Step, Timeline
from freecell_coach_server.notation.moves.meanings import read_move
from freecell_coach_server.pictures.following import finished, followed
from freecell_coach_server.pictures.types import Box, Followed

from ..support import LOSING_GAME, board_of, first_deal_after, played
from .drawn import UNNUMBERED, screenshot
from .test_boards import sighted

AREA = Box(0, 0, 2000, 2000)


def steps_to(sightings, before=UNNUMBERED, follow=followed, touched=()):
    reading = follow(sightings, Followed(Timeline(before), touched=tuple(map(BY_NAME.get, touched))), AREA)
    steps = reading and reading.steps
    return steps and [step.action.notation + "~" * step.guessed for step in steps]


def test_the_last_board_settles_what_the_eye_cannot():
    aces, kings = list(range(4)), [BY_NAME["KC"], BY_NAME["KS"]]
    unclear = dict.fromkeys(aces, aces) | dict.fromkeys(kings, kings)

    assert steps_to(sighted(played(UNNUMBERED, ["1c"]), unclear)) == ["1c"]


def test_a_doubtful_card_stays_in_doubt_until_it_shows_and_then_puts_the_game_right():
    twins = frozenset((BY_NAME["KD"], BY_NAME["KH"]))
    dealt, misread = (
        board_of(f"{one} QS QC", f"{other} JC JS", "KC", "KS") for one, other in (("KD", "KH"), ("KH", "KD"))
    )
    game = Timeline(misread)
    game.add(Step(read_move(misread, "1a")))

    hidden = followed(sighted(played(dealt, ["1a"]), dict.fromkeys(twins, tuple(twins))), Followed(game, twins), AREA)
    assert (hidden.steps, hidden.corrected, hidden.board, set(hidden.doubts)) == ([], None, game.board, twins)

    shown = followed(sighted(played(dealt, ["1a", "1b"])), Followed(game, twins), AREA)
    assert (shown.corrected.start, shown.corrected.board) == (dealt, played(dealt, ["1a"]))
    assert ([step.action.notation for step in shown.steps], shown.doubts) == (["1b"], {})


def test_no_look_at_a_covered_card_settles_the_doubt_about_its_suit():
    twins = frozenset((BY_NAME["KD"], BY_NAME["KH"]))
    board, mirage = (
        board_of(f"{one} QS QC", f"{other} JC JS", "KC", "KS") for one, other in (("KD", "KH"), ("KH", "KD"))
    )
    seen = followed(sighted(mirage), Followed(Timeline(board), twins), AREA)

    assert (seen.board, seen.corrected, set(seen.doubts)) == (board, None, twins)


def test_a_doubtful_card_that_goes_home_puts_the_game_right_however_faintly_it_shows():
    clubs, spades = BY_NAME["AC"], BY_NAME["AS"]
    dealt, moves, other = first_deal_after([]), ["6a", "6b", "6h"], {clubs: spades, spades: clubs}
    misread = dealt._replace(columns=tuple(tuple(other.get(card, card) for card in pile) for pile in dealt.columns))
    faint = [
        each if each.y else each._replace(scores=log_softmax(each.scores + np.eye(52)[clubs]))
        for each in sighted(played(dealt, moves), dict.fromkeys(other, tuple(other)), empty_places=False)
    ]
    shown = followed(faint, Followed(Timeline(misread), frozenset(other)), AREA)

    assert (shown.corrected.start, [step.action.notation for step in shown.steps]) == (dealt, moves)


def test_doubtful_cards_that_have_moved_are_not_taken_to_have_changed_places():
    twins = frozenset((BY_NAME["KD"], BY_NAME["KH"]))
    for one, other in (("KD", "KH"), ("KH", "KD")):
        board = board_of(f"JC {one} QC", f"JS {other} QS", "KC", "KS")
        seen = sighted(played(board, ["15v2"]), dict.fromkeys(twins, tuple(twins)))

        assert len(followed(seen, Followed(Timeline(board), twins), AREA).steps) == 1


def test_the_card_that_was_touched_first_is_the_guess_at_an_unseen_move():
    board = board_of("QS KH", "QH KS")

    assert [steps_to([], board, finished, [card])[0][0] for card in ("KH", "KS")] == ["1", "2"]


def test_quick_moves_are_guessed_in_the_order_in_which_their_cards_stirred():
    seen, (one, two) = sighted(played(UNNUMBERED, ["1a", "2b"])), (NAMES[pile[-1]] for pile in UNNUMBERED.columns[:2])

    assert steps_to(seen, touched=[one, two]) == ["1a~", "2b~"]
    assert steps_to(seen, touched=[two, one]) == ["2b~", "1a~"]


def test_an_unseen_win_is_guessed_to_take_one_move_and_not_several_home_by_hand():
    board = board_of("9D JS", "KS QH JC TH 9S", "KH QS JH TC", "KD QC JD TS", "KC QD", "TD")
    first, *rest = finished([], Followed(Timeline(board)), AREA).steps

    assert first.guessed
    assert play(board.with_autoplay(Autoplay.SAFE), first.action)[0].won
    assert len(rest) == len(play(board.with_autoplay(Autoplay.SAFE), first.action)[1])


def test_a_card_that_is_being_dragged_makes_no_move():
    sightings = sighted(UNNUMBERED)
    lifted = next(
        each for each in sightings if each.scores is not None and each.scores.argmax() == UNNUMBERED.columns[0][-1]
    )
    rest = [each for each in sightings if each is not lifted]

    for x, y in ((160, 700), (130, 40), (900, 600)):
        assert steps_to([*rest, lifted._replace(x=x, y=y, first=1)]) is None


def test_a_card_in_flight_makes_no_move_where_it_passes_over_an_empty_place():
    board = board_of("KS QH", "KH QS", "KD QC", "", "", "", "", "KC JD QD")
    landed = sighted(played(board, ["85"]), empty_places=False)
    between = [each._replace(x=each.x - 50) if each.x == 580 and each.y == 200 else each for each in landed]

    assert (steps_to(landed, board), steps_to(between, board)) == (["85"], None)
    assert steps_to(sighted(played(board, ["1a"])), board) is None  # QH is free to go home
    assert steps_to(sighted(played(board, ["1a", "85"])), board) == ["1a~", "85~"]


def test_a_card_that_its_own_move_has_freed_to_go_home_is_not_in_flight():
    board = board_of("JS QS", "KH QH KS", "KD KC")

    assert steps_to(sighted(played(board, ["1a", "1h"])), board) == ["1a", "1h"]


def test_a_card_that_stirred_before_it_could_go_home_was_moved_on_the_way():
    board = board_of("8C 8S TH", "9H", "KH QS JH TS", "KS QH JC", "KC QD JS", "KD QC JD", "9C TC TD", "9S")
    seen = sighted(played(board, ["2h", "1h", "1h", "1h"]))

    assert steps_to(seen, board, touched=["9H", "TH"])[0] == "2h"
    assert steps_to(seen, board, touched=["TH", "9H"])[0] == "14~"


def test_a_dialog_over_some_cards_makes_no_move():
    assert steps_to([each for each in sighted(UNNUMBERED) if not (300 < each.x < 700 and each.y > 300)]) is None


def test_a_cleared_table_is_a_win_only_if_one_was_at_hand_and_its_last_move_is_a_guess():
    steps = steps_to([], board_of("QS KS"), finished)

    assert (steps[0].endswith("~"), len(steps), steps_to([], UNNUMBERED, finished)) == (True, 3, None)


def test_letters_on_a_cleared_table_do_not_hide_the_win_but_cards_do():
    board = board_of("QS KS")
    letters = sighted(board, {card: list(range(52)) for card in range(52)})

    assert steps_to(letters, board, finished)
    assert steps_to(sighted(board), board, finished) is None


def test_analyze_makes_a_game_of_screenshots_and_says_where_they_do_not_join(run, tmp_path):
    boards = [*(first_deal_after(LOSING_GAME[:moves]) for moves in (0, 2, 3, 4)), UNNUMBERED]
    for number, board in enumerate(boards):
        (tmp_path / f"{number}.png").write_bytes(screenshot(board))
    result = run("analyze", "--full", "--max-positions", "600000", *map(str, sorted(tmp_path.glob("*.png"))))

    assert "lost at move 4" in result.stdout
    assert "4.png shows another game" in result.stderr
