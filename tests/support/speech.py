"""Speech for the tests to say, made by a Piper voice that the game itself is not using."""

import contextlib
from functools import cache

import numpy as np
import soxr
from speech_recognition import AudioSource

from voiceclock.desktop.speech import natural_voices
from voiceclock.sound.samples import FRAME, HEARING_RATE, to_pcm


@cache
def _voice(name):
    from piper import PiperVoice

    natural_voices.fetch(name, lambda percent: None)
    return PiperVoice.load(natural_voices.model(name), espeak_data_dir="espeak-ng-data")


def silence(seconds):
    return np.zeros(int(seconds * HEARING_RATE), np.float32)


@cache
def spoken(text, voice="John", slowness=1.1):
    """At 16 kHz, with no silence at either end, and the same every time."""
    from piper import SynthesisConfig
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    style = SynthesisConfig(noise_scale=0, noise_w_scale=0, length_scale=slowness)
    with contextlib.chdir(ESPEAK_DATA_DIR.parent):  # as the game's own worker does, for Windows
        chunks = list(_voice(voice).synthesize(text, style))
    samples = np.concatenate([chunk.audio_float_array for chunk in chunks])
    samples = soxr.resample(samples, chunks[0].sample_rate, HEARING_RATE)
    audible = np.flatnonzero(np.abs(samples) > 0.004)
    return 0.4 * samples[audible[0] : audible[-1]]


def scene(*parts):
    """Words, samples, and numbers for seconds of silence, one after another."""
    made = {str: spoken, float: silence, int: silence, np.ndarray: np.float32}
    return np.concatenate([made[type(part)](part) for part in parts])


def clap():
    time = np.arange(1600) / HEARING_RATE
    return np.random.default_rng(1).uniform(-0.6, 0.6, len(time)) * np.exp(-time * 50)


def talk():
    return scene(
        "The council met on Tuesday to decide where the next library should go, and how to pay for it.",
        0.2,
        "Some members wanted to stop and wait for a report, while others said that it was time to turn back.",
        0.2,
    )


class Samples(AudioSource):
    SAMPLE_RATE, SAMPLE_WIDTH, CHUNK = HEARING_RATE, 2, FRAME

    def __init__(self, samples):
        self.stream = self
        hiss = np.random.default_rng(0).normal(0, 0.0004, len(samples) + 3 * HEARING_RATE)
        hiss[HEARING_RATE : HEARING_RATE + len(samples)] += samples
        self._frames = iter(to_pcm(hiss[: len(hiss) // FRAME * FRAME]).reshape(-1, FRAME))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def read(self, size=FRAME):
        frame = next(self._frames, None)
        return b"" if frame is None else frame.tobytes()
