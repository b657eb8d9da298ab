"""Spoken play: joins the dialogue to the loudspeaker, and turns news of the devices into notices."""

import sys
import threading
from collections.abc import Callable

from . import folders
from .audio import natural_voices
from .audio.engines import PlainVoice
from .audio.naming import best_match
from .audio.sound_card import Opened, SoundCard
from .audio.speaker import Announcement, Speaker, Style
from .audio.synthesis import Synthesiser
from .download import DownloadFailed, Obstacle
from .loop import reading_time, someone_is_reading
from .talk.dialogue import next_announcement
from .talk.english import trouble
from .talk.english.names import PIPER_RESPELLINGS
from .talk.events import Event, Finished, Notice, Say, Sound, SoundBack, Voices
from .talk.state import State
from .worker import WorkerFailed


class Spoken:
    def __init__(
        self, card: SoundCard, engine: PlainVoice, post: Callable[[Event], None], page_shown: bool = False
    ) -> None:
        self._post, self._page_shown = post, page_shown
        self._synthesiser = Synthesiser(engine, self._natural_failed, PIPER_RESPELLINGS)
        self._speaker = Speaker(card, self._synthesiser, lambda n: post(Finished(n)), self._voice_works)
        self._card = card
        self._natural = set(natural_voices.at_hand())
        self._awaited = ""  # a natural voice that is on its way
        self._voices: tuple[str, ...] = ()
        self._voice_wanted = ""
        self._had_speaker: bool | None = None
        self._mute = False
        self._told: set[str] = set()

    def say(self, say: Say, state: State) -> None:
        reader = state.options.screen_reader
        paced = reader or self._page_shown or someone_is_reading()
        self._speaker.say(
            Announcement(
                say.number,
                " ".join(say.lines),
                self._style(state),
                say.sounds,
                seconds_unvoiced=reading_time(say, state) if paced else 0.0,
                aloud=not reader,
                likely_next="" if reader else " ".join(next_announcement(state)),
            )
        )

    def play(self, sound: Sound, state: State) -> None:
        self._speaker.play(*sound, self._style(state))

    @property
    def audible(self) -> bool:
        return self._card.opened.speaker and not self._mute

    def close(self) -> None:
        self._synthesiser.close()

    def _style(self, state: State) -> Style:
        voice = self._voice_wanted = state.settings.voice
        if natural := natural_voices.find(voice):
            voice = natural if natural in self._natural else ""
        return Style(voice, state.rate, state.settings.volume, state.settings.mono)

    def fetch_voice(self, name: str, offline: bool) -> None:
        natural = natural_voices.find(name)
        if natural and natural not in self._natural:
            self._awaited = natural
            threading.Thread(target=self._fetch, args=(natural, offline), name="voice", daemon=True).start()

    def _fetch(self, name: str, offline: bool) -> None:
        thing, megabytes = f"voice {name}", natural_voices.VOICES[name][1]
        if not natural_voices.installed():
            self._tell(trouble.NATURAL_NOT_INSTALLED)
        elif offline:
            self._tell(trouble.not_fetched(thing, Obstacle.OFFLINE.name))
        else:
            try:
                natural_voices.fetch(name, lambda part: self._tell(trouble.fetching(thing, part, megabytes)))
            except DownloadFailed as error:
                self._tell(trouble.not_fetched(thing, error.obstacle.name, error.detail))
            else:
                self._natural.add(name)
                self._tell(trouble.voice_ready(name))

    def devices_opened(self, opened: Opened) -> None:
        for name in opened.not_found:
            self._tell(trouble.no_such_device(name))
        if opened.stand_in and opened.microphone:
            self._tell(trouble.other_microphone(opened.stand_in))
        if not opened.speaker and self._had_speaker is not False:
            self._post(Notice(trouble.no_loudspeaker(sys.platform), halts=bool(self._had_speaker)))
        elif opened.speaker and self._had_speaker is False:
            self._post(SoundBack())
        self._had_speaker = opened.speaker

    def _voice_works(self, outcome: tuple[str, ...] | WorkerFailed) -> None:
        if isinstance(outcome, WorkerFailed):
            if not self._mute:
                self._post(Notice(trouble.no_voice(str(outcome), sys.platform), halts=bool(self._voices)))
            self._mute = True
            return
        if self._mute:
            self._mute = False
            self._post(SoundBack())
        if self._synthesiser.uses_spare and natural_voices.find(self._voice_wanted) not in self._natural:
            self._tell(trouble.SPARE_VOICE)
        if (voices := (*outcome, *sorted(self._natural))) != self._voices:
            self._voices = voices
            self._post(Voices(voices))
        wanted = natural_voices.find(self._voice_wanted) or self._voice_wanted
        if wanted not in ("", self._awaited) and not best_match(wanted, voices):
            self._tell(trouble.no_such_voice(wanted))

    def _natural_failed(self, name: str) -> None:
        self._natural.discard(name)
        self._awaited = name
        self._tell(trouble.natural_voice_failed(name, folders.command()))

    def _tell(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            self._post(Notice(text))
