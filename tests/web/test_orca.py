"""What a real screen reader says."""

import pytest

from ..support.orca import reading
from ..support.program import Running

pytestmark = [pytest.mark.slow, pytest.mark.alone]


def test_a_game_a_question_and_a_setting_with_orcas_own_keys(tmp_path, loss):
    with (
        Running("--text", "--screen", "--deck", loss) as game,
        reading(game.wait_for("screen")["url"], tmp_path) as orca,
    ):
        orca.wait_for("Game keys")
        for key in ("space", "r"):  # in browse mode R would look for a radio button
            assert orca.press(key, until_it_says="Seven of hearts").lower().count("seven of hearts") == 1
        assert orca.press("g", until_it_says="give up").count("give up") == 1
        orca.move_to("Tab", "No")
        assert orca.press("Return", until_it_says="We will carry on").count("carry on") == 1
        assert "One card turned" in orca.press("s", until_it_says="The next card")

        orca.move_to("Tab", "Status")
        orca.move_to("b", "seven o'clock, 1 up, 4 down")  # Orca's key for the next button
        orca.move_to("shift+Tab", "More")
        orca.try_key("Return")
        orca.move_to("Tab", "The voice")
        orca.try_key("Return")
        orca.move_to("Tab", "Faster")
        assert orca.press("Return", until_it_says="My speed is 200").count("My speed is 200") == 1
        orca.press("Escape", until_it_says="Game keys")
        assert orca.press("a", until_it_says="You lost").count("You lost") == 1


def last_words(game):
    return " ".join(game.output.split()[-3:])


def test_a_lesson_and_a_game_with_real_cards(tmp_path, win):
    with (
        Running("--text", "--screen", "--learn", "--deck", win) as game,
        reading(game.wait_for("screen")["url"], tmp_path) as orca,
    ):
        orca.wait_for("Game keys")
        while not game.events("question"):
            orca.press("space", until_it_says=".")
        orca.wait_for(last_words(game))
        orca.move_to("Tab", "jack push button")
        orca.move_to("shift+Tab", "ace push button")
        orca.try_key("Return")
        game.wait_for("command", name="rank 1", source="screen")
        orca.wait_for(last_words(game))
        orca.try_key("Escape")

        game.type("stop teaching\nreal cards\nyes\nskip")
        orca.wait_for("middle")
        assert orca.press("7", until_it_says="Of which suit?").count("Of which suit?") == 1
        assert orca.press("3", until_it_says="Seven of hearts").count("Seven of hearts") == 1
        assert "One card turned" in orca.press("s", until_it_says="turned")
