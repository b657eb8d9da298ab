import pytest

from voiceclock.dialogue.events import Ear, Hearing, Voices
from voiceclock.dialogue.replies import Effect, Play, SaveSpeaker, Sound, Wait
from voiceclock.player.settings import Settings

from ..support.conversation import Conversation
from ..support.decks import LOSS


@pytest.mark.parametrize(
    ("command", "answer", "change"),
    [
        ("faster", "My speed is 200.", ("rate", 200)),
        ("slower", "My speed is 150.", ("rate", 150)),
        ("louder", "My volume is 7 out of 8.", ("volume", 7)),
        ("quieter", "My volume is 5 out of 8.", ("volume", 5)),
        ("say less", "I will just name each card.", ("verbosity", "brief")),
        ("say more", "I will also tell you where each hour is on the clock.", ("verbosity", "teaching")),
        ("longer pause", "In auto-play I leave one second between cards.", ("pause", 1)),
        ("shorter pause", "In auto-play I leave 0.3 seconds between cards.", ("pause", 0.3)),
        ("sounds off", "The sound effects are silent.", ("sounds", False)),
        ("mono", "Both ears get the same sound.", ("mono", True)),
        ("change voice", "This is the voice called Second.", ("voice", "Second")),
    ],
)
def test_each_change_is_confirmed_and_remembered(command, answer, change):
    talk = Conversation(LOSS)
    talk.send(Voices(("First", "Second")))
    assert talk.say(command) == answer
    assert talk.state.settings == Settings(**dict([change]))


@pytest.mark.parametrize(
    ("command", "last"), [("faster", "450"), ("slower", "80"), ("quieter", "1 out of 8")]
)
def test_limits(command, last):
    assert Conversation(LOSS).type(*[command] * 12).endswith(f"is {last}.\nThat is as far as it goes.")


def test_a_rate_between_steps_still_moves_audibly():
    assert Conversation(LOSS, settings=Settings(rate=199)).type("faster") == "My speed is 230."


def test_teaching_verbosity_says_where_the_hour_lies():
    said = Conversation(LOSS).type("say more", "flip")
    assert said.endswith("Seven of hearts. Seven o'clock. That is near the bottom, on the left.")


@pytest.mark.parametrize("wake", [lambda talk: talk.say("start listening"), lambda talk: talk.press("m")])
def test_stop_listening(wake):
    talk = Conversation(LOSS)
    talk.send(Hearing(Ear.WHISPER))
    talk.say("stop listening")
    assert talk.state.context == "asleep"
    assert talk.say("flip") + talk.mumble("auto") + talk.silence() == ""
    assert wake(talk).startswith("I am listening.")
    assert [ready["listening"] for ready in talk.logged("ready")] == [False, True, False, True]


def test_silence_gets_two_prompts_and_the_second_says_more():
    talk = Conversation(LOSS)
    prompts = [talk.silence() for _ in range(3)]
    assert prompts[0] == "Say flip to turn a card."
    assert "52 left" in prompts[1]
    assert prompts[2] == ""
    assert [wait.seconds for wait in talk.of_kind(Wait)] == [30, 45]
    assert talk.state.game.flips == 0


@pytest.mark.parametrize("answer", ["yes", "auto"])
def test_a_doubt_is_confirmed_by_yes_or_the_word_again(answer):
    talk = Conversation(LOSS)
    assert talk.mumble("auto") == "Shall I play the rest by myself?"
    assert "You lost" in talk.say(answer)
    assert talk.logged("doubt") == [{"name": "auto"}]
    assert talk.logged("command") == [{"name": "auto", "source": "voice"}]


def test_a_doubt_is_confirmed_by_the_word_again_even_if_that_is_doubtful_too():
    talk = Conversation(LOSS)
    talk.mumble("auto")
    talk.mumble("flip")
    assert talk.logged("command") == []
    assert "You lost" in talk.mumble("auto")
    assert talk.logged("command") == [{"name": "auto", "source": "voice"}]


def test_a_doubt_is_put_in_the_players_words():
    assert Conversation(LOSS).mumble("where QH") == "Are you looking for the queen of hearts?"
    assert Conversation(LOSS).mumble("keys") == "Did you say read the keys?"


def test_a_doubt_lapses():
    talk = Conversation(LOSS)
    talk.mumble("auto")
    talk.silence()
    talk.say("yes")
    assert talk.logged("command") == [{"name": "flip", "source": "voice"}]


def test_not_understood_gives_a_sound_then_one_hint_then_peace():
    talk = Conversation(LOSS)
    assert talk.mumble() == ""
    assert talk.replies[-1] == Play(Sound(Effect.UNSURE))
    assert talk.mumble() == "I did not understand that. Say flip to turn a card. Or say help."
    assert "".join(talk.mumble() for _ in range(20)) == ""
    assert len(talk.of_kind(Play)) == 3


@pytest.mark.parametrize("yes", [True, False])
def test_a_running_screen_reader_is_asked_about(yes):
    talk = Conversation(LOSS, reader_found=True)
    assert "Should it do the speaking instead of me?" in talk.opening
    talk.press("y" if yes else "n")
    assert talk.of_kind(SaveSpeaker) == [SaveSpeaker(yes)]
    assert talk.state.equipment.screen_reader == yes
