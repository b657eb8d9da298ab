"""Finds any deliberate sound, such as a clap: a short rise well above the room, and then quiet again."""

from collections import deque

import numpy as np

from ...sound.samples import Frame, from_pcm, level

# Lengths are counted in frames of 32 ms, and levels in dB.
ABOVE_ROOM, ABOVE_ECHO, FAINTEST = 14, 4, -48
LONGEST = 60
QUIET_AFTER, QUIET_BETWEEN = 7, 14  # two quick claps are one sound


class BurstFinder:
    def __init__(self) -> None:
        self._levels: deque[float] = deque(maxlen=94)
        self._threshold = 0.0
        self._length = 0
        self._quiet = 0
        self._taken = False

    def add(self, frame: Frame) -> None:
        """While the game sounds, a clap must be louder than the uncancelled echo, since that may leak."""
        now = level(from_pcm(frame.echo.strictly_cancelled if frame.echo else frame.heard))
        echo = frame.echo and frame.echo.level
        if not self._length and len(self._levels) >= 15:
            self._threshold = max(float(np.percentile(self._levels, 60)) + ABOVE_ROOM, FAINTEST)
        self._levels.append(now)
        loud = now > self._threshold and (echo is None or self._length > 0 or now > echo + ABOVE_ECHO)
        self._quiet = 0 if loud else self._quiet + 1
        if self._length or not self._quiet:
            self._length += 1
        if self._quiet > QUIET_BETWEEN or self._length - self._quiet > LONGEST:
            # What outlasts any deliberate sound is the room's new level, and its end is not a sound.
            self._taken = self._quiet <= QUIET_BETWEEN
            self._length = 0

    def take(self) -> bool:
        """True once for each sound, when it has ended."""
        ended = self._length > 0 and self._quiet >= QUIET_AFTER and not self._taken
        self._taken |= ended
        return ended

    def forget(self) -> None:
        """The sound that is under way was nobody's."""
        self._taken |= self._length > 0
