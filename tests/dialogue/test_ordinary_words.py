"""Guesses at meaning, and the things that players asked for."""

import pytest

from voiceclock.activities.patience import Patience
from voiceclock.dialogue.commands import BY_NAME
from voiceclock.dialogue.events import Command, Key, Means, Tapped, Typed, Voices
from voiceclock.dialogue.intents import STATUS, Define, Term
from voiceclock.dialogue.replies import Effect, Interpret, Say
from voiceclock.game.rules import Game
from voiceclock.player.deal import Deal
from voiceclock.player.records import Records
from voiceclock.player.settings import Settings

from ..support.conversation import Conversation
from ..support.decks import LOSS, WIN


def test_an_unsure_line_is_asked_about_even_in_auto_play():
    talk = Conversation(WIN)
    talk.guesses = {"hmm": (BY_NAME["lucky deal"], False), "well?": (STATUS, True)}
    talk.type("auto", finish=False)
    assert (
        talk.type("hmm")
        == "I have paused auto-play until you type auto. Shall I deal a game that can be won?"
    )
    assert talk.logged("doubt") == [{"name": "lucky deal"}]
    assert (
        talk.type("banana")
        == "I did not understand that. Shall I deal a game that can be won? Type yes or no."
    )
    assert talk.type("well?").startswith("One card turned")
    assert [each.context for each in talk.of_kind(Interpret)] == ["play", "offer", "offer"]


@pytest.mark.parametrize(
    ("event", "way"),
    [
        (Tapped(3), "Tap Flip"),
        (Key("s", on_page=True), "Press Space"),
        (Typed("kings"), "Type flip"),
        (Command(STATUS, Means.VOICE), "Say flip"),
    ],
)
def test_it_suggests_the_way_that_was_last_used(event, way):
    talk = Conversation(LOSS)
    talk.press("k")
    talk.send(event)
    assert talk.silence() == f"{way} to turn a card."


def test_are_you_there_claims_to_hear_only_what_it_heard():
    talk = Conversation(LOSS)
    assert talk.say("are you there") == "I am here, and I can hear you. Say flip to turn a card."
    assert talk.type("Are you there?").startswith("I am here, but I am not using a microphone.")


def test_settings_are_set_read_and_reset():
    talk = Conversation(LOSS, settings=Settings(theme="yellow"))
    talk.send(Voices(("English (America)", "Microsoft Zira Desktop", "Cori")))
    assert (
        talk.type("speed 250", "use the voice Zira")
        == "My speed is 250.\nThis is the voice called Microsoft Zira Desktop."
    )
    assert talk.type("Corey's voice") == "This is the voice called Cori."
    assert talk.type("voice Bob").startswith("I have no voice of that name.")
    assert talk.type("speed nine hundred") == "My speed is 450.\nThat is as far as it goes."
    assert talk.type("what are my settings?").startswith("My speed is 450. My volume is 6 out of 8.")
    talk.type("reset the settings")
    assert talk.state.settings == Settings(theme="yellow")


def test_a_second_chance_can_be_asked_for_before_or_after_the_last_king():
    before = Conversation(LOSS)
    assert before.type("second chance", "auto").endswith("Would you like a second chance?")
    after = Conversation(LOSS, auto=True)
    assert after.type("second chance").startswith("The king goes back")
    assert after.type("auto", "second chance").endswith("There is no second chance left in this game.")
    assert after.state.records.chosen.games == 2


def test_every_word_of_the_game_is_explained():
    talk = Conversation(LOSS)
    assert len({talk.say(Define(term).name) for term in Term}) == len(Term)
    assert (
        talk.type("What's a club?")
        == "Clubs are one of the two black suits. A club looks like a clover leaf."
    )


def test_the_sounds_are_played_one_by_one_until_the_player_speaks():
    talk = Conversation(LOSS)
    assert talk.say("learn the sounds").endswith("Those are all of them.")
    assert {sound.effect for say in talk.of_kind(Say) for sound in say.sounds} >= set(Effect)
    talk.say("learn the sounds", finish=False)
    assert talk.say("stop") == "I have stopped."


@pytest.mark.parametrize(
    ("wins", "said"),
    [
        ([], "You have not finished a game yet."),
        ([False], "You have played one game, and lost it. About one game in thirteen can be won."),
        ([True, False, False], "Your closest loss left 41 cards. You have lost the last two."),
    ],
)
def test_the_record_is_told_as_a_person_would(wins, said):
    records = Records()
    for number, won in enumerate(wins):
        records = Patience(Deal(str(number), Game(WIN, 52) if won else Game(LOSS, 11))).counted_in(records, 0)
    assert Conversation(LOSS, records=records).say("full record").endswith(said)
