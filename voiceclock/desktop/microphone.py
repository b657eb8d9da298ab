"""Live listening: runs the listener on the microphone, with the best recogniser that is ready."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from ..app.inbox import Busy
from ..app.ports import Ear, reading_time
from ..dialogue.events import Command, Event, Hearing, Took, Verdict
from ..dialogue.intents import Context
from ..dialogue.replies import Reply, Say
from ..dialogue.state import State
from ..hearing.at_once import at_once
from ..hearing.listening import Listening, Recogniser
from ..hearing.meaning.free_words import FreeWords
from ..hearing.recognisers import learn_language
from ..languages.language import Language
from ..notices import News, Notice, Trouble
from ..player.word_file import WordFile
from ..storage.home import Home
from .devices.sound_card import Flow, Opened, SoundCard

if TYPE_CHECKING:
    from ..hearing.own_words.book import WordBook
    from ..sound.samples import Samples

DEAD_AFTER = 125  # frames: four seconds
READER_LAG = 1.5  # seconds by which a screen reader may outlast our estimate of it


class Microphone(Ear):
    def __init__(
        self,
        card: SoundCard,
        language: Language,
        post: Callable[[Event | Busy], None],
        recognisers: Iterator[Recogniser | None],
        free_words: FreeWords,
        home: Home,
        any_sound: bool,
        offline: bool,
    ) -> None:
        self._card, self._language, self._post = card, language, post
        self._recognisers, self._any_sound = recognisers, any_sound
        self._free_words, self._home = free_words, home
        self._state, self._offline = State(), offline
        self._learning = threading.Lock()
        self._running = False
        self._book_for = lru_cache(1)(self._read_book)
        self._lately_said: deque[str] = deque(maxlen=2)  # The previous line may still be in the air.
        self._recogniser: Recogniser | None = None
        self._microphone: bool | None = None
        self._ever_had_microphone = self._no_recogniser = False
        self._dead = self._told_dead = False
        self._reader_speaks_until = 0.0

    def start(self) -> None:
        threading.Thread(target=self._load, name="recognisers", daemon=True).start()
        threading.Thread(target=self._keep_listening, name="listener", daemon=True).start()

    def reaches_player(self) -> bool:
        return (self._ever_had_microphone or self._microphone is None) and not self._no_recogniser

    def follow(self, state: State, replies: Sequence[Reply]) -> None:
        self._state = state
        if (language := self._language.called(state.language)) != self._language:
            self._language = language
            threading.Thread(target=self._learn_language, name="language", daemon=True).start()
        for say in replies:
            if isinstance(say, Say):
                self._lately_said.append(" ".join(say.lines))
                if state.equipment.screen_reader:
                    self._reader_speaks_until = time.monotonic() + 1.3 * reading_time(say, state) + READER_LAG

    def devices_opened(self, opened: Opened) -> None:
        if opened.input == Flow.STARTING:
            return
        if not opened.microphone and self._microphone is not False:
            self._post(News.STUCK_MICROPHONE() if opened.input == Flow.STUCK else News.NO_MICROPHONE())
        elif opened.microphone and self._microphone is False:
            self._tell_of_return()
        self._microphone = opened.microphone
        self._ever_had_microphone |= opened.microphone
        self._report()

    def _tell_of_return(self) -> None:
        hears = self._recogniser and self._running and not self._dead
        self._post(News.HEARING_AGAIN() if hears else News.MICROPHONE_FOUND())

    def _report(self) -> None:
        if not self._microphone or self._dead or self._no_recogniser:
            self._post(Hearing(None))
        elif self._recogniser and self._running:
            understands = self._recogniser.understands(self._language.grammar(Context.PLAY))
            self._post(Hearing(self._recogniser.ear if understands else None))

    def _load(self) -> None:
        while not self._ever_had_microphone:  # nothing is downloaded for a computer that cannot listen
            time.sleep(0.05)
        for recogniser in self._recognisers:
            if recogniser:
                at_once(recogniser.prepare(self._language.grammar(self._state.context)))
            self._recogniser, self._no_recogniser = recogniser, not recogniser
            self._learn_language()

    def _learn_language(self) -> None:
        """A failed download is tried again whenever the language is chosen, and at the next start."""

        def tell(notice: Notice) -> None:
            told.append(notice)
            self._report()
            self._post(notice if notice.news == News.DOWNLOADED else News.MEANWHILE_KEYS(news=notice))

        recogniser, grammar, told = self._recogniser, self._language.grammar(Context.PLAY), list[Notice]()
        with self._learning:
            try:
                if recogniser:
                    learn_language(recogniser, grammar, self._offline, tell)
                if told:
                    self._post(News.MODEL_READY())
            except Trouble as trouble:
                tell(trouble.notice)
        self._report()

    def _keep_listening(self) -> None:
        told = False
        while True:
            try:
                self._listen()
            except Exception as error:  # a game that has gone deaf must say so
                self._running = False
                self._post(Hearing(None))
                if not told:
                    self._post(News.CANNOT_LISTEN(reason=str(error)))
                told = True
                time.sleep(5)

    def _listen(self) -> None:
        from ..hearing.listener import Floor, Recorded, listen
        from ..sound.sources import LiveSound

        microphone = LiveSound(self._card.frames)

        def each_frame() -> Listening:
            if not self._running:
                self._running = True
                self._report()
            self._watch_for_zeros(microphone.dead_frames)
            return self._listening()

        for heard in listen(microphone, each_frame):
            if isinstance(heard, Floor):
                self._card.order("duck", heard == Floor.TAKEN)
                self._post(Busy())
            elif isinstance(heard, Recorded):
                self._take(heard.sound)
            elif isinstance(heard, Command) or not self._reader_speaking():
                self._post(heard)

    def _listening(self) -> Listening:
        state, reading = self._state, self._reader_speaking()
        recording = bool(state.prompt and state.prompt.recording)
        if not recording:
            self._book().start_afresh()
        return Listening(
            self._language.grammar(state.context),
            self._recogniser,
            # A screen reader's voice is not cancelled, so only set phrases count while it speaks.
            None if reading or state.context == Context.TRYING else self._free_words,
            None if reading else self._book().own,
            state.settings.unhurried,
            self._any_sound and not (reading or recording),
            recording,
            " ".join(self._lately_said),
        )

    def _book(self) -> "WordBook":
        """The book is read again when the player changes, or when their words are added or forgotten."""
        household = self._state.household
        return self._book_for(household.player.folder, bool(household.own_words))

    def _read_book(self, *whose: object) -> "WordBook":
        from ..hearing.own_words.book import WordBook

        return WordBook(self._home.profile.words.read() or WordFile(), self._home.profile.words.update)

    def _take(self, sound: "Samples") -> None:
        from ..hearing.own_words.templates import take_of
        from ..hearing.whisper.recogniser import Whisper

        intent = self._state.prompt and self._state.prompt.recording
        with_our_voice = self._state.speaking or self._reader_speaking()
        if intent and isinstance(self._recogniser, Whisper) and not with_our_voice:
            verdict = self._book().consider(intent, at_once(take_of(sound, self._recogniser.states)))
            if verdict == Verdict.ENOUGH:
                self._book().learn(intent)
            self._post(Took(intent, verdict))

    def _reader_speaking(self) -> bool:
        return time.monotonic() < self._reader_speaks_until

    def _watch_for_zeros(self, frames: int) -> None:
        # This is told only once, because some headsets give true zeros whenever the room is quiet.
        if frames == DEAD_AFTER and not self._told_dead:
            self._dead = self._told_dead = True
            self._post(News.SILENT_MICROPHONE())
            self._report()
        elif not frames and self._dead:
            self._dead = False
            self._tell_of_return()
            self._report()
