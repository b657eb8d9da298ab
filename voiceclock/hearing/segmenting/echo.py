"""Knows the game's own voice, which gets past both cancellers whenever its echo shifts or the sound skips."""

from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ...sound.samples import Frame, Samples, from_pcm

ALIKE = 0.3  # a leak scores about 0.5, and a player who talks over the game about 0.15
WINDOW, STEP = 768, 160  # samples: long enough to show a voice's harmonics
HARMONICS, NEIGHBOURS = slice(3, 165), 11  # frequency bins
TAPS = 128  # enough for a loudspeaker's tone, and too few to imitate a player
MOSTLY_LEFT = 0.8  # of a player's voice, more than 0.9 is left


def is_own_voice(said: Sequence[Frame], before: Sequence[Frame]) -> bool:
    """`before` begins earlier, as the echo's delay is unknown. Nothing is kept, so nothing goes stale."""
    played = from_pcm(b"".join(each.echo.played if each.echo else bytes(len(each.heard)) for each in before))
    if not played.any():
        return False
    heard = from_pcm(b"".join(each.heard for each in said))
    uncancelled = from_pcm(b"".join(each.echo.uncancelled if each.echo else each.heard for each in said))
    wave = _matches(heard[:, None], played[:, None]).max()
    melody = _matches(_harmonics(heard), _harmonics(played)).max()  # a room blurs the wave, but not the pitch
    if (wave + melody) / 2 > ALIKE:
        return True
    # A canceller that is half way to a new echo garbles it past knowing. A fresh one leaves less of it.
    return bool(
        np.square(_cancelled_afresh(uncancelled, played)).sum() < MOSTLY_LEFT * np.square(heard).sum()
    )


def _cancelled_afresh(uncancelled: Samples, played: Samples) -> Samples:
    """What is left after taking out the short filtering of `played` that fits it best."""
    first = int(_matches(uncancelled[:, None], played[:, None]).argmax()) + TAPS // 4
    delayed = np.array(sliding_window_view(np.pad(played, TAPS), TAPS)[first : first + len(uncancelled)])
    overlaps = delayed.T @ delayed
    damping = np.eye(TAPS) * (overlaps[0, 0] / 1000 + 1e-9)  # or a silent band would have no solution
    return np.asarray(uncancelled - delayed @ np.linalg.solve(overlaps + damping, delayed.T @ uncancelled))


def _harmonics(samples: Samples) -> Samples:
    """For each moment, how far each frequency stands above its neighbours."""
    pieces = sliding_window_view(samples, WINDOW)[::STEP] * np.hanning(WINDOW)
    around = sliding_window_view(np.sqrt(np.abs(np.fft.rfft(pieces)[:, HARMONICS])), NEIGHBOURS, axis=1)
    return np.asarray(around[..., NEIGHBOURS // 2] - around.mean(axis=-1), np.float32)


def _matches(part: Samples, whole: Samples) -> Samples:
    """The correlation between `part` and each stretch of `whole`. Rows are moments."""
    length, size = len(part), 1 << len(whole).bit_length()
    spectrum = np.fft.rfft(whole, size, axis=0) * np.fft.rfft(part, size, axis=0).conj()
    products = np.fft.irfft(spectrum.sum(axis=1), size)[: len(whole) - length + 1]
    so_far = np.concatenate(([0], np.square(whole, dtype=float).sum(axis=1).cumsum()))
    energies = so_far[length:] - so_far[:-length] + so_far[-1] / 1000  # or near silence would match by luck
    return np.asarray(np.abs(products) / np.sqrt(energies * np.square(part).sum() + 1e-12), np.float32)
