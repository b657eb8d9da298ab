"""Puts speech and sound effects together, one block at a time."""

from collections import deque
from collections.abc import Callable

import numpy as np

from ...sound.samples import Samples

UNDER_SPEECH = 0.3
LONGEST_TAIL = 72_000  # samples; a longer sound, such as the clock striking, ends with the speech
DUCKED = 0.35  # enough to help a player be heard, and not enough to hide a card from them


class Mixer:
    """Orders may come from any thread. They take effect at the next block."""

    def __init__(self, finished: Callable[[int], None]) -> None:
        self._finished = finished
        self._orders: deque[tuple[str, object]] = deque()
        self._speech: deque[Samples | int] = deque()  # a number marks the end of that announcement
        self._effects: list[Samples] = []
        self._ducked = False
        self._speech_gain = self._effect_gain = 1.0

    def order(self, kind: str, value: object = None) -> None:
        """One of: speech (mono), end (a number), effect (stereo), hush, duck (true or false)."""
        self._orders.append((kind, value))

    def block(self, frames: int) -> Samples | None:
        """Stereo samples, or None when there is nothing to play."""
        fading = self._take_orders(frames)
        speech = self._next_speech(frames) if self._speech else None
        speech_gain = DUCKED if self._ducked else 1.0
        if fading is None and speech is None and not self._effects:
            self._speech_gain = speech_gain
            return None
        mixed = np.zeros((frames, 2), np.float32)
        effect_gain = speech_gain * (1.0 if speech is None else UNDER_SPEECH)
        for effect in self._effects:
            mixed[: len(effect)] += effect[:frames]
        self._effects = [effect[frames:] for effect in self._effects if len(effect) > frames]
        mixed *= np.linspace(self._effect_gain, effect_gain, frames, dtype=np.float32)[:, None]
        for track, end in ((speech, speech_gain), (fading, 0.0)):
            if track is not None:  # gains slide, since a step would click
                mixed += (track * np.linspace(self._speech_gain, end, frames, dtype=np.float32))[:, None]
        self._speech_gain, self._effect_gain = speech_gain, effect_gain
        return mixed

    def _take_orders(self, frames: int) -> Samples | None:
        fading = None
        while self._orders:
            kind, value = self._orders.popleft()
            if kind == "hush":
                self._speech = deque(part for part in self._speech if not isinstance(part, int))
                fading = self._next_speech(frames) if fading is None else fading
                self._speech.clear()
                self._effects = [effect for effect in self._effects if len(effect) < LONGEST_TAIL]
                self._ducked = False
            elif kind == "duck":
                self._ducked = bool(value)
            elif kind == "effect" and isinstance(value, np.ndarray):
                self._effects = [*self._effects[-3:], value]
            elif isinstance(value, np.ndarray | int):
                self._speech.append(value)
        return fading

    def _next_speech(self, frames: int) -> Samples | None:
        block, filled = np.zeros(frames, np.float32), 0
        while self._speech and filled < frames:
            part = self._speech.popleft()
            if isinstance(part, int):
                self._finished(part)
                continue
            taken = part[: frames - filled]
            block[filled : filled + len(taken)] = taken
            filled += len(taken)
            if len(taken) < len(part):
                self._speech.appendleft(part[len(taken) :])
        return block if filled else None
