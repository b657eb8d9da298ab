from itertools import pairwise

from voiceclock.game.rules import play_out

from ..support.conversation import Conversation
from ..support.decks import LOSS, deck_that_turns


def test_a_lucky_deal_says_so_and_is_won():
    talk = Conversation(winnable=True, short=True)
    assert "lucky deal that can be won" in talk.opening
    assert "You won! All 26 cards" in talk.type("auto")


def test_a_spoken_lucky_deal_is_for_one_game():
    talk = Conversation()
    assert "can be won" in talk.say("lucky deal")
    assert play_out(talk.state.game.deck).won
    assert "can be won" not in talk.say("new game")


def test_short_games_change_their_red_and_black_suit():
    talk = Conversation()
    talk.say("short game")
    suits = []
    for _ in range(20):
        suits.append({card.suit for card in talk.state.game.deck})
        talk.say("new game")
    assert all(len(pair & set("HD")) == len(pair & set("CS")) == 1 for pair in suits)
    assert all(one != other for one, other in pairwise(suits))
    talk.say("full game")
    assert len(talk.state.game.deck) == 52


def test_wording_about_kings_follows_the_deck():
    talk = Conversation(deck_that_turns("KH 3H 3S KS", "HS"), short=True)
    said = talk.type("rules", "kings", "where is the two of clubs", "auto")
    assert "The second king ends the game." in said
    assert "Two kings are still hidden." in said
    assert "not in this short game" in said
    assert "Three o'clock is complete." in said
    assert said.splitlines()[-2:] == [
        "King of spades. To the middle. Second king.",
        "You lost, with 22 cards still face down. You turned 4 of 26. Would you like to play again?",
    ]
    assert "fourth" not in said.lower()


def test_a_second_chance_is_offered_once_and_one_end_is_logged():
    talk = Conversation(LOSS, second_chance=True)
    assert talk.type("auto").endswith("Would you like a second chance?")
    assert talk.logged("end") == []
    rest = talk.type("yes")
    assert rest.startswith("The king goes back, face down, under two o'clock.")
    assert "second chance" not in rest
    assert len(talk.logged("end")) == 1
    assert talk.logged("flip")[-1]["card"] == "KC"


def test_a_second_chance_can_be_refused():
    talk = Conversation(LOSS, second_chance=True)
    assert "You lost, with 41 cards" in talk.type("auto", "no")
    assert talk.logged("end") == [{"won": False, "turned": 11}]
