"""Puts a saying in another throat, a made-up room, some noise and a poor microphone."""

import numpy as np
import soxr
from scipy import signal

from voiceclock.sound.samples import HEARING_RATE as RATE


def strength(sound):
    return np.sqrt(np.mean(sound**2)) + 1e-9


def trimmed(sound):
    loud = np.flatnonzero(np.abs(sound) > 0.015 * np.abs(sound).max())
    return sound[max(0, loud[0] - 160) : loud[-1] + 160]


def coloured(sound, chance, by):
    """Through a filter whose gain wanders by about `by` dB."""
    spectrum = np.fft.rfft(sound, size := 2 ** int(np.log2(len(sound) + 500) + 1))
    places = np.linspace(0, 1, len(spectrum)) ** 0.5
    gains = np.interp(places, np.linspace(0, 1, 9), chance.normal(0, by, 9))
    return np.fft.irfft(spectrum * 10 ** ((gains + chance.normal(0, 2 * by) * places) / 20), size)[
        : len(sound)
    ]


def room(chance):
    """An impulse response: the direct sound, a few walls, and a tail that loses its treble first."""
    time, fading = np.arange(int(0.8 * RATE)) / RATE, chance.uniform(0.2, 1.1)
    noise = chance.normal(size=len(time))
    bass = signal.sosfilt(signal.butter(1, chance.uniform(800, 3000), fs=RATE, output="sos"), noise)
    tail = bass * 10 ** (-3 * time / fading) + (noise - bass) * 10 ** (
        -3 * time / fading / chance.uniform(0.5, 1)
    )
    tail *= np.minimum(1, time / chance.uniform(0.003, 0.03))
    walls = chance.integers(30, 800, 8)
    tail[walls] += chance.normal(0, chance.uniform(0, 8), len(walls))
    tail = coloured(tail, chance, 3)
    tail *= 10 ** (chance.uniform(-6, 14) / 20) / np.linalg.norm(tail)
    tail[0] += 1
    return tail


def clatter(length, chance):
    """Hiss or rumble that swells and fades, with knocks and rings in it."""
    time = np.arange(length) / RATE
    noise = signal.lfilter([1], [1, -chance.choice([0, 0.7, 0.95, 0.99])], chance.normal(size=length))
    noise = coloured(noise, chance, 5)
    noise *= np.exp(np.interp(time, np.arange(0, 4, 0.1), chance.normal(0, chance.uniform(0, 0.7), 40)))
    for _ in range(chance.choice([0, 0, 2, 6])):
        since = time[: length - chance.integers(length)]
        ring = np.sin(2 * np.pi * chance.uniform(300, 6000) * since) + chance.normal(
            0, chance.random(), len(since)
        )
        noise[-len(since) :] += ring * np.exp(-since / chance.uniform(0.003, 0.08)) * strength(noise) * 4
    return noise


def placed(saying, chance, talk):
    """Cut as loosely as the listener cuts. `talk` is a long stretch of other speech."""
    saying = soxr.resample(saying, RATE * np.exp(chance.normal(0.03, 0.11)), RATE)
    saying = saying * np.exp(np.interp(np.linspace(0, 4, len(saying)), range(5), chance.normal(0, 0.3, 5)))
    lead, tail = int(RATE * chance.uniform(-0.04, 0.3)), int(RATE * chance.uniform(-0.04, 0.2))
    sound = np.pad(saying, (RATE // 2, RATE))
    if chance.random() < 0.6:
        sound = signal.fftconvolve(sound, room(chance))
        tail += int(RATE * chance.uniform(0, 0.25))
    level = strength(sound[RATE // 2 :][: len(saying)])
    sound = sound[RATE // 2 - lead : RATE // 2 + len(saying) + tail]
    behind = chance.choice(["hiss", "clatter", "talk"], p=[0.5, 0.33, 0.17])
    noise = talk[chance.integers(len(talk) - len(sound)) :][: len(sound)] if behind == "talk" else 0
    for part, below in (
        (noise, (8, 22)),
        (clatter(len(sound), chance), (3, 20) if behind == "clatter" else (22, 60)),
    ):
        sound = sound + part * level / strength(np.asarray(part)) * 10 ** (-chance.uniform(*below) / 20)
    sound = coloured(sound, chance, 3)
    if chance.random() < 0.2:  # a headset in call mode
        sound = soxr.resample(soxr.resample(sound, RATE, RATE / 2), RATE / 2, RATE)
    sound /= np.abs(sound).max()
    return np.tanh(sound * chance.choice([0.3, 0.3, 0.3, 1.5, 3])).astype(np.float32)
