"""A picture as the next of a game."""

from freecell_coach_server.game.cards import BY_NAME
from freecell_coach_server.game.timeline import Timeline
from freecell_coach_server.pictures.following import finished, followed
from freecell_coach_server.pictures.types import Box

from ..client.test_command_line import run  # noqa: F401  (a fixture)
from ..support import LOSING_GAME, board_of, first_deal_after, played
from .drawn import screenshot
from .test_boards import UNNUMBERED, sighted

AREA = Box(0, 0, 2000, 2000)


def steps_to(sightings, before=UNNUMBERED, follow=followed):
    reading = follow(sightings, Timeline(before), AREA)
    return reading and [step.action.notation + "~" * step.guessed for step in reading.steps]


def test_the_last_board_settles_what_the_eye_cannot():
    aces, kings = list(range(4)), [BY_NAME["KC"], BY_NAME["KS"]]
    unclear = dict.fromkeys(aces, aces) | dict.fromkeys(kings, kings)

    assert steps_to(sighted(played(UNNUMBERED, ["1c"]), unclear)) == ["1c"]


def test_a_card_that_is_being_dragged_makes_no_move():
    sightings = sighted(UNNUMBERED)
    lifted = next(
        each for each in sightings if each.scores is not None and each.scores.argmax() == UNNUMBERED.columns[0][-1]
    )
    rest = [each for each in sightings if each is not lifted]

    for x, y in ((160, 700), (130, 40), (900, 600)):
        assert steps_to([*rest, lifted._replace(x=x, y=y, first=1)]) is None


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


def test_analyze_makes_a_game_of_screenshots_and_says_where_they_do_not_join(run, tmp_path):  # noqa: F811
    boards = [*(first_deal_after(LOSING_GAME[:moves]) for moves in (0, 2, 3, 4)), UNNUMBERED]
    for number, board in enumerate(boards):
        (tmp_path / f"{number}.png").write_bytes(screenshot(board))
    result = run("analyze", "--full", "--max-positions", "600000", *map(str, sorted(tmp_path.glob("*.png"))))

    assert "lost at move 4" in result.stdout
    assert "4.png is not within three moves" in result.stderr
