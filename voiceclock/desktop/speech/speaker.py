"""Speaks one announcement at a time, and reports when it has been heard to the end."""

import contextlib
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ...dialogue.replies import Effect, Sound
from ...languages.voices import Voices
from ...sound.effects import effect
from ...sound.samples import PLAYING_RATE
from ...system.worker import WorkerFailed
from ..devices.sound_card import OPENING_TIME, SoundCard
from .synthesis import Synthesiser, sentences

BEATS_BETWEEN_SENTENCES = 0.6  # in words, so that it shrinks as speech gets faster


@dataclass(frozen=True)
class Style:
    voice: str
    rate: int
    volume: int  # 1 to 8, in steps of 4 dB
    mono: bool
    language: Voices | None = None  # None leaves it as it is

    @property
    def gain(self) -> float:
        return float(0.95 * 10 ** ((self.volume - 8) * 4 / 20))


@dataclass(frozen=True)
class Announcement:
    number: int
    text: str
    style: Style
    effects: Sequence[Sound] = ()
    seconds_unvoiced: float = 0.0  # how long it lasts when a screen reader or the player's eyes read it
    aloud: bool = True
    lingers: bool = False
    likely_next: Callable[[], str] = str


class Speaker:
    def __init__(
        self,
        card: SoundCard,
        synthesiser: Synthesiser,
        finished: Callable[[int], None],
        voice_works: Callable[[tuple[str, ...] | WorkerFailed], None],
    ) -> None:
        """`voice_works` is given the system's voices after each success, or else what went wrong."""
        self._card, self._synthesiser = card, synthesiser
        self._finished, self._voice_works = finished, voice_works
        self._changed = threading.Condition()
        self._current: Announcement | None = None
        self._played = 0
        self._lost = False
        card.on_finished = self._mark_played
        card.on_reopening = self._mark_lost
        threading.Thread(target=self._run, name="speaker", daemon=True).start()

    def say(self, announcement: Announcement) -> None:
        with self._changed:
            self._current = announcement
            self._card.order("hush")
            self._changed.notify_all()

    def play(self, sound: Sound, style: Style) -> None:
        self._card.order("effect", effect(sound, style.mono) * style.gain)

    def _mark_played(self, number: int) -> None:
        with self._changed:
            self._played = max(self._played, number)
            self._changed.notify_all()

    def _mark_lost(self) -> None:
        with self._changed:
            self._lost = True
            self._changed.notify_all()

    def _run(self) -> None:
        while True:
            with self._changed:
                while (announcement := self._current) is None:
                    self._changed.wait()
                self._lost = False
            self._card.settled.wait(OPENING_TIME)
            self._speak(announcement)

    def _speak(self, announcement: Announcement) -> None:
        style = announcement.style
        if style.language:
            self._synthesiser.speak(style.language)
        self._effects(announcement, after=False)
        voiced = announcement.aloud and self._card.opened.speaker and self._voice(announcement)
        if voiced:
            for sentence in sentences(announcement.likely_next()):
                if sentence and self._current is announcement:
                    with contextlib.suppress(WorkerFailed):  # A failure is told when the sentence is needed.
                        self._synthesiser.render(sentence, style.voice, style.rate)

        def ended() -> bool:
            return voiced and (self._lost or self._played >= announcement.number)

        with self._changed:
            patience = None if voiced else announcement.seconds_unvoiced
            self._changed.wait_for(lambda: self._current is not announcement or ended(), patience)
            if self._current is not announcement or (voiced and self._played < announcement.number):
                return  # It was cut off, or the device was lost. In that case it will be said again.
        seconds = self._effects(announcement, after=True)
        with self._changed:
            if self._changed.wait_for(
                lambda: self._current is not announcement, seconds * announcement.lingers
            ):
                return
            self._current = None
        self._finished(announcement.number)

    def _effects(self, announcement: Announcement, after: bool) -> float:
        chosen = [
            effect(sound, announcement.style.mono)
            for sound in announcement.effects
            if sound.under_words != after
        ]
        if chosen:
            self._card.order("effect", np.concatenate(chosen) * announcement.style.gain)
        return sum(map(len, chosen)) / PLAYING_RATE

    def _voice(self, announcement: Announcement) -> bool:
        """Sentence by sentence, so that the first is heard while the rest are rendered."""
        style = announcement.style
        gap = np.zeros(int(BEATS_BETWEEN_SENTENCES * 60 / style.rate * PLAYING_RATE), np.float32)
        try:
            for place, sentence in enumerate(sentences(announcement.text)):
                samples = self._synthesiser.render(sentence, style.voice, style.rate) * style.gain
                with self._changed:
                    if self._current is not announcement:
                        return True
                    self._card.order("speech", np.concatenate((gap, samples)) if place else samples)
        except WorkerFailed as error:
            self._voice_works(error)
            self.play(Sound(Effect.UNSURE), style)
            return False
        self._card.order("end", announcement.number)
        with contextlib.suppress(WorkerFailed):  # a natural voice may be speaking without the system's
            self._voice_works(self._synthesiser.system_voices())
        return True
