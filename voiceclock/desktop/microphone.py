"""Live listening: runs the listener on the microphone, with the best recogniser that is ready."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence

from ..app.attention import Attention, Cue
from ..app.inbox import Busy
from ..app.ports import Ear
from ..dialogue.events import Event, Hearing
from ..dialogue.intents import Context
from ..dialogue.replies import Reply
from ..dialogue.state import State
from ..hearing.at_once import at_once
from ..hearing.listening import Listening, Recogniser
from ..hearing.meaning.interpreter import Interpreter
from ..hearing.recognisers import learn_language
from ..languages.language import Language
from ..notices import News, Notice, Trouble
from ..storage.home import Home
from .devices.sound_card import Flow, Opened, SoundCard

DEAD_AFTER = 125  # frames: four seconds


class Microphone(Ear):
    def __init__(
        self,
        card: SoundCard,
        language: Language,
        post: Callable[[Event | Busy], None],
        recognisers: Iterator[Recogniser | None],
        free_words: Interpreter,
        home: Home,
        any_sound: bool,
        offline: bool,
    ) -> None:
        self._card, self._post, self._recognisers, self._offline = card, post, recognisers, offline
        self._attention = Attention(
            language,
            lambda: home.profile.words.read(),  # The profile is another one when the player changes.
            lambda change: home.profile.words.update(change),
            free_words,
            any_sound,
        )
        self._learning = threading.Lock()
        self._running = False
        self._recogniser: Recogniser | None = None
        self._microphone: bool | None = None
        self._ever_had_microphone = self._no_recogniser = False
        self._dead = self._told_dead = False

    def start(self) -> None:
        threading.Thread(target=self._load, name="recognisers", daemon=True).start()
        threading.Thread(target=self._keep_listening, name="listener", daemon=True).start()

    def reaches_player(self) -> bool:
        return (self._ever_had_microphone or self._microphone is None) and not self._no_recogniser

    def follow(self, state: State, replies: Sequence[Reply]) -> None:
        language = self._attention.language
        self._attention.follow(Cue.of(state, replies))
        if self._attention.language != language:
            threading.Thread(target=self._learn_language, name="language", daemon=True).start()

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
            understands = self._recogniser.understands(self._attention.language.grammar(Context.PLAY))
            self._post(Hearing(self._recogniser.ear if understands else None))

    def _load(self) -> None:
        while not self._ever_had_microphone:  # nothing is downloaded for a computer that cannot listen
            time.sleep(0.05)
        for recogniser in self._recognisers:
            if recogniser:
                at_once(recogniser.prepare(self._attention.language.grammar(self._attention.cue.context)))
            self._recogniser, self._no_recogniser = recogniser, not recogniser
            self._learn_language()

    def _learn_language(self) -> None:
        """A failed download is tried again whenever the language is chosen, and at the next start."""

        def tell(notice: Notice) -> None:
            told.append(notice)
            self._report()
            self._post(notice if notice.news == News.DOWNLOADED else News.MEANWHILE_KEYS(news=notice))

        recogniser, grammar, told = (
            self._recogniser,
            self._attention.language.grammar(Context.PLAY),
            list[Notice](),
        )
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
        from ..hearing.listener import Floor, listen
        from ..sound.sources import LiveSound

        microphone = LiveSound(self._card.frames)

        def each_frame() -> Listening:
            if not self._running:
                self._running = True
                self._report()
            self._watch_for_zeros(microphone.dead_frames)
            return self._attention.listening(self._recogniser)

        for heard in listen(microphone, each_frame):
            if isinstance(heard, Floor):
                self._card.order("duck", heard == Floor.TAKEN)
                self._post(Busy())
            elif event := at_once(self._attention.event_for(heard, self._recogniser)):
                self._post(event)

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
