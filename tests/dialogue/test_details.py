"""Small things that a player would notice."""

import pytest

from voiceclock.activities.patience import Patience
from voiceclock.dialogue.events import Chose, Key, Tapped
from voiceclock.dialogue.replies import Effect, Say, Sound, Wait
from voiceclock.dialogue.state import Pace
from voiceclock.game.rules import Game
from voiceclock.player.deal import Deal
from voiceclock.player.settings import Settings

from ..support.conversation import Conversation
from ..support.decks import LOSS, WIN, deck_that_turns
from .test_teaching import asked_about

PAUSED = "I have paused auto-play until you type auto."


@pytest.mark.parametrize(
    "line", ["repeat", "back", "forward", "help", "more help", "rules", "keys", "pile 3"]
)
def test_any_question_pauses_auto_play_and_says_so(line):
    talk = Conversation(WIN)
    talk.type("auto", finish=False)
    assert talk.type(line).startswith(PAUSED)
    assert talk.state.pace == Pace.MANUAL


def test_the_pages_of_help_come_in_order_and_round_again():
    talk = Conversation(LOSS)
    starts = [talk.type("more help").split(",")[0] for _ in range(5)]
    assert starts[:4] == ["To hear the table", "To change my speech", "For other games", "To play for points"]
    assert starts[4] == starts[0]


@pytest.mark.parametrize(
    ("key", "words"), [("y", "Your screen reader will speak from now on."), ("n", "I will do the speaking.")]
)
def test_who_speaks_is_settled_in_words(key, words):
    talk = Conversation(LOSS, reader_found=True)
    said, then = talk.press(key).splitlines()
    assert (said, then.endswith("to turn a card."), talk.state.prompts) == (words, True, ())


def test_a_voice_that_cannot_change_says_why():
    assert Conversation(LOSS).type("change voice") == "There is no other voice."
    assert (
        Conversation(LOSS, screen_reader=True).type("change voice") == "Your screen reader chooses the voice."
    )


def test_listening_is_claimed_only_when_it_is_so():
    talk = Conversation(LOSS)
    assert talk.type("stop listening") == "I am not listening until you say start listening or press M."
    assert talk.press("m").startswith("I cannot listen just now, so use the keys.")


@pytest.mark.parametrize(
    ("kind", "flips", "resumed"), [("chosen", 0, True), ("shuffled", 0, False), ("easier", 2, True)]
)
def test_which_games_are_resumed(kind, flips, resumed):
    talk = Conversation(activity=Patience(Deal("old", Game(LOSS, flips), kind)))
    assert (
        talk.state.activity.deal.id == "old",
        "Welcome back" in talk.opening,
        talk.state.dealer.dealt,
    ) == (
        resumed,
        resumed,
        1,
    )
    assert "comes first" not in talk.opening
    assert (
        Conversation(activity=Patience(Deal("old", Game(LOSS, flips), kind)), deal=1).state.activity.deal.id
        != "old"
    )


@pytest.mark.parametrize(
    ("option", "wish"),
    [
        ({"winnable": True}, "a lucky deal"),
        ({"short": True}, "a short game"),
        ({"learn": "own"}, "a fresh lesson"),
    ],
)
def test_an_option_that_must_wait_for_the_next_deal_is_spoken_of(option, wish):
    opening = Conversation(activity=Patience(Deal("old", Game(LOSS, 2))), **option).opening
    assert opening.endswith(f"Your unfinished game comes first. Say new game to start {wish} now.")


@pytest.mark.parametrize(("kind", "counted"), [("shuffled", "easier"), ("chosen", "chosen")])
def test_a_game_resumed_at_its_last_king_can_take_a_second_chance(kind, counted):
    talk = Conversation(activity=Patience(Deal("old", Game(LOSS, 11), kind)), second_chance=True)
    assert talk.opening.endswith("Would you like a second chance?")
    talk.type("new game")
    assert getattr(talk.state.records, counted).games == len(talk.logged("end")) == 1
    talk.type("new game")
    assert len(talk.logged("end")) == 1


def test_a_flip_too_many_does_not_take_the_second_chance_unheard():
    talk = Conversation(LOSS, second_chance=True)
    assert talk.type(*["flip"] * 12, finish=False).endswith("Would you like a second chance?\n")
    assert talk.press("z", finish=False) == ""


def test_auto_after_a_game_deals_and_plays_on_to_a_tune():
    talk = Conversation(LOSS, auto=True)
    assert talk.type("lucky deal", "auto", "auto").splitlines()[54] == "The cards are dealt."
    assert Sound(Effect.WIN) in [say.sounds[-1] for say in talk.of_kind(Say) if say.sounds]
    assert {wait for wait in talk.of_kind(Wait) if not wait.for_player} == {Wait(0.6, for_player=False)}
    assert talk.state.pace == Pace.MANUAL


def test_the_pages_colours_are_kept_without_a_word():
    talk = Conversation(LOSS)
    assert talk.send(Chose({"theme": "dark", "four_colours": True})) == ""
    assert talk.state.settings == Settings(theme="dark", four_colours=True)


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("enter", "Type a command and press Enter."),
        ("ש", "That key does nothing. F1 is for help, and F4 is to leave."),
    ],
)
def test_keys_that_are_no_command(key, words):
    assert Conversation(LOSS).press(key) == words


def test_the_second_nudge_ends_with_help_and_a_lapsed_doubt_is_nudged_too():
    talk = Conversation(LOSS)
    talk.mumble("auto")
    assert talk.silence() == "Say flip to turn a card."
    assert talk.silence().endswith("Say more help for the rest.")
    assert talk.type("") == ""


@pytest.mark.parametrize(("event", "source"), [(Key("-"), "key"), (Tapped(11), "screen")])
def test_an_hour_can_be_pressed(event, source):
    talk = asked_about("JC")
    talk.send(event)
    assert (talk.logged("command")[-1], talk.logged("answer")) == (
        {"name": "hour 11", "source": source},
        [{"right": True}],
    )


def test_a_child_is_given_longer_to_think_than_to_flip():
    talk = asked_about("JC")
    assert [talk.of_kind(Wait)[0], talk.replies[-1]] == [Wait(8, for_player=True), Wait(10, for_player=True)]


def test_the_rules_and_help_at_a_question_end_by_asking_it_again():
    talk = asked_about("JC")
    assert talk.say("rules").endswith(f"before the last king comes.\n{talk.question}")
    assert talk.say("help").endswith(talk.question)


@pytest.mark.parametrize("line", ["teach me", "stop teaching"])
def test_beginning_or_ending_a_lesson_settles_its_question(line):
    talk = asked_about("JC")
    assert "Eleven o'clock" in talk.type(line)
    assert talk.state.prompts == ()


def test_teach_me_deals_a_beginners_game_unless_the_deal_was_chosen():
    assert Conversation().type("teach me").startswith("Let's learn the cards and the clock. Type flip")
    chosen = Conversation(WIN)
    chosen.type("stop", "teach me")
    assert (chosen.state.game.deck, chosen.state.pace) == (WIN, Pace.MANUAL)


def test_a_child_who_played_is_offered_another_game_and_then_left_in_peace():
    talk = Conversation(deck_that_turns("KH KS KD KC"), learn="own")
    assert talk.type(*["flip"] * 6).endswith("Would you like to play again?")
    talk.silence()
    assert talk.silence().startswith("Goodbye for now.")
    assert (talk.state.awake, talk.state.records.counts["lessons"]) == (False, 1)


def test_speech_is_numbered_upwards():
    talk = Conversation(LOSS)
    talk.type("flip", "flip")
    assert [say.number for say in talk.of_kind(Say)] == [1, 2, 3]


def test_the_size_changes_only_while_there_is_a_page_and_stops_at_each_end():
    talk = Conversation(LOSS)
    assert "is not open" in talk.type("bigger")
    assert talk.state.settings.size == 2
    talk.type("show the page")
    assert talk.type("smaller") == "The writing and the card are size 1 out of 5."
    assert talk.type("smaller").endswith("That is as far as it goes.")
    at_limit = ["as far as" in talk.type("bigger") for _ in range(5)]
    assert (at_limit, talk.state.settings.size) == ([False] * 4 + [True], 5)
