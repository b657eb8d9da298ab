"""The worker's judgement of the game's own voice, and of a slow device. No browser is needed."""

import numpy as np
import pytest

from voiceclock.browser.own_voice import SILENCE, OwnVoice
from voiceclock.browser.sparing import SparingWhisper
from voiceclock.dialogue.events import Command, Deaf, Means, Unsure
from voiceclock.dialogue.intents import FLIP, STOP, Context
from voiceclock.hearing.at_once import at_once
from voiceclock.hearing.decide import Way
from voiceclock.hearing.listening import Listening
from voiceclock.hearing.whisper.recogniser import Whisper
from voiceclock.sound.samples import FRAME, to_pcm

from ..support.english import ENGLISH

NOW = Listening(ENGLISH.grammar(Context.PLAY))
ROOM, CANCELLED, PLAYER = -70, -45, -20


def voiced(screen, level, frames, speaking):
    """How many of these frames the detector is given."""
    sound = to_pcm(np.resize(np.float32([1, -1]), FRAME) * 10 ** (level / 20)).tobytes()
    given = [screen.screened(sound, speaking) for _ in range(frames)]
    return sum((each.echo.strictly_cancelled if each.echo else each.heard) != SILENCE for each in given)


def after_a_speech(echo):
    screen = OwnVoice()
    assert voiced(screen, ROOM, 10, True) + voiced(screen, echo, 60, True) == 0
    voiced(screen, ROOM, 30, False)
    return screen


@pytest.mark.parametrize(
    ("echo", "deaf", "heard"), [(CANCELLED, Deaf.NEVER, 9), (-25, Deaf.WHILE_SPEAKING, 0)]
)
def test_a_player_is_heard_over_the_game_only_where_its_voice_is_faint(echo, deaf, heard):
    screen = after_a_speech(echo)
    assert (screen.deaf, voiced(screen, echo, 20, True), voiced(screen, PLAYER, 9, True)) == (deaf, 0, heard)


def test_a_voice_that_is_slow_to_begin_earns_no_trust():
    screen = OwnVoice()
    assert voiced(screen, ROOM, 90, True) + voiced(screen, PLAYER, 60, True) == 0


def test_a_quiet_player_needs_a_fainter_echo():
    screen = after_a_speech(CANCELLED)
    for _ in range(2):
        voiced(screen, -40, 70, False)
        assert screen.believes(Command(FLIP, Means.VOICE), NOW)
    voiced(screen, CANCELLED, 1, True)
    assert screen.deaf == Deaf.WHILE_SPEAKING


def test_an_echo_that_grows_is_not_obeyed_and_ends_the_trust():
    screen = after_a_speech(CANCELLED)
    screen.words = "Say flip for a card."
    assert voiced(screen, PLAYER, 5, True)
    heard = [Command(FLIP, Means.VOICE), Unsure(FLIP), Command(STOP, Means.VOICE, clear=False)]
    assert [screen.believes(each, NOW) for each in heard] == [False, False, True]
    screen.words = "Four of clubs."
    voiced(screen, PLAYER, 1, True)
    assert not screen.believes(Command(FLIP, Means.VOICE, clear=False), NOW)
    voiced(screen, PLAYER, 30, True)
    assert screen.deaf == Deaf.WHILE_SPEAKING


def test_a_loudspeaker_that_lags_is_waited_for_and_a_prompt_one_is_not():
    screen = after_a_speech(PLAYER)
    assert voiced(screen, PLAYER, 20, True) + voiced(screen, PLAYER, 20, False) == 0
    voiced(screen, PLAYER, 20, True)
    assert (voiced(screen, ROOM, 8, False), voiced(screen, PLAYER, 9, False)) == (0, 9)


def test_an_ear_that_has_fallen_far_behind_catches_up_wholly():
    whisper = SparingWhisper(None)
    assert [whisper.drops(behind) for behind in (4, 6, 4, 1, 0.1, 1)] == [
        False,
        True,
        True,
        True,
        False,
        False,
    ]


def test_a_slow_device_does_without_the_careful_way_for_a_while(monkeypatch):
    time = [0.0]

    async def careful():
        time[0] += 4

    monkeypatch.setattr(Whisper, "attempts", lambda *_: {Way.CAREFUL: careful})
    whisper = SparingWhisper(None, lambda: time[0])
    assert (whisper.spared(0.1), whisper.spared(3)) == (set(), {Way.CAREFUL, Way.MEANING})
    for _ in range(3):
        assert not whisper.spared(0.1)
        at_once(whisper.attempts(None, None, NOW)[Way.CAREFUL]())
    assert whisper.spared(0.1) == {Way.CAREFUL, Way.MEANING}
    time[0] += 200
    assert not whisper.spared(0.1)
