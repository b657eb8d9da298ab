"""A laptop is harsher than a virtual room: its echo is loud, distorted, and shifts when the lid moves."""

from queue import Queue

import numpy as np
import pytest
import soxr

from voiceclock.game.rules import Game
from voiceclock.hearing.listener import Listener
from voiceclock.hearing.looking import Looker
from voiceclock.languages.en import table
from voiceclock.sound.samples import FRAME, to_pcm
from voiceclock.sound.sources import LiveSound
from voiceclock.speech.synthesis import sentences

from ..support.conversation import Conversation
from ..support.decks import WIN
from ..support.english import grammar_for, name_of
from ..support.speech import Samples, scene, spoken


def game_says(synthesiser, *lines):
    parts = [(synthesiser.render(each, "", 175), 0.25) for line in lines for each in sentences(line)]
    return scene(
        1, *(part for samples, gap in parts for part in (0.4 * soxr.resample(samples, 48000, 16000), gap)), 1
    )


def through_a_laptop(played, loudness, delays=(1100, 1270)):
    """Each delay, in samples, lasts for an equal share of the time."""
    chance = np.random.default_rng(3)
    shares = []
    for delay, share in zip(delays, np.array_split(np.arange(len(played)), len(delays)), strict=True):
        walls = np.zeros(delay + 1600)
        walls[delay:] = chance.normal(0, 0.02, 1600) * np.exp(-np.arange(1600) / 300)
        walls[delay] = 1
        shares.append(loudness * np.convolve(np.tanh(2 * played) / 2, walls)[share])
    return np.concatenate(shares) + chance.normal(0, 0.0005, len(played))


def listen(recogniser, heard, played, any_sound=False):
    frames = Queue()
    pairs = to_pcm(np.column_stack((heard, played)))
    for at in range(0, len(pairs) - FRAME, FRAME):
        frames.put(pairs[at : at + FRAME].tobytes())
    frames.put(b"")
    listener = Listener(Looker(recogniser, grammar_for("offer")))
    listener.any_sound = any_sound
    return [name_of(heard) for heard in listener.listen(LiveSound(frames)) if name_of(heard)]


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
