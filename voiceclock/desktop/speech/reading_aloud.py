"""Speech outside a game, for a report or a refusal: say it, and wait until it has been said."""

import threading
from typing import Self

from ...languages.voices import Voices
from ...player.settings import Settings
from ..devices.sound_card import OPENING_TIME, SoundCard, Wanted
from . import natural_voices
from .engines import PlainVoice
from .speaker import Announcement, Speaker, Style
from .synthesis import Synthesiser


class ReadingAloud:
    def __init__(self, wanted: Wanted, settings: Settings, voices: Voices) -> None:
        self.card = SoundCard(wanted)
        self.synthesiser = Synthesiser(PlainVoice(voices))
        voice = natural_voices.find(settings.voice) or settings.voice
        self._style = Style(voice, settings.rate, settings.volume, settings.mono)
        self._said = threading.Event()
        self._speaker = Speaker(self.card, self.synthesiser, lambda _: self._said.set(), lambda _: None)
        self._number = 0

    def __enter__(self) -> Self:
        self.card.start()
        self.card.settled.wait(OPENING_TIME + 1)
        return self

    def __exit__(self, *_: object) -> None:
        self.synthesiser.close()
        self.card.close()

    def begin(self, text: str) -> threading.Event:
        self._number += 1
        self._said.clear()
        self._speaker.say(Announcement(self._number, text, self._style))
        return self._said

    def say(self, text: str) -> None:
        self.begin(text).wait()
