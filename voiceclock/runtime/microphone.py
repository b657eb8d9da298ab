"""Live listening: runs the listener on the microphone, with the best recogniser that is ready."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from ..dialogue.events import Command, Event, Hearing, Means, Took, Unsure, Verdict
from ..dialogue.intents import Context, Intent
from ..dialogue.replies import Reply, Say
from ..dialogue.state import State
from ..hearing.patience import UNHURRIED, USUAL
from ..hearing.second_tier import SecondTier
from ..languages.language import Language
from ..notices import News
from ..player.word_file import WordFile
from ..sound.sound_card import Flow, Opened, SoundCard
from ..storage.profile import Storage
from .inbox import Busy
from .loop import Adapter, reading_time

if TYPE_CHECKING:
    from speech_recognition import AudioData

    from ..hearing.guesses import Recogniser
    from ..hearing.listener import Heard, Listener
    from ..hearing.word_book import WordBook

DEAD_AFTER = 125  # frames: four seconds
READER_LAG = 1.5  # seconds by which a screen reader may outlast our estimate of it


class Microphone(Adapter):
    def __init__(
        self,
        card: SoundCard,
        language: Language,
        post: Callable[[Event | Busy], None],
        recognisers: "Iterator[Recogniser | None]",
        second_tier: SecondTier,
        storage: Storage,
        any_sound: bool,
    ) -> None:
        self._card, self._language, self._post = card, language, post
        self._recognisers, self._any_sound = recognisers, any_sound
        self._second_tier, self._storage = second_tier, storage
        self._state = State()
        self._listener: Listener | None = None
        self._recogniser: Recogniser | None = None
        self._microphone: bool | None = None
        self._ever_had_microphone = self._no_recogniser = False
        self._dead = self._told_dead = self._ducked = False
        self._reader_speaks_until = 0.0

    def start(self) -> None:
        threading.Thread(target=self._load, name="recognisers", daemon=True).start()
        threading.Thread(target=self._keep_listening, name="listener", daemon=True).start()

    def reaches_player(self) -> bool:
        return (self._ever_had_microphone or self._microphone is None) and not self._no_recogniser

    def follow(self, state: State, replies: Sequence[Reply]) -> None:
        self._state = state
        self._second_tier.players = state.household.names
        for say in replies:
            if isinstance(say, Say) and state.equipment.screen_reader:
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
        hears = self._recogniser and self._listener and not self._dead
        self._post(News.HEARING_AGAIN() if hears else News.MICROPHONE_FOUND())

    def _report(self) -> None:
        if not self._microphone or self._dead or self._no_recogniser:
            self._post(Hearing(None))
        elif self._recogniser and self._listener:
            self._post(Hearing(self._recogniser.ear))

    def _load(self) -> None:
        while not self._ever_had_microphone:  # nothing is downloaded for a computer that cannot listen
            time.sleep(0.05)
        for recogniser in self._recognisers:
            if recogniser:
                recogniser.prepare(self._language.grammar(self._state.context or Context.PLAY))
            self._recogniser, self._no_recogniser = recogniser, not recogniser
            self._report()

    def _keep_listening(self) -> None:
        told = False
        while True:
            try:
                self._listen()
            except Exception as error:  # a game that has gone deaf must say so
                self._listener = None
                self._post(Hearing(None))
                if not told:
                    self._post(News.CANNOT_LISTEN(reason=str(error)))
                told = True
                time.sleep(5)

    def _listen(self) -> None:
        from ..hearing.listener import Listener
        from ..hearing.looking import Looker
        from ..hearing.word_book import WordBook
        from ..sound.sources import LiveSound

        microphone, listener = LiveSound(self._card.frames), Listener(None)
        self._listener = listener

        @lru_cache(1)
        def book_of(*whose: object) -> WordBook:
            """Read afresh for another player, or when their words have come or gone."""
            return WordBook(self._storage.words.read() or WordFile(), self._storage.words.update)

        def before_frame() -> None:
            state, recogniser, reading = self._state, self._recogniser, self._reader_speaking()
            book = book_of(state.household.player.folder, bool(state.household.own_words))
            context, recording = state.context, state.prompt and state.prompt.recording
            # A screen reader's words are not cancelled, so over them only set phrases count.
            free_words = None if reading or context == Context.TRYING else self._second_tier
            own = None if reading else book.own
            listener.looker = (
                Looker(recogniser, self._language.grammar(context), free_words, own)
                if recogniser and context
                else None
            )
            listener.patience = UNHURRIED if state.settings.unhurried else USUAL
            listener.any_sound = self._any_sound and not (reading or recording)
            listener.take = partial(self._take, book, recording) if recording else None
            if not recording:
                book.start_afresh()
            self._watch_for_zeros(microphone.dead_frames)
            if listener.someone_began != self._ducked:
                self._ducked = listener.someone_began
                self._card.order("duck", self._ducked)
                self._post(Busy())

        listener.before_frame = before_frame
        self._report()
        for heard in listener.listen(microphone):
            self._pass_on(heard)

    def _take(self, book: "WordBook", intent: Intent, audio: "AudioData") -> None:
        from ..hearing.own_words import take_of

        if self._recogniser and not (
            self._state.speaking or self._reader_speaking()
        ):  # or it holds our voice too
            verdict = book.consider(intent, take_of(audio, self._recogniser.states))
            if verdict == Verdict.ENOUGH:
                book.learn(intent)
            self._post(Took(intent, verdict))

    def _reader_speaking(self) -> bool:
        return time.monotonic() < self._reader_speaks_until

    def _pass_on(self, heard: "Heard") -> None:
        if heard.intent and heard.is_command:
            self._post(Command(heard.intent, Means.VOICE, clear=heard.is_clear))
        elif not self._reader_speaking():
            self._post(Unsure(heard.intent, heard.by_meaning))

    def _watch_for_zeros(self, frames: int) -> None:
        # Told once only, because some headsets give true zeros whenever the room is quiet.
        if frames == DEAD_AFTER and not self._told_dead:
            self._dead = self._told_dead = True
            self._post(News.SILENT_MICROPHONE())
            self._report()
        elif not frames and self._dead:
            self._dead = False
            self._tell_of_return()
            self._report()
