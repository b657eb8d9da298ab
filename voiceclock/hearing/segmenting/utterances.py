"""Finds where utterances begin and end, and keeps their sound for a few seconds."""

from collections import deque
from dataclasses import dataclass
from itertools import groupby, islice
from math import inf
from statistics import median, quantiles

from ...sound.samples import FRAME, RINGING, Frame, Samples, from_pcm, level
from ..decide import AT_ONCE, ENDED, LATER
from ..listening import Listening
from .detector import VoiceDetector
from .echo import is_own_voice

# Lengths are counted in frames of 32 ms, and levels in dB.
LONGEST = 100  # of a set phrase
LONGEST_SENTENCE = 172  # With its margins it fills Whisper's wide window. Anything longer is talk.
SLOWEST = 3  # times as long, for a slow talker
BACKGROUND = 90
TALK = 20  # voiced frames in the background: more than a word that has to be said again
LEAD_IN, SHORT_LEAD_IN = 8, 5  # the detector misses faint first sounds, such as the f of flip
NOISY = 25
VOICE_GOES_ON, VOICE_BEGINS, SURELY_A_VOICE = 0.25, 0.4, 0.85  # barks and sneezes seldom reach the last
FADED = 30  # this far under its peak a word has ended, though the detector lingers
STIRS, INAUDIBLE = 10, 40  # above the room, and under the peak
ABOVE_TALK_GOES_ON, ABOVE_TALK_BEGINS, ABOVE_TALK_PEAK = 4, 7, 10


@dataclass
class _Moment:
    frame: Frame
    level: float
    voice: float  # the detector's chance
    set_aside: bool = False

    @property
    def talk(self) -> bool:
        return self.voice > VOICE_BEGINS and not self.set_aside


@dataclass(eq=False)
class Utterance:
    start: int
    end: int  # just past its last voiced frame
    peak: float
    room_level: float
    follows_talk: bool
    talk_level: float | None = None  # the loud part of the talk that it stands out from
    longest: int = LONGEST
    surely_a_voice: bool = False
    grace: int = 0  # how much longer its closing pause is, because something stirred in it
    resumed: int | None = None  # where it went on after its last long pause

    def extend(self, now: int, level: float) -> None:
        self.resumed = now - 1 if now - self.end > LATER else self.resumed
        self.end, self.peak = now, max(self.peak, level)

    @property
    def length(self) -> int:
        return self.end - self.start

    def last_piece(self, sound: Samples) -> Samples | None:
        """The end of its sound, if a long pause came before that, and it is long enough to be a word."""
        if self.resumed is None or self.end - self.resumed <= AT_ONCE:
            return None
        return sound[-FRAME * (AT_ONCE + self.end - self.resumed + AT_ONCE) :]

    @property
    def noisy(self) -> bool:
        return self.talk_level is not None or self.peak - self.room_level < NOISY

    @property
    def could_be_command(self) -> bool:
        stands_out = self.talk_level is None or self.peak >= self.talk_level + ABOVE_TALK_PEAK
        return stands_out and AT_ONCE <= self.length <= self.longest

    @property
    def long_sentence(self) -> bool:
        """It began in a quiet room, and may be a wordy request."""
        return not self.follows_talk and self.longest < self.length <= LONGEST_SENTENCE


class UtteranceFinder:
    """Follows two utterances at once: one between pauses, and one that is louder than the talk around it."""

    def __init__(self, detector: VoiceDetector) -> None:
        self.now = 0
        self.between_pauses: Utterance | None = None
        self._above_talk: Utterance | None = None
        self._detector = detector
        self._moments: deque[_Moment] = deque(maxlen=LONGEST * SLOWEST + BACKGROUND)

    async def add(self, frame: Frame, listening: Listening) -> list[Utterance]:
        """The utterances that are still open, or have closed with this frame."""
        # The detector's copy lags a little, and a short word must not fade before it has been noticed there.
        strict = frame.echo and frame.echo.strictly_cancelled
        loudness = max(level(from_pcm(copy)) for copy in (frame.heard, strict) if copy)
        voice = await self._detector.chance(strict or frame.heard, loudness, not strict)
        self._moments.append(moment := _Moment(frame, loudness, voice))
        self.now += 1
        plain, louder = (
            each if each and self.pause_after(each) <= listening.closing_pause + each.grace else None
            for each in (self.between_pauses, self._above_talk)
        )
        self.between_pauses = self._follow_pauses(plain, moment, LONGEST * SLOWEST**listening.unhurried)
        self._above_talk = self._follow_loudness(louder, moment)
        utterances = [each for each in (self.between_pauses, self._above_talk) if each]
        for utterance in utterances:
            utterance.surely_a_voice |= moment.voice >= SURELY_A_VOICE
            # The detector is late for a faint word, or misses it, and a slow talker's pause leaves no slack.
            still = max(utterance.room_level + STIRS, utterance.peak - INAUDIBLE)
            if listening.unhurried and loudness > still:
                utterance.grace = min(self.pause_after(utterance), ENDED)
        return utterances

    def pause_after(self, utterance: Utterance) -> int:
        return self.now - utterance.end

    def set_aside(self, utterance: Utterance) -> None:
        """A command is not talk that the player's next one has to rise above."""
        for moment in islice(reversed(self._moments), self.now - utterance.start):
            moment.set_aside = True

    def forget(self, utterance: Utterance) -> None:
        """It was nobody, so whoever speaks next begins an utterance of their own."""
        self.set_aside(utterance)
        self.between_pauses = None if utterance is self.between_pauses else self.between_pauses
        self._above_talk = None if utterance is self._above_talk else self._above_talk

    def sound_of(self, utterance: Utterance) -> Samples:
        around = self._around(utterance, LEAD_IN if utterance.talk_level is None else SHORT_LEAD_IN)
        chunks: list[bytes] = []
        for voiced, moments in groupby(around, lambda moment: moment.voice >= VOICE_GOES_ON):
            run = [moment.frame.heard for moment in moments]
            # Whisper would end the phrase at a slow talker's pause.
            chunks += run if voiced or len(run) <= ENDED else run[:2] + run[-3:]
        return from_pcm(b"".join(chunks))

    def is_like_echo(self, utterance: Utterance) -> bool:
        heard = self._around(utterance, SHORT_LEAD_IN)[:-1]  # an echo may also come a frame early
        before = self._around(utterance, SHORT_LEAD_IN + RINGING)
        return is_own_voice([each.frame for each in heard], [each.frame for each in before])

    def _around(self, utterance: Utterance, lead_in: int) -> list[_Moment]:
        first = len(self._moments) - (self.now - utterance.start)
        return list(islice(self._moments, max(0, first - lead_in), first + utterance.length + AT_ONCE))

    def _background(self) -> list[_Moment]:
        """The newest frames are left out, because they may be the start of the word itself."""
        return list(islice(reversed(self._moments), SHORT_LEAD_IN, BACKGROUND))

    def _follow_pauses(self, utterance: Utterance | None, moment: _Moment, longest: int) -> Utterance | None:
        if utterance is None:
            if moment.voice < VOICE_BEGINS:
                return None
            before = self._background()
            room = median(each.level for each in before) if len(before) > NOISY else -inf
            talk = sum(each.talk for each in before) >= TALK
            return Utterance(self.now - 1, self.now, moment.level, room, talk, longest=longest)
        needed = VOICE_GOES_ON if self.pause_after(utterance) == 1 else VOICE_BEGINS
        if moment.voice >= needed and moment.level > utterance.peak - FADED:
            utterance.extend(self.now, moment.level)
        return utterance

    def _follow_loudness(self, utterance: Utterance | None, moment: _Moment) -> Utterance | None:
        if moment.voice < VOICE_GOES_ON:
            return utterance
        if utterance and (utterance.could_be_command or self.pause_after(utterance) <= AT_ONCE):
            if moment.level > utterance.room_level + ABOVE_TALK_GOES_ON:
                utterance.extend(self.now, moment.level)
            return utterance
        if len(talk := [each.level for each in self._background() if each.talk]) < TALK:
            return None
        loud = quantiles(talk, n=20, method="inclusive")[16]  # 85%: NumPy takes far longer over so few
        stands_out = moment.level >= loud + ABOVE_TALK_BEGINS
        return Utterance(self.now - 1, self.now, moment.level, loud, True, loud) if stands_out else None
