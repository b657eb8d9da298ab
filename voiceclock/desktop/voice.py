"""Joins the dialogue to the loudspeaker, and turns news of the voices into notices."""

import threading
from collections.abc import Callable, Sequence

from ..app.ports import Voice, reading_time
from ..dialogue.events import Event, Finished, SoundBack, SoundLost, Voices
from ..dialogue.replies import Errand, Play, Reply, Say
from ..dialogue.state import State
from ..dialogue.transitions import next_announcement
from ..languages.language import Language
from ..notices import News, Notice, Trouble
from ..system.worker import WorkerFailed
from .devices.naming import best_match
from .devices.sound_card import Opened, SoundCard
from .output import someone_is_reading
from .speech import natural_voices
from .speech.engines import PlainVoice, no_voice
from .speech.speaker import Announcement, Speaker, Style
from .speech.synthesis import Synthesiser


class DesktopVoice(Voice):
    def __init__(
        self,
        card: SoundCard,
        engine: PlainVoice,
        language: Language,
        post: Callable[[Event], None],
        offline: bool,
    ) -> None:
        self._card, self._language, self._post, self._offline = card, language, post, offline
        self._page_shown = False
        self._synthesiser = Synthesiser(engine, self._natural_failed)
        self._speaker = Speaker(card, self._synthesiser, lambda n: post(Finished(n)), self._voice_works)
        self._natural = set(natural_voices.at_hand())
        self._being_fetched = ""  # the name of a natural voice
        self._voices: tuple[str, ...] = ()
        self._voice_wanted = ""
        self._had_speaker: bool | None = None
        self._failed = False
        self._told: list[Notice] = []

    def follow(self, state: State, replies: Sequence[Reply]) -> None:
        self._page_shown |= Errand.SHOW_PAGE in replies
        if Errand.REMOVE_PLAYER in replies:  # Their name is about to be said once more.
            self._synthesiser.keep_no_more()
        self._language = self._language.called(state.language)
        self._want(state.settings.voice)
        for reply in replies:
            if isinstance(reply, Say):
                self._say(reply, state)
            elif isinstance(reply, Play):
                self._speaker.play(reply.sound, self._style(state))

    def _say(self, say: Say, state: State) -> None:
        reader = state.equipment.screen_reader
        paced = reader or self._page_shown or someone_is_reading()
        self._speaker.say(
            Announcement(
                say.number,
                " ".join(say.lines),
                self._style(state),
                say.sounds,
                seconds_unvoiced=reading_time(say, state) if paced else 0.0,
                aloud=not reader,
                # A sound that is part of a question or a passage is heard to its end.
                lingers=bool(state.told.passages or state.question),
                likely_next=lambda: " ".join(next_announcement(state, self._language)),
            )
        )

    def audible(self) -> bool:
        return self._card.opened.speaker and not self._failed

    def close(self) -> None:
        self._synthesiser.close()

    def _style(self, state: State) -> Style:
        voice = self._voice_wanted = state.settings.voice
        if natural := natural_voices.find(voice):
            voice = natural if natural in self._natural else ""
        return Style(voice, state.rate, state.settings.volume, state.settings.mono, self._language.voices)

    def _want(self, name: str) -> None:
        natural = natural_voices.find(name) or ""
        if natural in self._language.voices.natural and natural not in (*self._natural, self._being_fetched):
            self._being_fetched = natural
            threading.Thread(target=self._fetch, args=(natural,), name="voice", daemon=True).start()

    def _fetch(self, name: str) -> None:
        try:
            natural_voices.fetch(name, self._tell, self._offline)
        except Trouble as trouble:
            self._tell(trouble.notice)
        else:
            self._natural.add(name)
            self._tell(News.VOICE_READY(name=name))

    def devices_opened(self, opened: Opened) -> None:
        for name in opened.not_found:
            self._tell(News.NO_SUCH_DEVICE(name=name))
        if opened.stand_in and opened.microphone:
            self._tell(News.OTHER_MICROPHONE(name=opened.stand_in))
        if not opened.speaker and self._had_speaker is not False:
            self._post(SoundLost(News.NO_LOUDSPEAKER()) if self._had_speaker else News.NO_LOUDSPEAKER())
        elif opened.speaker and self._had_speaker is False:
            self._post(SoundBack())
        self._had_speaker = opened.speaker

    def _voice_works(self, outcome: tuple[str, ...] | WorkerFailed) -> None:
        if isinstance(outcome, WorkerFailed):
            if not self._failed:
                self._post(SoundLost(no_voice(outcome)) if self._voices else no_voice(outcome))
            self._failed = True
            return
        if self._failed:
            self._failed = False
            self._post(SoundBack())
        wanted = natural_voices.find(self._voice_wanted) or self._voice_wanted
        if self._synthesiser.uses_spare and wanted not in self._natural:
            self._tell(News.SPARE_VOICE())
        if (
            voices := (*outcome, *sorted(self._natural & set(self._language.voices.natural)))
        ) != self._voices:
            self._voices = voices
            self._post(Voices(voices))
        if wanted not in ("", self._being_fetched) and not best_match(wanted, voices):
            self._tell(News.NO_SUCH_VOICE(name=wanted))

    def _natural_failed(self, name: str) -> None:
        self._natural.discard(name)
        self._being_fetched = name
        self._tell(News.NATURAL_VOICE_FAILED(name=name))
        if not natural_voices.is_whole(name):
            self._being_fetched = ""  # so that it is fetched again

    def _tell(self, notice: Notice) -> None:
        if notice not in self._told:
            self._told.append(notice)
            self._post(notice)
