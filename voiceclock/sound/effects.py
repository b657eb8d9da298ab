"""The game's short sounds, made from sine waves."""

from collections.abc import Callable
from functools import cache

import numpy as np

from ..dialogue.replies import Effect, Sound
from ..game.cards import MIDDLE
from .samples import PLAYING_RATE, Samples

BELL = ((1.0, 1.0), (2.0, 0.5), (2.4, 0.35), (4.1, 0.15))  # (overtone, strength)
WOOD = ((1.0, 1.0), (2.7, 0.6), (5.1, 0.3))
PURE = ((1.0, 1.0), (2.0, 0.15))


def _note(pitch: float, seconds: float, tone: tuple[tuple[float, float], ...] = PURE) -> Samples:
    time = np.arange(int(seconds * PLAYING_RATE)) / PLAYING_RATE
    wave = sum(strength * np.sin(2 * np.pi * pitch * overtone * time) for overtone, strength in tone)
    swell = np.minimum(time / 0.004, 1) * np.exp(-3 * time / seconds) * (1 - time / seconds)
    return np.asarray(wave * swell / sum(strength for _, strength in tone), np.float32)


def _tune(*pitches: float, beat: float) -> Samples:
    return np.concatenate([*(_note(pitch, beat) for pitch in pitches[:-1]), _note(pitches[-1], 3 * beat)])


def _slide() -> Samples:
    time = np.arange(int(0.5 * PLAYING_RATE)) / PLAYING_RATE
    return np.asarray(np.sin(2 * np.pi * (1100 - 800 * time) * time) * np.sin(2 * np.pi * time), np.float32)


# A knock, a twinkle, a heartbeat and a slide, in the order of `SUITS`. None is like the clock's strike.
SUIT_SOUNDS: tuple[Callable[[], Samples], ...] = (
    lambda: np.tile(np.pad(_note(700, 0.04, WOOD), (0, 4000)), 4),
    lambda: _tune(2093, 2637, 3136, 2637, 3520, beat=0.06),
    lambda: np.tile(np.pad(np.concatenate([_note(196, 0.14, WOOD), _note(165, 0.2, WOOD)]), (0, 12000)), 2),
    _slide,
)


@cache
def effect(which: Sound, mono: bool = False) -> Samples:
    """Stereo samples."""
    name, value, _ = which
    on_the_dial = name in (Effect.CARD, Effect.CHIME) and value != MIDDLE
    angle = 2 * np.pi * value / 12
    across, up = (np.sin(angle), np.cos(angle)) if on_the_dial else (0.0, 0.0)
    if name == Effect.CARD:
        sound = 0.55 * _note(880 * 2 ** (0.75 * up), 0.08)
    elif name == Effect.CHIME:
        sound = 0.3 * _tune(1047, 1568, beat=0.12)
    elif name == Effect.TOLL:
        sound = 0.4 * _note(392 * 0.8 ** (value - 1), 0.5 + 0.25 * value, BELL)
    elif name == Effect.STRIKES:  # slow enough for a small child to count
        sound = 0.5 * np.tile(_note(523, 0.75, BELL), value)
    elif name == Effect.SUIT:
        sound = 0.45 * SUIT_SOUNDS[value]()
    elif name == Effect.STEP_UP:
        sound = 0.35 * _tune(523, 523, 659, 784, 659, 784, 1047, beat=0.1)
    elif name == Effect.WIN:
        sound = 0.35 * _tune(523, 659, 784, 1047, 1319, beat=0.13)
    elif name == Effect.LOSS:
        sound = 0.3 * _tune(440, 392, 349, beat=0.2)
    else:
        sound = 0.15 * _tune(494, 440, beat=0.07)
    turn = np.pi / 4 * (1 + (0 if mono else 0.9 * across))
    return np.outer(sound, (np.cos(turn), np.sin(turn))).astype(np.float32)
