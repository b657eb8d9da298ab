"""A laptop is harsher than a virtual room: its echo is loud, distorted, and shifts when the lid moves."""

from queue import Queue

import numpy as np
import soxr
from scipy.signal import fftconvolve

from voiceclock.desktop.speech.synthesis import sentences
from voiceclock.sound.samples import FRAME, to_pcm
from voiceclock.sound.sources import LiveSound

from .hearing import heard_from, name_of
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
        first = max(0, share[0] - len(walls))
        shares.append(
            loudness * fftconvolve(np.tanh(2 * played[first : share[-1] + 1]) / 2, walls)[share - first]
        )
    return np.concatenate(shares) + chance.normal(0, 0.0005, len(played))


def listen(recogniser, heard, played, **how):
    frames = Queue()
    pairs = to_pcm(np.column_stack((heard, played)))
    for at in range(0, len(pairs) - FRAME, FRAME):
        frames.put(pairs[at : at + FRAME].tobytes())
    frames.put(b"")
    return list(filter(None, map(name_of, heard_from(LiveSound(frames), recogniser, "offer", **how))))
