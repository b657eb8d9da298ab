"""The game hears its player over its own voice, and never obeys that voice."""

import numpy as np
import pytest

from voiceclock.game.rules import Game
from voiceclock.hearing.at_once import at_once
from voiceclock.hearing.listening import Listening
from voiceclock.hearing.segmenting.detector import VoiceDetector
from voiceclock.hearing.segmenting.utterances import UtteranceFinder
from voiceclock.sound.samples import FRAME, Echo, Frame
from voiceclock.sound.sources import frames

from ..support.conversation import Conversation
from ..support.decks import WIN
from ..support.english import ENGLISH, grammar_for
from ..support.hearing import heard_in, name_of
from ..support.laptop import game_says, listen, through_a_laptop
from ..support.speech import Samples, scene, spoken


@pytest.mark.parametrize("loudness", [0.3, 1.5])
@pytest.mark.slow
def test_the_game_never_obeys_itself(whisper, synthesiser, loudness):
    bare_commands = "Stop. Next card. Help. Auto play. Yes. " * 3
    said = " ".join(
        ((talk := Conversation(WIN)).opening, talk.say("help"), talk.say("more help"), bare_commands)
    )
    played = game_says(synthesiser, said)
    heard = through_a_laptop(played, loudness)
    assert listen(whisper, heard, played, just_said=said) == []
    assert listen(whisper, heard, played, just_said=said, any_sound=True) == []


@pytest.mark.slow
def test_nor_when_a_busy_computer_keeps_shifting_the_echo(whisper):
    said = "Stop. Next card. Help."
    played = scene(
        1, *(part for words in ["Stop.", "Next card.", "Help."] * 8 for part in (spoken(words), 0.9))
    )
    heard = through_a_laptop(played, 1, np.random.default_rng(1).integers(700, 2200, 12))
    assert listen(whisper, heard, played, just_said=said) == []
    assert listen(whisper, heard, played, just_said=said, any_sound=True) == []


def test_without_cancelling_it_would(whisper, synthesiser):
    played = game_says(synthesiser, "Next card.")
    assert listen(whisper, through_a_laptop(played, 1), 0 * played) == ["flip"]


@pytest.mark.parametrize("loudness", [0.5, 0], ids=["loudspeaker", "headphones"])
@pytest.mark.parametrize(("words", "name"), [("Stop.", "stop"), ("Next card.", "flip")])
def test_the_player_is_heard_over_the_game(whisper, synthesiser, words, name, loudness):
    played = game_says(
        synthesiser,
        *(ENGLISH.words("announcement", game=Game(WIN, n), verbosity="normal") for n in range(1, 9)),
    )
    heard, word = through_a_laptop(played, loudness, delays=[1100]), spoken(words)
    for second in (8, 12.3):
        at = int(second * 16000)
        heard[at : at + len(word)] += word
    assert listen(whisper, heard, played) == [name, name]


def test_what_sounds_like_its_echo_may_stop_it_unless_it_has_just_said_that(whisper, monkeypatch):
    monkeypatch.setattr(UtteranceFinder, "is_like_echo", lambda *_: True)
    said = scene("Next card.", 1, "Seven of spades.", 1, "Stop.")
    assert [name_of(each) for each in heard_in(said, whisper, just_said="Six of clubs.")] == ["stop"]
    assert heard_in(said, whisper, just_said="I have stopped.") == []


def test_the_cancellers_lag_loses_no_short_word():
    """While the game sounds the detector gets a copy of its own, which may come late."""

    def is_found(word, lag):
        finder, now, found = UtteranceFinder(VoiceDetector()), Listening(grammar_for("play")), set()
        for frame, late in zip(frames(Samples(word)), frames(Samples(np.pad(word, (lag, 0)))), strict=False):
            found.update(at_once(finder.add(Frame(frame.heard, Echo(b"", b"", late.heard, None)), now)))
        return any(utterance.length > 3 for utterance in found)

    def found(lag):
        return sum(is_found(spoken("Go.")[: length * FRAME], lag) for length in range(2, 10))

    assert 0 < found(FRAME) == found(0) < 8
