"""The forms that sound takes inside the game."""

import math

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]
Pcm = NDArray[np.int16]

PLAYING_RATE = 48_000
HEARING_RATE = 16_000
FRAME = 512  # 32 ms, which is what the voice detector takes


def to_pcm(samples: Samples) -> Pcm:
    return np.rint(samples * 32768).clip(-32768, 32767).astype(np.int16)


def from_pcm(pcm: Pcm | bytes | bytearray) -> Samples:
    return np.frombuffer(pcm, np.int16).astype(np.float32) / np.float32(32768)


def level(samples: Samples) -> float:
    """In dB below full scale, leaving out any steady offset."""
    mean = float(samples.sum()) / len(samples)
    return 10 * math.log10(max(float(samples @ samples) / len(samples) - mean * mean, 0) + 1e-10)
