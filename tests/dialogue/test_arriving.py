"""The welcome, the players, and deals that can be passed on."""

import re
from dataclasses import replace

import pytest

from voiceclock.dialogue.events import Key, Moment, Typed
from voiceclock.dialogue.replies import Errand, SaveName, TurnTo
from voiceclock.dialogue.state import Icon
from voiceclock.player.household import Household, Player
from voiceclock.player.settings import Level, Settings

from ..support.conversation import Conversation
from ..support.decks import LOSS
from ..support.english import card_name

ADA, BEN = Player("default", "Ada"), Player("ben_1", "Ben", 2)
FAMILY = Household(ADA, (ADA, BEN))


def welcomed():
    return Conversation(started={"welcome": True})


def test_the_welcome_remembers_each_answer():
    talk = welcomed()
    assert talk.opening.endswith("What is the player's name? Press Enter and type it.")
    assert talk.type("My name is Zoë.").startswith("Hello, Zoë.")
    assert "How old is the player?" in talk.type("a child")
    talk.type("five")
    assert "64 megabytes" in talk.type("yes")
    assert "Say the word flip now." in talk.type("yes", "slower", "yes")
    assert talk.say("flip").startswith("I heard you.")
    assert "That is everything." in talk.say("yes")
    assert talk.state.settings == Settings(rate=150, voice="natural", screen=True, learn=Level.OWN)
    assert (talk.of_kind(Errand), talk.of_kind(SaveName)) == (
        [Errand.SHOW_PAGE, Errand.MAKE_ICON],
        [SaveName("Zoë")],
    )
    assert (talk.state.prompts, talk.state.game.flips, talk.logged("command")[0]["name"]) == ((), 0, "name")


@pytest.mark.parametrize("line", ["Thanks.", "um, what?", "Hello"])
def test_a_polite_word_is_no_name(line):
    talk = welcomed()
    assert "What is the player's name?" in talk.type(line)
    talk.type("My name is Hi")
    assert talk.of_kind(SaveName) == [SaveName("Hi")]


def test_silence_takes_every_default_and_downloads_nothing():
    talk = welcomed()
    assert "That is everything." in [talk.silence() for _ in range(7)][-1]
    assert (talk.state.settings, talk.of_kind(Errand), talk.state.prompts) == (Settings(), [], ())


@pytest.mark.parametrize(("word", "flips"), [("flip", 1), ("skip", 0)])
def test_flip_or_skip_goes_straight_to_the_cards_and_it_can_be_had_again(word, flips):
    talk = welcomed()
    talk.say(word)
    assert (talk.state.prompts, talk.state.game.flips) == ((), flips)
    assert "player's name" in talk.say("set up again")


def test_a_robotic_voice_is_the_first_thing_offered():
    talk = Conversation(LOSS)
    talk.state = replace(talk.state, equipment=replace(talk.state.equipment, robotic_voice=True))
    assert "more natural voice" in talk.type("set up again")


@pytest.mark.parametrize("answer", [Typed("ben"), Typed("I'm Bén"), Typed("two"), Key("2")])
def test_who_is_playing_is_answered_by_name_or_number(answer):
    talk = Conversation(household=FAMILY, started={"ask_who": True})
    assert "Who is playing? Number 1 is Ada. Number 2 is Ben." in talk.opening
    assert "Who is playing?" in talk.type("status")
    talk.send(answer)
    assert talk.of_kind(TurnTo) == [TurnTo(BEN)]


def test_a_player_can_step_in_at_any_time_but_a_feeling_is_no_name():
    talk = Conversation(LOSS, household=FAMILY)
    talk.type("I'm bored", "player 7", "I'm Ben")
    assert talk.of_kind(TurnTo) == [TurnTo(BEN)]


def test_renaming_and_removing_are_asked_about_first():
    talk = Conversation(LOSS, household=FAMILY)
    assert talk.type("change my name", "ben").endswith("is taken, so choose another. What shall I call you?")
    assert talk.type("Addy", "yes").splitlines() == [
        "Shall I call you Addy from now on? Type yes or no.",
        "Hello, Addy.",
    ]
    talk.type("remove player", "no")
    assert talk.of_kind(Errand) == []
    talk.type("remove player", "yes")
    assert talk.of_kind(Errand) == [Errand.REMOVE_PLAYER]


@pytest.mark.parametrize(
    "line",
    [
        "deal 4021",
        "Deal 4,021",
        "deal four oh two one",
        "deal forty twenty-one",
        "deal four thousand and twenty one",
    ],
)
def test_a_numbered_deal_is_the_same_as_the_options(line):
    talk = Conversation(settings=Settings(short=True, winnable=True))
    assert "This is deal number 4021." in talk.type(line)
    assert talk.state.game == Conversation(deal=4021).state.game


@pytest.mark.parametrize("kind", ["new game", "lucky deal", "short game"])
def test_any_drawn_deal_can_be_passed_on_by_its_number(kind):
    talk, friend = Conversation(), Conversation(seed=1)
    number = re.search(r"\d+", talk.type(kind, "which deal is this?"))[0]
    friend.type(f"{'short ' * (kind == 'short game')}deal {number}")
    assert (friend.state.game, len(number) <= 5) == (talk.state.game, True)
    assert Conversation(LOSS).type("which deal is this") == "This game has no deal number."


def test_todays_deal_follows_the_date_alone():
    def dealt(seed, day):
        talk = Conversation(seed=seed)
        talk.send(Moment(True, day))
        talk.say("today's deal")
        return talk.state.game

    assert dealt(1, 739_000) == dealt(2, 739_000) != dealt(1, 739_001)


def test_what_was_left_is_told_only_when_nothing_can_come_of_it():
    talk = Conversation(LOSS, second_chance=True)
    assert talk.type("what was left", "auto", "what was left").count("stay secret") == 2
    told = talk.type("no", "what was left")
    assert all(card_name(card) in told for card in set(LOSS) - set(talk.state.game.history))
    assert talk.type("second chance") == "There is no second chance left in this game."


@pytest.mark.parametrize(
    ("answer", "updates"), [("yes", True), ("no", False), ("flip", False), (None, False)]
)
def test_a_newer_folder_offers_once_to_update_the_icon(answer, updates):
    talk = Conversation(icon=Icon.OLD)
    assert talk.opening.endswith(
        "The icon starts an older version of the game. Shall I update it? Say yes or no."
    )
    assert talk.say(answer) if answer else talk.silence()
    assert (Errand.MAKE_ICON in talk.replies, talk.state.prompts) == (updates, ())
    assert talk.state.equipment.icon == Icon.MADE
