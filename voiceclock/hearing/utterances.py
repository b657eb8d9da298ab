"""Finds where utterances begin and end, from each frame's level and chance of being a voice."""

from collections import deque
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from .guesses import Guess
from .patience import USUAL

# Lengths are counted in frames of 32 ms, and levels in dB.
REMEMBERED = 400
LONGEST = 100  # anything longer is talk, not a command
BACKGROUND = 90
TALK = 20  # voiced frames in the background: more than a word that has to be said again
NOISY = 25
VOICE_BEGINS, VOICE_GOES_ON = 0.4, 0.25
FADED = 30  # this far under its peak a word has ended, though the detector lingers
ABOVE_TALK_BEGINS, ABOVE_TALK_GOES_ON, ABOVE_TALK_PEAK = 7, 4, 10


@dataclass
class Frame:
    level: float
    voice: float


@dataclass
class Utterance:
    start: int
    end: int  # just past its last voiced frame
    peak: float
    talk_level: float | None  # the loud part of the talk that it stands out from
    talk_before: int  # voiced frames in the three seconds before it
    room_level: float
    longest: int
    voice: float = 0.0  # the detector's highest chance
    guess: Guess = field(default_factory=Guess)
    aside: bool = False  # plainly meant for someone else

    @property
    def quiet_before(self) -> bool:
        return self.talk_before < TALK

    @property
    def follows_talk(self) -> bool:
        return self.talk_level is None and not self.quiet_before

    @property
    def noisy(self) -> bool:
        return self.talk_level is not None or self.peak - self.room_level < NOISY

    @property
    def could_be_command(self) -> bool:
        stands_out = self.talk_level is None or self.peak >= self.talk_level + ABOVE_TALK_PEAK
        return stands_out and 3 <= self.end - self.start <= self.longest


class UtteranceFinder:
    """Follows two utterances at once: one between pauses, and one that is louder than the talk around it."""

    def __init__(self) -> None:
        self.now = 0
        self.patience = USUAL
        self.between_pauses: Utterance | None = None
        self.above_talk: Utterance | None = None
        self._frames: deque[Frame] = deque(maxlen=REMEMBERED)

    def add(self, frame: Frame) -> list[Utterance]:
        """The utterances that are still open, or have closed with this frame."""
        self._frames.append(frame)
        self.now += 1
        self.between_pauses = self._follow_pauses(self._unless_closed(self.between_pauses), frame)
        self.above_talk = self._follow_loudness(self._unless_closed(self.above_talk), frame)
        utterances = [utterance for utterance in (self.between_pauses, self.above_talk) if utterance]
        for utterance in utterances:
            utterance.voice = max(utterance.voice, frame.voice)
        return utterances

    def pause_after(self, utterance: Utterance) -> int:
        return self.now - utterance.end

    def set_aside(self, utterance: Utterance) -> None:
        """A command is not talk that the player's next one has to rise above."""
        for frame in islice(reversed(self._frames), self.now - utterance.start):
            frame.voice = 0

    def forget(self, utterance: Utterance) -> None:
        """It was nobody, so whoever speaks next begins an utterance of their own."""
        self.set_aside(utterance)
        self.between_pauses = None if utterance is self.between_pauses else self.between_pauses
        self.above_talk = None if utterance is self.above_talk else self.above_talk

    def _background(self) -> list[Frame]:
        """The newest frames are left out, because they may be the start of the word itself."""
        return list(islice(reversed(self._frames), 5, BACKGROUND))

    def _unless_closed(self, utterance: Utterance | None) -> Utterance | None:
        return utterance if utterance and self.pause_after(utterance) <= self.patience.closing_pause else None

    def _follow_pauses(self, utterance: Utterance | None, frame: Frame) -> Utterance | None:
        if utterance is None:
            if frame.voice < VOICE_BEGINS:
                return None
            before = self._background()
            talk = sum(earlier.voice > VOICE_BEGINS for earlier in before)
            room = float(np.median([earlier.level for earlier in before])) if len(before) > 25 else -100
            return Utterance(
                self.now - 1, self.now, frame.level, None, talk, room, LONGEST * self.patience.stretch
            )
        needed = VOICE_GOES_ON if self.pause_after(utterance) == 1 else VOICE_BEGINS
        if frame.voice >= needed and frame.level > utterance.peak - FADED:
            utterance.end, utterance.peak = self.now, max(utterance.peak, frame.level)
        return utterance

    def _follow_loudness(self, utterance: Utterance | None, frame: Frame) -> Utterance | None:
        if frame.voice < VOICE_GOES_ON:
            return utterance
        if utterance and utterance.talk_level is not None:
            fresh = not utterance.could_be_command and self.pause_after(utterance) > 3
            if not fresh:
                if frame.level > utterance.talk_level + ABOVE_TALK_GOES_ON:
                    utterance.end, utterance.peak = self.now, max(utterance.peak, frame.level)
                return utterance
        talk = [earlier.level for earlier in self._background() if earlier.voice > VOICE_BEGINS]
        if len(talk) < TALK:
            return None
        talk_level = float(np.percentile(talk, 85))
        if frame.level < talk_level + ABOVE_TALK_BEGINS:
            return None
        return Utterance(self.now - 1, self.now, frame.level, talk_level, len(talk), talk_level, LONGEST)
