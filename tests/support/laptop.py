"""A laptop is harsher than a virtual room: its echo is loud, distorted, and shifts when the lid moves."""

from queue import Queue

import numpy as np
import soxr

from voiceclock.hearing.listener import Listener
from voiceclock.hearing.looking import Looker
from voiceclock.sound.samples import FRAME, to_pcm
from voiceclock.sound.sources import LiveSound
from voiceclock.speech.synthesis import sentences

from .english import grammar_for, name_of
from .speech import scene


def game_says(synthesiser, *lines, voice=""):
    parts = [(synthesiser.render(each, voice, 175), 0.25) for line in lines for each in sentences(line)]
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
