"""Knows the game's own voice, which gets past both cancellers whenever its echo shifts or the sound skips."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..sound.samples import Samples

ALIKE = 0.3  # a leak scores about 0.5, and a player who talks over the game about 0.15
WINDOW, STEP = 768, 160  # samples: long enough to show a voice's harmonics
HARMONICS, NEIGHBOURS = slice(3, 165), 11  # frequency bins


def is_own_voice(heard: Samples, played: Samples) -> bool:
    """`played` is longer, since the echo's delay is not known. Nothing is learnt, so nothing goes stale."""
    if not played.any():
        return False
    wave = _best_match(heard[:, None], played[:, None])
    melody = _best_match(_harmonics(heard), _harmonics(played))  # a room blurs the wave, but not the pitch
    return (wave + melody) / 2 > ALIKE


def _harmonics(samples: Samples) -> Samples:
    """For each moment, how far each frequency stands above its neighbours."""
    pieces = sliding_window_view(samples, WINDOW)[::STEP] * np.hanning(WINDOW)
    around = sliding_window_view(np.sqrt(np.abs(np.fft.rfft(pieces)[:, HARMONICS])), NEIGHBOURS, axis=1)
    return np.asarray(around[..., NEIGHBOURS // 2] - around.mean(axis=-1), np.float32)


def _best_match(part: Samples, whole: Samples) -> float:
    """The highest correlation between `part` and any stretch of `whole`. Rows are moments."""
    length, size = len(part), 1 << len(whole).bit_length()
    spectrum = np.fft.rfft(whole, size, axis=0) * np.fft.rfft(part, size, axis=0).conj()
    products = np.fft.irfft(spectrum.sum(axis=1), size)[: len(whole) - length + 1]
    so_far = np.concatenate(([0], np.square(whole, dtype=float).sum(axis=1).cumsum()))
    energies = so_far[length:] - so_far[:-length] + so_far[-1] / 1000  # or near silence would match by luck
    return float((np.abs(products) / np.sqrt(energies * np.square(part).sum() + 1e-12)).max())
