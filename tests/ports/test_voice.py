from contextlib import closing

import pytest

from voiceclock.dialogue.events import Finished
from voiceclock.dialogue.replies import Effect, Play, Say, Sound
from voiceclock.dialogue.state import Equipment, State

from ..support.program import until
from .editions import BrowserSpeech, DesktopSpeech


@pytest.fixture(params=[DesktopSpeech, BrowserSpeech])
def speech(request):
    with closing(request.param()) as made:
        yield made


def finished(speech):
    return [each.number for each in speech.events if isinstance(each, Finished)]


def played_out(speech):
    return until(lambda: speech.play_out() or finished(speech))


def test_speech_is_finished_only_once_it_has_been_played_out(speech):
    speech.voice.follow(State(), [Say(1, ("Four of clubs.",), ())])
    until(lambda: speech.device.played)
    assert (speech.device.played, finished(speech)) == ({"speech"}, [])
    assert (played_out(speech), speech.voice.audible()) == ([1], True)


def test_speech_that_was_cut_off_never_finishes(speech):
    for number in (1, 2):
        speech.voice.follow(State(), [Say(number, ("Four of clubs.",), ())])
    assert played_out(speech) == [2]


def test_a_screen_readers_words_are_not_voiced_and_still_finish(speech):
    speech.voice.follow(State(equipment=Equipment(screen_reader=True)), [Say(1, ("Four",), ())])
    assert (played_out(speech), speech.device.played) == ([1], set())


def test_a_sound_alone_is_played_and_is_no_speech(speech):
    speech.voice.follow(State(), [Play(Sound(Effect.UNSURE))])
    speech.play_out()
    assert (speech.device.played, finished(speech)) == ({"effect"}, [])
