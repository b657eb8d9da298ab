"""Next king, the same deal, and what follows a game for points."""

import pytest

from voiceclock.activities.questions import right_answer
from voiceclock.dialogue.events import SoundBack
from voiceclock.dialogue.state import Pace

from ..support.conversation import Conversation
from ..support.decks import LOSS, deck_that_turns
from ..support.family import Family

KINGS_APART = deck_that_turns("4H 5S KH KS 2C 3C 6C 7C KD")
STOPPED = "I have stopped at that king. Type flip or type next king to go on."


@pytest.mark.parametrize("way_in", [(), ("beat the clock",), ("challenge me",), ("teach me",)])
def test_next_king_stops_after_each_king_and_says_so(way_in):
    talk = Conversation(KINGS_APART)
    talk.type(*way_in)
    for flips in (3, 4, 9):
        said = talk.type("next king")
        while talk.state.question:
            said = talk.type(right_answer(talk.state.question).name)
        assert (talk.state.game.flips, said.endswith(STOPPED)) == (flips, True)


def test_next_king_outlasts_news_and_not_stop_or_auto():
    talk = Conversation(KINGS_APART)
    talk.type("next king", finish=False)
    talk.send(SoundBack(), finish=False)
    talk.finish_speaking()
    talk.finish_speaking()
    assert talk.silence().endswith(STOPPED)
    talk.type("flip")
    talk.type("next king", "stop", finish=False)
    assert talk.state.pace == Pace.STOPPED
    assert STOPPED not in talk.type("auto")
    assert talk.state.game.over


def test_the_chances_begin_with_that_of_winning():
    assert "chance of winning is one in thirteen." in Conversation().type("odds")
    assert "Counting the second chance" in Conversation(second_chance=True).type("odds")
    assert Conversation(winnable=True).type("odds").startswith("This is a lucky deal")


def for_points(family):
    return family.state.activity.name == "points"


@pytest.mark.parametrize("line", ["new game", "yes", "flip", "today's deal", "same deal", "short game", None])
def test_after_a_game_for_points_the_next_is_too(home, line):
    family = Family(home)
    family.type("beat the clock")
    family.finish()
    said = family.type(line) if line else family.restart()
    assert ("against the clock" in said, "ordinary games" in said, for_points(family)) == (True, True, True)
    assert "for points" in family.restart()
    assert "without points" in family.type("ordinary games")
    family.restart()
    assert not for_points(family)


def test_ordinary_games_lets_a_game_for_points_be_finished(home):
    family = Family(home)
    assert "not be for points" in family.type("beat the clock", "flip", "ordinary games")
    family.restart()
    assert for_points(family)
    family.finish()
    family.type("yes")
    assert not for_points(family)


def test_a_lucky_deal_is_never_for_points():
    talk = Conversation(LOSS)
    assert "lucky deal" in talk.type("beat the clock", "auto", "bank", "lucky deal")
    assert not for_points(talk)


def test_the_same_deal_outlasts_restarts_and_can_be_handed_on(home):
    family = Family(home)
    family.finish()
    deck = family.state.game.deck
    family.restart()
    family.restart()
    family.type("new game", "same deal")
    assert family.state.game.deck == deck
    family.finish()
    family.add("Ana")
    family.type("same deal")
    assert (family.state.household.player.name, family.state.game.deck) == ("Ana", deck)
