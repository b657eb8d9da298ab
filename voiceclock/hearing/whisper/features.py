"""The sums around Whisper that need only NumPy."""

from typing import Any

import numpy as np

from ...sound.samples import Samples

PADDING = 0.3  # seconds, after a sound in a snug window


def log_mel(samples: Samples, filters: Samples, seconds: float, squeeze: float = 1) -> Samples:
    """Whisper's input."""
    hop, count = round(160 * squeeze), 2 * round(50 * seconds)
    window = np.zeros(max(count * hop, len(samples)) + 400, np.float32)
    window[200 : 200 + len(samples)] = samples * (0.5 / max(float(np.abs(samples).max()), 1e-6))
    frames = np.lib.stride_tricks.sliding_window_view(window, 400)[::hop][:count]
    sounding = frames[: len(samples) // hop + 3]  # the rest is padding
    power = np.abs(np.fft.rfft(sounding * np.hanning(401)[:-1].astype(np.float32))) ** 2
    mel = np.full((len(filters), len(frames)), -10, np.float32)
    mel[:, : len(sounding)] = np.log10(np.maximum(filters @ power.T, 1e-10))
    return np.ascontiguousarray((np.maximum(mel, mel.max() - 8)[None] + 4) / 4, np.float32)


def stretched(samples: Samples, by: float) -> Samples:
    """Longer and deeper, like a record that is played too slowly."""
    size = 1 << len(samples).bit_length()  # The transform is quickest at such a length.
    longer = np.fft.irfft(np.fft.rfft(samples, size), round(size * by))
    return np.asarray(longer[: round(len(samples) * by)] * by, np.float32)


def log_softmax(logits: Any) -> Samples:
    row: Samples = np.array(logits)
    row -= row.max()
    row -= np.log(np.exp(row).sum())
    return row
