"""What the game asks, and what each answer, aside or silence does to it."""

import pytest

from voiceclock.dialogue.commands import BY_NAME
from voiceclock.dialogue.events import Command, Key, Means, Moment, Tapped, Typed
from voiceclock.dialogue.replies import Effect, Play, Quit, SaveGame, Say, Sound, Wait
from voiceclock.dialogue.transitions import respond
from voiceclock.notices import News
from voiceclock.player.settings import Settings

from ..support.conversation import Conversation
from ..support.decks import LOSS, WIN
from ..support.english import ENGLISH
from .test_teaching import asked_about

GIVE_UP = "Do you want to give up this game and deal another?"
LEAVE = "Do you want to leave the game?"


@pytest.fixture
def talk():
    talk = Conversation(LOSS)
    talk.say("flip")
    return talk


def test_repeat_and_help_at_a_doubt_are_about_the_doubt(talk):
    talk.mumble("auto")
    assert (talk.say("repeat"), talk.say("help")) == (
        "Shall I play the rest by myself?",
        "Shall I play the rest by myself? Say yes or no.",
    )
    assert talk.state.context == "offer"
    assert "You lost" in talk.say("yes")


def test_no_at_a_doubt_returns_to_the_question_beneath(talk):
    talk.mumble("auto")
    assert talk.say("no") == "Sorry. What would you like? Say flip to turn a card. Or say help."
    talk.say("quit")
    talk.mumble("help")
    assert talk.state.context == "confirm"
    assert talk.say("no") == f"Sorry, my mistake. {LEAVE} Say yes or no."


@pytest.mark.parametrize("word", ["no", "yes", "louder", "status"])
def test_another_game_once_declined_is_not_offered_again(word):
    talk = Conversation(LOSS, auto=True)
    talk.say("no")
    assert "play again" not in talk.say(word) + talk.say("yes") + talk.silence()
    assert talk.state.activity.deal.finished


def test_not_leaving_after_a_game_leaves_it_waiting():
    talk = Conversation(LOSS, auto=True)
    talk.say("quit")
    assert talk.say("no") == talk.silence() == "Say new game when you want another."
    assert talk.state.prompts == ()


@pytest.mark.parametrize("press", [Key("g"), Command(BY_NAME["new game"], Means.TAP, on_page=True)])
def test_a_second_press_does_not_answer_its_own_question(talk, press):
    assert all(talk.send(press).startswith(GIVE_UP) for _ in range(3))
    assert talk.press("n").startswith("We will carry on. ")
    assert (talk.state.game.flips, talk.state.prompts) == (1, ())


@pytest.mark.parametrize(
    "again", [Typed("lucky deal", on_page=True), Command(BY_NAME["lucky deal"], Means.VOICE), Key("y")]
)
def test_the_words_again_confirm(talk, again):
    talk.say("lucky deal")
    assert "lucky deal that can be won" in talk.send(again)


def test_an_aside_withdraws_a_passing_question_and_repeats_a_lasting_one(talk):
    talk.type("new game")
    assert talk.type("repeat", "kings", "no").splitlines()[::2] == [
        GIVE_UP,
        "There is no question to answer just now.",
    ]
    early = Conversation(LOSS, second_chance=True, auto=True)
    assert early.type("kings").endswith("\nThe last king came early. Would you like a second chance?")
    over = Conversation(LOSS, auto=True)
    assert "play again" not in over.type("kings")
    assert over.type("repeat").endswith("That is all of them.")
    assert over.type("I don't know") == "Would you like to play again?"


def test_asking_before_giving_up_pauses_auto_play():
    talk = Conversation(WIN)
    talk.type("auto", finish=False)
    assert talk.type("new game", "no").endswith("We will carry on. Type flip to turn a card.")


def test_silence_at_a_question_asks_twice_and_then_says_how_to_answer():
    talk = Conversation(LOSS, auto=True)
    again = "Would you like to play again?"
    assert [talk.silence() for _ in range(3)] == [again, f"{again} Say yes or no.", ""]
    assert [wait for wait in talk.of_kind(Wait) if wait.for_player] == [Wait(30, True), Wait(45, True)]


def test_a_command_earns_fresh_patience(talk):
    for _ in range(2):
        assert talk.silence() == "Say flip to turn a card."
        assert [talk.mumble() for _ in range(3)] == [
            "",
            "I did not understand that. Say flip to turn a card. Or say help.",
            "",
        ]
        talk.say("kings")


@pytest.mark.parametrize(("misses", "asked"), [(3, True), (4, False)])
def test_a_talking_room_is_soon_left_alone(talk, misses, asked):
    for _ in range(misses):
        talk.mumble()
    assert bool(talk.mumble("auto")) == asked


def test_a_miss_at_a_question_says_how_to_answer_and_never_doubts_a_yes():
    talk = Conversation(LOSS, auto=True, settings=Settings(sounds=False))
    for word in ("yes", "no"):
        assert talk.mumble(word).endswith(". Would you like to play again? Say yes or no.")
    assert talk.of_kind(Play) == []
    loud = Conversation(LOSS, auto=True)
    assert [loud.mumble() for _ in range(3)] == [
        "I did not understand that. Would you like to play again? Say yes or no.",
        "Sorry, I did not follow that. Would you like to play again? Say yes or no.",
        "",
    ]
    assert loud.of_kind(Say)[-1].sounds == (Sound(Effect.UNSURE, under_words=True),)


def test_a_miss_is_passed_over_during_speech_and_auto_play():
    talk = Conversation(WIN)
    talk.type("flip", finish=False)
    assert talk.mumble("auto") == ""
    talk.type("auto", finish=False)
    talk.finish_speaking()
    assert (talk.mumble("status"), talk.of_kind(Play)) == ("", [])


def test_stop_holds_a_lesson_until_the_child_plays_on():
    talk = asked_about("JC")
    assert talk.say("stop") == "I have stopped."
    talk.say("repeat")
    said = [talk.mumble(), *(talk.silence() for _ in range(5))]
    assert said[1] == talk.question
    assert ("eleven" in "".join(said), talk.state.game.flips) == (False, 1)
    assert "Eleven" in talk.say("hour 11")
    assert talk.silence() + talk.silence()
    assert talk.state.game.flips == 2


def test_a_question_about_leaving_lies_over_a_lessons_question():
    talk = asked_about("JC")
    talk.say("quit")
    assert talk.state.context == "confirm"
    assert talk.say("no") == f"We will carry on. {talk.question}"
    talk.say("quit")
    assert talk.silence() == f"{LEAVE} Say yes or no."
    assert talk.silence() == f"I will leave that as it is. {talk.question}"
    assert talk.state.context == "hour"


def test_a_lesson_that_was_asked_for_resumes_as_one():
    talk = Conversation()
    talk.type("teach me", "flip")
    again = Conversation(activity=talk.state.activity, settings=talk.state.settings)
    assert again.opening.splitlines()[1] == "Let's learn the cards and the clock."
    assert (again.state.activity.level, again.state.game, "comes first" in again.opening) == (
        "own",
        talk.state.game,
        False,
    )
    assert again.type("stop teaching").endswith("The lesson is over. We will just play.")
    assert again.state.settings.learn is Conversation(learn="own").state.settings.learn is None


def test_an_answer_that_comes_too_late_is_let_pass_only_by_voice():
    talk = asked_about("JC")
    talk.silence()
    assert talk.say("hour 11") + talk.say("don't know") == ""
    assert talk.type("dunno") == "There is no question to answer just now."


def test_the_game_is_saved_only_when_it_changed(talk):
    state, replies = respond(talk.state, Key(" "), ENGLISH)
    assert SaveGame(state.saved_game) in replies
    assert not any(isinstance(reply, SaveGame) for reply in respond(state, Key("s"), ENGLISH)[1])


def test_the_goodbye_carries_waiting_news_and_nothing_follows_it(talk):
    talk.type("status", finish=False)
    for event in (
        News.DAMAGED(thing=News.SPEECH_MODEL()),
        News.DAMAGED(thing=News.SPEECH_MODEL()),
        Moment(False, 1),
    ):
        talk.send(event, finish=False)
    assert talk.type("quit", finish=False).splitlines() == [
        "The speech model is damaged.",
        "I could not save, so the latest changes are lost. Goodbye.",
    ]
    assert (talk.type("flip"), talk.of_kind(Quit)) == ("", [])
    talk.finish_speaking()
    assert talk.replies[-1] == Quit()


@pytest.mark.parametrize(
    ("event", "name", "source"),
    [
        (Tapped(7), "flip", "screen"),
        (Tapped(3), "pile 3", "screen"),
        (Key("s", on_page=True), "status", "screen"),
        (Typed("kings", on_page=True), "kings", "screen"),
        (Typed("kings".center(200)), "kings", "typed"),
        (Key("7"), "pile 7", "key"),
    ],
)
def test_the_log_names_each_way_in(talk, event, name, source):
    talk.send(event)
    assert talk.logged("command")[-1] == {"name": name, "source": source}
