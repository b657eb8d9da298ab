import numpy as np
import pytest

from voiceclock.desktop.devices.mixer import Mixer
from voiceclock.dialogue.replies import Effect, Sound
from voiceclock.sound.effects import effect
from voiceclock.sound.samples import PLAYING_RATE


def pitch(stereo):
    spectrum = np.abs(np.fft.rfft(stereo.sum(axis=1), PLAYING_RATE))
    return int(spectrum.argmax())


def rightness(stereo):
    left, right = np.abs(stereo).sum(axis=0)
    return (right - left) / (right + left)


def test_three_is_on_the_right_and_nine_on_the_left():
    assert rightness(effect(Sound(Effect.CARD, 3))) > 0.8
    assert rightness(effect(Sound(Effect.CARD, 9))) < -0.8
    assert 0 < rightness(effect(Sound(Effect.CARD, 1))) < rightness(effect(Sound(Effect.CARD, 2)))
    assert [rightness(effect(Sound(Effect.CARD, pile))) for pile in (6, 12, 13)] == pytest.approx(
        [0, 0, 0], abs=1e-4
    )
    assert rightness(effect(Sound(Effect.CARD, 3), mono=True)) == pytest.approx(0, abs=1e-4)


def test_cards_rise_towards_twelve_and_tolls_fall():
    rising = [pitch(effect(Sound(Effect.CARD, hour))) for hour in range(6, 13)]
    falling = [pitch(effect(Sound(Effect.TOLL, king))) for king in (4, 3, 2, 1)]
    assert rising == sorted(set(rising))
    assert falling == sorted(set(falling))


def test_speech_starts_with_its_sound_and_stays_well_above_it():
    mixer = Mixer(lambda number: None)
    mixer.order("effect", np.full((2000, 2), 0.5, np.float32))
    mixer.order("speech", np.full(2000, 0.5, np.float32))
    assert mixer.block(500).min() > 0.5
    assert mixer.block(500) == pytest.approx(np.full((500, 2), 0.65))


def test_only_speech_that_was_played_out_counts_as_finished():
    finished = []
    mixer = Mixer(finished.append)
    for number in (1, 2):
        mixer.order("hush")
        mixer.order("speech", np.ones(700, np.float32))
        mixer.order("end", number)
        mixer.block(500)
    assert finished == []
    assert mixer.block(500)[200:].max() == 0
    assert finished == [2]
    assert mixer.block(500) is None


def test_lowering_the_voice_does_not_slow_it():
    finished = []
    mixer = Mixer(finished.append)
    for order in (("speech", np.ones(1400, np.float32)), ("end", 1), ("duck", True)):
        mixer.order(*order)
    blocks = [mixer.block(500) for _ in range(3)]
    assert 0.2 < blocks[1].max() < 0.5
    assert finished == [1]
