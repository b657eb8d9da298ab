"""The forms that sound takes inside the game."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]
Pcm = NDArray[np.int16]

PLAYING_RATE = 48_000
HEARING_RATE = 16_000
FRAME = 512  # 32 ms, which is what the voice detector takes
RINGING = 25  # frames for which sound may still be on its way round the room


class Echo(NamedTuple):
    """What else is known about a frame while the game's own sound is in the air."""

    played: bytes
    uncancelled: bytes
    strictly_cancelled: bytes
    level: float | None  # how loud the uncancelled echo has lately been


class Frame(NamedTuple):
    heard: bytes  # 32 ms, in 16 bits at 16 kHz
    echo: Echo | None = None


def to_pcm(samples: Samples) -> Pcm:
    return np.rint(samples * 32768).clip(-32768, 32767).astype(np.int16)


def from_pcm(pcm: Pcm | bytes | bytearray) -> Samples:
    return np.frombuffer(pcm, np.int16).astype(np.float32) / np.float32(32768)


def level(samples: Samples) -> float:
    """In dB below full scale, leaving out any steady offset."""
    mean = float(samples.sum()) / len(samples)
    return 10 * math.log10(max(float(samples @ samples) / len(samples) - mean * mean, 0) + 1e-10)
