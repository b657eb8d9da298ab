"""The game hears its player over its own voice, and never obeys that voice."""

import numpy as np
import pytest

from voiceclock.game.rules import Game
from voiceclock.hearing.listener import Listener
from voiceclock.languages.en import table
from voiceclock.sound.samples import FRAME

from ..support.conversation import Conversation
from ..support.decks import WIN
from ..support.laptop import game_says, listen, through_a_laptop
from ..support.speech import Samples, scene, spoken


@pytest.mark.parametrize("loudness", [0.3, 1.5])
def test_the_game_never_obeys_itself(whisper, synthesiser, loudness):
    bare_commands = "Stop. Next card. Help. Auto play. Yes. " * 3
    played = game_says(
        synthesiser,
        (talk := Conversation(WIN)).opening,
        talk.say("help"),
        talk.say("more help"),
        bare_commands,
    )
    heard = through_a_laptop(played, loudness)
    assert listen(whisper, heard, played) == []
    assert listen(whisper, heard, played, any_sound=True) == []


@pytest.mark.slow
def test_nor_when_a_busy_computer_keeps_shifting_the_echo(whisper):
    played = scene(
        1, *(part for words in ["Stop.", "Next card.", "Help."] * 8 for part in (spoken(words), 0.9))
    )
    heard = through_a_laptop(played, 1, np.random.default_rng(1).integers(700, 2200, 12))
    assert listen(whisper, heard, played) == []
    assert listen(whisper, heard, played, any_sound=True) == []


def test_without_cancelling_it_would(whisper, synthesiser):
    played = game_says(synthesiser, "Next card.")
    assert listen(whisper, through_a_laptop(played, 1), 0 * played) == ["flip"]


@pytest.mark.parametrize("loudness", [0.5, 0], ids=["loudspeaker", "headphones"])
@pytest.mark.parametrize(("words", "name"), [("Stop.", "stop"), ("Next card.", "flip")])
def test_the_player_is_heard_over_the_game(whisper, synthesiser, words, name, loudness):
    played = game_says(synthesiser, *(table.announcement(Game(WIN, n), "normal") for n in range(1, 9)))
    heard, word = through_a_laptop(played, loudness, delays=[1100]), spoken(words)
    for second in (8, 12.3):
        at = int(second * 16000)
        heard[at : at + len(word)] += word
    assert listen(whisper, heard, played) == [name, name]


class Lagging(Samples):
    """As when the game sounds: the detector gets a copy of its own, which may come late."""

    def __init__(self, samples, lag):
        super().__init__(samples)
        self._copy = Samples(np.pad(samples, (lag, 0)))

    def read(self, size=FRAME):
        self.without_echo = self._copy.read()
        return super().read()


def test_the_cancellers_lag_loses_no_short_word():
    def found(lag):
        listener, taken = Listener(None), []
        listener.take = taken.append
        for frames in range(2, 10):
            list(listener.listen(Lagging(spoken("Go.")[: frames * FRAME], lag)))
        return len(taken)

    assert 0 < found(FRAME) == found(0) < 8
