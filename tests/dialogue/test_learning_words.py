import pytest

from voiceclock.dialogue.events import Ear, Hearing, Took, Verdict
from voiceclock.dialogue.replies import Wait

from ..support.conversation import Conversation
from ..support.decks import LOSS


@pytest.fixture
def talk():
    talk = Conversation(LOSS)
    talk.send(Hearing(Ear.WHISPER))
    return talk


def take(talk, *verdicts):
    return [talk.send(Took(talk.state.prompt.recording, Verdict(verdict))) for verdict in verdicts]


def test_the_walk_through_asks_again_skips_and_ends_by_trying_the_words_out(talk):
    assert talk.say("learn my words").endswith("Say your word for flip.")
    said = take(talk, "good", "unlike", "good", "enough", "too_like")
    assert ("different" in said[1], said[3].endswith("for stop."), "too like" in said[4]) == (
        True,
        True,
        True,
    )
    assert talk.press(" ") == "We will leave that one.\nSay your word for auto."
    assert take(talk, "enough")[0].endswith("Let's try it out. Say your word for flip.")
    assert talk.say("flip").startswith("I knew that one.")
    assert talk.mumble().startswith("I did not know that one.")
    assert "I still missed it." in talk.say("stop")
    assert (talk.state.prompts, talk.state.game.flips) == ((), 0)


@pytest.mark.parametrize(
    "leave",
    [
        lambda talk: talk.press("escape"),
        lambda talk: talk.silence() + talk.silence(),
        lambda talk: talk.press(*"   "),
    ],
)
def test_nobody_is_stuck_in_it(talk, leave):
    talk.type("learn my words")
    assert "We have finished with words." in leave(talk)
    assert (talk.state.prompts, talk.state.game.flips) == ((), 0)


@pytest.mark.parametrize(
    ("line", "name"), [("learn my word for status", "status"), ("Learn my word for seven", "hour 7")]
)
def test_any_plain_command_or_hour_can_be_taught(talk, line, name):
    talk.type(line)
    assert talk.state.prompt.recording.name == name


def test_it_is_offered_once_after_repeated_misses_and_one_key_accepts(talk):
    assert "Shall I learn your own words?" in [talk.mumble() for _ in range(4)][-1]
    assert talk.press(" ", "escape").startswith("Choose any word")
    assert "own words" not in "".join(talk.mumble() for _ in range(9))


def test_it_is_refused_without_whisper():
    assert Conversation(LOSS).type("learn my words").startswith("I need the microphone")


def test_give_me_time_is_remembered_and_doubles_the_waits(talk):
    talk.say("give me time")
    assert (talk.state.settings.unhurried, talk.replies[-1]) == (True, Wait(60, for_player=True))
